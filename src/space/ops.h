/* What a space implements. space.h describes each operation. */
#ifndef LP_OPS_H
#define LP_OPS_H

#include "space/space.h"

typedef struct lp_space_ops {
    /* Fills in the outcome, and raises the space's depth at least so far. */
    leaper_status (*solve)(lp_space *space, lp_depth depth, leaper_error *error);
    leaper_status (*map)(lp_space *space, const leaper_set *targets, uint32_t flags,
                         leaper_map *map, leaper_error *error);
    /* May be NULL. */
    leaper_status (*count_one_way)(lp_space *space, lp_walk_count *walks, leaper_error *error);

    /* NULL if they are the vertices of the query's starts. */
    leaper_status (*starts)(lp_space *space, lp_vertices *starts, leaper_error *error);
    leaper_status (*vertex)(lp_space *space, lp_placement piece, lp_vertex *vertex,
                            leaper_error *error);
    lp_placement (*placement)(const lp_space *space, lp_vertex vertex);
    bool (*is_start)(const lp_space *space, lp_vertex vertex);
    bool (*is_goal)(const lp_space *space, lp_vertex vertex);

    /* NULL if the space has only moves. */
    leaper_status (*best_edges)(lp_space *space, lp_edge_kind *kind, leaper_error *error);
    /* These two replace the space's `edges`. */
    leaper_status (*edges)(lp_space *space, lp_direction direction, lp_edge_kind kind,
                           lp_vertex vertex, leaper_error *error);
    leaper_status (*shortest_edges)(lp_space *space, lp_direction direction, lp_edge_kind kind,
                                    lp_vertex vertex, int64_t spent, leaper_error *error);
    bool (*describe_move)(lp_space *space, lp_vertex from, lp_vertex to, lp_move_facts *move,
                          lp_squares *legs);
} lp_space_ops;

/* The head of each space's own struct. */
struct lp_space {
    const lp_space_ops *ops;
    lp_space *graph; /* the space that has the vertices: this one, or one that it wraps */
    lp_context *context;
    const lp_query *query;
    lp_depth depth;
    lp_outcome outcome;
    lp_edges edges;
};

/* Makes the head unsolved, for this query. It keeps its memory. */
static inline void lp_space_reset(lp_space *space, const lp_query *query)
{
    space->query = query;
    space->depth = LP_UNSOLVED;
    space->outcome = (lp_outcome){.cost = -1, .ends = space->outcome.ends};
    space->outcome.ends.count = 0;
}

static inline void lp_space_release(lp_space *space)
{
    lp_free(space->outcome.ends.items);
    lp_free(space->edges.items);
}

static inline const lp_states *lp_start_states(const lp_space *space)
{
    return &space->context->states.starts[space->query->is_black];
}

static inline bool lp_has_initial_values(const lp_space *space)
{
    return space->context->initial.values.count > 0;
}

static inline lp_initial_cursor lp_initial_cursor_of(const lp_space *space)
{
    return (lp_initial_cursor){.initial = &space->context->initial, .places = space->query->places};
}

/* The problem of the space's query, for an engine. */
lp_problem lp_problem_of(const lp_space *space, lp_direction direction);

#endif
