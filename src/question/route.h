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
    size_t *legs_after; /* how many legs the first so many moves have; NULL if not asked for */
};

/* A route of the posed query, with no nodes yet. */
static inline leaper_route lp_route_for(const leaper_search *search)
{
    return (leaper_route){.moves = -1,
                          .cost = search->solution.result.cost,
                          .strips = *lp_search_strips(search),
                          .top_left = search->query.top_left};
}

#endif
