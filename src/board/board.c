#include "board/board.h"

#include "base/arith.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "board/square.h"

/* The room that a board is read into. It doubles when it is full. */
enum { FIRST_WORDS = 1 << 19, FIRST_ROWS = 4096 };

int lp_compare_points(const void *first, const void *second)
{
    const lp_point *a = first;
    const lp_point *b = second;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

leaper_status lp_refuse_infinite(const char *what, leaper_error *error)
{
    return LP_FAIL(
        error, LEAPER_UNSUPPORTED,
        "%s is not for the infinite board; use a large board of a given size, such as 2001x2001",
        what);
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

void lp_board_crop(leaper_board *board, int32_t rows, int32_t cols)
{
    const size_t words = ((size_t)cols + 63) / 64;
    for (size_t which = 0; which < LP_KIND_BITS && cols < board->cols; which++) {
        uint64_t *bits = board->kind_bits[which];
        for (size_t row = 0; bits && row < (size_t)rows; row++) {
            memmove(bits + row * words, bits + row * board->row_words, words * sizeof *bits);
            bits[row * words + words - 1] &= lp_bit_range(0, (cols - 1) % 64);
        }
    }
    lp_attribute_cut(&board->labels, rows);
    lp_attribute_cut(&board->terrains, rows);
    board->rows = rows;
    board->cols = cols;
    board->row_words = words;
}

void lp_board_remove_rows(leaper_board *board, int32_t kept)
{
    const size_t words = board->row_words;
    const int32_t rows = board->rows - board->rows / (kept + 1);
    for (size_t which = 0; which < LP_KIND_BITS; which++) {
        uint64_t *bits = board->kind_bits[which];
        for (size_t row = 0; bits && row < (size_t)rows; row++)
            memmove(bits + row * words, bits + (row + row / (size_t)kept) * words,
                    words * sizeof *bits);
    }
    lp_attribute_remove_rows(&board->labels, kept);
    lp_attribute_remove_rows(&board->terrains, kept);
    board->rows = rows;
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
    (*board)->usual[LEAPER_EMPTY] = lp_plain_label(LEAPER_EMPTY);
    return LEAPER_OK;
}

void leaper_board_free(leaper_board *board)
{
    if (!board)
        return;
    lp_attribute_release(&board->labels);
    lp_attribute_release(&board->floors);
    lp_attribute_release(&board->sides);
    lp_attribute_release(&board->terrains);
    lp_set_release(&board->promoted);
    lp_free(board->file.name);
    lp_free(board->file.empty);
    lp_free(board->file.entries);
    lp_hash_map_release(&board->file.long_cells);
    lp_set_release(&board->far_walls);
    lp_warnings_release(&board->warnings);
    for (size_t which = 0; which < LP_KIND_BITS; which++)
        lp_large_free(board->kind_bits[which]);
    lp_free(board);
}

bool leaper_board_is_promoted(const leaper_board *board, leaper_square square)
{
    return lp_set_has(&board->promoted, square);
}

const leaper_warnings *leaper_board_warnings(const leaper_board *board)
{
    return &board->warnings;
}

/* A row's last word has zeros past the board's edge, so the empty squares are those left over. */
int64_t leaper_board_count(const leaper_board *board, leaper_kind kind)
{
    const uint64_t *low = board->kind_bits[0];
    const uint64_t *high = board->kind_bits[1];
    const size_t words = low || high ? (size_t)board->rows * board->row_words : 0;
    int64_t counts[LP_KINDS] = {[LEAPER_WALL] = leaper_set_count(&board->far_walls)};
    for (size_t i = 0; low && i < words; i++)
        counts[LEAPER_WALL] += lp_count_bits(low[i]);
    for (size_t i = 0; high && i < words; i++) {
        counts[LEAPER_GAP] += lp_count_bits(high[i]);
        counts[LEAPER_PIECE] += low ? lp_count_bits(low[i] & high[i]) : 0;
    }
    counts[LEAPER_WALL] -= counts[LEAPER_PIECE];
    counts[LEAPER_GAP] -= counts[LEAPER_PIECE];
    if (!lp_board_is_infinite(board))
        counts[LEAPER_EMPTY] = (int64_t)board->rows * board->cols - counts[LEAPER_WALL] -
                               counts[LEAPER_GAP] - counts[LEAPER_PIECE];
    return (uint32_t)kind < LP_KINDS ? counts[kind] : 0;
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

bool lp_board_admit(leaper_board *board, leaper_kind kind, uint32_t label)
{
    if (board->usual[kind] == 0 && make_kind_bits(board, kind))
        board->usual[kind] = label;
    return board->usual[kind];
}

bool lp_board_put(leaper_board *board, lp_point point, leaper_kind kind, uint32_t label)
{
    if (!lp_board_admit(board, kind, label) ||
        !lp_attribute_put(&board->labels, board->cols, point.row, point.col,
                          label == board->usual[kind] ? 0 : label))
        return false;
    const size_t word = (size_t)point.row * board->row_words + (size_t)point.col / 64;
    const uint32_t bit = (uint32_t)point.col % 64;
    for (size_t which = 0; which < LP_KIND_BITS; which++)
        if (board->kind_bits[which])
            board->kind_bits[which][word] =
                (board->kind_bits[which][word] & ~(UINT64_C(1) << bit)) |
                (uint64_t)(kind >> which & 1) << bit;
    return true;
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
        return lp_board_is_infinite(board) && !lp_set_has(&board->far_walls, square) ? LEAPER_EMPTY
                                                                                     : LEAPER_WALL;
    return lp_board_kind(board, lp_point_at(square));
}

uint32_t lp_board_label(const leaper_board *board, lp_point point)
{
    const uint32_t own = lp_attribute_get(&board->labels, point.row, point.col);
    if (own)
        return own;
    const leaper_kind kind = lp_board_kind(board, point);
    return board->usual[kind] ? board->usual[kind] : lp_plain_label(kind);
}

void leaper_board_label(const leaper_board *board, leaper_square square,
                        char label[LEAPER_LABEL_SIZE])
{
    const uint32_t symbol = lp_board_has(board, square)
                                ? lp_board_label(board, lp_point_at(square))
                                : lp_plain_label(leaper_board_kind(board, square));
    label[lp_put_code_point(label, symbol)] = '\0';
}

leaper_side leaper_board_side(const leaper_board *board, leaper_square square)
{
    if (leaper_board_kind(board, square) != LEAPER_PIECE)
        return LEAPER_SIDE_DEFAULT;
    const lp_point point = lp_point_at(square);
    const uint32_t given = lp_attribute_get(&board->sides, point.row, point.col);
    if (given || board->source != LP_FROM_FEN)
        return given == LP_NO_SIDE ? LEAPER_SIDE_DEFAULT : (leaper_side)given;
    return lp_board_label(board, point) >= 'a' ? LEAPER_BLACK : LEAPER_WHITE;
}

lp_chunk lp_chunk_of_side(const leaper_board *board, lp_chunk chunk, leaper_side side)
{
    uint64_t pieces =
        lp_board_has_sides(board) ? lp_chunk_of_kinds(board, chunk, 1 << LEAPER_PIECE).bits : 0;
    for (chunk.bits = 0; pieces;) {
        const uint32_t bit = lp_take_bit(&pieces);
        chunk.bits |= (uint64_t)(leaper_board_side(
                                     board, (leaper_square){chunk.row, chunk.col + bit}) == side)
                      << bit;
    }
    return chunk;
}

leaper_status lp_side_of_starts(const leaper_board *board, const leaper_set *starts,
                                leaper_side *side, leaper_error *error)
{
    uint64_t white = 0;
    uint64_t black = 0;
    for (size_t i = 0; i < starts->chunks.count; i++) {
        white |= lp_chunk_of_side(board, starts->chunks.items[i], LEAPER_WHITE).bits;
        black |= lp_chunk_of_side(board, starts->chunks.items[i], LEAPER_BLACK).bits;
    }
    if (white && black)
        return LP_REFUSE(error, LP_NOWHERE,
                         "the starts hold pieces of both sides; name those of one");
    *side = white ? LEAPER_WHITE : black ? LEAPER_BLACK : LEAPER_SIDE_DEFAULT;
    return LEAPER_OK;
}
