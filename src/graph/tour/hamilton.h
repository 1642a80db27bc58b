/* An exact search for the Hamiltonian cycles of a bipartite graph.
 *
 * It keeps a 2-factor at all times, and merges its cycles, which alone solves most large boards.
 * Where cycles remain, it branches on an edge between two of them. Backtracking only frees edges,
 * so the factor stays valid, and what was merged is not lost. */
#ifndef LP_HAMILTON_H
#define LP_HAMILTON_H

#include "graph/tour/cycles.h"
#include "graph/tour/filter.h"

typedef enum lp_verdict { LP_UNDECIDED, LP_FOUND, LP_EXHAUSTED } lp_verdict;

/* Starts zeroed but for the factor's graph. */
typedef struct lp_hamilton {
    lp_factor factor; /* after LP_FOUND it is the cycle */
    lp_verdict verdict;
    lp_cycles cycles;
    lp_filter filter;
    lp_numbers choices; /* the places on the trail of the edges that are forced on trial */
} lp_hamilton;

/* Each seed leads to other cycles. This may already decide. */
leaper_status lp_hamilton_begin(lp_hamilton *h, uint64_t seed, leaper_error *error);
/* Searches afresh for one cycle, and leaves it undecided after so many branches. */
leaper_status lp_hamilton_try(lp_hamilton *h, uint64_t branches, leaper_error *error);
/* After LP_FOUND: goes on to a cycle that was not found before. */
leaper_status lp_hamilton_next(lp_hamilton *h, leaper_error *error);
void lp_hamilton_release(lp_hamilton *h);

#endif
