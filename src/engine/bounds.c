#include "engine/bounds.h"

static void include(lp_bounds *bounds, int64_t row, int64_t col)
{
    for (size_t axis = 0; axis < LP_AXES; axis++) {
        bounds->low[axis] = lp_min(bounds->low[axis], lp_along(axis, row, col));
        bounds->high[axis] = lp_max(bounds->high[axis], lp_along(axis, row, col));
    }
}

lp_bounds lp_bounds_of(const leaper_set *set)
{
    lp_bounds bounds = {{INT64_MAX, INT64_MAX, INT64_MAX, INT64_MAX},
                        {INT64_MIN, INT64_MIN, INT64_MIN, INT64_MIN}};
    for (size_t i = 0; i < set->chunks.count; i++) {
        lp_chunk chunk = set->chunks.items[i];
        include(&bounds, chunk.row, chunk.col + lp_bit_length(chunk.bits) - 1);
        include(&bounds, chunk.row, chunk.col + lp_take_bit(&chunk.bits));
    }
    return bounds;
}

int64_t lp_least_moves(const lp_program *program, const lp_bounds *from, const lp_bounds *to)
{
    int64_t least = 0;
    for (size_t axis = 0; axis < LP_AXES; axis++) {
        const int64_t *speeds = program->speeds[axis];
        least = lp_max(least, (to->low[axis] - from->high[axis]) / lp_max(speeds[true], 1));
        least = lp_max(least, (from->low[axis] - to->high[axis]) / lp_max(speeds[false], 1));
    }
    return least;
}

lp_bounds lp_bounds_of_tiles(const lp_program *program, const lp_bounds *to, int64_t moves)
{
    lp_bounds bounds;
    for (size_t axis = 0; axis < LP_AXES; axis++) {
        const int64_t *speeds = program->speeds[axis];
        const int64_t down = lp_along(axis, LP_TILE_SIDE - 1, 0);
        const int64_t across = lp_along(axis, 0, LP_TILE_SIDE - 1);
        bounds.low[axis] = to->low[axis] - moves * speeds[true] - down - lp_max(across, 0);
        bounds.high[axis] = to->high[axis] + moves * speeds[false] - lp_min(across, 0);
    }
    return bounds;
}
