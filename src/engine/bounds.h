/* How far a piece without lines can get in so many moves, along rows, columns and both diagonals.
 */
#ifndef LP_BOUNDS_H
#define LP_BOUNDS_H

#include "model/program.h"

/* An octagon: the squares whose place along each axis is from `low` to `high`. */
typedef struct lp_bounds {
    int64_t low[LP_AXES], high[LP_AXES];
} lp_bounds;

/* Whether the program's speeds bound its moves. The rest need this. */
static inline bool lp_has_bounds(const lp_program *program)
{
    return !program->has_stages && lp_is_lattice(&program->field->strips);
}

/* The least that holds a set, which must not be empty. */
lp_bounds lp_bounds_of(const leaper_set *set);

/* No route between the two has fewer moves. */
int64_t lp_least_moves(const lp_program *program, const lp_bounds *from, const lp_bounds *to);

/* Holds the top left square of every tile that has a square from which `to` could be reached in so
 * many moves. */
lp_bounds lp_bounds_of_tiles(const lp_program *program, const lp_bounds *to, int64_t moves);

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
