#include "board/board.h"

#include "base/arith.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "board/square.h"

/* The room that a board is read into. It doubles when it is full. */
enum { FIRST_WORDS = 1 << 19, FIRST_ROWS = 4096 };

static const uint32_t plain_labels[LP_KINDS] = {
    [LEAPER_EMPTY] = '.', [LEAPER_WALL] = '#', [LEAPER_GAP] = '~', [LEAPER_PIECE] = 'x'};

bool lp_parse_size(lp_span text, int64_t *rows, int64_t *cols)
{
    text = lp_trim(text);
    if (!lp_parse_integer(lp_take_digits(&text), rows))
        return false;
    text = lp_trim(text);
    return (lp_take_prefix(&text, "x") || lp_take_prefix(&text, "\u00D7")) &&
           lp_parse_integer(lp_trim(text), cols);
}

leaper_status lp_check_size(int64_t rows, int64_t cols, lp_place place, leaper_error *error)
{
    if (rows < 1 || cols < 1)
        return LP_REFUSE(error, place, "a board needs at least one row and one column");
    if (rows > LP_MAX_SIDE || cols > LP_MAX_SIDE)
        return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, place,
                          "a board has at most " LP_MAX_SIDE_TEXT " %s",
                          rows > LP_MAX_SIDE ? "rows" : "columns");
    return LEAPER_OK;
}

leaper_status leaper_board_new_infinite(leaper_board **board, leaper_error *error)
{
    *board = lp_alloc(1, sizeof **board);
    return lp_allocated(*board, error);
}

leaper_status lp_board_begin(int64_t cols, lp_board_source source, lp_place place,
                             leaper_board **board, leaper_error *error)
{
    *board = NULL;
    LP_TRY(lp_check_size(1, cols, place, error));
    LP_TRY(leaper_board_new_infinite(board, error));
    (*board)->cols = (int32_t)cols;
    (*board)->row_words = ((size_t)cols + 63) / 64;
    (*board)->row_capacity =
        (int32_t)lp_min(FIRST_WORDS / (int64_t)(*board)->row_words, FIRST_ROWS);
    (*board)->source = source;
    return LEAPER_OK;
}

static uint64_t *new_bitmap(const leaper_board *board, int32_t rows)
{
    return lp_large_alloc((uint64_t)rows * board->row_words, sizeof(uint64_t));
}

static bool double_room(leaper_board *board)
{
    for (size_t which = 0; which < LP_KIND_BITS; which++) {
        if (!board->kind_bits[which])
            continue;
        uint64_t *larger = new_bitmap(board, 2 * board->row_capacity);
        if (!larger)
            return false;
        memcpy(larger, board->kind_bits[which],
               (size_t)board->rows * board->row_words * sizeof *larger);
        lp_large_free(board->kind_bits[which]);
        board->kind_bits[which] = larger;
    }
    board->row_capacity *= 2;
    return true;
}

leaper_status lp_board_add_row(leaper_board *board, lp_place place, leaper_error *error)
{
    LP_TRY(lp_check_size(board->rows + 1, board->cols, place, error));
    LP_TRY(lp_allocated(board->rows < board->row_capacity || double_room(board), error));
    board->rows++;
    return LEAPER_OK;
}

void lp_board_drop_row(leaper_board *board)
{
    board->rows--;
    if (board->labels.count > (size_t)board->rows)
        lp_free(board->labels.items[--board->labels.count]);
}

leaper_status lp_board_finish(leaper_board **board, leaper_status status)
{
    if (status != LEAPER_OK) {
        leaper_board_free(*board);
        *board = NULL;
    }
    return status;
}

leaper_status leaper_board_new(int64_t rows, int64_t cols, leaper_board **board,
                               leaper_error *error)
{
    *board = NULL;
    LP_TRY(lp_check_size(rows, cols, LP_NOWHERE, error));
    LP_TRY(lp_board_begin(cols, LP_FROM_SIZE, LP_NOWHERE, board, error));
    (*board)->rows = (*board)->row_capacity = (int32_t)rows;
    (*board)->usual[LEAPER_EMPTY] = plain_labels[LEAPER_EMPTY];
    return LEAPER_OK;
}

void leaper_board_free(leaper_board *board)
{
    if (!board)
        return;
    for (size_t row = 0; row < board->labels.count; row++)
        lp_free(board->labels.items[row]);
    lp_free(board->labels.items);
    for (size_t which = 0; which < LP_KIND_BITS; which++)
        lp_large_free(board->kind_bits[which]);
    lp_free(board);
}

static bool has_labels(const leaper_board *board, int32_t row)
{
    return (size_t)row < board->labels.count && board->labels.items[row];
}

static bool make_kind_bits(leaper_board *board, leaper_kind kind)
{
    for (size_t which = 0; which < LP_KIND_BITS; which++) {
        if (board->kind_bits[which] || !(kind >> which & 1))
            continue;
        board->kind_bits[which] = new_bitmap(board, board->row_capacity);
        if (!board->kind_bits[which])
            return false;
    }
    return true;
}

static bool make_labels(leaper_board *board, int32_t row)
{
    if (LP_EXTEND(&board->labels, (size_t)row + 1) && !board->labels.items[row])
        board->labels.items[row] = lp_alloc((size_t)board->cols, sizeof(uint32_t));
    return has_labels(board, row);
}

bool lp_board_put(leaper_board *board, lp_point point, leaper_kind kind, uint32_t label)
{
    if (board->usual[kind] == 0) {
        if (!make_kind_bits(board, kind))
            return false;
        board->usual[kind] = label;
    }
    if (label != board->usual[kind] && !make_labels(board, point.row))
        return false;
    if (has_labels(board, point.row))
        board->labels.items[point.row][point.col] = label;
    const size_t word = (size_t)point.row * board->row_words + (size_t)point.col / 64;
    const uint32_t bit = (uint32_t)point.col % 64;
    for (size_t which = 0; which < LP_KIND_BITS; which++)
        if (board->kind_bits[which])
            board->kind_bits[which][word] =
                (board->kind_bits[which][word] & ~(UINT64_C(1) << bit)) |
                (uint64_t)(kind >> which & 1) << bit;
    return true;
}

leaper_status leaper_board_set(leaper_board *board, leaper_square square, leaper_kind kind,
                               leaper_error *error)
{
    if (lp_board_is_infinite(board))
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "the infinite board has no occupied squares and no gaps; "
                       "use a large board of a given size, such as 2001x2001");
    if ((uint32_t)kind >= LP_KINDS)
        return LP_REFUSE(error, LP_NOWHERE, "%d is not a kind of square", (int)kind);
    LP_TRY(lp_board_check_square(board, square, error));
    const lp_point point = lp_point_at(square);
    return lp_allocated(lp_board_put(board, point, kind, plain_labels[kind]), error);
}

int64_t leaper_board_rows(const leaper_board *board)
{
    return board->rows;
}

int64_t leaper_board_cols(const leaper_board *board)
{
    return board->cols;
}

leaper_kind leaper_board_kind(const leaper_board *board, leaper_square square)
{
    if (!lp_board_has(board, square))
        return lp_board_is_infinite(board) ? LEAPER_EMPTY : LEAPER_WALL;
    return lp_board_kind(board, lp_point_at(square));
}

uint32_t lp_board_label(const leaper_board *board, lp_point point)
{
    if (has_labels(board, point.row) && board->labels.items[point.row][point.col])
        return board->labels.items[point.row][point.col];
    const leaper_kind kind = lp_board_kind(board, point);
    return board->usual[kind] ? board->usual[kind] : plain_labels[kind];
}

void leaper_board_label(const leaper_board *board, leaper_square square,
                        char label[LEAPER_LABEL_SIZE])
{
    const uint32_t symbol = lp_board_has(board, square)
                                ? lp_board_label(board, lp_point_at(square))
                                : plain_labels[leaper_board_kind(board, square)];
    label[lp_put_code_point(label, symbol)] = '\0';
}

lp_chunk lp_chunk_of_side(const leaper_board *board, lp_chunk chunk, leaper_side side)
{
    uint64_t pieces =
        board->source == LP_FROM_FEN ? lp_chunk_of_kinds(board, chunk, 1 << LEAPER_PIECE).bits : 0;
    for (chunk.bits = 0; pieces;) {
        const uint32_t bit = lp_take_bit(&pieces);
        const uint32_t label =
            lp_board_label(board, lp_point_at((leaper_square){chunk.row, chunk.col + bit}));
        chunk.bits |= (uint64_t)(side == (label >= 'a' ? LEAPER_BLACK : LEAPER_WHITE)) << bit;
    }
    return chunk;
}

lp_labels lp_labels_of(const char *text)
{
    lp_labels labels = {.text = text};
    for (lp_span rest = lp_span_of(text); lp_length(rest);) {
        const uint32_t symbol = lp_take_symbol(&rest);
        if (symbol < LP_COUNT(labels.ascii))
            labels.ascii[symbol] = symbol != 0;
    }
    return labels;
}

static bool is_among(const lp_labels *labels, uint32_t label)
{
    return label < LP_COUNT(labels->ascii) ? labels->ascii[label]
                                           : lp_has_symbol(labels->text, label);
}

uint64_t lp_board_labelled(const leaper_board *board, int32_t row, size_t word,
                           const lp_labels *labels)
{
    uint32_t kinds = 0;
    for (uint32_t kind = 0; kind < LP_KINDS; kind++)
        kinds |= (uint32_t)is_among(labels, board->usual[kind]) << kind;
    uint64_t bits = lp_board_of_kinds(board, row, word, kinds);
    for (size_t bit = 0;
         has_labels(board, row) && bit < 64 && 64 * word + bit < (size_t)board->cols; bit++) {
        const uint32_t own = board->labels.items[row][64 * word + bit];
        if (own)
            bits = (bits & ~(UINT64_C(1) << bit)) | (uint64_t)is_among(labels, own) << bit;
    }
    return bits;
}

int32_t lp_board_find(const leaper_board *board, uint32_t label, lp_point *found)
{
    char text[LEAPER_LABEL_SIZE] = "";
    if (!lp_label_fault(label))
        (void)lp_put_code_point(text, label);
    const lp_labels wanted = lp_labels_of(text);
    int32_t count = 0;
    for (int32_t row = 0; row < board->rows; row++)
        for (size_t word = 0; word < board->row_words; word++)
            for (uint64_t bits = lp_board_labelled(board, row, word, &wanted); bits;) {
                *found = (lp_point){row, (int32_t)(word * 64 + lp_take_bit(&bits))};
                if (++count == 2)
                    return count;
            }
    return count;
}
