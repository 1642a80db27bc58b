/* The rules for one moving piece that captures on its way, has squares to collect, or is among
 * guards whose attacks can change. */
#ifndef LP_CAPTURES_H
#define LP_CAPTURES_H

#include "space/grid/grid.h"
#include "space/positions/rules.h"

/* The grid gives the estimates, and its guards' field shows each position in turn. Free the space
 * even after a failure. */
leaper_status lp_captures_open(lp_grid *grid, const lp_query *query, lp_space **space,
                               leaper_error *error);

#endif
