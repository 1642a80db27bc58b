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

static bool count_squares(leaper_map *map, uint64_t count, int64_t cost)
{
    if (count == 0)
        return true;
    map->reached += (int64_t)count;
    map->farthest = lp_max(map->farthest, cost);
    if (map->has_costs)
        return true;
    if (!LP_EXTEND(&map->levels, (uint64_t)cost + 1))
        return false;
    map->levels.items[cost] += (int64_t)count;
    return true;
}

static bool add_squares(lp_map_builder *c, uint64_t count, int64_t cost)
{
    c->is_too_far = count && !c->map->has_costs && cost >= UINT32_MAX;
    return !c->is_too_far && count_squares(c->map, count, cost);
}

/* Enters the given squares that have no more than this, and that the search has not come to. */
static bool enter_given(lp_map_builder *c, lp_cost most)
{
    for (; c->next_given < c->given.count; c->next_given++) {
        const lp_landing given = c->given.items[c->next_given];
        if (given.cost > most)
            break;
        if (lp_visited_add(&c->seen, given.node) &&
            !(enter(c->map, given.node, (int64_t)given.cost) &&
              add_squares(c, 1, (int64_t)given.cost)))
            return false;
    }
    return true;
}

static bool start(lp_observer *observer, const lp_strips *strips)
{
    lp_map_builder *c = (lp_map_builder *)observer;
    leaper_map *map = c->map;
    lp_pages_clear(&map->grid);
    lp_pages_clear(&map->packed);
    map->reached = map->farthest = 0;
    map->levels.count = 0;
    c->next_given = 0;
    if (c->also && !c->also->start(c->also, strips))
        return false;
    if ((c->tracks_squares || c->given.count || c->countable) &&
        !lp_visited_prepare(&c->seen, strips))
        return false;
    for (size_t i = 0; c->countable && i < lp_tile_count(strips) * LP_TILE_SIDE; i++)
        c->seen.plane[i] = (uint16_t)~c->countable[i];
    for (size_t i = 0; i < c->given.count; i++)
        lp_plane_put(c->seen.plane, c->given.items[i].node, false);
    return enter_given(c, 0);
}

static bool see_nodes(lp_observer *observer, const lp_node *nodes, size_t count, int64_t cost)
{
    lp_map_builder *c = (lp_map_builder *)observer;
    uint64_t fresh = count;
    if (!enter_given(c, (lp_cost)cost))
        return false;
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

static bool enter_each(leaper_map *map, size_t tile, const lp_tile *squares, int64_t cost)
{
    const bool has_costs = map->has_costs;
    void *page = lp_page_for(&map->grid, tile);
    uint64_t spots[LP_TILE_SQUARES];
    const uint64_t *end = lp_list_tile(squares, 0, spots);
    for (const uint64_t *spot = spots; page && spot < end; spot++)
        put_item(has_costs, page, (size_t)*spot, cost);
    return page;
}

static inline bool enter_tile(leaper_map *map, size_t tile, const lp_tile *squares, int64_t cost)
{
    if (map->has_costs)
        return enter_each(map, tile, squares, cost);
    lp_packed_tile *packed = lp_page_for(&map->packed, tile);
    if (!packed)
        return false;
    return lp_pack_squares(packed, squares, cost) ? true : enter_each(map, tile, squares, cost);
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

static int64_t count_given_pieces(const lp_map_builder *builder)
{
    const lp_field *field = builder->field;
    int64_t count = 0;
    for (size_t i = 0; i < builder->given.count; i++) {
        const lp_spot spot = builder->given.items[i].node;
        count += lp_plane_has(builder->seen.plane, spot) &&
                 lp_board_kind(field->board, lp_spot_point(&field->strips, spot)) == LEAPER_PIECE;
    }
    return count;
}

/* Where squares are not tracked, the only ones are the pieces that a sweep begins on. */
static int64_t count_occupied(const lp_map_builder *builder)
{
    const lp_field *field = builder->field;
    if (builder->given.count)
        return count_given_pieces(builder);
    if (!builder->tracks_squares || builder->countable)
        return (int64_t)(lp_set_count(&builder->query->cleared) +
                         lp_set_count(&builder->query->movers));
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

bool lp_map_add_square(leaper_map *map, leaper_square square, int64_t cost,
                       const leaper_square *next)
{
    const lp_spot spot = lp_spot_of(&map->strips, lp_point_at(square));
    if (!enter(map, spot, cost) || !count_squares(map, 1, cost))
        return false;
    return !map->has_next || !next ||
           lp_map_put_next(map, spot, lp_spot_of(&map->strips, lp_point_at(*next)));
}

bool lp_map_unpack(leaper_map *map)
{
    for (size_t i = 0; i < map->packed.tiles.count; i++) {
        const size_t tile = map->packed.tiles.items[i];
        uint32_t *page = lp_page_for(&map->grid, tile);
        if (!page)
            return false;
        uint32_t moves[LP_TILE_SIDE][LP_TILE_SIDE];
        lp_map_read_moves(map, tile * LP_TILE_SQUARES, LP_TILE_SIDE, moves);
        memcpy(page, moves, sizeof moves);
    }
    lp_pages_release(&map->packed);
    return true;
}

void lp_map_frame(leaper_map *map, leaper_square top_left, int64_t margin)
{
    map->margin = margin;
    map->rows = map->strips.rows - 2 * margin;
    map->cols = map->strips.cols - 2 * margin;
    map->top_left = (leaper_square){top_left.row + margin, top_left.col + margin};
}

static int compare_costs(const void *first, const void *second)
{
    const lp_cost a = ((const lp_landing *)first)->cost;
    const lp_cost b = ((const lp_landing *)second)->cost;
    return (a > b) - (a < b);
}

/* A piece that is a target has its value even if it cannot be captured. Among initial values, so
 * does a victim on an empty square. */
static bool list_given(lp_map_builder *builder, const lp_space *space, const leaper_set *targets)
{
    const lp_field *field = builder->field;
    lp_initial_cursor initial = lp_initial_cursor_of(space);
    for (size_t i = 0; i < targets->chunks.count; i++) {
        lp_chunk given = lp_chunk_of_kinds(field->board, targets->chunks.items[i], LP_PIECE);
        if (lp_has_initial_values(space))
            given.bits |= lp_set_share(&space->query->victims, targets->chunks.items[i]);
        while (given.bits) {
            const leaper_square square = {given.row, given.col + lp_take_bit(&given.bits)};
            const lp_spot spot = lp_spot_of(&field->strips, lp_point_at(square));
            if (!LP_PUSH(&builder->given,
                         (lp_landing){spot, lp_initial_value_of(&initial, square)}))
                return false;
        }
    }
    if (lp_has_initial_values(space))
        lp_sort(builder->given.items, builder->given.count, sizeof(lp_landing), compare_costs);
    return true;
}

leaper_status lp_map_begin(lp_map_builder *builder, const lp_space *space, lp_field *field,
                           const leaper_set *targets, uint32_t flags, leaper_map *map,
                           leaper_error *error)
{
    const leaper_piece *piece = space->context->piece;
    *builder = (lp_map_builder){
        .observer = {.start = start, .see_nodes = see_nodes, .see_tiles = see_tiles},
        .map = map,
        .query = space->query,
        .field = field,
        .counted = lp_problem_of(space, targets ? LP_BACKWARD : LP_FORWARD).target_states,
        .tracks_squares =
            piece->states > 1 || piece->lands_by_label || lp_has_initial_values(space)};
    map->strips = field->strips;
    map->has_costs = space->query->has_costs;
    map->has_grid = !(flags & LEAPER_MAP_SUMMARY);
    map->has_next = targets && flags & LEAPER_MAP_NEXT && map->has_grid;
    map->grid.item_size = map->has_costs ? sizeof(uint64_t) : sizeof(uint32_t);
    map->packed.item_size = 1;
    map->next.item_size = sizeof(lp_spot);
    lp_map_frame(map, (leaper_square){0, 0}, 0);
    if (targets)
        LP_TRY(lp_allocated(list_given(builder, space, targets), error));
    if (!targets || !piece->lands_by_label)
        return LEAPER_OK;
    builder->countable = lp_field_plane_of(field, (lp_feature){.kinds = LP_EMPTY | LP_VICTIM});
    return lp_allocated(builder->countable, error);
}

leaper_status lp_map_end(lp_map_builder *builder, leaper_status status, leaper_error *error)
{
    if (status == LEAPER_OK)
        status = lp_allocated(enter_given(builder, (lp_cost)builder->query->limit), error);
    if (status == LEAPER_OK)
        builder->map->occupied = count_occupied(builder);
    lp_visited_release(&builder->seen);
    lp_free(builder->given.items);
    return builder->is_too_far
               ? LP_FAIL(error, LEAPER_OVER_LIMIT, "a map holds distances below 2^32 - 1")
               : status;
}
