/* The host's side of a plugin's start(). */
#ifndef LP_HOST_START_H
#define LP_HOST_START_H

#include "piece/params.h"
#include "piece/piece.h"

/* Runs start() of the piece's plugin, and checks what it declared. */
leaper_status lp_start_plugin(leaper_piece *piece, const lp_params *params, leaper_error *error);

#endif
