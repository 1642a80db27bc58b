/* The strongly connected components of a move graph. */
#ifndef LP_COMPONENTS_H
#define LP_COMPONENTS_H

#include "graph/graph.h"

typedef LP_LIST(int64_t) lp_sizes;

/* Adds the size of each, and gives each root the place of its own among them. Only roots count, so
 * a component without one is left out. No edge leads to a later component. It reads only the edges.
 * Fails only for lack of memory. */
bool lp_graph_components(const lp_graph *graph, lp_sizes *sizes, uint32_t *component_of);

#endif
