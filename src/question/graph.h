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
/* The roots are all empty squares, in reading order, and the edges of each are sorted. */
leaper_status lp_graph_of_board(lp_graph *graph, lp_space *space, leaper_error *error);
/* Adds all that lies within so many moves of the roots. An edge is a move, or else a step. */
leaper_status lp_graph_grow(lp_graph *graph, lp_space *space, int64_t moves, bool by_steps,
                            leaper_error *error);
void lp_graph_release(lp_graph *graph);

static inline bool lp_graph_is_stage(const lp_graph *graph, size_t number)
{
    return lp_node_state(graph->vertices.items[number]) >= graph->stages_from;
}

static inline const uint32_t *lp_graph_heads(const lp_graph *graph, size_t number)
{
    return graph->heads.items + graph->first.items[number];
}

#endif
