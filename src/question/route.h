/* A route, apart from the search that found it: a list of moves. */
#ifndef LP_ROUTE_H
#define LP_ROUTE_H

#include "question/origin.h"
#include "question/search.h"

/* Its squares count from the route's start, so they fit in 32 bits even on the infinite board. */
typedef struct lp_route_move {
    lp_point from, to;
    uint32_t legs_end; /* how many legs the route has up to here */
    uint16_t state;    /* after the move */
    bool captures, teleports;
} lp_route_move;

struct leaper_route {
    int64_t cost; /* -1 if there is no route */
    lp_placement start;
    leaper_square target; /* of lp_find_route(): where it ends, or the piece that it attacks */
    LP_LIST(lp_route_move) moves;
    lp_squares legs; /* only if they were asked for */
};

/* Makes a route, which may have been used before, go along some vertices of a space. With no
 * vertices there is no route. Fails only for lack of memory. */
bool lp_route_along(lp_space *space, const lp_vertices *vertices, int64_t cost, uint32_t flags,
                    leaper_route *route);
/* One shortest route of a solved space. It starts zeroed. */
leaper_status lp_find_route(lp_space *space, uint32_t flags, leaper_route *route,
                            leaper_error *error);
void lp_route_release(leaper_route *route);

/* These two are for a space that is solved for all routes. */
leaper_status lp_count_routes(lp_space *space, uint64_t modulus, char **count, leaper_error *error);
leaper_status lp_list_routes(lp_space *space, leaper_route_visitor *visit, void *context,
                             leaper_error *error);

#endif
