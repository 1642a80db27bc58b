#include "question/analysis/graph.h"

#include <stdlib.h>

#include "question/problem.h"

static void number_squares(lp_graph *graph, const lp_view *view, uint32_t *vertices)
{
    for (uint64_t index = 0; index < lp_view_squares(view); index++) {
        const lp_node node = lp_view_node(view, index);
        if (lp_board_kind(view->board, lp_point_of(node)) != LEAPER_EMPTY)
            continue;
        vertices[index] = (uint32_t)graph->squares.count;
        graph->squares.items[graph->squares.count++] = node;
    }
}

static leaper_status add_edges(lp_graph *graph, leaper_search *search, const uint32_t *vertices,
                               leaper_error *error)
{
    const lp_view *view = &search->view;
    const lp_nodes *landings = &search->mover.landings;
    search->progress.total = 0;
    for (size_t tail = 0; tail < graph->squares.count; tail++) {
        const lp_node node = graph->squares.items[tail];
        LP_TRY(lp_pose_sweep(search, lp_view_square(view, lp_point_of(node)), error));
        LP_TRY(lp_distinct_moves_from(&search->mover, node, error));
        if (!LP_PUSH(&graph->first, graph->heads.count) ||
            !LP_RESERVE(&graph->heads, graph->heads.count + landings->count))
            return LP_NO_MEMORY(error);
        for (size_t i = 0; i < landings->count; i++)
            graph->heads.items[graph->heads.count++] =
                vertices[lp_view_index(view, landings->items[i])];
        search->progress.done = tail;
        LP_TRY(lp_progress_tick(&search->progress, landings->count + 1, error));
    }
    return lp_allocated(LP_PUSH(&graph->first, graph->heads.count), error);
}

leaper_status lp_graph_build(lp_graph *graph, leaper_search *search, leaper_error *error)
{
    /* Asking for it all at once refuses a hopeless size before any time is spent on it. */
    const uint64_t squares = lp_view_squares(&search->view);
    const bool has_room =
        LP_RESERVE(&graph->squares, squares) &&
        LP_RESERVE(&graph->heads,
                   squares * (uint64_t)lp_min((int64_t)search->piece->moves.count, 8) + 1);
    uint32_t *vertices = has_room ? lp_alloc(squares, sizeof *vertices) : NULL;
    if (!vertices)
        return LP_NO_MEMORY(error);
    number_squares(graph, &search->view, vertices);
    const leaper_status status = add_edges(graph, search, vertices, error);
    lp_free(vertices);
    return status;
}

void lp_graph_release(lp_graph *graph)
{
    lp_free(graph->squares.items);
    lp_free(graph->first.items);
    lp_free(graph->heads.items);
}

static int compare_vertices(const void *first, const void *second)
{
    return lp_sign((int64_t) * (const uint32_t *)first - *(const uint32_t *)second);
}

bool lp_graph_is_reversible(const lp_graph *graph)
{
    const size_t *first = graph->first.items;
    for (uint32_t tail = 0; tail < graph->squares.count; tail++)
        for (size_t edge = first[tail]; edge < first[tail + 1]; edge++) {
            const uint32_t head = graph->heads.items[edge];
            if (!bsearch(&tail, graph->heads.items + first[head], first[head + 1] - first[head],
                         sizeof tail, compare_vertices))
                return false;
        }
    return true;
}
