/* The cost of every node that a search came to, from which its routes are read back.
 *
 * Costs within a tile are close together, so a tile keeps its least, and for each square the rest
 * plus one, in as few bit slices as that takes: about four bits a square for a knight. */
#ifndef LP_DISTANCES_H
#define LP_DISTANCES_H

#include "base/bitset.h"
#include "engine/observer.h"

typedef struct lp_distance_tile {
    int64_t least;
    uint32_t first, slices; /* in the pool; no slices until a square of the tile is reached */
} lp_distance_tile;

typedef struct lp_distance_plane {
    lp_distance_tile *tiles;
    lp_bitset used;
} lp_distance_plane;

typedef struct lp_distances {
    lp_observer observer;
    size_t tile_count;
    LP_LIST(lp_distance_plane) planes; /* by state */
    LP_LIST(lp_tile) pool;
    LP_LIST(uint32_t) spare; /* places of the pool's smallest runs that were outgrown */
} lp_distances;

/* It serves one shape of planes. */
lp_distances lp_distances_new(void);
void lp_distances_release(lp_distances *distances);

/* -1 if the search did not come to the node. */
int64_t lp_distance_of(const lp_distances *distances, lp_node node);

#endif
