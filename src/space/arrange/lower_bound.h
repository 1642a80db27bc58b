/* How far a position must be from the goal, or from the start. */
#ifndef LP_LOWER_BOUND_H
#define LP_LOWER_BOUND_H

#include "space/arrange/goal.h"

/* Works out each role's distances to the goal, and backwards those from the start. Fails only for
 * lack of memory. */
bool lp_measure_distances(lp_cast *cast, lp_direction direction);

/* A lower bound on the cost to the goal, or backwards from the start. No move lowers it by more
 * than the move costs. It is LP_UNREACHABLE or more if there is no way. */
lp_cost lp_estimate_position(const lp_cast *cast, const lp_position *p, lp_direction direction);

/* Whether the estimate is a plain sum, of which a move changes only its actor's term. */
bool lp_estimate_is_sum(const lp_cast *cast);

#endif
