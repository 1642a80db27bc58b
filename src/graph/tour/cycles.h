/* The cycles of a 2-factor, and the local changes that make them fewer. */
#ifndef LP_CYCLES_H
#define LP_CYCLES_H

#include "graph/tour/factor.h"

typedef struct lp_cycle {
    uint32_t length;
    uint32_t exits; /* its unused edges to other cycles that are not fixed */
    uint32_t exit;  /* one of those, at random */
} lp_cycle;

/* Starts zeroed. A cycle is known by its least vertex. */
typedef struct lp_cycles {
    uint32_t count;
    uint32_t *parents; /* by vertex, for union-find */
    lp_cycle *by_root;
} lp_cycles;

bool lp_cycles_prepare(lp_cycles *cycles, const lp_factor *f);
void lp_cycles_release(lp_cycles *cycles);

/* Finds the factor's cycles, and joins all that can be joined by exchanging two edges. The two
 * calls below need this first. */
void lp_cycles_merge(lp_cycles *cycles, lp_factor *f);
/* An exit from the cycle that has fewest, or LP_NONE if that has none. */
uint32_t lp_cycles_scarcest_exit(lp_cycles *cycles, lp_factor *f);
/* Makes every cycle but the longest use one of its exits. That may also make new cycles. */
leaper_status lp_cycles_shake(lp_cycles *cycles, lp_factor *f, leaper_error *error);

#endif
