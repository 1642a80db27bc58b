/* What a whole table implies: how far the piece reaches, and on which colours. */
#ifndef LP_TRAITS_H
#define LP_TRAITS_H

#include "piece/piece.h"

/* Its leaps must have been unfolded. */
void lp_work_out_traits(leaper_piece *piece);

/* Whether it is plain to see that no two ways of moving, with or without captures, lead from one
 * square to the same other, on a board that does not wrap. */
bool lp_has_one_way_to_each_square(const leaper_piece *piece, bool captures);
/* Whether it is plain to see that, on any board, each move without a capture can be undone. */
bool lp_is_plainly_reversible(const leaper_piece *piece);
bool lp_has_one_teleport(const leaper_piece *piece);

/* Whether it is plain to see that neither the piece's own square nor its victim's can ever stand in
 * the way of a capture, or help it. */
bool lp_captures_straight_on(const leaper_piece *piece, bool wraps);

bool lp_may_hop(const leaper_piece *piece);
/* Whether a victim might help its own capture, as a screen, by stopping a slide on the way, or by
 * giving its square the label of a teleport. */
bool lp_may_use_its_prey(const leaper_piece *piece);
/* No capture goes over more rows or columns than this, counted within a layer. */
int64_t lp_capture_range(const leaper_piece *piece);

/* Whether the label of a piece can decide if this one captures it. */
bool lp_minds_its_prey(const leaper_piece *piece);

#endif
