/* Where nothing falls and the piece has one state, a route is shortest ways from stop to stop. The
 * best order comes from one sweep for each stop and the Held-Karp algorithm. */
#ifndef LP_HELD_KARP_H
#define LP_HELD_KARP_H

#include "question/route.h"
#include "space/positions/position_rules.h"

bool lp_suits_held_karp(const lp_position_rules *rules);

/* It spoils the query in hand. `route` may be NULL, and else starts zeroed. */
leaper_status lp_find_by_held_karp(lp_position_rules *rules, int64_t *cost, leaper_route *route,
                                   leaper_error *error);

#endif
