/* Where to go next from each square of a flow field. */
#ifndef LP_FLOW_H
#define LP_FLOW_H

#include "question/map.h"

/* The scratch's `left` must hold the distances of the backward sweep that made the map. */
leaper_status lp_find_next_squares(lp_space *space, leaper_map *map, leaper_error *error);

#endif
