/* Reading a finished map. */
#include "space/map/map.h"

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

static lp_spot spot_in(const leaper_map *map, int64_t row, int64_t col)
{
    return lp_spot_of(&map->strips,
                      lp_point_at((leaper_square){row + map->margin, col + map->margin}));
}

static leaper_square square_of(const leaper_map *map, lp_point point)
{
    return (leaper_square){map->top_left.row + point.row - map->margin,
                           map->top_left.col + point.col - map->margin};
}

bool leaper_map_row(const leaper_map *map, int64_t row, int64_t *distances)
{
    if (!map->has_grid || row < 0 || row >= map->rows)
        return false;
    for (int64_t col = 0; col < map->cols;) {
        lp_spot spot = spot_in(map, row, col);
        const void *page = lp_page_of(&map->grid, lp_tile_at(spot));
        const int64_t end = lp_min(map->cols, col + LP_TILE_SIDE - (int64_t)(spot % LP_TILE_SIDE));
        for (; col < end; col++)
            distances[col] = page ? lp_map_item(map, page, spot++ % LP_TILE_SQUARES) : -1;
    }
    return true;
}

bool leaper_map_distances(const leaper_map *map, int64_t *distances)
{
    for (int64_t row = 0; row < map->rows && map->has_grid; row++)
        (void)leaper_map_row(map, row, distances + row * map->cols);
    return map->has_grid;
}

lp_rectangle lp_map_extent(const leaper_map *map, int32_t reach)
{
    lp_rectangle box = {map->strips.rows, map->strips.cols, -1, -1};
    for (size_t i = 0; i < map->grid.tiles.count; i++) {
        const lp_point corner =
            lp_spot_point(&map->strips, (lp_spot)map->grid.tiles.items[i] * LP_TILE_SQUARES);
        box = (lp_rectangle){
            (int32_t)lp_min(box.top, lp_max(corner.row - reach, 0)),
            (int32_t)lp_min(box.left, lp_max(corner.col - reach, 0)),
            (int32_t)lp_max(box.bottom,
                            lp_min(corner.row + LP_TILE_SIDE + reach, map->strips.rows) - 1),
            (int32_t)lp_max(box.right,
                            lp_min(corner.col + LP_TILE_SIDE + reach, map->strips.cols) - 1)};
    }
    return box;
}

bool leaper_map_squares(const leaper_map *map, leaper_square *squares)
{
    const lp_rectangle box = lp_map_extent(map, 0);
    for (lp_point at = {box.top, 0}; at.row <= box.bottom; at.row++)
        for (at.col = box.left; at.col <= box.right; at.col += LP_TILE_SIDE) {
            const lp_spot first = lp_spot_of(&map->strips, at);
            const void *page = lp_page_of(&map->grid, lp_tile_at(first));
            for (int32_t i = 0; page && i < LP_TILE_SIDE; i++)
                if (lp_map_item(map, page, first % LP_TILE_SQUARES + (size_t)i) >= 0)
                    *squares++ = square_of(map, (lp_point){at.row, at.col + i});
        }
    return map->has_grid;
}

static bool locate(const leaper_map *map, leaper_square square, lp_spot *spot)
{
    const uint64_t row = (uint64_t)square.row - (uint64_t)map->top_left.row;
    const uint64_t col = (uint64_t)square.col - (uint64_t)map->top_left.col;
    if (row >= (uint64_t)map->rows || col >= (uint64_t)map->cols)
        return false;
    *spot = spot_in(map, (int64_t)row, (int64_t)col);
    return true;
}

int64_t leaper_map_distance(const leaper_map *map, leaper_square square)
{
    lp_spot spot = 0;
    return locate(map, square, &spot) ? lp_map_distance_at(map, spot) : -1;
}

bool leaper_map_next(const leaper_map *map, leaper_square square, leaper_square *next)
{
    lp_spot spot = 0;
    if (!locate(map, square, &spot) || !lp_map_next_at(map, spot))
        return false;
    *next = square_of(map, lp_spot_point(&map->strips, lp_map_next_at(map, spot)));
    return true;
}

static void copy_next_row(const leaper_map *map, int64_t row, leaper_square *next)
{
    const leaper_map own = *map; /* which the stores cannot be taken to change */
    for (int64_t col = 0; col < own.cols;) {
        lp_spot spot = spot_in(&own, row, col);
        const lp_spot *page = lp_page_of(&own.next, lp_tile_at(spot));
        const int64_t end = lp_min(own.cols, col + LP_TILE_SIDE - (int64_t)(spot % LP_TILE_SIDE));
        for (; col < end; col++) {
            const lp_spot to = page ? page[spot++ % LP_TILE_SQUARES] : 0;
            const leaper_square square = square_of(&own, lp_spot_point(&own.strips, to));
            const int64_t none = -(int64_t)(to == 0);
            next[col] = (leaper_square){square.row | none, square.col | none};
        }
    }
}

bool leaper_map_next_squares(const leaper_map *map, leaper_square *next)
{
    for (int64_t row = 0; row < map->rows && map->has_next; row++)
        copy_next_row(map, row, next + row * map->cols);
    return map->has_next;
}

void leaper_map_free(leaper_map *map)
{
    if (!map)
        return;
    lp_pages_release(&map->grid);
    lp_pages_release(&map->next);
    lp_free(map->levels.items);
    lp_free(map);
}
