#include "space/infinite/window.h"

#include "base/limits.h"
#include "piece/hull.h"
#include "space/colours.h"
#include "space/infinite/far.h"

/* From the start to the target, as the side that moves sees it. */
static leaper_square aim_of(const lp_context *context, const lp_query *query)
{
    return lp_aim_of(context, query, lp_set_first(&query->starts), lp_set_first(&query->targets));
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

leaper_status lp_explain_far(const lp_context *context, const lp_query *query,
                             leaper_reason *reason, leaper_error *error)
{
    const leaper_piece *piece = context->piece;
    const bool captures = !lp_set_is_empty(&query->victims);
    const bool can_move = piece->colours[0].rows != 0 || piece->colours[0].cols != 0;
    if (!can_move || !has_way_in(piece, captures)) {
        *reason = can_move ? LEAPER_NO_LANDING : LEAPER_NO_MOVE;
        return LEAPER_OK;
    }
    const leaper_square aim = aim_of(context, query);
    lp_hull hull = {0};
    const bool enough_memory = lp_hull_build(&hull, piece, captures);
    *reason = !lp_hull_edge(&hull, aim)                        ? LEAPER_WRONG_DIRECTION
              : lp_lattice_has(&piece->colours[captures], aim) ? LEAPER_WALLED_OFF
                                                               : LEAPER_COLOUR_BOUND;
    lp_hull_release(&hull);
    return lp_allocated(enough_memory, error);
}

/* ---- Windows ---- */

static leaper_square within(const lp_infinite *infinite, leaper_square square)
{
    const leaper_square top_left = infinite->grid->window.top_left;
    return (leaper_square){square.row - top_left.row, square.col - top_left.col};
}

static leaper_status make_board(lp_infinite *infinite, int64_t side, leaper_error *error)
{
    lp_grid_forget_board(infinite->grid);
    leaper_board_free(infinite->board);
    LP_TRY(leaper_board_new(side, side, &infinite->board, error));
    infinite->grid->window.board = infinite->board;
    for (lp_set_cursor at = {.set = &infinite->space.context->board->far_walls}; lp_set_next(&at);)
        if (lp_board_has(infinite->board, within(infinite, at.square)))
            LP_TRY(
                leaper_board_set(infinite->board, within(infinite, at.square), LEAPER_WALL, error));
    return LEAPER_OK;
}

/* Each set has one square at most. */
static void shift(const lp_infinite *infinite, leaper_set *set)
{
    if (!lp_set_is_empty(set))
        set->chunks.items[0] = lp_chunk_of(within(infinite, lp_set_first(set)));
}

/* Whether the window's board, with all that the grid has made for it, can serve again. */
static bool is_reusable(const lp_infinite *infinite, int64_t side)
{
    const lp_context *context = infinite->space.context;
    const lp_grid *grid = infinite->grid;
    return grid->driver.piece && infinite->board->rows == side &&
           lp_is_open_plain(context->board) &&
           grid->driver.field.strips.hex ==
               lp_layout_from(context->piece->hex, grid->window.top_left);
}

/* Opens the square that reaches `radius` from `centre`, with room beyond that for blocking squares.
 */
static leaper_status open_window(lp_infinite *infinite, leaper_square centre, lp_wide radius,
                                 leaper_error *error)
{
    lp_window *window = &infinite->grid->window;
    window->margin = infinite->space.context->piece->grid_leap_reach;
    radius += window->margin;
    if (radius >= LP_MAX_WINDOW / 2)
        return LP_FAIL(
            error, LEAPER_OVER_LIMIT,
            "too far for a route, a count, a map or walls on the infinite board: these search "
            "every square within reach, up to " LP_MAX_WINDOW_TEXT
            " each way; the distance alone, with no walls, has no such limit");
    const int64_t side = 2 * (int64_t)radius + 1;
    window->top_left = (leaper_square){centre.row - side / 2, centre.col - side / 2};
    if (!is_reusable(infinite, side))
        LP_TRY(make_board(infinite, side, error));
    LP_TRY(lp_allocated(lp_query_copy(&infinite->shifted, infinite->space.query), error));
    shift(infinite, &infinite->shifted.starts);
    shift(infinite, &infinite->shifted.targets);
    shift(infinite, &infinite->shifted.victims);
    return lp_grid_open(infinite->grid, &infinite->shifted, error);
}

/* Some shortest route stays within 22 reaches of all that is on the board; the manual says why. In
 * staggered rows and columns, that axial box is up to twice as large. */
static leaper_status frame_walls(lp_infinite *infinite, leaper_square start, leaper_square target,
                                 leaper_error *error)
{
    enum { REACHES = 22 };
    const leaper_piece *piece = infinite->space.context->piece;
    leaper_square low = {lp_min(start.row, target.row), lp_min(start.col, target.col)};
    leaper_square high = {lp_max(start.row, target.row), lp_max(start.col, target.col)};
    for (lp_set_cursor at = {.set = &infinite->space.context->board->far_walls};
         lp_set_next(&at);) {
        low = (leaper_square){lp_min(low.row, at.square.row), lp_min(low.col, at.square.col)};
        high = (leaper_square){lp_max(high.row, at.square.row), lp_max(high.col, at.square.col)};
    }
    const int64_t radius = lp_max(high.row - low.row, high.col - low.col) / 2 + 1;
    return open_window(infinite,
                       (leaper_square){(low.row + high.row) / 2, (low.col + high.col) / 2},
                       ((lp_wide)radius + (lp_wide)REACHES * piece->leap_reach) *
                           (lp_is_staggered(piece->hex) ? 2 : 1),
                       error);
}

/* ---- The space ---- */

static leaper_status solve_far(lp_space *space, leaper_error *error)
{
    lp_context *context = space->context;
    const lp_query *query = space->query;
    int64_t moves = -1;
    context->progress.done = context->progress.total = 0;
    LP_TRY(lp_far_distance(context->piece, aim_of(context, query), lp_may_capture(query),
                           &context->progress, &moves, error));
    if (query->attacks && moves > 0)
        moves--;
    space->outcome.was_cut = moves > query->limit;
    space->outcome.cost = space->outcome.was_cut ? -1 : moves;
    space->depth = LP_COST;
    return LEAPER_OK;
}

static leaper_status solve_window(lp_space *space, lp_depth depth, leaper_error *error)
{
    const lp_query *query = space->query;
    if (lp_colours_fit(space->context, query, &query->starts, &query->targets))
        LP_TRY(lp_space_solve(space->graph, depth, error));
    space->outcome = space->graph->outcome; /* it borrows the list of ends */
    space->depth = depth;
    return LEAPER_OK;
}

static leaper_status solve(lp_space *space, lp_depth depth, leaper_error *error)
{
    lp_infinite *infinite = (lp_infinite *)space;
    const leaper_square start = lp_set_first(&space->query->starts);
    const leaper_set *targets = &space->query->targets;
    const leaper_square target = lp_set_is_empty(targets) ? start : lp_set_first(targets);
    if (!lp_is_open_plain(space->context->board)) {
        LP_TRY(frame_walls(infinite, start, target, error));
        /* This window holds one shortest route, but perhaps not all. */
        LP_TRY(solve_window(space, depth < LP_ALL_ROUTES ? depth : LP_COST, error));
    } else if (space->depth == LP_UNSOLVED) {
        LP_TRY(solve_far(space, error));
    }
    if (space->outcome.cost < 0 || space->depth >= depth)
        return LEAPER_OK;
    const lp_wide moves = (lp_wide)space->outcome.cost + space->query->attacks;
    /* No square of a route of n moves is more than n/2 moves' reach from the middle. */
    LP_TRY(open_window(infinite,
                       (leaper_square){(start.row + target.row) / 2, (start.col + target.col) / 2},
                       moves * space->context->piece->grid_reach / 2 + 1, error));
    return solve_window(space, depth, error);
}

leaper_status lp_infinite_open(lp_infinite *infinite, const lp_query *query, leaper_error *error)
{
    lp_space_reset(&infinite->space, query);
    if (query->has_targets)
        return LEAPER_OK;
    if (query->limit == INT64_MAX)
        return lp_with_hint(
            LP_FAIL(error, LEAPER_UNSUPPORTED, "a map of the infinite board has no end"),
            LEAPER_MEND_LIMIT, error);
    return open_window(infinite, lp_set_first(&query->starts),
                       (lp_wide)query->limit * infinite->space.context->piece->grid_reach, error);
}

void lp_infinite_init(lp_infinite *infinite, lp_grid *grid)
{
    static const lp_space_ops ops = {.solve = solve};
    *infinite =
        (lp_infinite){.space = {.ops = &ops, .graph = &grid->space, .context = grid->space.context},
                      .grid = grid};
}

void lp_infinite_release(lp_infinite *infinite)
{
    leaper_board_free(infinite->board);
    lp_query_release(&infinite->shifted);
}
