/* The next squares of a flow field. */
#ifndef LP_FLOW_H
#define LP_FLOW_H
#include "space/map/map.h"

/* Whether the sweep must also leave the distance of every node in the scratch's `left`. */
bool lp_flow_needs_nodes(const leaper_piece *piece);

/* The map is of the space's last sweep, which went backwards. */
leaper_status lp_find_next_squares(lp_space *space, leaper_map *map, leaper_error *error);

#endif
