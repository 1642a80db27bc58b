/* The steps of a piece that teleports. A teleport is taken as two rides along the list of its hub's
 * squares, one each way, so it has one way to each other square and none to its own. The piece's
 * other moves are whole edges. */
#ifndef LP_HUB_EDGES_H
#define LP_HUB_EDGES_H

#include "model/moves.h"
#include "space/space.h"

/* Adds them, for a piece with one teleport. */
leaper_status lp_list_hub_edges(lp_mover *mover, lp_node node, lp_edges *edges,
                                leaper_error *error);

#endif
