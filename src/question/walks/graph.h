/* The nodes that the starts lead to, and the edges among them, in compressed sparse rows (CSR). */
#ifndef LP_WALK_GRAPH_H
#define LP_WALK_GRAPH_H

#include "question/search.h"

/* Starts zeroed. The starts are its first vertices. */
typedef struct lp_walk_graph {
    size_t starts;
    lp_nodes nodes;               /* by vertex */
    LP_LIST(size_t) first;        /* each vertex's first edge, and then the end of the last's */
    LP_LIST(uint32_t) heads;      /* the vertex that each edge leads to */
    LP_LIST(uint32_t *) vertices; /* by state and spot: the vertex plus one, or 0 */
} lp_walk_graph;

/* Of the query in hand. An edge is a move, or with `may_split` perhaps a step of one, where that
 * gives the same number of ways. */
leaper_status lp_walk_graph_build(lp_walk_graph *graph, leaper_search *search, bool may_split,
                                  leaper_error *error);
void lp_walk_graph_release(lp_walk_graph *graph);

#endif
