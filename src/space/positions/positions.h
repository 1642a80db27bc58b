/* The questions, for a search with objectives. `to` is NULL for anywhere. */
#ifndef LP_POSITIONS_H
#define LP_POSITIONS_H

#include "question/map.h"
#include "question/route.h"

/* `route` may be NULL, and else starts zeroed. */
leaper_status lp_position_route(leaper_search *search, const leaper_set *from, const leaper_set *to,
                                uint32_t flags, int64_t *cost, leaper_route *route,
                                leaper_error *error);
leaper_status lp_position_count(leaper_search *search, const leaper_set *from, const leaper_set *to,
                                uint64_t modulus, char **count, leaper_error *error);
leaper_status lp_position_routes(leaper_search *search, const leaper_set *from,
                                 const leaper_set *to, leaper_route_visitor *visit, void *context,
                                 leaper_error *error);

/* Fills a map that is laid out, with the guards alone. One of the two sets is NULL. */
leaper_status lp_position_map(leaper_search *search, const leaper_set *from, const leaper_set *to,
                              bool wants_next, leaper_map *map, leaper_error *error);

/* For the posed question, which has no route. Leaves `*reason` alone if pieces and guards are not
 * the cause. */
leaper_status lp_position_reason(leaper_search *search, const leaper_set *from,
                                 const leaper_set *to, leaper_reason *reason, leaper_error *error);

#endif
