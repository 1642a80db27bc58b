/* The move graph of a whole board. */
#include "base/random.h"
#include "graph/graph.h"

static bool is_empty(const lp_space *space, leaper_square square)
{
    return lp_query_kind(lp_space_query(space), lp_space_context(space)->board, square) == LP_EMPTY;
}

/* Estimates the size from a sample of the squares, and asks for that much without touching it. */
leaper_status lp_graph_check_room(const lp_graph *graph, uint64_t per_square, uint64_t per_move,
                                  leaper_error *error)
{
    enum { SAMPLES = 256, OWN_PER_SQUARE = 24, OWN_PER_MOVE = 4 };
    const lp_context *context = lp_space_context(graph->space);
    const int64_t cols = context->board->cols;
    const uint64_t squares = (uint64_t)context->board->rows * (uint64_t)cols;
    uint64_t bytes = 0;
    for (uint64_t i = 0, random = 0; i < SAMPLES && squares / SAMPLES > SAMPLES; i++) {
        const int64_t index = (int64_t)(lp_random(&random) % squares);
        const lp_placement at = {{index / cols, index % cols}, 0};
        lp_vertex vertex;
        const lp_edges *edges = NULL;
        if (!is_empty(graph->space, at.square))
            continue;
        LP_TRY(lp_space_vertex(graph->space, at, &vertex, error));
        LP_TRY(lp_space_edges(graph->space, LP_FORWARD, graph->edge_kind, vertex, &edges, error));
        bytes += OWN_PER_SQUARE + per_square + edges->count * (OWN_PER_MOVE + per_move);
        for (size_t k = 0; k < edges->count; k++)
            bytes += lp_is_stage(context, edges->items[k].vertex) ? OWN_PER_SQUARE + per_square : 0;
    }
    void *room = lp_alloc(squares / SAMPLES, (size_t)lp_min((int64_t)bytes, PTRDIFF_MAX) + 1);
    const bool enough_memory = room;
    lp_free(room);
    return lp_allocated(enough_memory, error);
}

leaper_status lp_graph_of_board(lp_graph *graph, const leaper_set *left_out, leaper_error *error)
{
    lp_context *context = lp_space_context(graph->space);
    const leaper_board *board = context->board;
    for (leaper_square at = {0, 0}; at.row < board->rows; at.row++) {
        for (at.col = 0; at.col < board->cols; at.col++) {
            lp_vertex root;
            if (!is_empty(graph->space, at) || lp_set_has(left_out, at))
                continue;
            LP_TRY(lp_space_vertex(graph->space, (lp_placement){at, 0}, &root, error));
            LP_TRY(lp_allocated(lp_graph_add_root(graph, root), error));
        }
        LP_TRY(lp_progress_tick(&context->progress, (uint64_t)board->cols, error));
    }
    LP_TRY(lp_graph_grow(graph, 1, error));
    for (size_t v = 0; v < graph->roots && graph->edge_kind == LP_MOVES; v++) {
        uint32_t *degree = &graph->degrees.items[v];
        while (*degree && lp_graph_heads(graph, v)[*degree - 1] >= graph->roots)
            --*degree;
    }
    return LEAPER_OK;
}

/* Tails come in order, so in a symmetric graph each edge's way back is the next of its head's. */
bool lp_graph_test_symmetry(const lp_graph *graph, bool *is_symmetric)
{
    uint32_t *matched = lp_alloc(graph->roots, sizeof *matched);
    if (!matched)
        return false;
    *is_symmetric = true;
    for (size_t tail = 0; tail < graph->roots && *is_symmetric; tail++)
        for (uint32_t i = 0; i < graph->degrees.items[tail] && *is_symmetric; i++) {
            const uint32_t head = lp_graph_heads(graph, tail)[i];
            const uint32_t back = matched[head]++;
            *is_symmetric =
                back < graph->degrees.items[head] && lp_graph_heads(graph, head)[back] == tail;
        }
    lp_free(matched);
    return true;
}
