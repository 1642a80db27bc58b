/* A bipartite graph with a 2-factor: a choice of edges that gives every vertex exactly two, and so
 * covers the graph with cycles. A Hamiltonian cycle is a 2-factor of one cycle.
 *
 * In the residual graph an unused edge leads from left to right, a used one leads back, and a fixed
 * one is absent. Toggling the edges of any cycle there gives another 2-factor. */
#ifndef LP_FACTOR_H
#define LP_FACTOR_H

#include "base/memory.h"
#include "base/progress.h"

#define LP_NONE UINT32_MAX

/* An edge's state is two bits. A fixed edge is forced if it is used, and otherwise dead. */
enum { LP_UNUSED = 0, LP_USED = 1, LP_FIXED = 2, LP_FORCED = LP_FIXED | LP_USED };

typedef struct lp_factor_edge {
    uint32_t left, right;
} lp_factor_edge;

/* Zero it, set the first three fields, and add the edges. */
typedef struct lp_factor {
    uint32_t vertices;
    bool is_split; /* vertex 2k is the way out of a square, and 2k + 1 the way in */
    lp_progress *progress;
    LP_LIST(lp_factor_edge) edges;
    LP_LIST(uint8_t) states; /* by edge */

    uint32_t *first, *incident; /* each vertex's edges, as adjacency arrays */
    uint32_t (*used)[2];        /* by vertex; LP_NONE where it still lacks an edge */
    bool *is_left;
    uint32_t *trail; /* the edges that the search has fixed, in order */
    uint32_t trail_count;

    uint32_t *queue, *came_by; /* of a breadth-first search */
    uint64_t effort;           /* in edges, since progress was last told */
    uint64_t random;
} lp_factor;

/* Fails only for lack of memory. `state` is LP_UNUSED or LP_FORCED. */
bool lp_factor_add_edge(lp_factor *f, lp_factor_edge edge, uint8_t state);
/* Looks for a first 2-factor, once all edges are added. */
leaper_status lp_factor_find(lp_factor *f, bool *exists, leaper_error *error);
void lp_factor_release(lp_factor *f);

/* Uses an unused edge or drops a used one, and repairs the factor. False if no factor does that. */
bool lp_factor_flip(lp_factor *f, uint32_t edge);
/* Changes one edge alone. Drop edges before you use others at the same vertex. */
void lp_factor_toggle(lp_factor *f, uint32_t edge);
/* The edge between two vertices, if it is unused and not fixed; else LP_NONE. */
uint32_t lp_factor_spare_edge(const lp_factor *f, uint32_t from, uint32_t to);

/* Frees the edges that were fixed since the trail had this length. */
void lp_factor_undo(lp_factor *f, uint32_t trail_count);
/* A number below `limit`, the same on every machine. */
uint32_t lp_factor_random(lp_factor *f, uint32_t limit);
leaper_status lp_factor_tick(lp_factor *f, leaper_error *error);

static inline void lp_factor_fix(lp_factor *f, uint32_t edge)
{
    f->states.items[edge] |= LP_FIXED;
    f->trail[f->trail_count++] = edge;
}

static inline uint32_t lp_other_end(const lp_factor *f, uint32_t edge, uint32_t vertex)
{
    return f->edges.items[edge].left ^ f->edges.items[edge].right ^ vertex;
}

/* The used edge at a vertex that is not this one. */
static inline uint32_t lp_next_edge(const lp_factor *f, uint32_t vertex, uint32_t edge)
{
    return f->used[vertex][f->used[vertex][0] == edge];
}

/* Some edges, among which are all that leave a vertex in the residual graph: those in `state`. */
typedef struct lp_arcs {
    const uint32_t *begin, *end;
    uint8_t state;
} lp_arcs;

static inline lp_arcs lp_arcs_from(const lp_factor *f, uint32_t vertex)
{
    if (f->is_left[vertex])
        return (lp_arcs){f->incident + f->first[vertex], f->incident + f->first[vertex + 1],
                         LP_UNUSED};
    return (lp_arcs){f->used[vertex], f->used[vertex] + 2, LP_USED};
}

#endif
