/* A number for each vertex of a space, which is 0 until it is set. It is stored in pages of
 * vertices that lie together, so it costs what it holds. */
#ifndef LP_VERTEX_MAP_H
#define LP_VERTEX_MAP_H

#include "space/space.h"

typedef LP_LIST(uint32_t) lp_numbers;

/* Starts zeroed. */
typedef struct lp_vertex_map {
    LP_LIST(lp_numbers) pages; /* by state and tile: the page plus one */
    lp_numbers numbers;
} lp_vertex_map;

/* Where the vertex's number is, until the next call. NULL without memory. */
static inline uint32_t *lp_vertex_number(lp_vertex_map *map, lp_vertex vertex)
{
    const size_t state = lp_node_state(vertex.id);
    const size_t tile = lp_tile_at(lp_node_spot(vertex.id));
    if (!LP_EXTEND(&map->pages, state + 1) || !LP_EXTEND(&map->pages.items[state], tile + 1))
        return NULL;
    uint32_t *page = &map->pages.items[state].items[tile];
    if (*page == 0) {
        if (!LP_EXTEND(&map->numbers, map->numbers.count + LP_TILE_SQUARES))
            return NULL;
        *page = (uint32_t)(map->numbers.count / LP_TILE_SQUARES);
    }
    return &map->numbers.items[(size_t)(*page - 1) * LP_TILE_SQUARES + vertex.id % LP_TILE_SQUARES];
}

static inline void lp_vertex_map_release(lp_vertex_map *map)
{
    for (size_t i = 0; i < map->pages.count; i++)
        lp_free(map->pages.items[i].items);
    lp_free(map->pages.items);
    lp_free(map->numbers.items);
}

#endif
