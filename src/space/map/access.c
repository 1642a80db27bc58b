/* Reading a finished map. */
#include "space/map/router.h"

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

void lp_map_read_moves(const leaper_map *map, lp_spot first, size_t rows,
                       uint32_t out[][LP_TILE_SIDE])
{
    const lp_packed_tile *packed = lp_page_of(&map->packed, lp_tile_at(first));
    const uint32_t *page = lp_page_of(&map->grid, lp_tile_at(first));
    if (packed)
        lp_unpack_rows(packed, first / LP_TILE_SIDE % LP_TILE_SIDE, rows, out);
    else
        memset(out, 0, rows * sizeof *out);
    for (size_t row = 0; page && row < rows; row++)
        for (size_t col = 0; col < LP_TILE_SIDE; col++)
            out[row][col] |= page[first % LP_TILE_SQUARES + row * LP_TILE_SIDE + col];
}

/* The same for any map, as distances, into rows that are `stride` apart. */
static void read_block(const leaper_map *map, lp_spot first, size_t rows, int64_t *out,
                       size_t stride)
{
    uint32_t moves[LP_TILE_SIDE][LP_TILE_SIDE];
    const uint64_t *costs = map->has_costs ? lp_page_of(&map->grid, lp_tile_at(first)) : NULL;
    if (costs) {
        costs += first % LP_TILE_SQUARES;
        for (size_t row = 0; row < rows; row++, out += stride, costs += LP_TILE_SIDE)
            for (size_t col = 0; col < LP_TILE_SIDE; col++)
                out[col] = (int64_t)(costs[col] - 1);
        return;
    }
    lp_map_read_moves(map, first, rows, moves);
    for (size_t row = 0; row < rows; row++, out += stride)
        for (size_t col = 0; col < LP_TILE_SIDE; col++)
            out[col] = (int64_t)moves[row][col] - 1;
}

/* Reads some rows of the map that lie in one row of tiles. */
static void read_band(const leaper_map *map, int64_t row, size_t rows, int64_t *distances)
{
    const lp_spot spot = spot_in(map, row, 0);
    lp_spot first = spot - spot % LP_TILE_SIDE;
    for (int64_t col = (int64_t)first - (int64_t)spot; col < map->cols; col += LP_TILE_SIDE) {
        const int64_t left = lp_max(col, 0);
        const size_t width = (size_t)(lp_min(col + LP_TILE_SIDE, map->cols) - left);
        int64_t block[LP_TILE_SQUARES];
        if (width == LP_TILE_SIDE)
            read_block(map, first, rows, distances + col, (size_t)map->cols);
        else
            read_block(map, first, rows, block, LP_TILE_SIDE);
        for (size_t i = 0; width < LP_TILE_SIDE && i < rows; i++)
            memcpy(distances + i * (size_t)map->cols + left,
                   block + i * LP_TILE_SIDE + (left - col), width * sizeof *block);
        first += (lp_spot)map->strips.height * LP_TILE_SIDE;
    }
}

bool leaper_map_row(const leaper_map *map, int64_t row, int64_t *distances)
{
    if (!map->has_grid || row < 0 || row >= map->rows)
        return false;
    read_band(map, row, 1, distances);
    return true;
}

bool leaper_map_distances(const leaper_map *map, int64_t *distances)
{
    const int64_t layer_rows = map->strips.layer_rows;
    for (int64_t row = 0, rows = 0; row < map->rows && map->has_grid; row += rows) {
        const int64_t in_layer = (row + map->margin) % layer_rows;
        rows = lp_min(lp_min(LP_TILE_SIDE - in_layer % LP_TILE_SIDE, layer_rows - in_layer),
                      map->rows - row);
        read_band(map, row, (size_t)rows, distances + row * map->cols);
    }
    return map->has_grid;
}

static lp_rectangle extend(lp_rectangle box, const leaper_map *map, const lp_pages *pages,
                           int32_t reach)
{
    for (size_t i = 0; i < pages->tiles.count; i++) {
        const lp_point corner =
            lp_spot_point(&map->strips, (lp_spot)pages->tiles.items[i] * LP_TILE_SQUARES);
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

lp_rectangle lp_map_extent(const leaper_map *map, int32_t reach)
{
    const lp_rectangle none = {map->strips.rows, map->strips.cols, -1, -1};
    return extend(extend(none, map, &map->grid, reach), map, &map->packed, reach);
}

bool leaper_map_squares(const leaper_map *map, leaper_square *squares)
{
    const lp_rectangle box = lp_map_extent(map, 0);
    for (lp_point at = {box.top, 0}; at.row <= box.bottom; at.row++)
        for (at.col = box.left; at.col <= box.right; at.col += LP_TILE_SIDE) {
            int64_t distances[LP_TILE_SIDE];
            read_block(map, lp_spot_of(&map->strips, at), 1, distances, 0);
            for (int32_t i = 0; i < LP_TILE_SIDE; i++)
                if (distances[i] >= 0)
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
    lp_spot from = 0;
    if (!locate(map, square, &from))
        return false;
    lp_spot to = lp_map_next_at(map, from);
    if (!to && map->router)
        to = lp_route_from(map, from);
    if (to)
        *next = square_of(map, lp_spot_point(&map->strips, to));
    return to != 0;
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

/* The next squares that a map with a router stores are those of units. */
static void add_units(const leaper_map *map, leaper_square *next)
{
    for (size_t i = 0; i < map->next.tiles.count; i++)
        for (size_t k = 0; k < LP_TILE_SQUARES; k++) {
            const lp_spot from = (lp_spot)map->next.tiles.items[i] * LP_TILE_SQUARES + k;
            const lp_spot to = lp_map_next_at(map, from);
            const lp_point unit = lp_spot_point(&map->strips, from);
            if (to)
                next[unit.row * map->cols + unit.col] =
                    square_of(map, lp_spot_point(&map->strips, to));
        }
}

static void ask_router(const leaper_map *map, leaper_square *next)
{
    if (lp_route_from_all(map, next)) {
        add_units(map, next);
        return;
    }
    for (lp_point at = {0, 0}; at.row < map->rows; at.row++)
        for (at.col = 0; at.col < map->cols; at.col++, next++)
            if (!leaper_map_next(map, square_of(map, at), next))
                *next = (leaper_square){-1, -1};
}

bool leaper_map_next_squares(const leaper_map *map, leaper_square *next)
{
    if (map->router) {
        ask_router(map, next);
        return true;
    }
    for (int64_t row = 0; row < map->rows && map->has_next; row++)
        copy_next_row(map, row, next + row * map->cols);
    return map->has_next;
}

void leaper_map_free(leaper_map *map)
{
    if (!map)
        return;
    lp_router_free(map->router);
    lp_pages_release(&map->packed);
    lp_pages_release(&map->grid);
    lp_pages_release(&map->next);
    lp_free(map->levels.items);
    lp_free(map);
}
