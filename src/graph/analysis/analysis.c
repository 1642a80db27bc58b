/* The figures that describe a piece's whole move graph. */
#include "graph/analysis/mobility.h"
#include "graph/analysis/pairs.h"
#include "graph/components.h"
#include "piece/hull.h"

typedef struct component {
    int64_t size;
    size_t number;
} component;

static int larger_first(const void *first, const void *second)
{
    const component *a = first;
    const component *b = second;
    return lp_sign(a->size != b->size ? b->size - a->size
                                      : (int64_t)a->number - (int64_t)b->number);
}

/* Sorts the sizes, and gives the vertices their components' new places. */
static bool sort_components(lp_sizes *sizes, uint32_t *component_of, size_t vertices)
{
    component *sorted = lp_alloc(sizes->count, sizeof *sorted);
    uint32_t *places = lp_alloc(sizes->count, sizeof *places);
    const bool enough_memory = sorted && places;
    for (size_t i = 0; enough_memory && i < sizes->count; i++)
        sorted[i] = (component){sizes->items[i], i};
    lp_sort(sorted, enough_memory ? sizes->count : 0, sizeof *sorted, larger_first);
    for (size_t i = 0; enough_memory && i < sizes->count; i++) {
        sizes->items[i] = sorted[i].size;
        places[sorted[i].number] = (uint32_t)i;
    }
    for (size_t v = 0; enough_memory && v < vertices; v++)
        component_of[v] = places[component_of[v]];
    lp_free(sorted);
    lp_free(places);
    return enough_memory;
}

static bool measure_components(const lp_graph *graph, leaper_analysis *analysis)
{
    const leaper_board *board = graph->context->board;
    const uint64_t squares = (uint64_t)board->rows * (uint64_t)board->cols;
    lp_sizes sizes = {0};
    uint32_t *by_vertex = lp_alloc(graph->vertices.count, sizeof *by_vertex);
    int64_t *by_square = lp_alloc(squares, sizeof *by_square);
    const bool enough_memory = by_vertex && by_square &&
                               lp_graph_components(graph, &sizes, by_vertex) &&
                               sort_components(&sizes, by_vertex, graph->roots);
    if (enough_memory)
        memset(by_square, -1, (size_t)squares * sizeof *by_square);
    for (size_t v = 0; enough_memory && v < graph->roots; v++) {
        const leaper_square square = lp_graph_square(graph, v);
        by_square[square.row * board->cols + square.col] = by_vertex[v];
    }
    lp_free(by_vertex);
    analysis->components = (int64_t)sizes.count;
    analysis->component_sizes = sizes.items;
    analysis->component_of = by_square;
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

static leaper_status measure(leaper_search *search, bool with_pairs, lp_graph *graph,
                             leaper_analysis *analysis, leaper_error *error)
{
    lp_settings settings = lp_bare_settings(search, LEAPER_REACH);
    enum { BYTES_A_VERTEX = 48 }; /* for the components */
    settings.guards.count = 0;
    LP_TRY(lp_search_open(search, &settings, NULL, NULL, &graph->space, error));
    LP_TRY(lp_space_best_edges(graph->space, &graph->edge_kind, error));
    LP_TRY(lp_graph_check_room(graph, BYTES_A_VERTEX, 0, error));
    LP_TRY(lp_graph_of_board(graph, &(leaper_set){0}, error));
    if (!lp_measure_mobility(graph, analysis) || !measure_components(graph, analysis) ||
        !measure_share(search->context.piece, analysis))
        return LP_NO_MEMORY(error);
    LP_TRY(lp_test_reversibility(graph, &analysis->reversible, error));
    return with_pairs ? lp_measure_pairs(search, graph, analysis, error) : LEAPER_OK;
}

static leaper_status analyze(leaper_search *search, bool with_pairs, leaper_analysis **analysis,
                             leaper_error *error)
{
    *analysis = NULL;
    LP_TRY(lp_check_support(&search->context, LP_USES_GRAPH, error));
    leaper_analysis *made = lp_alloc(1, sizeof *made);
    lp_graph graph = {0};
    const leaper_status status =
        made ? measure(search, with_pairs, &graph, made, error) : LP_NO_MEMORY(error);
    lp_graph_release(&graph);
    if (status == LEAPER_OK)
        *analysis = made;
    else
        leaper_analysis_free(made);
    return lp_search_finish(search, status);
}

leaper_status leaper_search_analyze(leaper_search *search, leaper_analysis **analysis,
                                    leaper_error *error)
{
    return analyze(search, true, analysis, error);
}

leaper_status leaper_search_summarize(leaper_search *search, leaper_analysis **analysis,
                                      leaper_error *error)
{
    return analyze(search, false, analysis, error);
}

void leaper_analysis_free(leaper_analysis *analysis)
{
    if (!analysis)
        return;
    lp_free(analysis->component_sizes);
    lp_free(analysis->component_of);
    lp_free(analysis->dead_end_squares);
    lp_free(analysis);
}
