/* Questions on the infinite board: its distances, and the finite windows in which the rest are
 * searched. */
#ifndef LP_WINDOW_H
#define LP_WINDOW_H

#include "question/search.h"

/* The distance, whatever the limit. */
leaper_status lp_far_moves(leaper_search *search, leaper_square from, leaper_square to,
                           int64_t *moves, leaper_error *error);

leaper_status lp_explain_far(leaper_search *search, leaper_square from, leaper_square to,
                             leaper_reason *reason, leaper_error *error);

/* Opens a window that holds every shortest route, unless there is none within the limit. */
leaper_status lp_frame_routes(leaper_search *search, const leaper_set *from, const leaper_set *to,
                              bool *is_possible, leaper_error *error);

/* Opens a window that holds all that the limit allows, with a margin of the piece's `leap_reach`.
 */
leaper_status lp_frame_sweep(leaper_search *search, const leaper_set *from, leaper_error *error);

#endif
