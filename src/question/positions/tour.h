/* Where nothing falls and the piece has one state, a route is shortest ways from stop to stop. The
 * best order comes from one sweep for each stop and the Held-Karp algorithm. */
#ifndef LP_TOUR_H
#define LP_TOUR_H

#include "question/positions/world.h"
#include "question/route.h"

bool lp_is_tour(const lp_world *world);

/* It spoils the posed query. `route` may be NULL, and else starts zeroed. */
leaper_status lp_find_tour(lp_world *world, int64_t *cost, leaper_route *route,
                           leaper_error *error);

#endif
