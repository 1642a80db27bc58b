/* Squares, tile by tile. */
#ifndef LP_TILE_LIST_H
#define LP_TILE_LIST_H

#include "model/plane.h"

typedef struct lp_tile_list {
    LP_LIST(uint32_t) tiles;
    LP_LIST(lp_tile) squares; /* its count is not kept; it is that of `tiles` */
    uint64_t width;           /* how many squares there are, once they are committed */
} lp_tile_list;

/* Adds one square. A tile may be listed twice, which does no harm where it only wakes others.
 * Fails only for lack of memory. */
static inline bool lp_tile_list_add(lp_tile_list *list, lp_spot spot)
{
    const size_t count = list->tiles.count;
    if (count == 0 || list->tiles.items[count - 1] != lp_tile_at(spot)) {
        if (!LP_RESERVE(&list->squares, count + 1) ||
            !LP_PUSH(&list->tiles, (uint32_t)lp_tile_at(spot)))
            return false;
        list->squares.items[count] = (lp_tile){{0}};
    }
    lp_plane_add(list->squares.items[list->tiles.count - 1].rows, spot % LP_TILE_SQUARES);
    return true;
}

#endif
