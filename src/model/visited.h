/* A plane that a search writes on. It knows its tiles that are in use, so that emptying it costs
 * what the search explored and not the board. */
#ifndef LP_VISITED_H
#define LP_VISITED_H

#include "base/bitset.h"
#include "board/set.h"
#include "model/plane.h"

/* Starts zeroed. */
typedef struct lp_visited {
    uint16_t *plane;
    lp_bitset tiles; /* where it may have been written on */
} lp_visited;

/* Makes the plane, or empties the one that an earlier call made. Fails only for lack of memory. */
bool lp_visited_prepare(lp_visited *marks, const lp_strips *strips);
void lp_visited_release(lp_visited *marks);

/* Free of branches. Returns whether the spot is new. */
static inline bool lp_visited_add(lp_visited *marks, lp_spot spot)
{
    const bool is_new = !lp_plane_has(marks->plane, spot);
    lp_plane_add(marks->plane, spot);
    (void)lp_bitset_add(&marks->tiles, lp_tile_at(spot));
    return is_new;
}

/* Keeps of `squares` those that are new, and returns how many they are. */
uint32_t lp_visited_add_tile(lp_visited *marks, size_t tile, lp_tile *squares);

/* The set's squares must be on the board. With no plane, only the tiles are marked. */
void lp_visited_add_set(lp_visited *marks, const lp_strips *strips, const leaper_set *set);

#endif
