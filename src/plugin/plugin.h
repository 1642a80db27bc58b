/* Making a piece of a plugin. */
#ifndef LP_PLUGIN_H
#define LP_PLUGIN_H

#include "piece/params.h"
#include "piece/piece.h"

leaper_status lp_plugin_load(const char *path, const lp_params *params, leaper_piece **piece,
                             leaper_error *error);

#endif
