/* What a whole table implies: its reach, its colours, and its moves as plain leaps. */
#ifndef LP_LEAPS_H
#define LP_LEAPS_H

#include "piece/piece.h"

/* Fills in the piece's worked-out fields. Fails only for lack of memory. */
bool lp_study_table(leaper_piece *piece);

#endif
