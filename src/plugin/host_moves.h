/* The host's side of a plugin's moves(). */
#ifndef LP_HOST_MOVES_H
#define LP_HOST_MOVES_H

#include "model/view.h"

/* Adds the nodes that the view's plugin can land on from `node`. */
leaper_status lp_ask_plugin(const lp_view *view, lp_node node, lp_nodes *landings,
                            leaper_error *error);

#endif
