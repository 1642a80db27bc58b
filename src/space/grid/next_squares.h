/* The next squares of a flow field. */
#ifndef LP_NEXT_SQUARES_H
#define LP_NEXT_SQUARES_H

#include "space/grid/grid.h"
#include "space/map/map.h"

/* Whether the sweep must also leave the distance of every node in the grid's `left`. */
bool lp_flow_needs_nodes(const leaper_piece *piece);

/* The map is of the grid's last sweep, which went backwards. */
leaper_status lp_find_next_squares(lp_grid *grid, const lp_problem *problem, leaper_map *map,
                                   leaper_error *error);

#endif
