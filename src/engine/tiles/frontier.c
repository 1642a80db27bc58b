#include "engine/tiles/frontier.h"

/* A tile may get several patches. They only serve to wake its neighbours, so that does no harm. */
bool lp_patches_from_spots(lp_wave *wave)
{
    lp_patches *patches = &wave->patches;
    const size_t count = wave->spots.count;
    if (!LP_RESERVE(&patches->tiles, count) || !LP_RESERVE(&patches->squares, count))
        return false;
    patches->tiles.count = count;
    for (size_t i = 0; i < count; i++) {
        const lp_spot spot = wave->spots.items[i];
        patches->tiles.items[i] = (uint32_t)(spot / LP_TILE_SQUARES);
        patches->squares.items[i] = (lp_tile){{0}};
        lp_plane_put(patches->squares.items[i].rows, spot % LP_TILE_SQUARES, true);
    }
    return true;
}

/* Writes `first` + row * `row_step` + column for each square of a tile, and returns the end. */
static uint64_t *list_squares(const lp_tile *tile, uint64_t first, uint64_t row_step, uint64_t *out)
{
    for (size_t row = 0; row < LP_TILE_SIDE; row += 4) {
        const uint16_t *rows = tile->rows + row;
        uint64_t bits =
            rows[0] | (uint64_t)rows[1] << 16 | (uint64_t)rows[2] << 32 | (uint64_t)rows[3] << 48;
        while (bits) {
            const uint32_t bit = lp_take_bit(&bits);
            *out++ = first + (row + bit / LP_TILE_SIDE) * row_step + bit % LP_TILE_SIDE;
        }
    }
    return out;
}

bool lp_spots_from_patches(lp_wave *wave, uint64_t width)
{
    const lp_patches *patches = &wave->patches;
    if (!LP_RESERVE(&wave->spots, width))
        return false;
    wave->spots.count = width;
    lp_spot *out = wave->spots.items;
    for (size_t i = 0; i < patches->tiles.count; i++)
        out = list_squares(&patches->squares.items[i],
                           (lp_spot)patches->tiles.items[i] * LP_TILE_SQUARES, LP_TILE_SIDE, out);
    return true;
}

bool lp_nodes_from_patches(const lp_wave *wave, uint64_t width, lp_nodes *nodes)
{
    const lp_patches *patches = &wave->patches;
    if (!LP_RESERVE(nodes, width))
        return false;
    lp_node *out = nodes->items;
    for (size_t i = 0; i < patches->tiles.count; i++) {
        const lp_point corner =
            lp_spot_point(&wave->strips, (lp_spot)patches->tiles.items[i] * LP_TILE_SQUARES);
        out = list_squares(&patches->squares.items[i], lp_node_at(corner, 0),
                           lp_node_at((lp_point){1, 0}, 0), out);
    }
    return true;
}

bool lp_nodes_from_spots(const lp_wave *wave, lp_nodes *nodes)
{
    if (!LP_RESERVE(nodes, wave->spots.count))
        return false;
    for (size_t i = 0; i < wave->spots.count; i++)
        nodes->items[i] = lp_node_at(lp_spot_point(&wave->strips, wave->spots.items[i]), 0);
    return true;
}
