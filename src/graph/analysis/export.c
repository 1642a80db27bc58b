/* The move graph with its costs, for a caller's own algorithms. */
#include "graph/graph.h"
#include "question/search.h"

static int64_t index_of(const lp_graph *graph, size_t number)
{
    const leaper_square square = lp_graph_square(graph, number);
    return square.row * graph->context->board->cols + square.col;
}

/* The roots are in reading order, so their edges are in the order that the caller wants. */
static bool copy_graph(const lp_graph *graph, leaper_graph *out)
{
    const leaper_board *board = graph->context->board;
    const size_t edges = graph->heads.count;
    out->squares = (int64_t)board->rows * board->cols;
    int64_t *first = lp_alloc((uint64_t)out->squares + 1, sizeof *first);
    int64_t *heads = lp_alloc(edges, sizeof *heads);
    int64_t *costs = lp_alloc(edges, sizeof *costs);
    *out = (leaper_graph){out->squares, first, heads, costs};
    if (!first || !heads || !costs)
        return false;
    for (size_t root = 0; root < graph->roots; root++)
        first[index_of(graph, root) + 1] = graph->degrees.items[root];
    for (int64_t square = 0; square < out->squares; square++)
        first[square + 1] += first[square];
    for (size_t i = 0; i < edges; i++) {
        heads[i] = index_of(graph, graph->heads.items[i]);
        costs[i] = (int64_t)graph->costs.items[i];
    }
    return true;
}

static leaper_status build(leaper_search *search, lp_graph *graph, leaper_graph *out,
                           leaper_error *error)
{
    enum { BYTES_A_SQUARE = 8, BYTES_A_MOVE = 24 };
    lp_settings settings = lp_bare_settings(search, LEAPER_REACH);
    settings.ignores_costs = false;
    LP_TRY(lp_check_support(&search->context, LP_USES_GRAPH, error));
    LP_TRY(lp_search_open(search, &settings, NULL, NULL, &graph->space, error));
    LP_TRY(lp_graph_check_room(graph, BYTES_A_SQUARE, BYTES_A_MOVE, error));
    LP_TRY(lp_graph_of_board(graph, &(leaper_set){0}, error));
    return lp_allocated(copy_graph(graph, out), error);
}

leaper_status leaper_search_graph(leaper_search *search, leaper_graph **graph, leaper_error *error)
{
    lp_graph moves = {.edge_kind = LP_MOVES, .keeps_costs = true};
    *graph = lp_alloc(1, sizeof **graph);
    LP_TRY(lp_allocated(*graph, error));
    const leaper_status status = build(search, &moves, *graph, error);
    lp_graph_release(&moves);
    if (status != LEAPER_OK) {
        leaper_graph_free(*graph);
        *graph = NULL;
    }
    return lp_search_finish(search, status);
}

void leaper_graph_free(leaper_graph *graph)
{
    if (!graph)
        return;
    lp_free(graph->first);
    lp_free(graph->heads);
    lp_free(graph->costs);
    lp_free(graph);
}
