/* The engine for one route of a piece that amounts to four or eight neighbours on plain floor. It
 * goes from corner to corner, so it shows an observer nothing, and puts a route in its result
 * instead.
 */
#ifndef LP_SUBGOAL_H
#define LP_SUBGOAL_H

#include "engine/engine.h"

typedef struct lp_subgoals lp_subgoals;

/* Whether a piece could be of that kind, which is quick to tell. */
bool lp_subgoals_may_serve(const leaper_piece *piece, const lp_field *field);

/* For a forward program of such a piece. NULL without memory. */
lp_subgoals *lp_subgoals_new(lp_program *program);
/* Accepts NULL. */
void lp_subgoals_free(lp_subgoals *engine);

/* Whether the engine can solve the problem, and is likely to be the fastest. For a route, that does
 * not depend on what was asked before, and so neither does the route. */
bool lp_subgoals_suit(lp_subgoals *engine, const lp_problem *problem, bool wants_route);
/* The engine may scan far across the board, so for a near target another should look first, up to
 * this cost. It is -1 if the target is not near. */
int64_t lp_subgoals_near_limit(const lp_subgoals *engine, const lp_problem *problem);
/* Counts the squares that another engine has searched, which pay for this one's graph. */
void lp_subgoals_credit(lp_subgoals *engine, uint64_t squares);
/* Follows a change of one square of the board. */
void lp_subgoals_update(lp_subgoals *engine, lp_point point);

leaper_status lp_subgoals_solve(lp_subgoals *engine, const lp_run *run, leaper_error *error);

#endif
