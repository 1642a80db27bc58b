/* The figures that describe a piece's whole move graph. */
#include "piece/hull.h"
#include "question/analysis/components.h"
#include "question/analysis/pairs.h"

static bool measure_mobility(const lp_space *space, const lp_graph *graph,
                             leaper_analysis *analysis)
{
    LP_LIST(leaper_square) dead_ends = {0};
    bool enough_memory = true;
    for (size_t v = 0; v < graph->roots && enough_memory; v++) {
        const int64_t moves = graph->degrees.items[v];
        analysis->least_mobility = v ? lp_min(analysis->least_mobility, moves) : moves;
        analysis->most_mobility = lp_max(analysis->most_mobility, moves);
        if (moves == 0)
            enough_memory =
                LP_PUSH(&dead_ends, lp_square_at(lp_vertex_point(space, graph->vertices.items[v])));
    }
    analysis->squares = (int64_t)graph->roots;
    analysis->moves = (int64_t)graph->heads.count;
    if (analysis->squares)
        analysis->mean_mobility = (double)analysis->moves / (double)analysis->squares;
    analysis->dead_ends = (int64_t)dead_ends.count;
    analysis->dead_end_squares = dead_ends.items;
    return enough_memory;
}

static int larger_first(const void *first, const void *second)
{
    return lp_sign(*(const int64_t *)second - *(const int64_t *)first);
}

static bool measure_components(const lp_graph *graph, leaper_analysis *analysis)
{
    lp_sizes sizes = {0};
    const bool enough_memory = lp_graph_components(graph, &sizes);
    lp_sort(sizes.items, sizes.count, sizeof *sizes.items, larger_first);
    analysis->components = (int64_t)sizes.count;
    analysis->component_sizes = sizes.items;
    return enough_memory;
}

/* Far out, a leaper reaches every square of its colour that lies in one of its directions. */
static bool measure_share(const leaper_piece *piece, leaper_analysis *analysis)
{
    if (!piece->is_leaper)
        return true;
    lp_hull hull = {0};
    int64_t share = 0;
    int64_t whole = 1;
    const bool enough_memory = lp_hull_build(&hull, piece, false);
    if (enough_memory)
        lp_hull_share(&hull, &share, &whole);
    lp_hull_release(&hull);
    whole *= lp_max(lp_lattice_index(&piece->colours[0]), 1);
    analysis->share_numerator = share / lp_gcd(share, whole);
    analysis->share_denominator = whole / lp_gcd(share, whole);
    return enough_memory;
}

/* Tails come in order, so in a symmetric graph each edge's way back is the next of its head's. */
static bool measure_reversible(const lp_graph *graph, leaper_analysis *analysis)
{
    uint32_t *matched = lp_alloc(graph->roots, sizeof *matched);
    if (!matched)
        return false;
    analysis->reversible = true;
    for (size_t tail = 0; tail < graph->roots && analysis->reversible; tail++)
        for (uint32_t i = 0; i < graph->degrees.items[tail] && analysis->reversible; i++) {
            const uint32_t head = lp_graph_heads(graph, tail)[i];
            const uint32_t back = matched[head]++;
            analysis->reversible =
                back < graph->degrees.items[head] && lp_graph_heads(graph, head)[back] == tail;
        }
    lp_free(matched);
    return true;
}

static leaper_status measure(leaper_search *search, lp_graph *graph, leaper_analysis *analysis,
                             leaper_error *error)
{
    lp_settings settings = lp_bare_settings(search, LEAPER_REACH);
    lp_space *space = NULL;
    settings.guards.count = 0;
    LP_TRY(lp_search_open(search, &settings, NULL, NULL, &space, error));
    LP_TRY(lp_graph_of_board(graph, space, error));
    if (!measure_mobility(space, graph, analysis) || !measure_components(graph, analysis) ||
        !measure_share(search->scratch.piece, analysis) || !measure_reversible(graph, analysis))
        return LP_NO_MEMORY(error);
    return lp_measure_pairs(search, graph, analysis, error);
}

leaper_status leaper_search_analyze(leaper_search *search, leaper_analysis **analysis,
                                    leaper_error *error)
{
    *analysis = NULL;
    if (search->scratch.piece->states > 1)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "the move graph is about squares alone, but %s carries a state from move to "
                       "move, so its "
                       "moves depend on how it came there",
                       search->scratch.piece->name);
    if (search->scratch.piece->lands_by_label)
        return LP_FAIL(
            error, LEAPER_UNSUPPORTED,
            "the move graph is about the empty squares, but with 'onto' %s can stand on others",
            search->scratch.piece->name);
    if (lp_board_is_infinite(search->scratch.board))
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "the move graph of the infinite board has no end; analyze a board of any "
                       "size, which also gives a leaper's share of the infinite one");
    leaper_analysis *made = lp_alloc(1, sizeof *made);
    lp_graph graph = {0};
    const leaper_status status = made ? measure(search, &graph, made, error) : LP_NO_MEMORY(error);
    lp_graph_release(&graph);
    if (status == LEAPER_OK)
        *analysis = made;
    else
        leaper_analysis_free(made);
    return lp_search_finish(search, status);
}

void leaper_analysis_free(leaper_analysis *analysis)
{
    if (!analysis)
        return;
    lp_free(analysis->component_sizes);
    lp_free(analysis->dead_end_squares);
    lp_free(analysis);
}
