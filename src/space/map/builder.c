#include "space/map/builder.h"

static void put_item(bool has_costs, void *page, size_t index, int64_t cost)
{
    if (has_costs)
        ((uint64_t *)page)[index] = (uint64_t)cost + 1;
    else
        ((uint32_t *)page)[index] = (uint32_t)cost + 1;
}

static inline bool enter(leaper_map *map, lp_spot spot, int64_t cost)
{
    void *page = map->has_grid ? lp_page_for(&map->grid, lp_tile_at(spot)) : NULL;
    if (page)
        put_item(map->has_costs, page, spot % LP_TILE_SQUARES, cost);
    return page || !map->has_grid;
}

static bool add_squares(lp_map_builder *c, uint64_t count, int64_t cost)
{
    leaper_map *map = c->map;
    if (count == 0)
        return true;
    map->reached += (int64_t)count;
    map->farthest = lp_max(map->farthest, cost);
    if (map->has_costs)
        return true;
    c->is_too_far = cost >= UINT32_MAX;
    if (c->is_too_far || !LP_EXTEND(&map->levels, (uint64_t)cost + 1))
        return false;
    map->levels.items[cost] += (int64_t)count;
    return true;
}

static bool start(lp_observer *observer, const lp_strips *strips)
{
    lp_map_builder *c = (lp_map_builder *)observer;
    leaper_map *map = c->map;
    lp_pages_clear(&map->grid);
    map->reached = map->farthest = 0;
    map->levels.count = 0;
    if ((c->also && !c->also->start(c->also, strips)) ||
        ((c->tracks_squares || c->given || c->countable) && !lp_visited_prepare(&c->seen, strips)))
        return false;
    for (size_t i = 0; c->countable && i < lp_tile_count(strips) * LP_TILE_SIDE; i++)
        c->seen.plane[i] = (uint16_t)~c->countable[i];
    if (!c->given)
        return true;
    lp_visited_add_set(&c->seen, strips, c->given);
    for (lp_set_cursor at = {.set = c->given}; lp_set_next(&at);)
        if (!enter(map, lp_spot_of(strips, lp_point_at(at.square)), 0))
            return false;
    return add_squares(c, lp_set_count(c->given), 0);
}

static bool see_nodes(lp_observer *observer, const lp_node *nodes, size_t count, int64_t cost)
{
    lp_map_builder *c = (lp_map_builder *)observer;
    uint64_t fresh = count;
    for (size_t i = 0; i < count && (c->seen.plane || c->map->has_grid); i++) {
        const lp_spot spot = lp_node_spot(nodes[i]);
        if (c->seen.plane &&
            !(c->counted->has[lp_node_state(nodes[i])] && lp_visited_add(&c->seen, spot)))
            fresh--;
        else if (!enter(c->map, spot, cost))
            return false;
    }
    return add_squares(c, fresh, cost) &&
           (!c->also || c->also->see_nodes(c->also, nodes, count, cost));
}

static bool enter_tile(leaper_map *map, size_t tile, const lp_tile *squares, int64_t cost)
{
    const bool has_costs = map->has_costs;
    void *page = lp_page_for(&map->grid, tile);
    uint64_t spots[LP_TILE_SQUARES];
    const uint64_t *end = lp_list_tile(squares, 0, spots);
    for (const uint64_t *spot = spots; page && spot < end; spot++)
        put_item(has_costs, page, (size_t)*spot, cost);
    return page;
}

static bool see_tiles(lp_observer *observer, uint32_t state, const lp_tile_list *list, int64_t cost)
{
    lp_map_builder *c = (lp_map_builder *)observer;
    uint64_t fresh = c->seen.plane ? 0 : list->width;
    for (size_t i = 0;
         i < list->tiles.count && c->counted->has[state] && (c->seen.plane || c->map->has_grid);
         i++) {
        lp_tile squares = list->squares.items[i];
        if (c->seen.plane)
            fresh += lp_visited_add_tile(&c->seen, list->tiles.items[i], &squares);
        if (c->map->has_grid && !enter_tile(c->map, list->tiles.items[i], &squares, cost))
            return false;
    }
    return add_squares(c, fresh, cost) &&
           (!c->also || c->also->see_tiles(c->also, state, list, cost));
}

/* Where squares are not tracked, the only ones are the pieces that a sweep begins on. */
int64_t lp_count_occupied(const lp_map_builder *builder, const lp_space *space)
{
    const lp_field *field = space->field;
    if (builder->given)
        return (int64_t)lp_set_count(builder->given);
    if (!builder->tracks_squares || builder->countable)
        return (int64_t)(lp_set_count(&space->query->cleared) +
                         lp_set_count(&space->query->movers));
    int64_t count = 0;
    for (lp_bitset_cursor tile = {.set = &builder->seen.tiles}; lp_bitset_next(&tile);) {
        const lp_spot first = (lp_spot)tile.index * LP_TILE_SQUARES;
        const lp_point corner = lp_spot_point(&field->strips, first);
        for (int32_t row = 0; row < LP_TILE_SIDE; row++) {
            const uint64_t seen = builder->seen.plane[first / LP_TILE_SIDE + (size_t)row];
            const lp_chunk squares = {corner.row + row, corner.col - corner.col % 64,
                                      seen << (corner.col & 63)};
            if (seen)
                count += lp_count_bits(
                    lp_chunk_of_kinds(field->board, squares, ~(uint32_t)LP_EMPTY).bits);
        }
    }
    return count;
}

bool lp_map_builder_add(lp_map_builder *builder, lp_point point, int64_t cost)
{
    return enter(builder->map, lp_spot_of(&builder->map->strips, point), cost) &&
           add_squares(builder, 1, cost);
}

lp_map_builder lp_map_builder_for(leaper_map *map)
{
    return (lp_map_builder){.observer = {start, see_nodes, see_tiles}, .map = map};
}

void lp_map_builder_release(lp_map_builder *builder)
{
    lp_visited_release(&builder->seen);
}
