/* The space in which a vertex is a whole position: the piece's square and state, the pieces that it
 * has captured, and the stops that it has made. */
#ifndef LP_POSITIONS_H
#define LP_POSITIONS_H

#include "space/space.h"

leaper_status lp_open_positions(lp_space *space, leaper_error *error);
/* Accepts NULL. */
void lp_astar_free(struct lp_astar *astar);

#endif
