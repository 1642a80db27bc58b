/* Opening and closing plugins. */
#ifndef LP_PLUGIN_H
#define LP_PLUGIN_H

#include "plugin/host_start.h"

leaper_status lp_plugin_load(const char *path, const lp_params *params, leaper_piece **piece,
                             leaper_error *error);
void lp_plugin_close(lp_plugin *plugin);

#endif
