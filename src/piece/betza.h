#ifndef LP_BETZA_H
#define LP_BETZA_H

#include "piece/piece.h"

/* Adds the moves of a Betza string to the piece. */
leaper_status lp_add_betza(leaper_piece *piece, lp_span betza, lp_place place, leaper_error *error);

#endif
