#include "model/terrain.h"

static inline void copy_rows(const leaper_board *board, const lp_strips *strips, size_t size,
                             char *out)
{
    for (int32_t top = 0; top < board->rows; top += LP_TILE_SIDE)
        for (lp_point at = {top, 0}; at.col < board->cols; at.col += LP_TILE_SIDE)
            for (at.row = top; at.row < top + LP_TILE_SIDE; at.row++) {
                const char *row = lp_attribute_row(&board->terrains, at.row);
                char *to = out + lp_spot_of(strips, at) * size;
                if (row && at.col + LP_TILE_SIDE <= board->cols)
                    memcpy(to, row + (size_t)at.col * size, LP_TILE_SIDE * size);
                else if (row)
                    memcpy(to, row + (size_t)at.col * size, (size_t)(board->cols - at.col) * size);
            }
}

/* Keeps the least terrain in each lane of a vector. A stored 0 becomes the largest. */
static inline void lower(uint8_t *restrict lanes, const uint8_t *restrict stored)
{
    for (size_t i = 0; i < LP_TILE_SIDE; i++)
        lanes[i] = (uint8_t)(stored[i] - 1) < lanes[i] ? (uint8_t)(stored[i] - 1) : lanes[i];
}

/* Finds the least terrain, and the mean along a diagonal. */
static void survey(lp_terrain *terrain, const leaper_board *board)
{
    uint64_t sum = 0;
    uint8_t lanes[LP_TILE_SIDE];
    memset(lanes, UINT8_MAX, sizeof lanes);
    for (int32_t row = 0; row < board->rows; row++) {
        const uint8_t *bytes =
            board->terrains.is_wide ? NULL : lp_attribute_row(&board->terrains, row);
        int32_t col = 0;
        for (; bytes && col + LP_TILE_SIDE <= board->cols; col += LP_TILE_SIDE)
            lower(lanes, bytes + col);
        for (; col < board->cols && lp_attribute_row(&board->terrains, row); col++)
            terrain->least =
                (uint32_t)lp_min(terrain->least, lp_board_terrain(board, (lp_point){row, col}));
        sum += lp_board_terrain(board, (lp_point){row, row % board->cols});
    }
    for (size_t i = 0; i < LP_TILE_SIDE; i++)
        if (lanes[i] < UINT8_MAX)
            terrain->least = (uint32_t)lp_min(terrain->least, lanes[i]);
    terrain->mean = (uint32_t)(sum / (uint64_t)board->rows);
}

bool lp_terrain_prepare(lp_terrain *terrain, const leaper_board *board, const lp_strips *strips)
{
    if (terrain->bytes || terrain->words)
        return true;
    terrain->unit = terrain->least = terrain->mean =
        (uint32_t)lp_power_of_ten(board ? board->terrain_places : 0);
    if (!board || !board->has_terrain)
        return true;
    survey(terrain, board);
    if (board->terrains.is_wide)
        terrain->words = lp_large_alloc(lp_tile_count(strips), LP_TILE_SQUARES * sizeof(uint32_t));
    else
        terrain->bytes = lp_large_alloc(lp_tile_count(strips), LP_TILE_SQUARES);
    if (terrain->words)
        copy_rows(board, strips, sizeof(uint32_t), (char *)terrain->words);
    if (terrain->bytes)
        copy_rows(board, strips, 1, (char *)terrain->bytes);
    return terrain->bytes || terrain->words;
}

void lp_terrain_update(lp_terrain *terrain, const leaper_board *board, const lp_strips *strips,
                       lp_point point)
{
    const uint32_t stored = lp_attribute_get(&board->terrains, point.row, point.col);
    if (terrain->words || terrain->bytes)
        terrain->least = (uint32_t)lp_min(terrain->least, lp_board_terrain(board, point));
    if (terrain->words)
        terrain->words[lp_spot_of(strips, point)] = stored;
    if (terrain->bytes)
        terrain->bytes[lp_spot_of(strips, point)] = (uint8_t)stored;
}

void lp_terrain_release(lp_terrain *terrain)
{
    lp_large_free(terrain->bytes);
    lp_large_free(terrain->words);
}
