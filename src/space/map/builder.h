/* The observer that makes a map: it counts each square once, when a search first comes to it. */
#ifndef LP_MAP_BUILDER_H
#define LP_MAP_BUILDER_H

#include "engine/observer.h"
#include "model/visited.h"
#include "space/map/map.h"
#include "space/ops.h"

typedef struct lp_map_builder {
    lp_observer observer;
    lp_observer *also; /* is shown all as well; may be NULL */
    leaper_map *map;
    const lp_query *query;
    const lp_field *field;
    const lp_states *counted;
    bool tracks_squares; /* it keeps `seen` in any case */
    /* Targets that have their initial values unless the search finds less, the least first. */
    lp_landings given;
    size_t next_given;
    const uint16_t *countable; /* the only others that get a distance; NULL for all */

    lp_visited seen; /* only where a square can come up twice, or not count */
    bool is_too_far;
} lp_map_builder;

/* Lays out a zeroed map for lp_space_map(). End it even after a failure. */
leaper_status lp_map_begin(lp_map_builder *builder, const lp_space *space, lp_field *field,
                           const leaper_set *targets, uint32_t flags, leaper_map *map,
                           leaper_error *error);
/* `status` is that of the sweep. */
leaper_status lp_map_end(lp_map_builder *builder, leaper_status status, leaper_error *error);

#endif
