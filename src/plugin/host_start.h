/* The host's side of a plugin's start(). */
#ifndef LP_HOST_START_H
#define LP_HOST_START_H

#include "piece/piece.h"

typedef struct lp_param {
    char *key, *value;
} lp_param;

typedef LP_LIST(lp_param) lp_params;

#define LP_PLUGIN_FAIL(error, plugin, ...)                                                         \
    LP_FAIL_AT(error, LEAPER_PLUGIN_ERROR, ((lp_place){(plugin)->path, 0, 0}), __VA_ARGS__)

/* From a valid LEAPER_MAY value. */
static inline leaper_only lp_only_of(uint32_t may)
{
    if (may == LEAPER_MAY_BOTH)
        return LEAPER_BOTH;
    return may == LEAPER_MAY_MOVE ? LEAPER_ONLY_MOVE : LEAPER_ONLY_CAPTURE;
}

/* Runs start() of the piece's plugin, and checks what it declared. */
leaper_status lp_start_plugin(leaper_piece *piece, const lp_params *params, leaper_error *error);

#endif
