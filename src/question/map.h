/* The distance of every square that a sweep comes to. */
#ifndef LP_MAP_H
#define LP_MAP_H

#include "question/search.h"

struct leaper_map {
    int64_t rows, cols, reached, farthest;
    leaper_square top_left;
    LP_LIST(int64_t) levels;
    uint32_t *grid; /* row by row: the distance plus one, or 0; NULL in a summary */
    int64_t margin; /* squares of the grid on each side that are not part of the map */
};

/* Forwards from these starts, or backwards from these targets. */
leaper_status lp_map(leaper_search *search, lp_direction direction, const leaper_set *squares,
                     uint32_t flags, leaper_map **map, leaper_error *error);

/* By a point of the grid, which the map must have. */
static inline int64_t lp_map_distance(const leaper_map *map, lp_point point)
{
    return (int64_t)map->grid[point.row * (map->cols + 2 * map->margin) + point.col] - 1;
}

#endif
