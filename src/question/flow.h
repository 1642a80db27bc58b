/* Where to go next from each square of a flow field. */
#ifndef LP_FLOW_H
#define LP_FLOW_H

#include "question/map.h"

/* The solution's `left` must hold the distances of the backward sweep that made the map. */
leaper_status lp_find_next_squares(leaper_search *search, leaper_map *map, leaper_error *error);

/* Gives the map room for them, with none yet. Fails only for lack of memory. */
bool lp_prepare_next_squares(leaper_map *map);

#endif
