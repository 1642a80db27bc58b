/* The distances between all pairs of squares, in sum. */
#ifndef LP_PAIRS_H
#define LP_PAIRS_H

#include "graph/graph.h"
#include "question/search.h"

/* Sweeps from each square of the graph of the open space, on the search's threads, and fills in the
 * diameter, its two squares, the connected pairs and the mean distance. */
leaper_status lp_measure_pairs(leaper_search *search, const lp_graph *graph,
                               leaper_analysis *analysis, leaper_error *error);

#endif
