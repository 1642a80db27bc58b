/* The proof that a sliding puzzle has no solution. */
#ifndef LP_PARITY_H
#define LP_PARITY_H

#include "space/arrange/goal.h"

/* Whether the parity of a permutation proves that one whole position cannot become the other. */
leaper_status lp_differ_in_parity(const lp_cast *cast, const lp_position *start,
                                  const lp_position *goal, bool *differ, leaper_error *error);

#endif
