#include "question/map.h"

#include "question/flow.h"
#include "question/map_builder.h"
#include "question/route.h"

static leaper_status lay_out(const lp_space *space, uint32_t flags, leaper_map *map,
                             leaper_error *error)
{
    const lp_scratch *scratch = space->scratch;
    const lp_strips *strips = &space->field->strips;
    map->margin = scratch->window ? scratch->piece->leap_reach : 0;
    map->rows = strips->rows - 2 * map->margin;
    map->cols = strips->cols - 2 * map->margin;
    map->top_left =
        (leaper_square){space->top_left.row + map->margin, space->top_left.col + map->margin};
    map->has_costs = space->query->has_costs;
    if (flags & LEAPER_MAP_SUMMARY)
        return LEAPER_OK;
    map->grid = lp_large_alloc((uint64_t)strips->rows * (uint64_t)strips->cols,
                               map->has_costs ? sizeof(uint64_t) : sizeof(uint32_t));
    return lp_allocated(map->grid, error);
}

static leaper_status sweep(lp_space *space, lp_direction direction, lp_map_builder *builder,
                           leaper_error *error)
{
    builder->counted = lp_problem_of(space, direction).target_states;
    builder->tracks_squares =
        space->scratch->piece->states > 1 || space->scratch->piece->lands_by_label;
    const leaper_status status = space->ops->sweep(space, direction, &builder->observer, error);
    if (status == LEAPER_OK)
        builder->map->occupied = lp_count_occupied(builder, space->field);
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
    if (status == LEAPER_OK && map->next)
        map->next[lp_map_index(map, lp_point_at(from))] =
            lp_point_at(leaper_route_square(&route, 1));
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
    LP_TRY(lay_out(space, flags, map, error));
    if (is_forward)
        return sweep(space, LP_FORWARD, &builder, error);
    builder.also = flags & LEAPER_MAP_NEXT && map->grid ? &search->scratch.left.observer : NULL;
    LP_TRY(sweep_back(space, squares, &builder, error));
    if (builder.also)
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

int64_t leaper_map_unreached(const leaper_map *map, const leaper_board *board)
{
    int64_t empty = lp_board_is_infinite(board) ? map->rows * map->cols
                                                : leaper_board_count(board, LEAPER_EMPTY);
    for (lp_set_cursor wall = {.set = &board->far_walls}; lp_set_next(&wall);)
        empty -= (uint64_t)(wall.square.row - map->top_left.row) < (uint64_t)map->rows &&
                 (uint64_t)(wall.square.col - map->top_left.col) < (uint64_t)map->cols;
    return empty - (map->reached - map->occupied);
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
