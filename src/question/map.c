#include "question/map.h"

#include "question/problem.h"

typedef struct mapper {
    leaper_map *map;
    lp_bitset seen; /* for a piece with states, which may come to a square in several */
} mapper;

/* Writes the frontier into the grid, and counts its squares that are new. */
static int64_t enter_nodes(mapper *m, const lp_engine *engine, const lp_node *nodes)
{
    int64_t fresh = 0;
    for (size_t i = 0; i < engine->width; i++) {
        const uint64_t square = lp_view_index(engine->view, (uint32_t)nodes[i]);
        if (m->seen.words && !lp_bitset_add(&m->seen, square))
            continue;
        fresh++;
        if (m->map->grid)
            m->map->grid[square] = (uint32_t)engine->level + 1;
    }
    return fresh;
}

static leaper_status enter_level(void *context, lp_engine *engine, leaper_error *error)
{
    mapper *m = context;
    int64_t fresh = (int64_t)engine->width;
    if (engine->level >= UINT32_MAX)
        return LP_FAIL(error, LEAPER_OVER_LIMIT, "a map holds distances below 2^32 - 1");
    if (m->map->grid || m->seen.words) {
        const lp_node *nodes = engine->ops->frontier(engine);
        if (!nodes)
            return LP_NO_MEMORY(error);
        fresh = enter_nodes(m, engine, nodes);
    }
    m->map->reached += fresh;
    return lp_allocated(LP_PUSH(&m->map->levels, fresh), error);
}

static leaper_status fill_map(leaper_search *search, uint32_t flags, lp_run *run, mapper *m,
                              leaper_error *error)
{
    const lp_view *view = &search->view;
    leaper_map *map = m->map;
    map->margin = lp_board_is_infinite(search->board) ? search->piece->leap_reach : 0;
    map->rows = view->board->rows - 2 * map->margin;
    map->cols = view->board->cols - 2 * map->margin;
    map->top_left =
        (leaper_square){view->top_left.row + map->margin, view->top_left.col + map->margin};
    if (!(flags & LEAPER_MAP_SUMMARY)) {
        map->grid = lp_large_alloc(lp_view_squares(view), sizeof *map->grid);
        LP_TRY(lp_allocated(map->grid, error));
    }
    if (search->piece->states > 1)
        LP_TRY(lp_allocated(lp_bitset_prepare(&m->seen, lp_view_squares(view)), error));
    run->consume = enter_level;
    run->context = m;
    LP_TRY(lp_drive(search, run, error));
    while (map->levels.count && map->levels.items[map->levels.count - 1] == 0)
        map->levels.count--;
    return LEAPER_OK;
}

leaper_status lp_map_posed(leaper_search *search, uint32_t flags, lp_run *run, leaper_map **map,
                           leaper_error *error)
{
    mapper m = {.map = lp_alloc(1, sizeof *m.map)};
    const leaper_status status =
        m.map ? fill_map(search, flags, run, &m, error) : LP_NO_MEMORY(error);
    run->context = NULL;
    lp_bitset_release(&m.seen);
    if (status != LEAPER_OK)
        leaper_map_free(m.map);
    *map = status == LEAPER_OK ? m.map : NULL;
    return status;
}

leaper_status leaper_search_map(leaper_search *search, leaper_square from, uint32_t flags,
                                leaper_map **map, leaper_error *error)
{
    *map = NULL;
    lp_run run = {0};
    LP_TRY(lp_pose_sweep(search, from, error));
    return lp_map_posed(search, flags, &run, map, error);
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
    return (int64_t)map->levels.count - 1;
}

int64_t leaper_map_level(const leaper_map *map, int64_t moves)
{
    return (uint64_t)moves < map->levels.count ? map->levels.items[moves] : 0;
}

bool leaper_map_row(const leaper_map *map, int64_t row, int64_t *distances)
{
    if (!map->grid || row < 0 || row >= map->rows)
        return false;
    const uint32_t *stored =
        map->grid + (row + map->margin) * (map->cols + 2 * map->margin) + map->margin;
    for (int64_t col = 0; col < map->cols; col++)
        distances[col] = (int64_t)stored[col] - 1;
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
