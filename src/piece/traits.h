/* What a whole table implies: how far the piece reaches, and on which colours. */
#ifndef LP_TRAITS_H
#define LP_TRAITS_H

#include "piece/piece.h"

/* Its leaps must have been unfolded. */
void lp_work_out_traits(leaper_piece *piece);

/* Whether it is plain to see that no two ways of moving lead from one square to the same other, on
 * a board that does not wrap. */
bool lp_has_one_way_to_each_square(const leaper_piece *piece);

#endif
