#include "space/map/map.h"

#include "question/route.h"
#include "space/grid/next_squares.h"
#include "space/map/builder.h"

static void lay_out(const lp_space *space, uint32_t flags, leaper_map *map)
{
    const lp_scratch *scratch = space->scratch;
    const lp_strips *strips = &space->field->strips;
    map->margin = scratch->window ? scratch->piece->grid_leap_reach : 0;
    map->rows = strips->rows - 2 * map->margin;
    map->cols = strips->cols - 2 * map->margin;
    map->top_left =
        (leaper_square){space->top_left.row + map->margin, space->top_left.col + map->margin};
    map->has_costs = space->query->has_costs;
    map->strips = *strips;
    map->has_grid = !(flags & LEAPER_MAP_SUMMARY);
    map->grid.item_size = map->has_costs ? sizeof(uint64_t) : sizeof(uint32_t);
    map->next.item_size = sizeof(lp_spot);
}

static leaper_status sweep(lp_space *space, lp_direction direction, lp_map_builder *builder,
                           leaper_error *error)
{
    builder->counted = lp_problem_of(space, direction).target_states;
    builder->tracks_squares =
        space->scratch->piece->states > 1 || space->scratch->piece->lands_by_label;
    const leaper_status status = space->ops->sweep(space, direction, &builder->observer, error);
    if (status == LEAPER_OK)
        builder->map->occupied = lp_count_occupied(builder, space);
    lp_map_builder_release(builder);
    return builder->is_too_far
               ? LP_FAIL(error, LEAPER_OVER_LIMIT, "a map holds distances below 2^32 - 1")
               : status;
}

static bool can_end_at_once(const lp_space *space)
{
    const lp_states *starts = lp_start_states(space);
    for (size_t i = 0; i < starts->list.count; i++)
        if (space->scratch->states.ends.has[starts->list.items[i]])
            return true;
    return false;
}

/* Gives a square of a flow field its distance by a search of its own. */
static leaper_status add_solved(leaper_search *search, leaper_square from,
                                const leaper_set *targets, lp_map_builder *builder,
                                leaper_error *error)
{
    const lp_settings settings = lp_map_settings(search);
    leaper_map *map = builder->map;
    lp_chunk room;
    const leaper_set start = lp_set_of_one(from, &room);
    lp_space *space = NULL;
    LP_TRY(lp_search_open(search, &settings, &start, targets, &space, error));
    LP_TRY(lp_space_solve(space, LP_ONE_ROUTE, error));
    if (space->result.cost < 0)
        return LEAPER_OK;
    leaper_route route = {0};
    leaper_status status = lp_find_route(space, 0, &route, error);
    if (status == LEAPER_OK)
        status = lp_allocated(lp_map_builder_add(builder, lp_point_at(from), route.cost), error);
    if (status == LEAPER_OK && map->has_next)
        status = lp_allocated(
            lp_map_put_next(map, lp_spot_of(&map->strips, lp_point_at(from)),
                            lp_spot_of(&map->strips, lp_point_at(leaper_route_square(&route, 1)))),
            error);
    lp_route_release(&route);
    return status;
}

/* An empty square on which a victim stands has none once a route starts there. If that route has
 * moves to make, the sweep cannot tell them. */
static leaper_status add_victims(leaper_search *search, const leaper_set *targets,
                                 lp_map_builder *builder, leaper_error *error)
{
    leaper_set victims = {0};
    leaper_status status = lp_allocated(lp_set_copy(&victims, &search->query.victims), error);
    for (lp_set_cursor at = {.set = &victims}; status == LEAPER_OK && lp_set_next(&at);)
        if (leaper_board_kind(search->scratch.board, at.square) == LEAPER_EMPTY)
            status = add_solved(search, at.square, targets, builder, error);
    lp_set_release(&victims);
    return status;
}

/* A piece that is a target has 0, even if it cannot be captured. */
static leaper_status sweep_back(lp_space *space, const leaper_set *targets, lp_map_builder *builder,
                                leaper_error *error)
{
    leaper_set pieces = {0};
    bool enough_memory = true;
    for (size_t i = 0; i < targets->chunks.count && enough_memory; i++)
        enough_memory = lp_set_add_chunk(
            &pieces, lp_chunk_of_kinds(space->scratch->board, targets->chunks.items[i], LP_PIECE));
    if (space->scratch->piece->lands_by_label) {
        builder->countable =
            lp_field_plane_of(space->field, (lp_feature){.kinds = LP_EMPTY | LP_VICTIM});
        enough_memory = enough_memory && builder->countable;
    }
    builder->given = lp_set_is_empty(&pieces) ? NULL : &pieces;
    const leaper_status status =
        enough_memory ? sweep(space, LP_BACKWARD, builder, error) : LP_NO_MEMORY(error);
    builder->given = NULL;
    lp_set_release(&pieces);
    return status;
}

static leaper_status fill_map(leaper_search *search, lp_direction direction,
                              const leaper_set *squares, uint32_t flags, leaper_map *map,
                              leaper_error *error)
{
    const lp_settings settings = lp_map_settings(search);
    const bool is_forward = direction == LP_FORWARD;
    lp_map_builder builder = lp_map_builder_for(map);
    lp_space *space = NULL;
    if (!is_forward && lp_board_is_infinite(search->scratch.board))
        return lp_refuse_infinite("a flow field", error);
    LP_TRY(lp_search_open(search, &settings, is_forward ? squares : NULL,
                          is_forward ? NULL : squares, &space, error));
    lay_out(space, flags, map);
    if (is_forward)
        return sweep(space, LP_FORWARD, &builder, error);
    map->has_next = flags & LEAPER_MAP_NEXT && map->has_grid;
    if (map->has_next && lp_flow_needs_nodes(search->scratch.piece))
        builder.also = &search->scratch.left.observer;
    LP_TRY(sweep_back(space, squares, &builder, error));
    if (map->has_next)
        LP_TRY(lp_find_next_squares(space, map, error));
    return can_end_at_once(space) ? LEAPER_OK : add_victims(search, squares, &builder, error);
}

static leaper_status make_map(leaper_search *search, lp_direction direction,
                              const leaper_set *squares, uint32_t flags, leaper_map **map,
                              leaper_error *error)
{
    leaper_map *made = lp_alloc(1, sizeof *made);
    const leaper_status status =
        made ? fill_map(search, direction, squares, flags, made, error) : LP_NO_MEMORY(error);
    if (status != LEAPER_OK)
        leaper_map_free(made);
    *map = status == LEAPER_OK ? made : NULL;
    return lp_search_finish(search, status);
}

leaper_status leaper_search_map_from(leaper_search *search, const leaper_set *from, uint32_t flags,
                                     leaper_map **map, leaper_error *error)
{
    return make_map(search, LP_FORWARD, from, flags, map, error);
}

leaper_status leaper_search_map_to(leaper_search *search, const leaper_set *to, uint32_t flags,
                                   leaper_map **map, leaper_error *error)
{
    return make_map(search, LP_BACKWARD, to, flags, map, error);
}

leaper_status leaper_search_map(leaper_search *search, leaper_square from, uint32_t flags,
                                leaper_map **map, leaper_error *error)
{
    lp_pair pair;
    lp_pair_make(&pair, from, from);
    return leaper_search_map_from(search, &pair.from, flags, map, error);
}
