/* The move graph of a whole board. */
#include "base/random.h"
#include "graph/graph.h"

leaper_status lp_graph_check_piece(const leaper_piece *piece, const char *subject,
                                   leaper_error *error)
{
    if (piece->states > 1)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "%s is about squares alone, but %s carries a state from move to move, so "
                       "its moves depend on how it came there",
                       subject, piece->name);
    if (piece->lands_by_label)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "%s is about the empty squares, but with 'onto' %s can stand on others",
                       subject, piece->name);
    return LEAPER_OK;
}

/* Estimates the size from a sample of the squares, and asks for that much without touching it. */
leaper_status lp_graph_check_room(lp_space *space, uint64_t per_square, uint64_t per_move,
                                  leaper_error *error)
{
    enum { SAMPLES = 256, OWN_PER_SQUARE = 24, OWN_PER_MOVE = 4 };
    const lp_strips *strips = &space->field->strips;
    const uint64_t squares = (uint64_t)strips->rows * (uint64_t)strips->cols;
    uint64_t bytes = 0;
    for (uint64_t i = 0, random = 0; i < SAMPLES && squares / SAMPLES > SAMPLES; i++) {
        const int64_t index = (int64_t)(lp_random(&random) % squares);
        const lp_point at = {(int32_t)(index / strips->cols), (int32_t)(index % strips->cols)};
        lp_landings *moves = NULL;
        if (lp_field_kind(space->field, at) != LP_EMPTY)
            continue;
        LP_TRY(space->ops->moves(space, LP_FORWARD, lp_spot_of(strips, at), &moves, error));
        bytes += OWN_PER_SQUARE + per_square + moves->count * (OWN_PER_MOVE + per_move);
    }
    void *room = lp_alloc(squares / SAMPLES, (size_t)lp_min((int64_t)bytes, PTRDIFF_MAX) + 1);
    const bool enough_memory = room;
    lp_free(room);
    return lp_allocated(enough_memory, error);
}

leaper_status lp_graph_of_board(lp_graph *graph, lp_space *space, const leaper_set *left_out,
                                leaper_error *error)
{
    const lp_strips *strips = &space->field->strips;
    for (lp_point at = {0, 0}; at.row < strips->rows; at.row++) {
        for (at.col = 0; at.col < strips->cols; at.col++)
            if (lp_field_kind(space->field, at) == LP_EMPTY &&
                !lp_set_has(left_out, lp_square_at(at)))
                LP_TRY(lp_graph_add_root(graph, space, lp_spot_of(strips, at), error));
        LP_TRY(lp_progress_tick(&space->scratch->progress, (uint64_t)strips->cols, error));
    }
    LP_TRY(lp_graph_grow(graph, space, 1, false, error));
    for (size_t v = 0; v < graph->roots; v++) {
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
