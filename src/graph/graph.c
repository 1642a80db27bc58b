#include "graph/graph.h"

static uint32_t *slot_of(lp_graph *graph, lp_vertex vertex)
{
    const size_t state = lp_node_state(vertex);
    const size_t tile = lp_tile_at(lp_node_spot(vertex));
    if (!LP_EXTEND(&graph->pages, state + 1) || !LP_EXTEND(&graph->pages.items[state], tile + 1))
        return NULL;
    uint32_t *page = &graph->pages.items[state].items[tile];
    if (*page == 0) {
        if (!LP_EXTEND(&graph->numbers, graph->numbers.count + LP_TILE_SQUARES))
            return NULL;
        *page = (uint32_t)(graph->numbers.count / LP_TILE_SQUARES);
    }
    return &graph->numbers.items[(size_t)(*page - 1) * LP_TILE_SQUARES + vertex % LP_TILE_SQUARES];
}

/* Finds or adds a vertex. */
static bool number_of(lp_graph *graph, lp_vertex vertex, uint32_t *number)
{
    uint32_t *slot = slot_of(graph, vertex);
    if (slot && *slot == 0) {
        if (graph->vertices.count == UINT32_MAX || !LP_PUSH(&graph->vertices, vertex) ||
            !LP_PUSH(&graph->first, 0) || !LP_PUSH(&graph->degrees, 0))
            return false;
        *slot = (uint32_t)graph->vertices.count;
    }
    *number = slot ? *slot - 1 : 0;
    return slot;
}

leaper_status lp_graph_add_root(lp_graph *graph, lp_space *space, lp_node node, leaper_error *error)
{
    lp_vertex vertex = 0;
    uint32_t number = 0;
    LP_TRY(space->ops->begin(space, node, &vertex, error));
    LP_TRY(lp_allocated(number_of(graph, vertex, &number), error));
    graph->roots = graph->vertices.count;
    return LEAPER_OK;
}

/* Most squares have a few moves, for which an insertion sort is far quicker than qsort(). */
static size_t sort_heads(uint32_t *heads, size_t count)
{
    enum { FEW = 32 };
    if (count > FEW)
        return lp_sort_unique(heads, count, sizeof *heads, lp_compare_uint32);
    for (size_t i = 1; i < count; i++) {
        const uint32_t head = heads[i];
        size_t at = i;
        for (; at > 0 && heads[at - 1] > head; at--)
            heads[at] = heads[at - 1];
        heads[at] = head;
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || heads[kept - 1] != heads[i])
            heads[kept++] = heads[i];
    return kept;
}

static leaper_status add_edges(lp_graph *graph, lp_space *space, size_t tail, bool by_steps,
                               leaper_error *error)
{
    const lp_vertex vertex = graph->vertices.items[tail];
    lp_landings *moves = NULL;
    LP_TRY(by_steps ? space->ops->steps(space, vertex, &moves, error)
                    : space->ops->moves(space, LP_FORWARD, vertex, &moves, error));
    LP_TRY(lp_allocated(LP_RESERVE(&graph->heads, graph->heads.count + moves->count + 1), error));
    uint32_t *heads = graph->heads.items + graph->heads.count;
    for (size_t i = 0; i < moves->count; i++)
        LP_TRY(lp_allocated(number_of(graph, moves->items[i].node, &heads[i]), error));
    const size_t degree = by_steps ? moves->count : sort_heads(heads, moves->count);
    graph->first.items[tail] = graph->heads.count;
    graph->degrees.items[tail] = (uint32_t)degree;
    graph->heads.count += degree;
    return LEAPER_OK;
}

leaper_status lp_graph_grow(lp_graph *graph, lp_space *space, int64_t moves, bool by_steps,
                            leaper_error *error)
{
    lp_progress *progress = &space->scratch->progress;
    graph->stages_from = space->scratch->piece->states;
    progress->total = 0;
    /* A level's resting vertices are from `first` to `end`, among the stages that led to them. Its
     * own stages come after. With no limit, all is one level. */
    for (size_t first = 0; first < graph->vertices.count && moves > 0; moves--) {
        const size_t end = graph->vertices.count;
        for (size_t tail = first; tail < graph->vertices.count; tail++) {
            progress->done = tail;
            if (moves == INT64_MAX || lp_graph_is_stage(graph, tail) == (tail >= end))
                LP_TRY(add_edges(graph, space, tail, by_steps, error));
        }
        first = moves == INT64_MAX ? graph->vertices.count : end;
    }
    return LEAPER_OK;
}

void lp_graph_release(lp_graph *graph)
{
    for (size_t i = 0; i < graph->pages.count; i++)
        lp_free(graph->pages.items[i].items);
    lp_free(graph->pages.items);
    lp_free(graph->numbers.items);
    lp_free(graph->vertices.items);
    lp_free(graph->first.items);
    lp_free(graph->degrees.items);
    lp_free(graph->heads.items);
    *graph = (lp_graph){0};
}
