/* The goal of a puzzle, and how far a position must be from it. */
#ifndef LP_GOAL_H
#define LP_GOAL_H

#include "space/arrange/position.h"

void lp_set_up_start(const lp_cast *cast, lp_position *p);
/* Sets up the goal, if just one position meets it and moves can be taken back quickly. */
bool lp_set_up_goal(const lp_cast *cast, lp_position *p);

bool lp_meets_goal(const lp_cast *cast, const lp_position *p);
/* Whether each square of the goal is one on which a piece with its label is or could be. */
bool lp_goal_is_possible(const lp_cast *cast);
/* Whether the parity of a permutation proves that one whole position cannot become the other. */
leaper_status lp_differ_in_parity(const lp_cast *cast, const lp_position *start,
                                  const lp_position *goal, bool *differ, leaper_error *error);

/* Works out each role's distances to the goal, and backwards those from the start. Fails only for
 * lack of memory. */
bool lp_measure_distances(lp_cast *cast, lp_direction direction);

/* A lower bound on the cost to the goal, or backwards from the start. No move lowers it by more
 * than the move costs. It is LP_UNREACHABLE or more if there is no way. */
lp_cost lp_estimate_position(const lp_cast *cast, const lp_position *p, lp_direction direction);

/* Whether the estimate is a plain sum, of which a move changes only its actor's term. */
bool lp_estimate_is_sum(const lp_cast *cast);

#endif
