#include "graph/analysis/mobility.h"

#include "piece/traits.h"

/* The moves that an edge stands for, or -1 if its stage has not been counted yet. `ways` is by
 * vertex, and holds such a number plus one. */
static int64_t moves_by(const lp_graph *graph, const uint32_t *ways, uint32_t head)
{
    return head < graph->roots ? 1 : (int64_t)ways[head] - 1;
}

/* Counts the ways from a root to other roots, depth first. No cycle has only stages. */
static bool count_ways(const lp_graph *graph, uint32_t root, uint32_t *ways, lp_numbers *stack)
{
    if (!LP_PUSH(stack, root))
        return false;
    while (stack->count) {
        const size_t depth = stack->count;
        const uint32_t tail = stack->items[depth - 1];
        const uint32_t *heads = lp_graph_heads(graph, tail);
        int64_t sum = 0;
        for (uint32_t i = 0; i < graph->degrees.items[tail]; i++) {
            const int64_t moves = moves_by(graph, ways, heads[i]);
            if (moves < 0 && !LP_PUSH(stack, heads[i]))
                return false;
            sum += moves;
        }
        if (stack->count == depth) {
            ways[tail] = (uint32_t)sum + 1;
            stack->count--;
        }
    }
    return true;
}

bool lp_measure_mobility(const lp_graph *graph, leaper_analysis *analysis)
{
    lp_squares dead_ends = {0};
    lp_numbers stack = {0};
    uint32_t *ways = lp_alloc(graph->vertices.count, sizeof *ways);
    bool enough_memory = ways;
    for (uint32_t v = 0; v < graph->roots && enough_memory; v++) {
        enough_memory = count_ways(graph, v, ways, &stack);
        const int64_t moves = (int64_t)ways[v] - 1;
        analysis->moves += moves;
        analysis->least_mobility = v ? lp_min(analysis->least_mobility, moves) : moves;
        analysis->most_mobility = lp_max(analysis->most_mobility, moves);
        if (moves == 0)
            enough_memory = LP_PUSH(&dead_ends, lp_graph_square(graph, v));
    }
    analysis->squares = (int64_t)graph->roots;
    if (analysis->squares)
        analysis->mean_mobility = (double)analysis->moves / (double)analysis->squares;
    analysis->dead_ends = (int64_t)dead_ends.count;
    analysis->dead_end_squares = dead_ends.items;
    lp_free(ways);
    lp_free(stack.items);
    return enough_memory;
}

static int compare_vertices(const void *first, const void *second)
{
    const uint64_t a = ((const lp_vertex *)first)->id;
    const uint64_t b = ((const lp_vertex *)second)->id;
    return (a > b) - (a < b);
}

static bool are_equal(const lp_vertices *a, const lp_vertices *b)
{
    bool is_so = a->count == b->count;
    for (size_t i = 0; is_so && i < a->count; i++)
        is_so = a->items[i].id == b->items[i].id;
    return is_so;
}

/* Replaces the list by the other ends of a vertex's moves, sorted. */
static leaper_status list_ends(lp_space *space, lp_direction direction, lp_vertex vertex,
                               lp_vertices *ends, leaper_error *error)
{
    const lp_edges *moves = NULL;
    LP_TRY(lp_space_edges(space, direction, LP_MOVES, vertex, &moves, error));
    ends->count = 0;
    for (size_t i = 0; i < moves->count; i++)
        LP_TRY(lp_allocated(LP_PUSH(ends, moves->items[i].vertex), error));
    if (ends->count > 1)
        ends->count =
            lp_sort_unique(ends->items, ends->count, sizeof *ends->items, compare_vertices);
    return LEAPER_OK;
}

/* Compares each square's moves with the moves to it, up to the first that differ. */
static leaper_status compare_directions(const lp_graph *graph, bool *is_reversible,
                                        leaper_error *error)
{
    lp_vertices out = {0};
    lp_vertices in = {0};
    leaper_status status = LEAPER_OK;
    for (size_t v = 0; v < graph->roots && *is_reversible && status == LEAPER_OK; v++) {
        status = list_ends(graph->space, LP_FORWARD, graph->vertices.items[v], &out, error);
        if (status == LEAPER_OK)
            status = list_ends(graph->space, LP_BACKWARD, graph->vertices.items[v], &in, error);
        if (status == LEAPER_OK)
            *is_reversible = are_equal(&out, &in);
    }
    lp_free(out.items);
    lp_free(in.items);
    return status;
}

leaper_status lp_test_reversibility(const lp_graph *graph, bool *is_reversible, leaper_error *error)
{
    if (graph->vertices.count == graph->roots)
        return lp_allocated(lp_graph_test_symmetry(graph, is_reversible), error);
    *is_reversible = true;
    if (lp_is_plainly_reversible(graph->context->piece))
        return LEAPER_OK;
    return compare_directions(graph, is_reversible, error);
}
