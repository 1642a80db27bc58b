/* The move graph: the vertices of a space that some roots lead to, numbered from 0, and the edges
 * among them as adjacency arrays. */
#ifndef LP_GRAPH_H
#define LP_GRAPH_H

#include "space/space.h"

typedef LP_LIST(uint32_t) lp_numbers;

/* Starts zeroed. The roots are its first vertices. */
typedef struct lp_graph {
    size_t roots;
    lp_nodes vertices;     /* by number */
    LP_LIST(size_t) first; /* by number: where its edges begin among the heads */
    lp_numbers degrees;    /* by number: how many they are */
    lp_numbers heads;      /* the number that each edge leads to */
    uint32_t stages_from;  /* vertices from this state on lie within a move */

    /* From a vertex to its number plus one, in pages of one tile. */
    LP_LIST(lp_numbers) pages; /* by state and tile: the page plus one */
    lp_numbers numbers;
} lp_graph;

leaper_status lp_graph_add_root(lp_graph *graph, lp_space *space, lp_node node,
                                leaper_error *error);
/* Adds all that lies within so many moves of the roots. An edge is a move, or else a step. */
leaper_status lp_graph_grow(lp_graph *graph, lp_space *space, int64_t moves, bool by_steps,
                            leaper_error *error);
void lp_graph_release(lp_graph *graph);

/* ---- The graph of a whole board, from board_graph.c ---- */

/* Refuses a piece that is more than a square to stand on. `subject` begins the message. */
leaper_status lp_graph_check_piece(const leaper_piece *piece, const char *subject,
                                   leaper_error *error);
/* Refuses a hopeless size before any time is spent on it. The caller says how many bytes it needs
 * beside the graph. */
leaper_status lp_graph_check_room(lp_space *space, uint64_t per_square, uint64_t per_move,
                                  leaper_error *error);
/* The roots are the empty squares but those left out, in reading order. The edges of each lead to
 * other roots, and are sorted. */
leaper_status lp_graph_of_board(lp_graph *graph, lp_space *space, const leaper_set *left_out,
                                leaper_error *error);
/* Whether each of those edges has its reverse. Fails only for lack of memory. */
bool lp_graph_test_symmetry(const lp_graph *graph, bool *is_symmetric);

static inline bool lp_graph_is_stage(const lp_graph *graph, size_t number)
{
    return lp_node_state(graph->vertices.items[number]) >= graph->stages_from;
}

static inline const uint32_t *lp_graph_heads(const lp_graph *graph, size_t number)
{
    return graph->heads.items + graph->first.items[number];
}

#endif
