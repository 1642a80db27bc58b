/* Constraint propagation: fixing the edges that every Hamiltonian cycle uses, or that none does. */
#ifndef LP_FILTER_H
#define LP_FILTER_H

#include "graph/components.h"
#include "graph/tour/factor.h"

/* Memory that is kept from one call to the next. Starts zeroed. */
typedef struct lp_filter {
    lp_graph residual;
    lp_sizes sizes;
    lp_numbers component_of;
    LP_LIST(struct lp_path_end) ends; /* by vertex */
} lp_filter;

/* Fixes edges until nothing more follows, which may change the factor. `*is_possible` is false if
 * that proves that there is no Hamiltonian cycle. */
leaper_status lp_filter_edges(lp_filter *filter, lp_factor *f, bool *is_possible,
                              leaper_error *error);
void lp_filter_release(lp_filter *filter);

#endif
