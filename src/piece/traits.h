/* What a whole table implies: how far the piece reaches, and on which colours. */
#ifndef LP_TRAITS_H
#define LP_TRAITS_H

#include "piece/piece.h"

/* Its leaps must have been unfolded. */
void lp_work_out_traits(leaper_piece *piece);

#endif
