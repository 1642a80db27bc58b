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
    LP_LIST(int64_t) captures;  /* the moves that do, in order */
};

/* Adds those of the next move that has none. Fails only for lack of memory. */
bool lp_add_legs(leaper_route *route, lp_mover *mover, size_t move);

/* Completes a route of the query in hand from its nodes. Only its last move can capture. */
bool lp_end_route(const leaper_search *search, leaper_route *route);

/* One shortest route, whatever the search's objectives. It starts zeroed. */
leaper_status lp_plain_route(leaper_search *search, const leaper_set *from, const leaper_set *to,
                             uint32_t flags, leaper_route *route, leaper_error *error);
void lp_route_release(leaper_route *route);

/* A route of the query in hand, with no nodes yet. */
static inline leaper_route lp_route_for(const leaper_search *search)
{
    return (leaper_route){.moves = -1,
                          .cost = search->solution.result.cost,
                          .strips = *lp_search_strips(search),
                          .top_left = search->query.top_left};
}

#endif
