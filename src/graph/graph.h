/* The move graph: the vertices of a space that some roots lead to, numbered from 0, and the edges
 * among them as adjacency arrays. */
#ifndef LP_GRAPH_H
#define LP_GRAPH_H

#include "question/vertex_map.h"

/* Starts zeroed but for the first three. The roots are its first vertices. */
typedef struct lp_graph {
    lp_space *space;
    lp_edge_kind edge_kind;
    bool keeps_costs; /* only for moves */

    const lp_context *context;
    size_t roots;
    lp_vertices vertices;   /* by number */
    LP_LIST(size_t) first;  /* by number: where its edges begin among the heads */
    lp_numbers degrees;     /* by number: how many they are */
    lp_numbers heads;       /* the number that each edge leads to */
    LP_LIST(lp_cost) costs; /* of each edge's cheapest way */
    lp_vertex_map numbers;  /* plus one */
} lp_graph;

/* Fails only for lack of memory. */
bool lp_graph_add_root(lp_graph *graph, lp_vertex root);
/* Adds all that lies within so many moves of the roots. The edges of a vertex are sorted. */
leaper_status lp_graph_grow(lp_graph *graph, int64_t moves, leaper_error *error);
void lp_graph_release(lp_graph *graph);

/* ---- The graph of a whole board, from board_graph.c ---- */

/* Refuses a hopeless size before any time is spent on it. The caller says how many bytes it needs
 * beside the graph. */
leaper_status lp_graph_check_room(const lp_graph *graph, uint64_t per_square, uint64_t per_move,
                                  leaper_error *error);
/* The roots are the empty squares but those left out, in reading order. No edge leads to a square
 * that is left out; only a graph of moves may leave any out. */
leaper_status lp_graph_of_board(lp_graph *graph, const leaper_set *left_out, leaper_error *error);
/* Whether each move has its reverse, in a graph without stages. Fails only for lack of memory. */
bool lp_graph_test_symmetry(const lp_graph *graph, bool *is_symmetric);

static inline bool lp_graph_is_stage(const lp_graph *graph, size_t number)
{
    return lp_is_stage(graph->context, graph->vertices.items[number]);
}

static inline leaper_square lp_graph_square(const lp_graph *graph, size_t number)
{
    return lp_space_placement(graph->space, graph->vertices.items[number]).square;
}

static inline const uint32_t *lp_graph_heads(const lp_graph *graph, size_t number)
{
    return graph->heads.items + graph->first.items[number];
}

#endif
