/* Turning a caller's squares into the search's view. */
#ifndef LP_PROBLEM_H
#define LP_PROBLEM_H

#include "question/search.h"

/* Sets the view and `hopeless`. On the infinite board the view is of a window that holds every
 * shortest route. */
leaper_status lp_pose(leaper_search *search, leaper_square from, leaper_square to,
                      leaper_error *error);

/* The same with no target. A window then holds all that the limit on moves allows. */
leaper_status lp_pose_sweep(leaper_search *search, leaper_square from, leaper_error *error);

/* The distance on the infinite board, whatever the limit on moves. */
leaper_status lp_pose_far(leaper_search *search, leaper_square from, leaper_square to,
                          int64_t *moves, leaper_error *error);

/* From one square to another, as the side that moves sees it. */
leaper_square lp_aim(const leaper_search *search, leaper_square from, leaper_square to);

#endif
