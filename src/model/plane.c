#include "model/plane.h"

static int32_t whole_tiles(int64_t squares)
{
    return (int32_t)((squares + LP_TILE_SIDE - 1) / LP_TILE_SIDE);
}

/* A step's squares are at most twice the span from where it ends. */
static int32_t halo_depth(int32_t size, bool wraps, int32_t span)
{
    return wraps ? (int32_t)lp_min(2 * (int64_t)span, size / 2 + 1) : 0;
}

static int32_t padding(int32_t size, int32_t halo, int32_t span)
{
    if (halo) /* a step may also begin in it */
        return (2 * whole_tiles(halo) + 1) * LP_TILE_SIDE;
    return whole_tiles(lp_min(2 * (int64_t)span, size) + 1) * LP_TILE_SIDE;
}

lp_strips lp_strips_for(const leaper_board *board, leaper_wrap wrap, int32_t span)
{
    lp_strips strips = {.rows = board->rows, .cols = board->cols, .wrap = wrap};
    strips.halo = (lp_point){halo_depth(board->rows, wrap & LEAPER_WRAP_ROWS, span),
                             halo_depth(board->cols, wrap & LEAPER_WRAP_COLS, span)};
    /* A spare strip on each side: a shift reads two strips, and a spill may start above. */
    strips.pad = (lp_point){padding(board->rows, strips.halo.row, span),
                            padding(board->cols, strips.halo.col, span) + LP_TILE_SIDE};
    int64_t tiles = whole_tiles(board->rows + 2 * strips.pad.row);
    tiles += lp_modulo(2 - tiles, 4); /* an odd number of cache lines, to spread over cache sets */
    strips.height = (uint32_t)tiles * LP_TILE_SIDE;
    strips.reciprocal = (UINT64_C(1) << LP_RECIPROCAL_BITS) / (uint64_t)tiles + 1;
    strips.count = (uint32_t)whole_tiles(board->cols + 2 * strips.pad.col);
    return strips;
}

void lp_plane_put_words(uint16_t *plane, const lp_strips *strips, lp_point first,
                        const uint64_t *words, int32_t rows)
{
    uint16_t *out = plane + lp_spot_of(strips, first) / LP_TILE_SIDE;
    const size_t height = strips->height;
    const int32_t width = strips->cols - first.col;
    for (int32_t row = 0; row < rows; row++, out++) {
        uint64_t bits = words[row];
#pragma GCC unroll 4
        for (int32_t strip = 0; strip < 4; strip++, bits >>= LP_TILE_SIDE)
            if (strip * LP_TILE_SIDE < width)
                out[(size_t)strip * height] = (uint16_t)bits;
    }
}

uint64_t *lp_list_tile(const lp_tile *tile, uint64_t first, uint64_t *out)
{
    for (size_t row = 0; row < LP_TILE_SIDE; row += 4) {
        const uint16_t *rows = tile->rows + row;
        uint64_t bits =
            rows[0] | (uint64_t)rows[1] << 16 | (uint64_t)rows[2] << 32 | (uint64_t)rows[3] << 48;
        while (bits)
            *out++ = first + row * LP_TILE_SIDE + lp_take_bit(&bits);
    }
    return out;
}

static int32_t fit(int32_t length, int32_t size, bool wraps)
{
    if (wraps)
        return (int32_t)lp_modulo(length + size / 2, size) - size / 2;
    return (int32_t)lp_max(lp_min(length, size), -size);
}

leaper_offset lp_fit_offset(const lp_strips *strips, leaper_offset offset)
{
    return (leaper_offset){fit(offset.row, strips->rows, strips->wrap & LEAPER_WRAP_ROWS),
                           fit(offset.col, strips->cols, strips->wrap & LEAPER_WRAP_COLS)};
}

lp_shift lp_shift_of(const lp_strips *strips, leaper_offset offset)
{
    offset = lp_fit_offset(strips, offset);
    const uint32_t cols = (uint32_t)lp_modulo(offset.col - 1, LP_TILE_SIDE) + 1;
    return (lp_shift){lp_floor_divide(offset.col - 1, LP_TILE_SIDE) * strips->height + offset.row,
                      cols, UINT32_C(0x10001) << (LP_TILE_SIDE - cols)};
}

static int32_t wrapped(int64_t coordinate, int32_t size, bool wraps)
{
    const bool is_beyond = wraps && (uint64_t)coordinate >= (uint64_t)size;
    return (int32_t)(is_beyond ? lp_modulo(coordinate, size) : coordinate);
}

static lp_point wrapped_point(const lp_strips *strips, leaper_square square)
{
    return (lp_point){wrapped(square.row, strips->rows, strips->wrap & LEAPER_WRAP_ROWS),
                      wrapped(square.col, strips->cols, strips->wrap & LEAPER_WRAP_COLS)};
}

lp_point lp_point_after(const lp_strips *strips, lp_point point, leaper_offset step, int64_t steps)
{
    return wrapped_point(
        strips, (leaper_square){point.row + steps * step.row, point.col + steps * step.col});
}

lp_spot lp_folded(const lp_strips *strips, lp_spot spot)
{
    return lp_spot_of(strips, wrapped_point(strips, lp_square_at(lp_spot_point(strips, spot))));
}

size_t lp_halo_copies(const lp_strips *strips, lp_point point, lp_spot copies[LP_MOST_COPIES])
{
    const int32_t above = point.row >= strips->rows - strips->halo.row;
    const int32_t below = point.row < strips->halo.row;
    const int32_t left = point.col >= strips->cols - strips->halo.col;
    const int32_t right = point.col < strips->halo.col;
    size_t count = 0;
    for (int32_t down = -above; down <= below; down++)
        for (int32_t across = -left; across <= right; across++)
            if (down || across)
                copies[count++] = lp_spot_of(strips, (lp_point){point.row + down * strips->rows,
                                                                point.col + across * strips->cols});
    return count;
}
