#include "graph/graph.h"

#include <stdlib.h>

/* Finds or adds a vertex. */
static bool number_of(lp_graph *graph, lp_vertex vertex, uint32_t *number)
{
    uint32_t *slot = lp_vertex_number(&graph->numbers, vertex);
    if (slot && *slot == 0) {
        if (graph->vertices.count == UINT32_MAX || !LP_PUSH(&graph->vertices, vertex) ||
            !LP_PUSH(&graph->first, 0) || !LP_PUSH(&graph->degrees, 0))
            return false;
        *slot = (uint32_t)graph->vertices.count;
    }
    *number = slot ? *slot - 1 : 0;
    return slot;
}

bool lp_graph_add_root(lp_graph *graph, lp_vertex root)
{
    uint32_t number = 0;
    const bool enough_memory = number_of(graph, root, &number);
    graph->roots = graph->vertices.count;
    return enough_memory;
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

/* For the last sorted heads, which these moves gave. */
static bool add_costs(lp_graph *graph, const lp_edges *moves, size_t degree)
{
    const uint32_t *heads = graph->heads.items + graph->costs.count;
    if (!LP_RESERVE(&graph->costs, graph->heads.count + 1))
        return false;
    lp_cost *costs = memset(graph->costs.items + graph->costs.count, 0xFF, degree * sizeof *costs);
    graph->costs.count += degree;
    for (const lp_edge *move = moves->items; move < moves->items + moves->count; move++) {
        uint32_t number = 0;
        (void)number_of(graph, move->vertex, &number); /* it has one */
        const uint32_t *head = bsearch(&number, heads, degree, sizeof *heads, lp_compare_uint32);
        if (move->cost < costs[head - heads])
            costs[head - heads] = move->cost;
    }
    return true;
}

static leaper_status add_edges(lp_graph *graph, size_t tail, leaper_error *error)
{
    const lp_edges *moves = NULL;
    LP_TRY(lp_space_edges(graph->space, LP_FORWARD, graph->edge_kind, graph->vertices.items[tail],
                          &moves, error));
    LP_TRY(lp_allocated(LP_RESERVE(&graph->heads, graph->heads.count + moves->count + 1), error));
    uint32_t *heads = graph->heads.items + graph->heads.count;
    for (size_t i = 0; i < moves->count; i++)
        LP_TRY(lp_allocated(number_of(graph, moves->items[i].vertex, &heads[i]), error));
    const size_t degree = sort_heads(heads, moves->count);
    graph->first.items[tail] = graph->heads.count;
    graph->degrees.items[tail] = (uint32_t)degree;
    graph->heads.count += degree;
    return graph->keeps_costs ? lp_allocated(add_costs(graph, moves, degree), error) : LEAPER_OK;
}

leaper_status lp_graph_grow(lp_graph *graph, int64_t moves, leaper_error *error)
{
    lp_progress *progress = &lp_space_context(graph->space)->progress;
    graph->context = lp_space_context(graph->space);
    progress->total = 0;
    /* A level's resting vertices are from `first` to `end`, among the stages that led to them. Its
     * own stages come after. With no limit, all is one level. */
    for (size_t first = 0; first < graph->vertices.count && moves > 0; moves--) {
        const size_t end = graph->vertices.count;
        for (size_t tail = first; tail < graph->vertices.count; tail++) {
            progress->done = tail;
            if (moves == INT64_MAX || lp_graph_is_stage(graph, tail) == (tail >= end))
                LP_TRY(add_edges(graph, tail, error));
        }
        first = moves == INT64_MAX ? graph->vertices.count : end;
    }
    return LEAPER_OK;
}

void lp_graph_release(lp_graph *graph)
{
    lp_vertex_map_release(&graph->numbers);
    lp_free(graph->costs.items);
    lp_free(graph->vertices.items);
    lp_free(graph->first.items);
    lp_free(graph->degrees.items);
    lp_free(graph->heads.items);
    *graph = (lp_graph){0};
}
