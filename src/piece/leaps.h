/* A piece's moves as plain leaps, where they can be put so. */
#ifndef LP_LEAPS_H
#define LP_LEAPS_H

#include "piece/piece.h"

/* Fills in `is_leaper` and the leaps. Fails only for lack of memory. */
bool lp_unfold_leaps(leaper_piece *piece);

#endif
