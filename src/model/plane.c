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

static int32_t overshoot(int32_t size, int32_t halo, int32_t span)
{
    if (halo) /* a step may also begin in it */
        return (2 * whole_tiles(halo) + 1) * LP_TILE_SIDE;
    return (int32_t)lp_min(2 * (int64_t)span, size) + 1;
}

static int32_t padding(int32_t size, int32_t halo, int32_t span)
{
    return whole_tiles(overshoot(size, halo, span)) * LP_TILE_SIDE;
}

/* Lays the layers one below another, with room for steps between them and beyond the outer ones. */
static void stack_layers(lp_strips *strips, lp_shape shape)
{
    const int32_t between = overshoot(strips->layer_rows, strips->halo.row, shape.span);
    strips->pitch =
        whole_tiles(strips->layer_rows + between * (strips->halo.row ? 2 : 1)) * LP_TILE_SIDE;
    strips->pad.row +=
        (int32_t)lp_min(2 * (int64_t)shape.layer_span, strips->layers) * strips->pitch;
}

lp_strips lp_strips_for(const leaper_board *board, lp_shape shape)
{
    const int32_t rows = lp_layer_rows(board);
    lp_strips strips = {.rows = board->rows,
                        .cols = board->cols,
                        .wrap = shape.wrap,
                        .hex = shape.hex,
                        .layers = board->rows / rows,
                        .layer_rows = rows};
    strips.halo = (lp_point){halo_depth(rows, shape.wrap & LEAPER_WRAP_ROWS, shape.span),
                             halo_depth(board->cols, shape.wrap & LEAPER_WRAP_COLS, shape.span)};
    /* A spare strip on each side: a shift reads two strips, and a spill may start above. */
    strips.pad = (lp_point){padding(rows, strips.halo.row, shape.span),
                            padding(board->cols, strips.halo.col, shape.span) + LP_TILE_SIDE};
    if (strips.layers > 1 || shape.layer_span)
        stack_layers(&strips, shape);
    int64_t tiles = whole_tiles((int64_t)(strips.layers - 1) * strips.pitch + rows +
                                2 * (int64_t)strips.pad.row);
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

static int32_t fit(int64_t length, int32_t size, bool wraps)
{
    if (wraps)
        return (int32_t)lp_modulo(length + size / 2, size) - size / 2;
    return (int32_t)lp_max(lp_min(length, size), -size);
}

leaper_offset lp_plane_offset(const lp_strips *strips, leaper_offset offset, uint32_t phase)
{
    const lp_vector step = lp_unpack_offset(offset);
    const leaper_offset grid =
        lp_grid_offset(strips->hex, (leaper_offset){(int32_t)step.row, (int32_t)step.col}, phase);
    return (leaper_offset){fit(step.layer, strips->layers, false) * strips->pitch +
                               fit(grid.row, strips->layer_rows, strips->wrap & LEAPER_WRAP_ROWS),
                           fit(grid.col, strips->cols, strips->wrap & LEAPER_WRAP_COLS)};
}

lp_shift lp_shift_of(const lp_strips *strips, leaper_offset offset)
{
    const uint32_t cols = (uint32_t)lp_modulo(offset.col - 1, LP_TILE_SIDE) + 1;
    return (lp_shift){lp_floor_divide(offset.col - 1, LP_TILE_SIDE) * strips->height + offset.row,
                      cols, UINT32_C(0x10001) << (LP_TILE_SIDE - cols)};
}

lp_ahead lp_ahead_of(const lp_strips *strips, leaper_offset offset)
{
    const lp_shift shifts[] = {lp_shift_of(strips, lp_plane_offset(strips, offset, 0)),
                               lp_shift_of(strips, lp_plane_offset(strips, offset, 1))};
    lp_ahead ahead;
    for (lp_spot spot = 0; spot < LP_COUNT(ahead.by_spot); spot++) {
        const lp_shift *shift = &shifts[lp_phase_at(strips, spot)];
        const int64_t carry = (int64_t)((spot % LP_TILE_SIDE + shift->cols) & LP_TILE_SIDE);
        ahead.by_spot[spot] =
            shift->words * LP_TILE_SIDE + shift->cols + carry * (strips->height - 1);
    }
    return ahead;
}

static int64_t wrapped(int64_t coordinate, int32_t size, bool wraps)
{
    const bool is_beyond = wraps && (uint64_t)coordinate >= (uint64_t)size;
    return is_beyond ? lp_modulo(coordinate, size) : coordinate;
}

lp_point lp_point_after(const lp_strips *strips, lp_point point, leaper_offset offset,
                        int64_t steps)
{
    const int32_t rows = strips->layer_rows;
    const lp_vector step = lp_unpack_offset(offset);
    const leaper_square from =
        lp_to_axial(strips->hex, (leaper_square){point.row % rows, point.col});
    const leaper_square to = lp_from_axial(
        strips->hex, (leaper_square){from.row + steps * step.row, from.col + steps * step.col});
    const int64_t layer = point.row / rows + steps * step.layer;
    const int64_t row = wrapped(to.row, rows, strips->wrap & LEAPER_WRAP_ROWS);
    const int64_t col = wrapped(to.col, strips->cols, strips->wrap & LEAPER_WRAP_COLS);
    const bool exists = (uint64_t)layer < (uint64_t)strips->layers &&
                        (uint64_t)row < (uint64_t)rows && (uint64_t)col < (uint64_t)strips->cols;
    return exists ? (lp_point){(int32_t)(layer * rows + row), (int32_t)col} : (lp_point){-1, -1};
}

lp_spot lp_folded(const lp_strips *strips, lp_spot spot)
{
    const lp_point place = lp_plane_place(strips, spot);
    const int32_t above =
        (strips->pitch - strips->layer_rows) / 2; /* rows that are a layer's own */
    const int64_t row =
        strips->pitch ? lp_modulo(place.row + above, strips->pitch) - above : place.row;
    const int64_t moved = wrapped(row, strips->layer_rows, strips->wrap & LEAPER_WRAP_ROWS) - row;
    return lp_spot_at_place(strips, place.row + moved,
                            wrapped(place.col, strips->cols, strips->wrap & LEAPER_WRAP_COLS));
}

size_t lp_halo_copies(const lp_strips *strips, lp_point point, lp_spot copies[LP_MOST_COPIES])
{
    const int32_t rows = strips->layer_rows;
    const int32_t above = point.row % rows >= rows - strips->halo.row;
    const int32_t below = point.row % rows < strips->halo.row;
    const int32_t left = point.col >= strips->cols - strips->halo.col;
    const int32_t right = point.col < strips->halo.col;
    size_t count = 0;
    for (int64_t down = -above; down <= below; down++)
        for (int64_t across = -left; across <= right; across++)
            if (down || across)
                copies[count++] =
                    lp_spot_at_place(strips, lp_plane_row(strips, point.row) + down * rows,
                                     point.col + across * strips->cols);
    return count;
}
