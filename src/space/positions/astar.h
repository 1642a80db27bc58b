/* A* search over positions, of which few in a huge space are ever met, so they are kept by hash.
 * The estimate is a move for each stop that is left. */
#ifndef LP_ASTAR_H
#define LP_ASTAR_H

#include "base/radix_heap.h"
#include "question/route.h"
#include "space/positions/position_rules.h"

enum { LP_NO_VISIT = -1 };

typedef struct lp_visit {
    lp_position position;
    lp_cost cost;
    int32_t parent;
    bool is_settled, is_attacked;
    bool is_dead_end; /* for the lister: no cheapest route goes on from it */
} lp_visit;

typedef LP_LIST(int32_t) lp_trail; /* visits, from a start on */

struct lp_astar {
    lp_position_rules rules;
    LP_LIST(lp_visit) visits;
    lp_hash_map index; /* from a position's hash to its visit, plus one */
    lp_radix_heap heap;
    lp_bucket batch;
    lp_successors successors;
    size_t most_visits; /* after which it gives up as if there were no route; 0 for no limit */
    bool ignores_guards;
    bool is_own; /* it is under the search's own objectives, and so can answer other questions */

    lp_depth depth; /* to which it was run */
    int64_t cost;   /* -1 if there is no route */
    int32_t end;    /* a visit at that cost */
};

/* Poses a question under these objectives. The astar is the search's, until its next question is
 * posed.
 */
leaper_status lp_astar_new(leaper_search *search, const lp_objectives *objectives,
                           const leaper_set *from, const leaper_set *to, lp_astar **astar,
                           leaper_error *error);
/* The same under the search's own objectives, unless the astar in hand is of it and as deep. */
leaper_status lp_set_up_positions(leaper_search *search, const leaper_set *from,
                                  const leaper_set *to, lp_depth depth, lp_astar **astar,
                                  leaper_error *error);

/* Does nothing if it was run before. LP_ALL_ROUTES settles every position on a cheapest route. */
leaper_status lp_astar_run(lp_astar *astar, lp_depth depth, leaper_error *error);
/* Settles every position. */
leaper_status lp_astar_sweep(lp_astar *astar, leaper_error *error);

/* Poses and runs, for a count or a list. */
leaper_status lp_solve_all_positions(leaper_search *search, const leaper_set *from,
                                     const leaper_set *to, lp_astar **astar, leaper_error *error);

/* Fails only for lack of memory. */
bool lp_route_along(lp_astar *q, const lp_trail *visits, uint32_t flags, leaper_route *route);

/* The visit that a cheapest way reaches by this move from that visit, or LP_NO_VISIT. */
int32_t lp_tight_visit(const lp_astar *astar, int32_t from, const lp_successor *move);

/* Accepts NULL. */
void lp_astar_free(lp_astar *astar);

#endif
