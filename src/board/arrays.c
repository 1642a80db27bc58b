/* A board made from a caller's arrays. Kinds and terrains are copied a row at a time, since a game
 * may make a large board for every frame. */
#include "base/limits.h"
#include "base/unicode.h"
#include "board/board.h"

/* Bit `which` of each of up to 64 kinds. */
static uint64_t pack_bits(const uint8_t *kinds, size_t count, size_t which)
{
    uint64_t word = 0;
    for (size_t i = count; i-- > 0;)
        word = 2 * word + (kinds[i] >> which & 1);
    return word;
}

static leaper_status admit_kinds(leaper_board *board, const uint8_t *kinds, leaper_error *error)
{
    bool is_there[UINT8_MAX + 1] = {false};
    for (size_t i = 0, count = (size_t)board->rows * (size_t)board->cols; i < count; i++)
        is_there[kinds[i]] = true;
    for (uint32_t kind = LEAPER_WALL; kind <= UINT8_MAX; kind++)
        if (is_there[kind]) /* any square will do, as the bits are written afterwards */
            LP_TRY(leaper_board_set(board, (leaper_square){0, 0}, (leaper_kind)kind, error));
    return LEAPER_OK;
}

static leaper_status copy_kinds(leaper_board *board, const uint8_t *kinds, leaper_error *error)
{
    const size_t cols = (size_t)board->cols;
    LP_TRY(admit_kinds(board, kinds, error));
    for (size_t which = 0; which < LP_KIND_BITS; which++)
        for (size_t row = 0; board->kind_bits[which] && row < (size_t)board->rows; row++)
            for (size_t col = 0; col < cols; col += 64)
                board->kind_bits[which][row * board->row_words + col / 64] =
                    pack_bits(kinds + row * cols + col, cols - col < 64 ? cols - col : 64, which);
    return LEAPER_OK;
}

static leaper_status copy_label(leaper_board *board, leaper_square at, uint32_t code,
                                leaper_error *error)
{
    char label[LEAPER_LABEL_SIZE];
    if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000))
        return LP_REFUSE(error, LP_NOWHERE, "the label %ju is not a Unicode character",
                         (uintmax_t)code);
    label[lp_put_code_point(label, code)] = '\0';
    return leaper_board_set_label(board, at, label, error);
}

static leaper_status copy_pieces(leaper_board *board, const leaper_arrays *arrays,
                                 leaper_error *error)
{
    size_t i = 0;
    for (leaper_square at = {0, 0}; at.row < board->rows; at.row++)
        for (at.col = 0; at.col < board->cols; at.col++, i++) {
            if (arrays->labels && arrays->labels[i])
                LP_TRY(copy_label(board, at, arrays->labels[i], error));
            if (arrays->sides && arrays->sides[i])
                LP_TRY(leaper_board_set_side(board, at, (leaper_side)arrays->sides[i], error));
        }
    return LEAPER_OK;
}

static leaper_status copy_arrays(leaper_board *board, const leaper_arrays *arrays,
                                 leaper_error *error)
{
    board->source = LP_FROM_FILE;
    LP_TRY(lp_board_divide(board, arrays->layers, LP_NOWHERE, error));
    if (arrays->kinds)
        LP_TRY(copy_kinds(board, arrays->kinds, error));
    if (arrays->labels || arrays->sides)
        LP_TRY(copy_pieces(board, arrays, error));
    return arrays->terrains ? lp_board_put_terrains(board, arrays->terrains, arrays->places, error)
                            : LEAPER_OK;
}

leaper_status leaper_board_from_arrays_with(int64_t rows, int64_t cols, const leaper_arrays *arrays,
                                            leaper_board **board, leaper_error *error)
{
    LP_TRY(leaper_board_new(rows, cols, board, error));
    return lp_board_finish(board, copy_arrays(*board, arrays, error));
}

leaper_status leaper_board_from_arrays(int64_t rows, int64_t cols, const uint8_t *kinds,
                                       const int32_t *terrains, leaper_board **board,
                                       leaper_error *error)
{
    const leaper_arrays arrays = {.kinds = kinds, .terrains = terrains};
    return leaper_board_from_arrays_with(rows, cols, &arrays, board, error);
}
