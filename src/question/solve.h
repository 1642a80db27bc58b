/* From a caller's squares to the field and the problem, and the search between them. */
#ifndef LP_SOLVE_H
#define LP_SOLVE_H

#include "question/search.h"

/* Sets the query and the field. Either set may be NULL, for none. On the infinite board a window
 * must be open that holds them. */
leaper_status lp_set_up(leaper_search *search, const leaper_set *from, const leaper_set *to,
                        leaper_error *error);

/* The same, whatever the search's own goal and costs. */
leaper_status lp_set_up_for(leaper_search *search, const leaper_set *from, const leaper_set *to,
                            leaper_goal goal, bool has_costs, leaper_error *error);

/* The problem of the query in hand. Without `stops` it is a sweep. */
lp_problem lp_problem_of(const leaper_search *search, lp_direction direction, bool stops);

/* Note, and check, which squares the solution in hand is about. `to` may be NULL. */
bool lp_name_solution(leaper_search *search, const leaper_set *from, const leaper_set *to);
bool lp_is_solution_of(const leaper_search *search, const leaper_set *from, const leaper_set *to);

/* Poses the query and searches it, unless the solution in hand is of it and as deep. */
leaper_status lp_solve(leaper_search *search, const leaper_set *from, const leaper_set *to,
                       lp_depth depth, leaper_error *error);

/* Free moves could make a count or a list endless. */
leaper_status lp_refuse_free_moves(const leaper_search *search, leaper_error *error);

/* In the query in hand. */
static inline bool lp_is_own_piece(const leaper_search *search, leaper_square square)
{
    return leaper_board_side(search->board, square) == search->query.mine;
}

/* The same as lp_solve(), for a count or a list. */
leaper_status lp_solve_for_all(leaper_search *search, const leaper_set *from, const leaper_set *to,
                               leaper_error *error);

#endif
