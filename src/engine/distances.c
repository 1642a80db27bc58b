#include "engine/distances.h"

enum { FEWEST_SLICES = 4 };

static bool start(lp_observer *observer, const lp_strips *strips)
{
    lp_distances *d = (lp_distances *)observer;
    d->tile_count = lp_tile_count(strips);
    for (size_t i = 0; i < d->planes.count; i++) {
        lp_distance_plane *plane = &d->planes.items[i];
        for (lp_bitset_cursor at = {.set = &plane->used}; lp_bitset_next(&at);)
            plane->tiles[at.index].slices = 0;
        lp_bitset_clear(&plane->used);
    }
    d->pool.count = d->spare.count = 0;
    return true;
}

static lp_distance_plane *plane_of(lp_distances *d, uint32_t state)
{
    if (!LP_EXTEND(&d->planes, (size_t)state + 1))
        return NULL;
    lp_distance_plane *plane = &d->planes.items[state];
    if (!plane->tiles && lp_bitset_prepare(&plane->used, d->tile_count))
        plane->tiles = lp_alloc(d->tile_count, sizeof *plane->tiles);
    return plane->tiles ? plane : NULL;
}

/* Moves a tile's slices to a run of at least so many. */
static bool widen(lp_distances *d, lp_distance_tile *tile, uint32_t needed)
{
    uint32_t slices = FEWEST_SLICES;
    while (slices < needed)
        slices *= 2;
    const bool reuses = slices == FEWEST_SLICES && d->spare.count;
    const size_t first = reuses ? d->spare.items[--d->spare.count] : d->pool.count;
    if (first >= UINT32_MAX || !LP_EXTEND(&d->pool, first + slices) ||
        (tile->slices == FEWEST_SLICES && !LP_PUSH(&d->spare, tile->first)))
        return false;
    for (uint32_t k = 0; k < slices; k++)
        d->pool.items[first + k] =
            k < tile->slices ? d->pool.items[tile->first + k] : (lp_tile){{0}};
    *tile = (lp_distance_tile){tile->least, (uint32_t)first, slices};
    return true;
}

/* Gives the number that stands for the cost in this tile, and returns slices that can hold it. */
static inline lp_tile *slices_for(lp_distances *d, lp_distance_plane *plane, size_t index,
                                  int64_t cost, uint64_t *number)
{
    lp_distance_tile *tile = &plane->tiles[index];
    if (tile->slices == 0) {
        tile->least = cost;
        (void)lp_bitset_add(&plane->used, index);
    }
    *number = (uint64_t)(cost - tile->least) + 1;
    if (lp_bit_length(*number) > tile->slices && !widen(d, tile, lp_bit_length(*number)))
        return NULL;
    return d->pool.items + tile->first;
}

static bool see_nodes(lp_observer *observer, const lp_node *nodes, size_t count, int64_t cost)
{
    lp_distances *d = (lp_distances *)observer;
    for (size_t i = 0; i < count; i++) {
        const lp_spot spot = lp_node_spot(nodes[i]);
        lp_distance_plane *plane = plane_of(d, lp_node_state(nodes[i]));
        uint64_t number = 0;
        lp_tile *slices = plane ? slices_for(d, plane, lp_tile_at(spot), cost, &number) : NULL;
        if (!slices)
            return false;
        while (number)
            lp_plane_add(slices[lp_take_bit(&number)].rows, spot % LP_TILE_SQUARES);
    }
    return true;
}

static void add_squares(lp_tile *restrict slice, const lp_tile *restrict squares)
{
    for (size_t row = 0; row < LP_TILE_SIDE; row++)
        slice->rows[row] |= squares->rows[row];
}

static bool see_tiles(lp_observer *observer, uint32_t state, const lp_tile_list *list, int64_t cost)
{
    lp_distances *d = (lp_distances *)observer;
    lp_distance_plane *plane = plane_of(d, state);
    for (size_t i = 0; plane && i < list->tiles.count; i++) {
        uint64_t number = 0;
        lp_tile *slices = slices_for(d, plane, list->tiles.items[i], cost, &number);
        if (!slices)
            return false;
        while (number)
            add_squares(&slices[lp_take_bit(&number)], &list->squares.items[i]);
    }
    return plane;
}

lp_distances lp_distances_new(void)
{
    return (lp_distances){.observer = {start, see_nodes, see_tiles}};
}

void lp_distances_release(lp_distances *distances)
{
    for (size_t i = 0; i < distances->planes.count; i++) {
        lp_free(distances->planes.items[i].tiles);
        lp_bitset_release(&distances->planes.items[i].used);
    }
    lp_free(distances->planes.items);
    lp_free(distances->pool.items);
    lp_free(distances->spare.items);
    *distances = lp_distances_new();
}

int64_t lp_distance_of(const lp_distances *distances, lp_node node)
{
    const uint32_t state = lp_node_state(node);
    const lp_spot spot = lp_node_spot(node);
    if (state >= distances->planes.count || !distances->planes.items[state].tiles)
        return -1;
    const lp_distance_tile *tile = &distances->planes.items[state].tiles[lp_tile_at(spot)];
    uint64_t number = 0;
    for (uint32_t k = 0; k < tile->slices; k++)
        number |= (uint64_t)lp_plane_has(distances->pool.items[tile->first + k].rows,
                                         spot % LP_TILE_SQUARES)
                  << k;
    return number ? tile->least + (int64_t)(number - 1) : -1;
}
