/* A* search over positions. Few in a huge space are ever met, so they are numbered by hash. */
#ifndef LP_ASTAR_H
#define LP_ASTAR_H

#include "base/radix_heap.h"
#include "space/positions/estimate.h"

typedef enum lp_safety { LP_UNCHECKED, LP_SAFE, LP_ATTACKED } lp_safety;

typedef struct lp_visit {
    lp_position position;
    lp_cost cost;    /* from a start; LP_NO_WAY until the search comes to it */
    uint32_t parent; /* the place of the latest among the parents, plus one */
    uint8_t safety;
    bool is_start, is_settled;
    bool is_on_route; /* on a shortest one, once those are marked */
} lp_visit;

/* A visit from which a cheapest way leads to another. */
typedef struct lp_parent {
    uint32_t visit;
    uint32_t earlier; /* the place of another parent of the same visit, plus one */
} lp_parent;

typedef struct lp_astar {
    lp_position_rules rules;
    lp_estimate estimate;
    LP_LIST(lp_visit) visits; /* by vertex */
    lp_hash_map index;        /* from a position's hash to its vertex, plus one */
    LP_LIST(lp_parent) parents;
    lp_radix_heap heap;
    lp_bucket batch; /* those with the least estimate, of which the newest is taken first */
    lp_landings moves;
} lp_astar;

/* Finds or adds the position's vertex. */
leaper_status lp_astar_vertex(lp_astar *astar, const lp_position *position, lp_vertex *vertex,
                              leaper_error *error);
leaper_status lp_astar_is_attacked(lp_astar *astar, lp_vertex vertex, bool *is_attacked,
                                   leaper_error *error);

/* The space's operations. A deeper search goes on from where the last one stopped. */
leaper_status lp_astar_solve(lp_space *space, lp_depth depth, leaper_error *error);
leaper_status lp_astar_sweep(lp_space *space, lp_direction direction, lp_observer *observer,
                             leaper_error *error);

#endif
