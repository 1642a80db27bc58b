/* Why there is no route. The causes are tried from the most particular to the most general. */
#include "engine/driver.h"
#include "piece/hull.h"
#include "question/problem.h"

/* How far from the target a landing is looked for, so that explaining stays cheap. */
enum { MOST_SCANNED = 128 };

static leaper_status lands_on_target(leaper_search *search, lp_point from, bool *lands,
                                     leaper_error *error)
{
    const lp_view *view = &search->view;
    if (lp_is_target(view, from) || lp_view_kind(view, from) != LEAPER_EMPTY)
        return LEAPER_OK;
    LP_TRY(lp_moves_from(&search->mover, lp_node_at(from, 0), error));
    for (size_t i = 0; i < search->mover.landings.count; i++)
        *lands |= lp_is_target(view, lp_point_of(search->mover.landings.items[i]));
    return lp_progress_tick(&search->progress, search->mover.landings.count, error);
}

static bool has_way_in(const lp_view *view)
{
    const leaper_piece *piece = view->piece;
    lp_point from;
    for (size_t i = 0; i < piece->leaps.count; i++)
        if (lp_view_entry(view, &piece->leaps.items[i], &from))
            return true;
    return false;
}

/* Leaves `*lands` false only if it is certain that no move ends on the target. */
static leaper_status scan_for_landing(leaper_search *search, bool *lands, leaper_error *error)
{
    const lp_view *view = &search->view;
    const int32_t rows = (int32_t)lp_min(view->piece->reach, view->board->rows - 1);
    const int32_t cols = (int32_t)lp_min(view->piece->reach, view->board->cols - 1);
    if (view->piece->is_leaper && view->wrap == LEAPER_NO_WRAP) {
        *lands = has_way_in(view);
        return LEAPER_OK;
    }
    *lands = rows > MOST_SCANNED || cols > MOST_SCANNED || view->piece->states > 1;
    lp_point from;
    for (leaper_offset away = {-rows, 0}; away.row <= rows && !*lands; away.row++)
        for (away.col = -cols; away.col <= cols && !*lands; away.col++)
            if (lp_view_step(view, view->target, away, &from))
                LP_TRY(lands_on_target(search, from, lands, error));
    return LEAPER_OK;
}

/* Overrules the reason so far if the piece never goes that way. */
static leaper_status check_direction(const leaper_piece *piece, leaper_square aim, bool captures,
                                     leaper_reason *reason, leaper_error *error)
{
    lp_hull hull = {0};
    const bool enough_memory = lp_hull_build(&hull, piece, captures);
    if (enough_memory && !lp_hull_edge(&hull, aim))
        *reason = LEAPER_WRONG_DIRECTION;
    lp_hull_release(&hull);
    return lp_allocated(enough_memory, error);
}

/* Looks for a cause that shows without a search. */
static leaper_status find_plain_cause(leaper_search *search, leaper_reason *reason,
                                      leaper_error *error)
{
    const lp_view *view = &search->view;
    bool lands = false;
    if (!search->hopeless) {
        LP_TRY(lp_moves_from(&search->mover, lp_node_at(view->start, 0), error));
        if (search->mover.landings.count == 0) {
            *reason = LEAPER_NO_MOVE;
            return LEAPER_OK;
        }
        LP_TRY(scan_for_landing(search, &lands, error));
    }
    if (!lands)
        *reason = LEAPER_NO_LANDING;
    else if (!lp_view_colour_fits(view))
        *reason = LEAPER_COLOUR_BOUND;
    if (!lands || view->wrap != LEAPER_NO_WRAP || view->piece->has_callback)
        return LEAPER_OK;
    return check_direction(view->piece, lp_view_aim(view, view->start), view->captures, reason,
                           error);
}

/* The start and the target may be too far apart for one window, but each has its own. */
static leaper_status explain_far(leaper_search *search, leaper_square from, leaper_square to,
                                 leaper_reason *reason, leaper_error *error)
{
    const leaper_piece *piece = search->piece;
    const bool captures = leaper_search_goal(search, to) == LEAPER_CAPTURE;
    int64_t moves = 0;
    LP_TRY(lp_pose_far(search, from, to, &moves, error));
    if (moves >= 0) {
        *reason = moves > search->settings.max_moves ? LEAPER_OUT_OF_MOVES : LEAPER_REACHABLE;
        return LEAPER_OK;
    }
    const int32_t side = 4 * piece->leap_reach + 1;
    const leaper_board around = {.rows = side, .cols = side};
    const lp_view at_target = {.piece = piece,
                               .board = &around,
                               .facing = 1,
                               .start = LP_NO_POINT,
                               .target = {side / 2, side / 2},
                               .captures = captures};
    const leaper_square aim = lp_aim(search, from, to);
    const lp_lattice *quiet = &piece->colours[0];
    const bool can_move = quiet->rows != 0 || quiet->cols != 0;
    if (!can_move || !has_way_in(&at_target)) {
        *reason = can_move ? LEAPER_NO_LANDING : LEAPER_NO_MOVE;
        return LEAPER_OK;
    }
    *reason =
        lp_lattice_has(&piece->colours[captures], aim) ? LEAPER_WALLED_OFF : LEAPER_COLOUR_BOUND;
    return check_direction(piece, aim, captures, reason, error);
}

leaper_status leaper_search_explain(leaper_search *search, leaper_square from, leaper_square to,
                                    leaper_reason *reason, leaper_error *error)
{
    *reason = LEAPER_REACHABLE;
    if (lp_board_is_infinite(search->board))
        return explain_far(search, from, to, reason, error);
    LP_TRY(lp_pose(search, from, to, error));
    if (lp_is_target(&search->view, search->view.start))
        return LEAPER_OK;
    LP_TRY(find_plain_cause(search, reason, error));
    if (*reason != LEAPER_REACHABLE)
        return LEAPER_OK;
    lp_run run = {0};
    LP_TRY(lp_drive(search, &run, error));
    if (run.moves < 0)
        *reason = run.was_cut ? LEAPER_OUT_OF_MOVES : LEAPER_WALLED_OFF;
    return LEAPER_OK;
}
