/* The three pictures, each drawn in the format that the options ask for. */
#ifndef RENDER_PICTURES_H
#define RENDER_PICTURES_H

#include "cli/context.h"

/* The route must have its legs. */
leaper_status draw_route(const context *c, const leaper_query *query, const leaper_route *route,
                         sink *out, leaper_error *error);
leaper_status draw_map(const context *c, const leaper_map *map, sink *out, leaper_error *error);
/* `sample` is NULL for a table, and else a map of one move from its middle. */
leaper_status draw_moves(const context *c, const leaper_map *sample, sink *out,
                         leaper_error *error);

#endif
