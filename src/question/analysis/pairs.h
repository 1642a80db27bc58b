/* The distances between all pairs of squares, in sum. */
#ifndef LP_PAIRS_H
#define LP_PAIRS_H

#include "question/search.h"

/* Sweeps from each of the squares, on the search's threads, and fills in the diameter, its two
 * squares, the connected pairs and the mean distance. */
leaper_status lp_measure_pairs(leaper_search *search, const lp_points *squares,
                               leaper_analysis *analysis, leaper_error *error);

#endif
