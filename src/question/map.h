/* The distance of every square that a search comes to. */
#ifndef LP_MAP_H
#define LP_MAP_H

#include "engine/driver.h"

struct leaper_map {
    int64_t rows, cols, reached;
    leaper_square top_left;
    LP_LIST(int64_t) levels;
    uint32_t *grid; /* by the view's index: the distance plus one, or 0; NULL in a summary */
    int64_t margin; /* squares of the grid on each side that are not part of the map */
};

/* Searches the posed query and maps it, up to the level before any target. */
leaper_status lp_map_posed(leaper_search *search, uint32_t flags, lp_run *run, leaper_map **map,
                           leaper_error *error);

#endif
