/* The host's side of a plugin's moves(). */
#ifndef LP_HOST_MOVES_H
#define LP_HOST_MOVES_H

#include "model/landing.h"

/* Adds the nodes that the program's plugin can land on from `node`. */
leaper_status lp_ask_plugin(const lp_program *program, lp_node node, lp_landings *landings,
                            leaper_error *error);

#endif
