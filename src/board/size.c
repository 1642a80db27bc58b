/* The sizes of boards, and their layers. */
#include <stdio.h>

#include "base/arith.h"
#include "base/limits.h"
#include "board/board.h"

/* Takes an x and the number after it. */
static bool take_factor(lp_span *text, int64_t *number)
{
    *text = lp_trim(*text);
    if (!lp_take_prefix(text, "x") && !lp_take_prefix(text, "\u00D7"))
        return false;
    *text = lp_trim(*text);
    const char *begin = text->begin;
    (void)lp_take_minus(text);
    return lp_parse_integer((lp_span){begin, lp_take_digits(text).end}, number);
}

bool lp_parse_size(lp_span text, lp_size *size)
{
    *size = (lp_size){0};
    text = lp_trim(text);
    if (!lp_parse_integer(lp_take_digits(&text), &size->rows) || !take_factor(&text, &size->cols))
        return false;
    if (lp_length(text) == 0)
        return true;
    *size = (lp_size){.layers = size->rows, .rows = size->cols, .has_layers = true};
    return take_factor(&text, &size->cols) && lp_length(text) == 0;
}

lp_size_text lp_spell_size(int64_t layers, int64_t rows, int64_t cols)
{
    lp_size_text size;
    const int used = layers ? snprintf(size.text, sizeof size.text, "%jdx", (intmax_t)layers) : 0;
    (void)snprintf(size.text + used, sizeof size.text - (size_t)used, "%jdx%jd", (intmax_t)rows,
                   (intmax_t)cols);
    return size;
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

leaper_status lp_check_whole_size(lp_size size, lp_place place, leaper_error *error)
{
    LP_TRY(lp_check_size(size.rows, size.cols, place, error));
    if (size.has_layers && size.layers < 1)
        return LP_REFUSE(error, place, "a board needs at least one layer");
    if (size.layers > LP_MAX_SIDE / size.rows)
        return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, place,
                          "all the layers together have at most " LP_MAX_SIDE_TEXT " rows");
    return LEAPER_OK;
}

leaper_status lp_board_divide(leaper_board *board, int64_t layers, lp_place place,
                              leaper_error *error)
{
    if (layers < 0 || (layers && board->rows % layers != 0))
        return LP_REFUSE(error, place, "%jd row%s cannot be divided into %jd equal layers",
                         LP_PLURAL(board->rows), (intmax_t)layers);
    board->layers = (int32_t)layers;
    return LEAPER_OK;
}

leaper_status leaper_board_new_layered(int64_t layers, int64_t rows, int64_t cols,
                                       leaper_board **board, leaper_error *error)
{
    *board = NULL;
    LP_TRY(lp_check_whole_size((lp_size){rows, cols, layers, true}, LP_NOWHERE, error));
    LP_TRY(leaper_board_new(layers * rows, cols, board, error));
    return lp_board_divide(*board, layers, LP_NOWHERE, error);
}

int64_t leaper_board_layers(const leaper_board *board)
{
    return board->layers;
}
