#include "question/walks/graph.h"

#include "piece/traits.h"

/* Finds or adds the node's vertex. */
static bool number(lp_walk_graph *graph, const lp_strips *strips, lp_node node, uint32_t *vertex)
{
    const uint32_t state = lp_node_state(node);
    if (!LP_EXTEND(&graph->vertices, (size_t)state + 1))
        return false;
    uint32_t **numbers = &graph->vertices.items[state];
    if (!*numbers &&
        !(*numbers = lp_alloc(lp_tile_count(strips), LP_TILE_SQUARES * sizeof **numbers)))
        return false;
    uint32_t *known = &(*numbers)[lp_node_spot(node)];
    if (*known == 0) {
        if (graph->nodes.count == UINT32_MAX || !LP_PUSH(&graph->nodes, node))
            return false;
        *known = (uint32_t)graph->nodes.count;
    }
    *vertex = *known - 1;
    return true;
}

static bool add_edge(lp_walk_graph *graph, const lp_strips *strips, lp_node to)
{
    uint32_t head = 0;
    return number(graph, strips, to, &head) && LP_PUSH(&graph->heads, head);
}

static bool add_steps(lp_walk_graph *graph, lp_program *program, lp_node node)
{
    const lp_strips *strips = &program->field->strips;
    if (lp_is_resting(program, lp_node_state(node)) &&
        !lp_program_expand(program, lp_node_state(node)))
        return false;
    const lp_state *state = &program->states.items[lp_node_state(node)];
    lp_spot to = 0;
    for (size_t i = 0; i < state->step_count; i++)
        if (lp_take_step(strips, &state->steps[i], lp_node_spot(node), &to) &&
            !add_edge(graph, strips, lp_node_of(state->steps[i].to, to)))
            return false;
    return true;
}

static leaper_status add_moves(lp_walk_graph *graph, leaper_search *search, lp_node node,
                               leaper_error *error)
{
    lp_landings *moves = NULL;
    LP_TRY(lp_search_moves(search, LP_FORWARD, node, &moves, error));
    lp_keep_distinct(moves);
    for (size_t i = 0; i < moves->count; i++)
        LP_TRY(
            lp_allocated(add_edge(graph, lp_search_strips(search), moves->items[i].node), error));
    return LEAPER_OK;
}

leaper_status lp_walk_graph_build(lp_walk_graph *graph, leaper_search *search, bool may_split,
                                  leaper_error *error)
{
    const lp_states *states = lp_start_states(search);
    const lp_mover *mover = lp_driver_mover(&search->driver, LP_FORWARD);
    LP_TRY(lp_allocated(mover, error));
    /* By steps, a ride has two edges for each square and not one for each pair. */
    const bool splits = may_split && !search->settings.wrap && !mover->program->has_limited_lines &&
                        lp_has_one_way_to_each_square(search->piece);
    uint32_t vertex = 0;
    for (lp_set_cursor at = {.set = &search->query.starts}; lp_set_next(&at);)
        for (size_t i = 0; i < states->list.count; i++)
            LP_TRY(lp_allocated(number(graph, lp_search_strips(search),
                                       lp_search_node(search, at.square, states->list.items[i]),
                                       &vertex),
                                error));
    graph->starts = graph->nodes.count;
    search->progress.total = 0;
    for (size_t tail = 0; tail < graph->nodes.count; tail++) {
        const lp_node node = graph->nodes.items[tail];
        search->progress.done = tail;
        LP_TRY(lp_allocated(LP_PUSH(&graph->first, graph->heads.count), error));
        LP_TRY(splits ? lp_allocated(add_steps(graph, mover->program, node), error)
                      : add_moves(graph, search, node, error));
        LP_TRY(lp_progress_tick(&search->progress, 1, error));
    }
    return lp_allocated(LP_PUSH(&graph->first, graph->heads.count), error);
}

void lp_walk_graph_release(lp_walk_graph *graph)
{
    for (size_t i = 0; i < graph->vertices.count; i++)
        lp_free(graph->vertices.items[i]);
    lp_free(graph->vertices.items);
    lp_free(graph->nodes.items);
    lp_free(graph->first.items);
    lp_free(graph->heads.items);
}
