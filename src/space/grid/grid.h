/* The space in which a vertex is a node, a square in a state, so that the engines can search it. */
#ifndef LP_GRID_H
#define LP_GRID_H

#include "space/space.h"

extern const lp_space_ops lp_grid_ops;

leaper_status lp_open_grid(lp_space *space, leaper_error *error);

/* Sets the driver up for a query. Where that needs positions, the driver gets the nearest that it
 * can: it then has every move that any of them has, and perhaps more. */
leaper_status lp_grid_set_up(lp_scratch *scratch, const lp_query *query, leaper_error *error);

/* Frees the driver, the distances and any window. */
void lp_grid_release(lp_scratch *scratch);

#endif
