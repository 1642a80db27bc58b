/* The operations of an open space. */
#include <assert.h>

#include "space/map/map.h"
#include "space/ops.h"

lp_context *lp_space_context(const lp_space *space)
{
    return space->context;
}

const lp_query *lp_space_query(const lp_space *space)
{
    return space->query;
}

const lp_outcome *lp_space_outcome(const lp_space *space)
{
    return &space->outcome;
}

leaper_status lp_space_solve(lp_space *space, lp_depth depth, leaper_error *error)
{
    assert(depth > LP_UNSOLVED);
    if (space->depth >= depth)
        return LEAPER_OK;
    LP_TRY(space->ops->solve(space, depth, error));
    if (space->outcome.cost < 0)
        space->depth = LP_ALL_ROUTES;
    return LEAPER_OK;
}

leaper_status lp_space_map(lp_space *space, const leaper_set *targets, uint32_t flags,
                           leaper_map **map, leaper_error *error)
{
    *map = lp_alloc(1, sizeof **map);
    LP_TRY(lp_allocated(*map, error));
    space->depth = LP_UNSOLVED;
    return space->graph->ops->map(space->graph, targets, flags, *map, error);
}

leaper_status lp_space_count_one_way(lp_space *space, lp_walk_count *walks, leaper_error *error)
{
    return space->ops->count_one_way ? space->ops->count_one_way(space, walks, error) : LEAPER_OK;
}

leaper_status lp_space_starts(lp_space *space, lp_vertices *starts, leaper_error *error)
{
    if (space->ops->starts)
        return space->ops->starts(space, starts, error);
    const lp_states *states = lp_start_states(space);
    for (lp_set_cursor at = {.set = &space->query->starts}; lp_set_next(&at);)
        for (size_t i = 0; i < states->list.count; i++) {
            lp_vertex start;
            LP_TRY(lp_space_vertex(space, (lp_placement){at.square, states->list.items[i]}, &start,
                                   error));
            LP_TRY(lp_allocated(LP_PUSH(starts, start), error));
        }
    return LEAPER_OK;
}

leaper_status lp_space_vertex(lp_space *space, lp_placement piece, lp_vertex *vertex,
                              leaper_error *error)
{
    assert(piece.state < space->context->piece->states);
    return space->graph->ops->vertex(space->graph, piece, vertex, error);
}

lp_placement lp_space_placement(const lp_space *space, lp_vertex vertex)
{
    return space->graph->ops->placement(space->graph, vertex);
}

bool lp_space_is_start(const lp_space *space, lp_vertex vertex)
{
    return space->graph->ops->is_start(space->graph, vertex);
}

bool lp_space_is_goal(const lp_space *space, lp_vertex vertex)
{
    return space->graph->ops->is_goal(space->graph, vertex);
}

leaper_status lp_space_best_edges(lp_space *space, lp_edge_kind *kind, leaper_error *error)
{
    const lp_space_ops *ops = space->graph->ops;
    *kind = LP_MOVES;
    return ops->best_edges ? ops->best_edges(space->graph, kind, error) : LEAPER_OK;
}

leaper_status lp_space_edges(lp_space *space, lp_direction direction, lp_edge_kind kind,
                             lp_vertex vertex, const lp_edges **edges, leaper_error *error)
{
    *edges = &space->graph->edges;
    return space->graph->ops->edges(space->graph, direction, kind, vertex, error);
}

leaper_status lp_space_shortest_edges(lp_space *space, lp_direction direction, lp_edge_kind kind,
                                      lp_vertex vertex, int64_t spent, const lp_edges **edges,
                                      leaper_error *error)
{
    assert(space->depth >= (direction == LP_FORWARD ? LP_ALL_ROUTES : LP_ONE_ROUTE));
    *edges = &space->graph->edges;
    return space->graph->ops->shortest_edges(space->graph, direction, kind, vertex, spent, error);
}

bool lp_space_describe_move(lp_space *space, lp_vertex from, lp_vertex to, lp_move_facts *move,
                            lp_squares *legs)
{
    return space->graph->ops->describe_move(space->graph, from, to, move, legs);
}

lp_problem lp_problem_of(const lp_space *space, lp_direction direction)
{
    const lp_query *query = space->query;
    const lp_selection *states = &space->context->states;
    if (direction == LP_BACKWARD)
        return (lp_problem){.sources = &query->targets,
                            .source_states = &states->spent_ends,
                            .target_states = &states->origins[query->is_black],
                            .limit = query->limit};
    return (lp_problem){.sources = &query->starts,
                        .source_states = lp_start_states(space),
                        .target_states = &states->ends,
                        .limit = query->limit};
}
