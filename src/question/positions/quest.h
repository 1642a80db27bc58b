/* A* search over positions, of which few in a huge space are ever met, so they are kept by hash.
 * The estimate is a move for each stop that is left. */
#ifndef LP_QUEST_H
#define LP_QUEST_H

#include "base/radix_heap.h"
#include "question/positions/world.h"

enum { LP_NO_VISIT = -1 };

typedef struct lp_visit {
    lp_position position;
    lp_cost cost;
    int32_t parent;
    bool is_settled, is_attacked;
    bool is_dead_end; /* for the lister: no cheapest route goes on from it */
} lp_visit;

/* Starts zeroed, and then gets its world. */
typedef struct lp_quest {
    lp_world world;
    LP_LIST(lp_visit) visits;
    lp_hash_map index; /* from a position's hash to its visit, plus one */
    lp_radix_heap heap;
    lp_bucket batch;
    lp_successors successors;
    size_t most_visits; /* after which it gives up as if there were no route; 0 for no limit */

    int64_t cost; /* -1 if there is no route */
    int32_t end;  /* a visit at that cost */
    bool was_cut;
} lp_quest;

/* LP_ALL_ROUTES settles every position on a cheapest route, and LP_UNSOLVED sweeps them all. */
leaper_status lp_quest_run(lp_quest *quest, lp_depth depth, leaper_error *error);

/* The visit that a cheapest way reaches by this move from that visit, or LP_NO_VISIT. */
int32_t lp_tight_visit(const lp_quest *quest, int32_t from, const lp_successor *move);

/* Accepts NULL. */
void lp_quest_free(lp_quest *quest);

#endif
