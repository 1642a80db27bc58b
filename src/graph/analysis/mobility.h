/* How many moves each square has, and whether all of them can be undone, in a graph of moves or of
 * steps. */
#ifndef LP_MOBILITY_H
#define LP_MOBILITY_H

#include "graph/graph.h"

/* Fails only for lack of memory. */
bool lp_measure_mobility(const lp_graph *graph, leaper_analysis *analysis);

leaper_status lp_test_reversibility(const lp_graph *graph, bool *is_reversible,
                                    leaper_error *error);

#endif
