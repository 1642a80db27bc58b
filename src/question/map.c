#include "question/map.h"

#include "question/flow.h"
#include "question/map_builder.h"
#include "question/solve.h"
#include "space/infinite/window.h"
#include "space/positions/positions.h"

static leaper_status lay_out(const leaper_search *search, uint32_t flags, leaper_map *map,
                             leaper_error *error)
{
    const lp_strips *strips = lp_search_strips(search);
    const leaper_square top_left = search->query.top_left;
    map->margin = lp_board_is_infinite(search->board) ? search->piece->leap_reach : 0;
    map->rows = strips->rows - 2 * map->margin;
    map->cols = strips->cols - 2 * map->margin;
    map->top_left = (leaper_square){top_left.row + map->margin, top_left.col + map->margin};
    map->has_costs = leaper_search_has_costs(search);
    if (flags & LEAPER_MAP_SUMMARY)
        return LEAPER_OK;
    map->grid = lp_large_alloc((uint64_t)strips->rows * (uint64_t)strips->cols,
                               map->has_costs ? sizeof(uint64_t) : sizeof(uint32_t));
    return lp_allocated(map->grid, error);
}

static leaper_status sweep(leaper_search *search, lp_direction direction, lp_map_builder *builder,
                           leaper_error *error)
{
    const lp_problem problem = lp_problem_of(search, direction, false);
    lp_result result = {0};
    builder->counted = problem.target_states;
    builder->has_states = search->piece->states > 1;
    const leaper_status status =
        lp_drive(&search->driver, direction, &problem, &builder->observer, &result, error);
    lp_map_builder_release(builder);
    return builder->is_too_far
               ? LP_FAIL(error, LEAPER_OVER_LIMIT, "a map holds distances below 2^32 - 1")
               : status;
}

static bool can_end_at_once(const leaper_search *search)
{
    const lp_states *starts = lp_start_states(search);
    for (size_t i = 0; i < starts->list.count; i++)
        if (search->states.ends.has[starts->list.items[i]])
            return true;
    return false;
}

static leaper_status add_solved(leaper_search *search, leaper_square from,
                                const leaper_set *targets, lp_map_builder *builder,
                                leaper_error *error)
{
    leaper_map *map = builder->map;
    leaper_set start = {0};
    leaper_route route = {0};
    leaper_status status = lp_set_add(&start, from)
                               ? lp_plain_route(search, &start, targets, 0, &route, error)
                               : LP_NO_MEMORY(error);
    if (status == LEAPER_OK && route.cost >= 0) {
        status = lp_allocated(lp_map_builder_add(builder, lp_point_at(from), route.cost), error);
        if (map->next)
            map->next[lp_map_index(map, lp_point_at(from))] =
                lp_point_at(leaper_route_square(&route, 1));
    }
    lp_route_release(&route);
    lp_set_release(&start);
    return status;
}

/* An empty square on which a victim stands has none once a route starts there. If that route has
 * moves to make, it takes a search of its own. */
static leaper_status add_victims(leaper_search *search, const leaper_set *targets,
                                 lp_map_builder *builder, leaper_error *error)
{
    leaper_set victims = {0};
    leaper_status status = lp_allocated(lp_set_copy(&victims, &search->query.victims), error);
    for (lp_set_cursor at = {.set = &victims}; status == LEAPER_OK && lp_set_next(&at);)
        if (leaper_board_kind(search->board, at.square) == LEAPER_EMPTY)
            status = add_solved(search, at.square, targets, builder, error);
    lp_set_release(&victims);
    return status;
}

/* A piece that is a target has 0, even if it cannot be captured. */
static leaper_status sweep_back(leaper_search *search, const leaper_set *targets, bool wants_next,
                                leaper_map *map, leaper_error *error)
{
    lp_map_builder builder = lp_map_builder_for(map);
    leaper_set pieces = {0};
    bool enough_memory = true;
    if (search->piece->has_callback)
        LP_TRY(lp_driver_log_all(&search->driver, lp_start_states(search), error));
    for (size_t i = 0; i < targets->chunks.count && enough_memory; i++)
        enough_memory = lp_set_add_chunk(
            &pieces, lp_chunk_of_kinds(search->board, targets->chunks.items[i], LP_PIECE));
    if (search->piece->lands_by_label)
        enough_memory &=
            (builder.countable = lp_field_plane_of(
                 &search->driver.field, (lp_feature){.kinds = LP_EMPTY | LP_VICTIM})) != NULL;
    builder.given = lp_set_is_empty(&pieces) ? NULL : &pieces;
    builder.also = wants_next ? &search->solution.left.observer : NULL;
    const leaper_status status =
        enough_memory ? sweep(search, LP_BACKWARD, &builder, error) : LP_NO_MEMORY(error);
    lp_set_release(&pieces);
    LP_TRY(status);
    if (wants_next)
        LP_TRY(lp_find_next_squares(search, map, error));
    return can_end_at_once(search) ? LEAPER_OK : add_victims(search, targets, &builder, error);
}

static leaper_status fill_map(leaper_search *search, lp_direction direction,
                              const leaper_set *squares, uint32_t flags, leaper_map *map,
                              leaper_error *error)
{
    const bool is_forward = direction == LP_FORWARD;
    if (lp_board_is_infinite(search->board))
        LP_TRY(is_forward ? lp_frame_sweep(search, squares, error)
                          : lp_refuse_infinite("a flow field", error));
    LP_TRY(lp_set_up(search, is_forward ? squares : NULL, is_forward ? NULL : squares, error));
    LP_TRY(lay_out(search, flags, map, error));
    if (search->objectives.guards.count)
        return lp_position_map(search, is_forward ? squares : NULL, is_forward ? NULL : squares,
                               (flags & LEAPER_MAP_NEXT) && map->grid, map, error);
    if (!is_forward)
        return sweep_back(search, squares, (flags & LEAPER_MAP_NEXT) && map->grid, map, error);
    lp_map_builder builder = lp_map_builder_for(map);
    return sweep(search, LP_FORWARD, &builder, error);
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
    *map = NULL;
    LP_TRY(lp_search_take_pair(search, from, from, error));
    return leaper_search_map_from(search, &search->singles[0], flags, map, error);
}

int64_t leaper_map_rows(const leaper_map *map)
{
    return map->rows;
}

int64_t leaper_map_cols(const leaper_map *map)
{
    return map->cols;
}

leaper_square leaper_map_corner(const leaper_map *map)
{
    return map->top_left;
}

int64_t leaper_map_reached(const leaper_map *map)
{
    return map->reached;
}

int64_t leaper_map_farthest(const leaper_map *map)
{
    return map->farthest;
}

int64_t leaper_map_level(const leaper_map *map, int64_t moves)
{
    return (uint64_t)moves < map->levels.count ? map->levels.items[moves] : 0;
}

bool leaper_map_row(const leaper_map *map, int64_t row, int64_t *distances)
{
    if (!map->grid || row < 0 || row >= map->rows)
        return false;
    for (int64_t col = 0; col < map->cols; col++)
        distances[col] = lp_map_distance(
            map, lp_point_at((leaper_square){row + map->margin, col + map->margin}));
    return true;
}

/* Finds a square of the map in its grid. */
static bool locate(const leaper_map *map, leaper_square square, lp_point *point)
{
    const uint64_t row = (uint64_t)square.row - (uint64_t)map->top_left.row;
    const uint64_t col = (uint64_t)square.col - (uint64_t)map->top_left.col;
    if (!map->grid || row >= (uint64_t)map->rows || col >= (uint64_t)map->cols)
        return false;
    *point = lp_point_at((leaper_square){(int64_t)row + map->margin, (int64_t)col + map->margin});
    return true;
}

int64_t leaper_map_distance(const leaper_map *map, leaper_square square)
{
    lp_point point;
    return locate(map, square, &point) ? lp_map_distance(map, point) : -1;
}

bool leaper_map_next(const leaper_map *map, leaper_square square, leaper_square *next)
{
    lp_point point;
    if (!map->next || !locate(map, square, &point) || map->next[lp_map_index(map, point)].row < 0)
        return false;
    *next = lp_square_at(map->next[lp_map_index(map, point)]);
    return true;
}

void leaper_map_free(leaper_map *map)
{
    if (!map)
        return;
    lp_large_free(map->grid);
    lp_free(map->next);
    lp_free(map->levels.items);
    lp_free(map);
}
