/* The observer that makes a map: it counts each square once, when a search first comes to it. */
#ifndef LP_MAP_BUILDER_H
#define LP_MAP_BUILDER_H

#include "space/map/map.h"

typedef struct lp_map_builder {
    lp_observer observer;
    leaper_map *map;
    const lp_states *counted;
    bool tracks_squares;       /* it keeps `seen` in any case */
    const leaper_set *given;   /* squares that have 0 whatever the search finds; may be NULL */
    const uint16_t *countable; /* the only others that get a distance; NULL for all */
    lp_observer *also;         /* is shown all as well; may be NULL */

    lp_visited seen; /* only where a square can come up twice, or not count */
    bool is_too_far;
} lp_map_builder;

/* It is ready once the fields after `map` are set. */
lp_map_builder lp_map_builder_for(leaper_map *map);
void lp_map_builder_release(lp_map_builder *builder);

/* After the search: how many of the squares that it reached are not empty on the board. */
int64_t lp_count_occupied(const lp_map_builder *builder, const lp_space *space);

/* Adds a square that the search did not come to. Fails only for lack of memory. */
bool lp_map_builder_add(lp_map_builder *builder, lp_point point, int64_t cost);

#endif
