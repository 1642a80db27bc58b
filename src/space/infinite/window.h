/* Questions on the infinite board: its distances, and the finite windows in which the rest are
 * searched. */
#ifndef LP_WINDOW_H
#define LP_WINDOW_H

#include "question/search.h"

/* Whether the board is the infinite one, with no walls. The next two need that. */
static inline bool lp_is_open_plain(const leaper_board *board)
{
    return lp_board_is_infinite(board) && lp_set_is_empty(&board->far_walls);
}

/* The distance, whatever the limit. */
leaper_status lp_far_moves(leaper_search *search, leaper_square from, leaper_square to,
                           int64_t *moves, leaper_error *error);

leaper_status lp_explain_far(leaper_search *search, leaper_square from, leaper_square to,
                             leaper_reason *reason, leaper_error *error);

/* Opens a window that holds a shortest route, or for LP_ALL_ROUTES every one, unless it shows that
 * there is none within the limit. */
leaper_status lp_frame_routes(leaper_search *search, const leaper_set *from, const leaper_set *to,
                              lp_depth depth, bool *is_possible, leaper_error *error);

/* Opens a window that holds all that the limit allows, with a margin of the piece's `leap_reach`.
 */
leaper_status lp_frame_sweep(leaper_search *search, const leaper_set *from, leaper_error *error);

#endif
