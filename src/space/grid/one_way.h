/* Counting the walks of a piece that can never return, by dynamic programming.
 *
 * If every step leads on in some reading order of the board, one pass in that order counts all
 * walks. It keeps only the few lines that a step can reach, and builds no graph. */
#ifndef LP_ONE_WAY_H
#define LP_ONE_WAY_H

#include "space/grid/grid.h"

/* See lp_space_count_one_way(). */
leaper_status lp_grid_count_one_way(lp_space *space, lp_walk_count *walks, leaper_error *error);

#endif
