/* A piece's move graph over the empty squares, written out in compressed sparse rows (CSR). */
#ifndef LP_GRAPH_H
#define LP_GRAPH_H

#include "question/search.h"

typedef LP_LIST(int64_t) lp_sizes;

/* Starts zeroed. */
typedef struct lp_graph {
    lp_points squares;       /* in order; a square's place here is its vertex */
    LP_LIST(size_t) first;   /* each vertex's first edge, and then the end of the last's */
    LP_LIST(uint32_t) heads; /* the vertex that each edge leads to, sorted for each tail */
} lp_graph;

leaper_status lp_graph_build(lp_graph *graph, leaper_search *search, leaper_error *error);
void lp_graph_release(lp_graph *graph);

/* Tells whether every edge has its opposite. Fails only for lack of memory. */
bool lp_graph_check_reversible(const lp_graph *graph, bool *is_reversible);

/* Adds the size of each strongly connected component. Fails only for lack of memory. */
bool lp_graph_components(const lp_graph *graph, lp_sizes *sizes);

#endif
