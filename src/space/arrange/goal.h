/* The start and the goal of a puzzle. */
#ifndef LP_GOAL_H
#define LP_GOAL_H

#include "space/arrange/position.h"

#define EACH_ROLE(cast, role)                                                                      \
    for (lp_role * (role) = (cast)->roles.items;                                                   \
         (role) < (cast)->roles.items + (cast)->roles.count; (role)++)

#define EACH_GOAL(cast, square)                                                                    \
    for (const lp_goal_square *(square) = (cast)->puzzle->goal.items;                              \
         (square) && (square) < (cast)->puzzle->goal.items + (cast)->puzzle->goal.count;           \
         (square)++)

void lp_set_up_start(const lp_cast *cast, lp_position *p);
/* Sets up the goal, if just one position meets it and moves can be taken back quickly. */
bool lp_set_up_goal(const lp_cast *cast, lp_position *p);

bool lp_meets_goal(const lp_cast *cast, const lp_position *p);
/* Whether each square of the goal is one on which a piece with its label is or could be. */
bool lp_goal_is_possible(const lp_cast *cast);
/* The one role that could meet a square of the goal, or NULL. */
const lp_role *lp_role_for(const lp_cast *cast, const lp_goal_square *square);
/* The captures that are still to be made. */
uint32_t lp_count_captures(const lp_cast *cast, const lp_position *p);

#endif
