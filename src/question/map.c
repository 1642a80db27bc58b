#include "question/map.h"

#include "question/infinite/window.h"
#include "question/solve.h"

typedef struct mapper {
    lp_observer observer;
    leaper_map *map;
    const lp_strips *strips;
    const lp_states *counted;
    lp_marks seen; /* only for a piece with states, which may come to a square in several */
    bool has_states;
    bool is_too_far;
} mapper;

static bool start(lp_observer *observer, const lp_strips *strips)
{
    mapper *m = (mapper *)observer;
    leaper_map *map = m->map;
    if (map->grid && map->reached)
        memset(map->grid, 0, (size_t)strips->rows * (size_t)strips->cols * sizeof *map->grid);
    map->reached = map->farthest = 0;
    map->levels.count = 0;
    m->strips = strips;
    return !m->has_states || lp_marks_prepare(&m->seen, strips);
}

static bool add_squares(mapper *m, uint64_t count, int64_t cost)
{
    leaper_map *map = m->map;
    m->is_too_far |= cost >= UINT32_MAX;
    if (count == 0)
        return true;
    if (m->is_too_far || !LP_EXTEND(&map->levels, (uint64_t)cost + 1))
        return false;
    map->levels.items[cost] += (int64_t)count;
    map->reached += (int64_t)count;
    map->farthest = cost;
    return true;
}

static uint32_t *entry_at(const mapper *m, lp_spot spot)
{
    const lp_point point = lp_spot_point(m->strips, spot);
    return m->map->grid + (int64_t)point.row * m->strips->cols + point.col;
}

static bool see_nodes(lp_observer *observer, const lp_node *nodes, size_t count, int64_t cost)
{
    mapper *m = (mapper *)observer;
    uint64_t fresh = count;
    for (size_t i = 0; i < count && (m->has_states || m->map->grid); i++) {
        const lp_spot spot = lp_node_spot(nodes[i]);
        if (m->has_states &&
            !(m->counted->has[lp_node_state(nodes[i])] && lp_marks_add(&m->seen, spot)))
            fresh--;
        else if (m->map->grid)
            *entry_at(m, spot) = (uint32_t)cost + 1;
    }
    return add_squares(m, fresh, cost);
}

static void enter_tile(const mapper *m, size_t tile, const lp_tile *squares, int64_t cost)
{
    uint64_t spots[LP_TILE_SQUARES];
    uint32_t *corner = entry_at(m, (lp_spot)tile * LP_TILE_SQUARES);
    const uint64_t *end = lp_list_tile(squares, 0, spots);
    for (const uint64_t *spot = spots; spot < end; spot++)
        corner[*spot / LP_TILE_SIDE * (uint64_t)m->strips->cols + *spot % LP_TILE_SIDE] =
            (uint32_t)cost + 1;
}

static bool see_patches(lp_observer *observer, uint32_t state, const lp_patches *patches,
                        int64_t cost)
{
    mapper *m = (mapper *)observer;
    uint64_t fresh = m->has_states ? 0 : patches->width;
    if (!m->counted->has[state])
        return true;
    for (size_t i = 0; i < patches->tiles.count && (m->has_states || m->map->grid); i++) {
        lp_tile squares = patches->squares.items[i];
        if (m->has_states)
            fresh += lp_marks_add_tile(&m->seen, patches->tiles.items[i], &squares);
        if (m->map->grid)
            enter_tile(m, patches->tiles.items[i], &squares, cost);
    }
    return add_squares(m, fresh, cost);
}

static leaper_status lay_out(const leaper_search *search, uint32_t flags, leaper_map *map,
                             leaper_error *error)
{
    const lp_strips *strips = lp_search_strips(search);
    const leaper_square top_left = search->query.top_left;
    map->margin = lp_board_is_infinite(search->board) ? search->piece->leap_reach : 0;
    map->rows = strips->rows - 2 * map->margin;
    map->cols = strips->cols - 2 * map->margin;
    map->top_left = (leaper_square){top_left.row + map->margin, top_left.col + map->margin};
    if (flags & LEAPER_MAP_SUMMARY)
        return LEAPER_OK;
    map->grid = lp_large_alloc((uint64_t)strips->rows * (uint64_t)strips->cols, sizeof *map->grid);
    return lp_allocated(map->grid, error);
}

static leaper_status sweep(leaper_search *search, lp_direction direction, leaper_map *map,
                           leaper_error *error)
{
    const lp_problem problem = lp_problem_of(search, direction, false);
    mapper m = {.observer = {start, see_nodes, see_patches},
                .map = map,
                .counted = problem.target_states,
                .has_states = search->piece->states > 1};
    lp_result result = {0};
    const leaper_status status =
        lp_drive(&search->driver, direction, &problem, &m.observer, &result, error);
    lp_marks_release(&m.seen);
    return m.is_too_far ? LP_FAIL(error, LEAPER_OVER_LIMIT, "a map holds distances below 2^32 - 1")
                        : status;
}

leaper_status lp_map(leaper_search *search, lp_direction direction, const leaper_set *squares,
                     uint32_t flags, leaper_map **map, leaper_error *error)
{
    const bool is_forward = direction == LP_FORWARD;
    *map = NULL;
    if (lp_board_is_infinite(search->board))
        LP_TRY(lp_frame_sweep(search, squares, error));
    LP_TRY(lp_pose(search, is_forward ? squares : NULL, is_forward ? NULL : squares, error));
    leaper_map *made = lp_alloc(1, sizeof *made);
    leaper_status status = made ? lay_out(search, flags, made, error) : LP_NO_MEMORY(error);
    if (status == LEAPER_OK)
        status = sweep(search, direction, made, error);
    if (status == LEAPER_OK)
        *map = made;
    else
        leaper_map_free(made);
    return status;
}

leaper_status leaper_search_map(leaper_search *search, leaper_square from, uint32_t flags,
                                leaper_map **map, leaper_error *error)
{
    *map = NULL;
    LP_TRY(lp_search_take_pair(search, from, from, error));
    return lp_search_finish(search,
                            lp_map(search, LP_FORWARD, &search->singles[0], flags, map, error));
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

void leaper_map_free(leaper_map *map)
{
    if (!map)
        return;
    lp_large_free(map->grid);
    lp_free(map->levels.items);
    lp_free(map);
}
