/* What a move does to a piece's state. */
#ifndef LP_TRANSITIONS_H
#define LP_TRANSITIONS_H

#include "piece/piece.h"

bool lp_changes_state(const leaper_piece *piece, const lp_move *move);

/* These replace `states` by those that the move can lead to from `state`, or else to it from. All
 * have the same heading. They fail only for lack of memory. */
bool lp_states_after(const leaper_piece *piece, const lp_move *move, uint32_t state,
                     lp_state_list *states);
bool lp_states_before(const leaper_piece *piece, const lp_move *move, uint32_t state,
                      lp_state_list *states);

/* Warns of each named state that no moves lead to from the first. */
leaper_status lp_check_states(leaper_piece *piece, lp_place place, leaper_error *error);

#endif
