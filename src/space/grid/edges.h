/* The edges of the grid, as its operations. */
#ifndef LP_EDGES_H
#define LP_EDGES_H

#include "space/grid/grid.h"

leaper_status lp_grid_best_edges(lp_space *space, lp_edge_kind *kind, leaper_error *error);
leaper_status lp_grid_edges(lp_space *space, lp_direction direction, lp_edge_kind kind,
                            lp_vertex vertex, leaper_error *error);
leaper_status lp_grid_shortest_edges(lp_space *space, lp_direction direction, lp_edge_kind kind,
                                     lp_vertex vertex, int64_t spent, leaper_error *error);

#endif
