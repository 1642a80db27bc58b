/* The cheapest order of up to 20 stops, by the Held-Karp algorithm. */
#ifndef LP_HELD_KARP_H
#define LP_HELD_KARP_H

#include "space/positions/rules.h"

/* From each stop to each, and then to the end of the route. */
typedef lp_cost lp_leg_costs[LP_MAX_UNORDERED][LP_MAX_UNORDERED + 1];

/* Makes a table of the least that is left. `done` has a bit for each stop that has been visited,
 * and the piece stands on the stop `last`: that is entry `done * count + last`. */
leaper_status lp_held_karp(lp_leg_costs legs, size_t count, lp_cost **table, lp_progress *progress,
                           leaper_error *error);

#endif
