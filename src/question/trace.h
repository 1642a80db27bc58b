/* Reading a solution backwards: each move comes from a node that is just so much nearer the starts.
 */
#ifndef LP_TRACE_H
#define LP_TRACE_H

#include "question/search.h"

/* The moves to a node, `spent` from the starts, that end a cheapest route there. */
leaper_status lp_tight_moves(leaper_search *search, lp_node node, int64_t spent,
                             lp_landings **origins, leaper_error *error);

/* Fills an empty list with a cheapest route to the first end. */
leaper_status lp_trace_back(leaper_search *search, lp_nodes *nodes, leaper_error *error);

#endif
