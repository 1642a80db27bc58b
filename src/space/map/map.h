/* The distance of every square that a sweep comes to. */
#ifndef LP_MAP_H
#define LP_MAP_H

#include "model/pages.h"
#include "piece/piece.h"
#include "space/map/packed.h"

typedef struct lp_router lp_router;

struct leaper_map {
    int64_t rows, cols, reached, farthest;
    int64_t occupied; /* how many of the reached squares are not empty on the board */
    leaper_square top_left;
    bool has_costs;
    LP_LIST(int64_t) levels; /* none with costs */

    /* These are by spot, and hold only the tiles that the sweep came to. A distance is in `packed`,
     * or else in `grid`, plus one, in 64 bits for costs and else in 32. A next square is its spot,
     * or 0 if there is none or it is the router's to find. */
    lp_strips strips;
    lp_pages packed, grid, next;
    lp_router *router; /* may be NULL */
    bool has_grid, has_next;
    int64_t margin; /* squares of the strips on each side that are not part of the map */
};

static inline int64_t lp_map_item(const leaper_map *map, const void *page, size_t index)
{
    return (int64_t)((map->has_costs ? ((const uint64_t *)page)[index]
                                     : ((const uint32_t *)page)[index]) -
                     UINT64_C(1));
}

/* It is -1 for a square whose distance is packed. */
static inline int64_t lp_map_unpacked_at(const leaper_map *map, lp_spot spot)
{
    const void *page = lp_page_of(&map->grid, lp_tile_at(spot));
    return page ? lp_map_item(map, page, spot % LP_TILE_SQUARES) : -1;
}

static inline int64_t lp_map_distance_at(const leaper_map *map, lp_spot spot)
{
    const int64_t distance = lp_map_unpacked_at(map, spot);
    const lp_packed_tile *packed = lp_page_of(&map->packed, lp_tile_at(spot));
    return packed && distance < 0 ? lp_packed_distance(packed, spot % LP_TILE_SQUARES) : distance;
}

/* For a map without costs: the distances plus one, or 0, of some rows of a tile. `first` is the
 * spot at which the first of them begins. */
void lp_map_read_moves(const leaper_map *map, lp_spot first, size_t rows,
                       uint32_t out[][LP_TILE_SIDE]);
/* Moves all distances into `grid`. Fails only for lack of memory. */
bool lp_map_unpack(leaper_map *map);

static inline lp_spot lp_map_next_at(const leaper_map *map, lp_spot spot)
{
    const lp_spot *page = lp_page_of(&map->next, lp_tile_at(spot));
    return page ? page[spot % LP_TILE_SQUARES] : 0;
}

/* Fails only for lack of memory. */
static inline bool lp_map_put_next(leaper_map *map, lp_spot from, lp_spot to)
{
    lp_spot *page = lp_page_for(&map->next, lp_tile_at(from));
    if (page)
        page[from % LP_TILE_SQUARES] = to;
    return page;
}

/* Says which part of the infinite board the strips stand for. */
void lp_map_frame(leaper_map *map, leaper_square top_left, int64_t margin);

/* The part of the strips' board that lies within so many squares of a tile that is in use. */
lp_rectangle lp_map_extent(const leaper_map *map, int32_t reach);

#endif
