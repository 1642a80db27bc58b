/* The hubs of teleports. A teleport leads from a square to every other square with its label, so a
 * search that listed all of those for each square would be quadratic. */
#ifndef LP_HUBS_H
#define LP_HUBS_H
#include "base/hash_map.h"
#include "model/cost.h"
#include "model/field.h"

typedef LP_LIST(lp_spot) lp_spots;

/* The two lowest costs at which a search has entered a hub. A square cannot teleport to itself, so
 * the second serves the square from which the first came. */
typedef struct lp_offers {
    lp_cost best, second;
} lp_offers;

/* Starts zeroed. */
typedef struct lp_hubs {
    uint64_t floor_version;    /* of the board, that the lists are for */
    lp_hash_map list_of_label; /* its place, plus one */
    LP_LIST(lp_spots) lists;
    lp_hash_map offers_of_hub; /* the same */
    LP_LIST(lp_offers) offers;
} lp_hubs;

/* The squares whose floor has this label. NULL without memory. */
const lp_spots *lp_hub_squares(lp_hubs *hubs, const lp_field *field, uint32_t label);

/* Notes a way into a hub, and says whether it could improve any of the hub's squares. Fails only
 * for lack of memory. */
bool lp_offer_hub(lp_hubs *hubs, uint64_t hub, lp_cost cost, bool *is_useful);
/* Forgets the offers, for a new search. */
void lp_hubs_restart(lp_hubs *hubs);
void lp_hubs_release(lp_hubs *hubs);

#endif
