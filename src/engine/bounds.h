/* How far a leaper can get in so many moves, along rows, columns and both diagonals. */
#ifndef LP_BOUNDS_H
#define LP_BOUNDS_H

#include "model/view.h"

/* An octagon: the squares whose place along each axis is from `low` to `high`. */
typedef struct lp_bounds {
    int64_t low[LP_AXES], high[LP_AXES];
} lp_bounds;

/* These need a leaper, a target, and a board that does not wrap. */

/* No route from the start has fewer moves. */
int64_t lp_least_moves(const lp_view *view);

/* Holds the top left square of every block, `side` squares each way, that has a square from which
 * the target could be reached in so many moves. */
lp_bounds lp_bounds_of_blocks(const lp_view *view, int64_t moves, int32_t side);

static inline bool lp_bounds_hold(const lp_bounds *bounds, lp_point point)
{
    bool inside = true;
#pragma GCC unroll 4
    for (size_t axis = 0; axis < LP_AXES; axis++)
        inside &= (uint64_t)(lp_along(axis, point.row, point.col) - bounds->low[axis]) <=
                  (uint64_t)(bounds->high[axis] - bounds->low[axis]);
    return inside;
}

#endif
