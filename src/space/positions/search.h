/* A* search over positions. Few in a huge space are ever met, so their keys are interned: each gets
 * a number, which is its vertex, when it is first met. */
#ifndef LP_POSITION_SEARCH_H
#define LP_POSITION_SEARCH_H

#include "base/radix_heap.h"
#include "space/map/builder.h"
#include "space/positions/key_table.h"
#include "space/positions/rules.h"

typedef enum lp_legality { LP_UNCHECKED, LP_ALLOWED, LP_FORBIDDEN } lp_legality;

typedef struct lp_visit {
    lp_cost cost;    /* from a start; LP_NO_WAY until the search comes to it */
    uint32_t parent; /* the place of the latest among the parents, plus one */
    uint8_t legality;
    bool is_start, is_settled, is_end;
    bool is_on_route; /* on a shortest one, once those are marked */
} lp_visit;

/* A vertex from which a cheapest way leads to another. */
typedef struct lp_parent {
    uint32_t vertex;
    uint32_t earlier; /* the place of another parent of the same vertex, plus one */
} lp_parent;

typedef struct lp_positions {
    lp_space space;
    lp_rules *rules;
    lp_key_table keys;
    LP_LIST(lp_visit) visits; /* by vertex */
    LP_LIST(lp_parent) parents;
    lp_radix_heap heap;
    lp_bucket batch;        /* those with the least estimate, of which the newest is taken first */
    lp_position_list found; /* what the rules listed last */
    bool has_marked_routes;
} lp_positions;

static inline const uint64_t *lp_key_of(const lp_positions *p, lp_vertex vertex)
{
    return lp_key_at(&p->keys, (uint32_t)vertex.id);
}

/* Finds or adds the position's vertex. */
leaper_status lp_intern(lp_positions *p, const uint64_t *key, lp_vertex *vertex,
                        leaper_error *error);
leaper_status lp_is_allowed(lp_positions *p, lp_vertex vertex, bool *is_allowed,
                            leaper_error *error);
/* Replaces `found` by the vertex's neighbours. */
leaper_status lp_find_neighbours(lp_positions *p, lp_direction direction, lp_vertex vertex,
                                 leaper_error *error);

/* A deeper search goes on from where the last one stopped. */
leaper_status lp_positions_solve(lp_space *space, lp_depth depth, leaper_error *error);
/* Shows the builder every position within the limit. */
leaper_status lp_positions_sweep(lp_positions *p, lp_direction direction, lp_map_builder *builder,
                                 leaper_error *error);

#endif
