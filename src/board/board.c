#include "board/board.h"

#include "base/arith.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "board/square.h"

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

/* Room for the most rows costs nothing until it is touched, and saves moving the bitmaps. */
leaper_status lp_board_begin(int64_t cols, lp_board_source source, lp_place place,
                             leaper_board **board, leaper_error *error)
{
    *board = NULL;
    LP_TRY(lp_check_size(1, cols, place, error));
    LP_TRY(leaper_board_new_infinite(board, error));
    (*board)->cols = (int32_t)cols;
    (*board)->row_words = ((size_t)cols + 63) / 64;
    (*board)->row_capacity = LP_MAX_SIDE;
    (*board)->source = source;
    return LEAPER_OK;
}

leaper_status lp_board_add_row(leaper_board *board, lp_place place, leaper_error *error)
{
    LP_TRY(lp_check_size(board->rows + 1, board->cols, place, error));
    board->rows++;
    return LEAPER_OK;
}

void lp_board_drop_row(leaper_board *board)
{
    board->rows--;
    if (board->labels) {
        lp_free(board->labels[board->rows]);
        board->labels[board->rows] = NULL;
    }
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
    for (int32_t row = 0; board->labels && row < board->rows; row++)
        lp_free(board->labels[row]);
    lp_free(board->labels);
    for (size_t which = 0; which < LP_KIND_BITS; which++)
        lp_large_free(board->kind_bits[which]);
    lp_free(board);
}

static bool has_labels(const leaper_board *board, int32_t row)
{
    return board->labels && board->labels[row];
}

static bool make_kind_bits(leaper_board *board, leaper_kind kind)
{
    for (size_t which = 0; which < LP_KIND_BITS; which++) {
        if (board->kind_bits[which] || !(kind >> which & 1))
            continue;
        board->kind_bits[which] =
            lp_large_alloc((size_t)board->row_capacity * board->row_words, sizeof(uint64_t));
        if (!board->kind_bits[which])
            return false;
    }
    return true;
}

static bool make_labels(leaper_board *board, int32_t row)
{
    if (!board->labels)
        board->labels = lp_alloc((size_t)board->row_capacity, sizeof *board->labels);
    if (board->labels && !board->labels[row])
        board->labels[row] = lp_alloc((size_t)board->cols, sizeof **board->labels);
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
        board->labels[point.row][point.col] = label;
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
    const lp_point point = {(int32_t)square.row, (int32_t)square.col};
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
    return lp_board_kind(board, (lp_point){(int32_t)square.row, (int32_t)square.col});
}

uint32_t lp_board_label(const leaper_board *board, lp_point point)
{
    if (has_labels(board, point.row) && board->labels[point.row][point.col])
        return board->labels[point.row][point.col];
    const leaper_kind kind = lp_board_kind(board, point);
    return board->usual[kind] ? board->usual[kind] : plain_labels[kind];
}

void leaper_board_label(const leaper_board *board, leaper_square square,
                        char label[LEAPER_LABEL_SIZE])
{
    const uint32_t symbol =
        lp_board_has(board, square)
            ? lp_board_label(board, (lp_point){(int32_t)square.row, (int32_t)square.col})
            : plain_labels[leaper_board_kind(board, square)];
    label[lp_put_code_point(label, symbol)] = '\0';
}

leaper_side lp_board_side(const leaper_board *board, leaper_square square)
{
    if (board->source != LP_FROM_FEN || leaper_board_kind(board, square) != LEAPER_PIECE)
        return LEAPER_SIDE_DEFAULT;
    const uint32_t label =
        lp_board_label(board, (lp_point){(int32_t)square.row, (int32_t)square.col});
    return label >= 'a' ? LEAPER_BLACK : LEAPER_WHITE;
}

/* The squares of one word that might have this label. */
static uint64_t possible_holders(const leaper_board *board, int32_t row, size_t word,
                                 uint32_t label)
{
    const uint64_t low = lp_board_word(board, 0, row, word);
    const uint64_t high = lp_board_word(board, 1, row, word);
    uint64_t holders = has_labels(board, row) ? UINT64_MAX : 0;
    for (uint32_t kind = 0; kind < LP_KINDS; kind++)
        if (board->usual[kind] == label)
            holders |= (kind & 1 ? low : ~low) & (kind & 2 ? high : ~high);
    return holders;
}

int32_t lp_board_find(const leaper_board *board, uint32_t label, lp_point *found)
{
    int32_t count = 0;
    for (int32_t row = 0; row < board->rows; row++)
        for (size_t word = 0; word < board->row_words; word++)
            for (uint64_t bits = possible_holders(board, row, word, label); bits;) {
                const lp_point point = {row, (int32_t)(word * 64 + lp_take_bit(&bits))};
                if (point.col >= board->cols || lp_board_label(board, point) != label)
                    continue;
                *found = point;
                if (++count == 2)
                    return count;
            }
    return count;
}
