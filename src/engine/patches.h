/* Squares, tile by tile. */
#ifndef LP_PATCHES_H
#define LP_PATCHES_H

#include "model/plane.h"

typedef struct lp_patches {
    LP_LIST(uint32_t) tiles;
    LP_LIST(lp_tile) squares; /* its count is not kept; it is that of `tiles` */
    uint64_t width;           /* how many squares there are, once they are committed */
} lp_patches;

/* Adds one square. A tile may get several patches, which does no harm where they only wake others.
 * Fails only for lack of memory. */
static inline bool lp_patches_add(lp_patches *patches, lp_spot spot)
{
    const size_t count = patches->tiles.count;
    if (count == 0 || patches->tiles.items[count - 1] != lp_tile_at(spot)) {
        if (!LP_RESERVE(&patches->squares, count + 1) ||
            !LP_PUSH(&patches->tiles, (uint32_t)lp_tile_at(spot)))
            return false;
        patches->squares.items[count] = (lp_tile){{0}};
    }
    lp_plane_add(patches->squares.items[patches->tiles.count - 1].rows, spot % LP_TILE_SQUARES);
    return true;
}

#endif
