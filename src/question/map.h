/* The distance of every square that a sweep comes to. */
#ifndef LP_MAP_H
#define LP_MAP_H

#include "question/search.h"

struct leaper_map {
    int64_t rows, cols, reached, farthest;
    int64_t occupied; /* how many of the reached squares are not empty on the board */
    leaper_square top_left;
    bool has_costs;
    LP_LIST(int64_t) levels; /* none with costs */

    /* The grid, row by row: each distance plus one, or 0. It is of 64-bit numbers for costs, and
     * else of 32-bit ones. NULL in a summary. */
    void *grid;
    int64_t margin; /* squares of the grid on each side that are not part of the map */
    lp_point *next; /* by the grid's squares, and -1,-1 for none; NULL unless asked for */
};

/* These take a point of the grid. */
static inline size_t lp_map_index(const leaper_map *map, lp_point point)
{
    return (size_t)(point.row * (map->cols + 2 * map->margin) + point.col);
}

static inline int64_t lp_map_distance(const leaper_map *map, lp_point point)
{
    const size_t index = lp_map_index(map, point);
    return (int64_t)((map->has_costs ? ((const uint64_t *)map->grid)[index]
                                     : ((const uint32_t *)map->grid)[index]) -
                     UINT64_C(1));
}

#endif
