/* Which pieces, boards and questions go together. */
#include "space/infinite/far.h"
#include "space/space.h"

static const struct use {
    const char *subject;
    bool is_about_squares;   /* its vertices are the empty squares, and nothing else */
    const char *if_infinite; /* NULL for the usual words */
} uses[] = {
    [LP_USES_SETS] = {"a set of several squares", false, NULL},
    [LP_USES_POSITIONS] = {"collecting, capturing or guarding", false, NULL},
    [LP_USES_FLOW] = {"a flow field", false, NULL},
    [LP_USES_INITIAL] = {"a map with initial values", false, NULL},
    [LP_USES_CLOSEST] = {"a route to the closest square", false, NULL},
    [LP_USES_WALKS] = {"a count of walks", false, NULL},
    [LP_USES_GRAPH] = {"the move graph", true,
                       "the move graph of the infinite board has no end; analyze a board of any "
                       "size, which also gives a leaper's share of the infinite one"},
    [LP_USES_TOUR] = {"a tour", true, "a tour of the infinite board has no end"},
};

leaper_status lp_check_support(const lp_context *context, lp_use use, leaper_error *error)
{
    const struct use *about = &uses[use];
    const leaper_piece *piece = context->piece;
    if (about->is_about_squares && piece->states > 1)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "%s is about squares alone, but %s carries a state from move to move, so "
                       "its moves depend on how it came there",
                       about->subject, piece->name);
    if (about->is_about_squares && piece->lands_by_label)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "%s is about the empty squares, but with 'onto' %s can stand on others",
                       about->subject, piece->name);
    if (!lp_board_is_infinite(context->board))
        return LEAPER_OK;
    return about->if_infinite ? LP_FAIL(error, LEAPER_UNSUPPORTED, "%s", about->if_infinite)
                              : lp_refuse_infinite(about->subject, error);
}

/* A zone of ranks fits any finite board. */
static bool needs_own_size(const leaper_piece *piece, const leaper_board *board)
{
    for (size_t i = 0; i < piece->zones.count; i++)
        if (!piece->zones.items[i]->ranks[0] || lp_board_is_infinite(board))
            return true;
    return false;
}

leaper_status lp_check_fit(const leaper_piece *piece, const leaper_board *board,
                           leaper_error *error)
{
    if (needs_own_size(piece, board) &&
        (piece->rows != lp_layer_rows(board) || piece->cols != board->cols))
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "%s has zones, so it runs only on a board of its own size, %dx%d",
                       piece->name, piece->rows, piece->cols);
    if (board->layers && piece->has_callback)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "%s works out its moves in code that knows no layers; use a rule file",
                       piece->name);
    if (lp_board_is_infinite(board) && piece->has_costs)
        return lp_refuse_infinite("a piece with costs", error);
    return lp_board_is_infinite(board) ? lp_far_check_piece(piece, error) : LEAPER_OK;
}

leaper_status lp_check_wrap(leaper_hex hex, const leaper_board *board, leaper_wrap wrap,
                            leaper_error *error)
{
    if ((uint32_t)wrap > LEAPER_WRAP_BOTH)
        return LP_REFUSE(error, LP_NOWHERE, "%d is not a way to wrap", (int)wrap);
    if (wrap != LEAPER_NO_WRAP && lp_board_is_infinite(board))
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "the infinite board has no edges to wrap; give the board a size");
    const bool by_cols = lp_has_flat_tops(hex);
    const int32_t lines = by_cols ? board->cols : lp_layer_rows(board);
    if (lp_is_staggered(hex) && wrap & (by_cols ? LEAPER_WRAP_COLS : LEAPER_WRAP_ROWS) && lines % 2)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "in %s, only an even number of %s can wrap, and this board has %d",
                       lp_hex_words[hex - LEAPER_ODD_R], by_cols ? "columns" : "rows", lines);
    return LEAPER_OK;
}
