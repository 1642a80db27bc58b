/* The space of the infinite board: distances by arithmetic, and all else in a finite window. */
#ifndef LP_WINDOW_H
#define LP_WINDOW_H

#include "space/space.h"

/* With no target, the window holds all that the limit allows, and a margin of the piece's
 * `grid_leap_reach`. With one, it is opened when a search needs it. */
leaper_status lp_open_infinite(lp_space *space, leaper_error *error);

/* Whether the board is the infinite one, with no walls. */
static inline bool lp_is_open_plain(const leaper_board *board)
{
    return lp_board_is_infinite(board) && lp_set_is_empty(&board->far_walls);
}

/* Why there is no route there, however many moves are allowed. */
leaper_status lp_explain_far(const lp_space *space, leaper_reason *reason, leaper_error *error);

#endif
