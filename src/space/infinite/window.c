#include "space/infinite/window.h"

#include "base/limits.h"
#include "board/square.h"
#include "piece/hull.h"
#include "space/infinite/far.h"

/* From one square to another, as the side that moves sees it. */
static leaper_square aim_of(const leaper_search *search, leaper_square from, leaper_square to)
{
    const int64_t facing = search->settings.side == LEAPER_BLACK ? -1 : 1;
    return (leaper_square){(to.row - from.row) * facing, (to.col - from.col) * facing};
}

leaper_status lp_far_moves(leaper_search *search, leaper_square from, leaper_square to,
                           int64_t *moves, leaper_error *error)
{
    LP_TRY(lp_board_check_square(search->board, from, error));
    LP_TRY(lp_board_check_square(search->board, to, error));
    search->progress.done = search->progress.total = 0;
    return lp_far_distance(search->piece, aim_of(search, from, to),
                           leaper_search_goal(search, to) == LEAPER_CAPTURE, &search->progress,
                           moves, error);
}

static bool has_way_in(const leaper_piece *piece, bool captures)
{
    for (size_t i = 0; i < piece->leaps.count; i++) {
        const lp_leap *leap = &piece->leaps.items[i];
        if (captures ? lp_far_allows(piece, leap, lp_offset_times(leap->offset, -1))
                     : lp_allows(leap->rule->only, false))
            return true;
    }
    return false;
}

leaper_status lp_explain_far(leaper_search *search, leaper_square from, leaper_square to,
                             leaper_reason *reason, leaper_error *error)
{
    const leaper_piece *piece = search->piece;
    const bool captures = leaper_search_goal(search, to) == LEAPER_CAPTURE;
    int64_t moves = 0;
    LP_TRY(lp_far_moves(search, from, to, &moves, error));
    if (moves >= 0) {
        *reason = moves > search->settings.limit ? LEAPER_OUT_OF_MOVES : LEAPER_REACHABLE;
        return LEAPER_OK;
    }
    const lp_lattice *quiet = &piece->colours[0];
    const bool can_move = quiet->rows != 0 || quiet->cols != 0;
    if (!can_move || !has_way_in(piece, captures)) {
        *reason = can_move ? LEAPER_NO_LANDING : LEAPER_NO_MOVE;
        return LEAPER_OK;
    }
    const leaper_square aim = aim_of(search, from, to);
    lp_hull hull = {0};
    const bool enough_memory = lp_hull_build(&hull, piece, captures);
    *reason = !lp_hull_edge(&hull, aim)                        ? LEAPER_WRONG_DIRECTION
              : lp_lattice_has(&piece->colours[captures], aim) ? LEAPER_WALLED_OFF
                                                               : LEAPER_COLOUR_BOUND;
    lp_hull_release(&hull);
    return lp_allocated(enough_memory, error);
}

static leaper_status copy_walls(const leaper_search *search, leaper_error *error)
{
    const leaper_square top_left = search->query.top_left;
    for (lp_set_cursor at = {.set = &search->board->far_walls}; lp_set_next(&at);) {
        const leaper_square wall = {at.square.row - top_left.row, at.square.col - top_left.col};
        if (lp_board_has(search->window, wall))
            LP_TRY(leaper_board_set(search->window, wall, LEAPER_WALL, error));
    }
    return LEAPER_OK;
}

/* Opens the square that reaches `radius` from `centre`, with room beyond that for blocking squares.
 */
static leaper_status open_window(leaper_search *search, leaper_square centre, lp_wide radius,
                                 leaper_error *error)
{
    radius += search->piece->leap_reach;
    if (radius >= LP_MAX_WINDOW / 2)
        return LP_FAIL(
            error, LEAPER_OVER_LIMIT,
            "too far for a route, a count, a map or walls on the infinite board: these search "
            "every square within reach, up to " LP_MAX_WINDOW_TEXT
            " each way; the distance alone, with no walls, has no such limit");
    const int64_t side = 2 * (int64_t)radius + 1;
    lp_search_refresh(search);
    search->query.top_left = (leaper_square){centre.row - side / 2, centre.col - side / 2};
    if (search->window && search->window->rows == side && lp_is_open_plain(search->board))
        return LEAPER_OK;
    lp_search_drop_scratch(search);
    leaper_board_free(search->window);
    LP_TRY(leaper_board_new(side, side, &search->window, error));
    return copy_walls(search, error);
}

static leaper_status check_single(const leaper_search *search, const leaper_set *set,
                                  leaper_error *error)
{
    if (!lp_set_is_single(set))
        return lp_refuse_infinite("a set of several squares", error);
    return lp_board_check_set(search->board, set, error);
}

/* Some shortest route stays within 22 reaches of all that is on the board; the manual says why. */
static leaper_status frame_walls(leaper_search *search, leaper_square start, leaper_square target,
                                 leaper_error *error)
{
    enum { REACHES = 22 };
    lp_bounds box = lp_bounds_of(&search->board->far_walls);
    const leaper_square low = {lp_min(box.low[0], lp_min(start.row, target.row)),
                               lp_min(box.low[1], lp_min(start.col, target.col))};
    const leaper_square high = {lp_max(box.high[0], lp_max(start.row, target.row)),
                                lp_max(box.high[1], lp_max(start.col, target.col))};
    const int64_t radius = lp_max(high.row - low.row, high.col - low.col) / 2 + 1;
    return open_window(search, (leaper_square){(low.row + high.row) / 2, (low.col + high.col) / 2},
                       (lp_wide)radius + (lp_wide)REACHES * search->piece->leap_reach, error);
}

/* No square of a route of n moves is more than n/2 moves' reach from the middle. */
leaper_status lp_frame_routes(leaper_search *search, const leaper_set *from, const leaper_set *to,
                              lp_depth depth, bool *is_possible, leaper_error *error)
{
    LP_TRY(check_single(search, from, error));
    LP_TRY(check_single(search, to, error));
    const leaper_square start = lp_set_first(from);
    const leaper_square target = lp_set_first(to);
    if (!lp_is_open_plain(search->board) && depth < LP_ALL_ROUTES)
        return frame_walls(search, start, target, error);
    int64_t moves = 0;
    LP_TRY(leaper_search_distance(search, start, target, &moves, error));
    *is_possible = moves >= 0;
    if (!*is_possible)
        return LEAPER_OK;
    const leaper_square middle = {(start.row + target.row) / 2, (start.col + target.col) / 2};
    return open_window(search, middle, (lp_wide)moves * search->piece->reach / 2 + 1, error);
}

leaper_status lp_frame_sweep(leaper_search *search, const leaper_set *from, leaper_error *error)
{
    LP_TRY(check_single(search, from, error));
    if (search->settings.limit == INT64_MAX)
        return lp_with_hint(
            LP_FAIL(error, LEAPER_UNSUPPORTED, "a map of the infinite board has no end"),
            LEAPER_MEND_LIMIT, error);
    return open_window(search, lp_set_first(from),
                       (lp_wide)search->settings.limit * search->piece->reach, error);
}
