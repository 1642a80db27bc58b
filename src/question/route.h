/* A route, apart from the search that found it. */
#ifndef LP_ROUTE_H
#define LP_ROUTE_H

#include "question/search.h"

struct leaper_route {
    int64_t moves, cost; /* -1 if there is none */
    /* Its nodes, one more than the moves, and what turns them into squares. */
    lp_nodes nodes;
    lp_strips strips;
    leaper_square top_left;

    LP_LIST(leaper_square) legs;
    LP_LIST(size_t) legs_after; /* how many legs the first so many moves have, if asked for */
    LP_LIST(bool) teleports;    /* by move; known only with the legs */
    LP_LIST(int64_t) captures;  /* the moves that do, in order */
};

/* Makes a route, which may have been used before, go along some vertices of a solved space. Fails
 * only for lack of memory. */
bool lp_route_along(lp_space *space, const lp_nodes *vertices, uint32_t flags, leaper_route *route);
/* One shortest route of a solved space. It starts zeroed. */
leaper_status lp_find_route(lp_space *space, uint32_t flags, leaper_route *route,
                            leaper_error *error);
void lp_route_release(leaper_route *route);

#endif
