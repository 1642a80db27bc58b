/* The move graph with its costs, for a caller's own algorithms. */
#include "graph/graph.h"
#include "question/search.h"

typedef struct edge {
    int64_t head, cost;
} edge;

typedef struct builder {
    lp_space *space;
    LP_LIST(edge) edges; /* of the square in hand */
    LP_LIST(int64_t) first, heads, costs;
} builder;

static int compare_edges(const void *first, const void *second)
{
    const edge *a = first;
    const edge *b = second;
    return lp_sign(a->head != b->head ? a->head - b->head : a->cost - b->cost);
}

static leaper_status list_edges(builder *b, lp_point from, leaper_error *error)
{
    lp_space *space = b->space;
    const lp_strips *strips = &space->field->strips;
    lp_landings *moves = NULL;
    b->edges.count = 0;
    if (lp_field_kind(space->field, from) != LP_EMPTY)
        return LEAPER_OK;
    LP_TRY(space->ops->moves(space, LP_FORWARD, lp_spot_of(strips, from), &moves, error));
    for (size_t i = 0; i < moves->count; i++) {
        const lp_point to = lp_vertex_point(space, moves->items[i].node);
        const edge move = {(int64_t)to.row * strips->cols + to.col, (int64_t)moves->items[i].cost};
        LP_TRY(lp_allocated(LP_PUSH(&b->edges, move), error));
    }
    lp_sort(b->edges.items, b->edges.count, sizeof *b->edges.items, compare_edges);
    return lp_progress_tick(&space->scratch->progress, moves->count, error);
}

/* Of several edges to one square, the first is the cheapest. */
static bool keep_edges(builder *b)
{
    const edge *edges = b->edges.items;
    for (size_t i = 0; i < b->edges.count; i++)
        if ((i == 0 || edges[i].head != edges[i - 1].head) &&
            !(LP_PUSH(&b->heads, edges[i].head) && LP_PUSH(&b->costs, edges[i].cost)))
            return false;
    return LP_PUSH(&b->first, (int64_t)b->heads.count);
}

static leaper_status build(leaper_search *search, builder *b, leaper_error *error)
{
    const leaper_board *board = search->scratch.board;
    lp_settings settings = lp_bare_settings(search, LEAPER_REACH);
    settings.ignores_costs = false;
    LP_TRY(lp_graph_check_piece(search->scratch.piece, "the move graph", error));
    if (lp_board_is_infinite(board))
        return lp_refuse_infinite("the move graph", error);
    LP_TRY(lp_search_open(search, &settings, NULL, NULL, &b->space, error));
    LP_TRY(lp_graph_check_room(b->space, 0, sizeof(edge), error));
    LP_TRY(lp_allocated(LP_PUSH(&b->first, 0), error));
    for (lp_point at = {0, 0}; at.row < board->rows; at.row++)
        for (at.col = 0; at.col < board->cols; at.col++) {
            LP_TRY(list_edges(b, at, error));
            LP_TRY(lp_allocated(keep_edges(b), error));
        }
    return LEAPER_OK;
}

leaper_status leaper_search_graph(leaper_search *search, leaper_graph **graph, leaper_error *error)
{
    builder b = {0};
    *graph = lp_alloc(1, sizeof **graph);
    LP_TRY(lp_allocated(*graph, error));
    const leaper_status status = build(search, &b, error);
    lp_free(b.edges.items);
    **graph =
        (leaper_graph){(int64_t)b.first.count - 1, b.first.items, b.heads.items, b.costs.items};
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
