#include "engine/bounds.h"

/* The most that one move can add to the place along an axis, or else take from it. */
static int64_t speed(const lp_view *view, size_t axis, bool adds)
{
    return view->piece->speeds[axis][adds == (view->facing > 0)];
}

int64_t lp_least_moves(const lp_view *view)
{
    int64_t least = 0;
    for (size_t axis = 0; axis < LP_AXES; axis++) {
        const int64_t way =
            lp_along(axis, view->target.row - view->start.row, view->target.col - view->start.col);
        least = lp_max(least, lp_abs(way) / lp_max(speed(view, axis, way > 0), 1));
    }
    return least;
}

lp_bounds lp_bounds_of_blocks(const lp_view *view, int64_t moves, int32_t side)
{
    lp_bounds bounds;
    for (size_t axis = 0; axis < LP_AXES; axis++) {
        const int64_t target = lp_along(axis, view->target.row, view->target.col);
        const int64_t down = lp_along(axis, side - 1, 0);
        const int64_t across = lp_along(axis, 0, side - 1);
        bounds.low[axis] = target - moves * speed(view, axis, true) - down - lp_max(across, 0);
        bounds.high[axis] = target + moves * speed(view, axis, false) - lp_min(across, 0);
    }
    return bounds;
}
