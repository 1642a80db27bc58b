/* The observer that makes a map: it counts each square once, when a search first comes to it. */
#ifndef LP_CENSUS_H
#define LP_CENSUS_H

#include "question/map.h"

typedef struct lp_census {
    lp_observer observer;
    leaper_map *map;
    const lp_states *counted;
    bool has_states;
    const leaper_set *given;   /* squares that have 0 whatever the search finds; may be NULL */
    const uint16_t *countable; /* the only others that get a distance; NULL for all */
    lp_observer *also;         /* is shown all as well; may be NULL */

    const lp_strips *strips;
    lp_marks seen; /* only where a square can come up twice, or not count */
    bool is_too_far;
} lp_census;

/* It is ready once the fields after `map` are set. */
lp_census lp_census_for(leaper_map *map);
void lp_census_release(lp_census *census);

/* Adds a square that the search did not come to. Fails only for lack of memory. */
bool lp_census_add(lp_census *census, lp_point point, int64_t cost);

#endif
