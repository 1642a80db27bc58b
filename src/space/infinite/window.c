#include "space/infinite/window.h"

#include "base/limits.h"
#include "piece/hull.h"
#include "space/colours.h"
#include "space/grid/grid.h"
#include "space/infinite/far.h"

/* From the start to the target, as the side that moves sees it. */
static leaper_square aim_of(const lp_scratch *scratch)
{
    const lp_query *query = &scratch->query;
    return lp_aim_of(scratch, query, lp_set_first(&query->starts), lp_set_first(&query->targets));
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

leaper_status lp_explain_far(const lp_space *space, leaper_reason *reason, leaper_error *error)
{
    const leaper_piece *piece = space->scratch->piece;
    const lp_query *query = &space->scratch->query;
    const bool captures = !lp_set_is_empty(&query->victims);
    const bool can_move = piece->colours[0].rows != 0 || piece->colours[0].cols != 0;
    if (!can_move || !has_way_in(piece, captures)) {
        *reason = can_move ? LEAPER_NO_LANDING : LEAPER_NO_MOVE;
        return LEAPER_OK;
    }
    const leaper_square aim = aim_of(space->scratch);
    lp_hull hull = {0};
    const bool enough_memory = lp_hull_build(&hull, piece, captures);
    *reason = !lp_hull_edge(&hull, aim)                        ? LEAPER_WRONG_DIRECTION
              : lp_lattice_has(&piece->colours[captures], aim) ? LEAPER_WALLED_OFF
                                                               : LEAPER_COLOUR_BOUND;
    lp_hull_release(&hull);
    return lp_allocated(enough_memory, error);
}

/* ---- Windows ---- */

static leaper_square within(const lp_space *space, leaper_square square)
{
    return (leaper_square){square.row - space->top_left.row, square.col - space->top_left.col};
}

static leaper_status make_window(const lp_space *space, int64_t side, leaper_error *error)
{
    lp_scratch *scratch = space->scratch;
    lp_grid_release(scratch);
    LP_TRY(leaper_board_new(side, side, &scratch->window, error));
    for (lp_set_cursor at = {.set = &scratch->board->far_walls}; lp_set_next(&at);)
        if (lp_board_has(scratch->window, within(space, at.square)))
            LP_TRY(leaper_board_set(scratch->window, within(space, at.square), LEAPER_WALL, error));
    return LEAPER_OK;
}

/* Each set has one square at most. */
static void shift(const lp_space *space, leaper_set *set)
{
    if (!lp_set_is_empty(set))
        set->chunks.items[0] = lp_chunk_of(within(space, lp_set_first(set)));
}

/* Opens the square that reaches `radius` from `centre`, with room beyond that for blocking squares.
 */
static leaper_status open_window(lp_space *space, leaper_square centre, lp_wide radius,
                                 leaper_error *error)
{
    lp_scratch *scratch = space->scratch;
    radius += scratch->piece->grid_leap_reach;
    if (radius >= LP_MAX_WINDOW / 2)
        return LP_FAIL(
            error, LEAPER_OVER_LIMIT,
            "too far for a route, a count, a map or walls on the infinite board: these search "
            "every square within reach, up to " LP_MAX_WINDOW_TEXT
            " each way; the distance alone, with no walls, has no such limit");
    const int64_t side = 2 * (int64_t)radius + 1;
    space->top_left = (leaper_square){centre.row - side / 2, centre.col - side / 2};
    if (!scratch->window || scratch->window->rows != side || !lp_is_open_plain(scratch->board) ||
        scratch->driver.field.strips.hex != lp_layout_from(scratch->piece->hex, space->top_left))
        LP_TRY(make_window(space, side, error));
    LP_TRY(lp_allocated(lp_query_copy(&scratch->shifted, &scratch->query), error));
    shift(space, &scratch->shifted.starts);
    shift(space, &scratch->shifted.targets);
    shift(space, &scratch->shifted.victims);
    space->query = &scratch->shifted;
    return lp_grid_set_up(scratch, space->query, error);
}

/* Some shortest route stays within 22 reaches of all that is on the board; the manual says why. In
 * staggered rows and columns, that axial box is up to twice as large. */
static leaper_status frame_walls(lp_space *space, leaper_square start, leaper_square target,
                                 leaper_error *error)
{
    enum { REACHES = 22 };
    const leaper_piece *piece = space->scratch->piece;
    const lp_bounds box = lp_bounds_of(&space->scratch->board->far_walls);
    const leaper_square low = {lp_min(box.low[0], lp_min(start.row, target.row)),
                               lp_min(box.low[1], lp_min(start.col, target.col))};
    const leaper_square high = {lp_max(box.high[0], lp_max(start.row, target.row)),
                                lp_max(box.high[1], lp_max(start.col, target.col))};
    const int64_t radius = lp_max(high.row - low.row, high.col - low.col) / 2 + 1;
    return open_window(space, (leaper_square){(low.row + high.row) / 2, (low.col + high.col) / 2},
                       ((lp_wide)radius + (lp_wide)REACHES * piece->leap_reach) *
                           (lp_is_staggered(piece->hex) ? 2 : 1),
                       error);
}

/* ---- The space ---- */

static leaper_status solve_far(lp_space *space, leaper_error *error)
{
    lp_scratch *scratch = space->scratch;
    const lp_query *query = &scratch->query;
    int64_t moves = -1;
    scratch->progress.done = scratch->progress.total = 0;
    LP_TRY(lp_far_distance(scratch->piece, aim_of(scratch), !lp_set_is_empty(&query->victims),
                           &scratch->progress, &moves, error));
    space->result.was_cut = moves > query->limit;
    space->result.cost = space->result.was_cut ? -1 : moves;
    space->depth = LP_COST;
    return LEAPER_OK;
}

static leaper_status solve(lp_space *space, lp_depth depth, leaper_error *error)
{
    const lp_scratch *scratch = space->scratch;
    const leaper_square start = lp_set_first(&scratch->query.starts);
    const leaper_set *targets = &scratch->query.targets;
    const leaper_square target = lp_set_is_empty(targets) ? start : lp_set_first(targets);
    if (!lp_is_open_plain(scratch->board)) {
        const lp_depth held = depth < LP_ALL_ROUTES ? depth : LP_COST; /* by this window */
        LP_TRY(frame_walls(space, start, target, error));
        LP_TRY(lp_grid_ops.solve(space, held, error));
        space->depth = held;
    } else if (space->depth == LP_UNSOLVED) {
        LP_TRY(solve_far(space, error));
    }
    if (space->result.cost < 0 || space->depth >= depth)
        return LEAPER_OK;
    /* No square of a route of n moves is more than n/2 moves' reach from the middle. */
    LP_TRY(open_window(space,
                       (leaper_square){(start.row + target.row) / 2, (start.col + target.col) / 2},
                       (lp_wide)space->result.cost * scratch->piece->grid_reach / 2 + 1, error));
    return lp_grid_ops.solve(space, depth, error);
}

leaper_status lp_open_infinite(lp_space *space, leaper_error *error)
{
    lp_scratch *scratch = space->scratch;
    const lp_query *query = space->query;
    scratch->infinite_ops = lp_grid_ops;
    scratch->infinite_ops.solve = solve;
    space->ops = &scratch->infinite_ops;
    space->field = &scratch->driver.field;
    if (query->has_targets)
        return LEAPER_OK;
    if (query->limit == INT64_MAX)
        return lp_with_hint(
            LP_FAIL(error, LEAPER_UNSUPPORTED, "a map of the infinite board has no end"),
            LEAPER_MEND_LIMIT, error);
    return open_window(space, lp_set_first(&query->starts),
                       (lp_wide)query->limit * scratch->piece->grid_reach, error);
}
