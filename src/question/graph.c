#include "question/graph.h"

#include "question/solve.h"

static size_t index_of(const leaper_board *board, lp_point point)
{
    return (size_t)point.row * (size_t)board->cols + (size_t)point.col;
}

static void number_squares(lp_graph *graph, const leaper_board *board, uint32_t *vertices)
{
    for (lp_point point = {0, 0}; point.row < board->rows; point.row++)
        for (point.col = 0; point.col < board->cols; point.col++)
            if (lp_board_kind(board, point) == LEAPER_EMPTY) {
                vertices[index_of(board, point)] = (uint32_t)graph->squares.count;
                graph->squares.items[graph->squares.count++] = point;
            }
}

static int compare_vertices(const void *first, const void *second)
{
    const uint32_t a = *(const uint32_t *)first;
    const uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

static leaper_status add_edges(lp_graph *graph, leaper_search *search, const uint32_t *vertices,
                               leaper_error *error)
{
    LP_TRY(lp_set_up_for(search, NULL, NULL, LEAPER_REACH, false, error));
    search->progress.total = 0;
    for (size_t tail = 0; tail < graph->squares.count; tail++) {
        lp_landings *moves = NULL;
        search->progress.done = tail;
        LP_TRY(lp_search_moves(search, LP_FORWARD,
                               lp_search_node(search, lp_square_at(graph->squares.items[tail]), 0),
                               &moves, error));
        if (!LP_PUSH(&graph->first, graph->heads.count) ||
            !LP_RESERVE(&graph->heads, graph->heads.count + moves->count))
            return LP_NO_MEMORY(error);
        uint32_t *heads = graph->heads.items + graph->heads.count;
        for (size_t i = 0; i < moves->count; i++)
            heads[i] =
                vertices[index_of(search->board, lp_search_point(search, moves->items[i].node))];
        graph->heads.count += lp_sort_unique(heads, moves->count, sizeof *heads, compare_vertices);
    }
    return lp_allocated(LP_PUSH(&graph->first, graph->heads.count), error);
}

leaper_status lp_graph_build(lp_graph *graph, leaper_search *search, leaper_error *error)
{
    /* Asking for it all at once refuses a hopeless size before any time is spent on it. */
    const uint64_t squares = (uint64_t)search->board->rows * (uint64_t)search->board->cols;
    const bool has_room =
        LP_RESERVE(&graph->squares, squares) &&
        LP_RESERVE(&graph->heads,
                   squares * (uint64_t)lp_min((int64_t)search->piece->moves.count, 8) + 1);
    uint32_t *vertices = has_room ? lp_alloc(squares, sizeof *vertices) : NULL;
    if (!vertices)
        return LP_NO_MEMORY(error);
    number_squares(graph, search->board, vertices);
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

/* Tails come in order, so in a symmetric graph each edge's way back is the next of its head's. */
bool lp_graph_check_reversible(const lp_graph *graph, bool *is_reversible)
{
    const size_t *first = graph->first.items;
    size_t *matched = lp_alloc(graph->squares.count, sizeof *matched);
    *is_reversible = matched;
    for (size_t tail = 0; tail < graph->squares.count && *is_reversible; tail++)
        for (size_t edge = first[tail]; edge < first[tail + 1] && *is_reversible; edge++) {
            const uint32_t head = graph->heads.items[edge];
            const size_t back = first[head] + matched[head]++;
            *is_reversible = back < first[head + 1] && graph->heads.items[back] == tail;
        }
    const bool enough_memory = matched;
    lp_free(matched);
    return enough_memory;
}
