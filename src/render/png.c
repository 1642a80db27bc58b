/* A scene as pixels, one row at a time, so that its size does not matter. */
#include "config.h"

#include "base/arith.h"
#include "render/palette.h"
#include "render/placement.h"
#include "render/renderers.h"

#ifdef HAVE_PNG

#include <png.h>
#include <stdlib.h>

/* A small board is enlarged to about this many pixels. */
enum { WANTED_SIDE = 1024, LARGEST_SCALE = 32, CHANNELS = 3 };

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    lp_put_bytes(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

/* The sink takes every write, so libpng can only have run out of memory. */
static void give_up(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static uint32_t pixel_colour(const scene *s, const scene_square *square, int64_t scale)
{
    if (square->flags & (MARK_START | MARK_TARGET | MARK_TAKEN | MARK_TO_COLLECT))
        return square->flags & MARK_START ? COLOUR_START : COLOUR_CAPTURE;
    if (s->tour && square->number > 0)
        return lp_order_colour(square->number - 1, leaper_route_moves(s->tour));
    if (square->flags & (MARK_MOVE_END | MARK_REACHED | MARK_LEG))
        return square->flags & (MARK_MOVE_END | MARK_REACHED) ? COLOUR_MOVE : COLOUR_LEG;
    if (square->kind == LEAPER_PIECE)
        return COLOUR_INK;
    if (square->flags & MARK_ATTACKED)
        return COLOUR_ATTACKED;
    const uint32_t ground = lp_ground_colour(s, square);
    return ground == COLOUR_DARK_SQUARE && scale < 16 ? COLOUR_LIGHT_SQUARE : ground;
}

/* An image, with `scale` pixels to a square. */
typedef struct image {
    const scene *scene;
    int64_t scale;
    point size;
    uint8_t *pixels;   /* of one row */
    uint32_t *colours; /* of all cells, unless a row of pixels has just one row of them */
} image;

static uint8_t *put_pixel(uint8_t *pixels, uint32_t colour)
{
    *pixels++ = (uint8_t)(colour >> 16);
    *pixels++ = (uint8_t)(colour >> 8);
    *pixels++ = (uint8_t)colour;
    return pixels;
}

static void paint_squares(const image *m, int64_t row)
{
    const scene_square *squares = lp_scene_row(m->scene, row);
    uint8_t *pixels = m->pixels;
    for (int64_t col = 0; col < m->scene->cols; col++) {
        const uint32_t colour = pixel_colour(m->scene, &squares[col], m->scale);
        for (int64_t i = 0; i < m->scale; i++)
            pixels = put_pixel(pixels, colour);
    }
}

static void paint_any_cells(const image *m, int64_t y)
{
    uint8_t *pixels = m->pixels;
    for (int64_t x = 0; x < m->size.x; x++) {
        const point at = {(2 * x + 1) * (SQUARE / 2) / m->scale,
                          (2 * y + 1) * (SQUARE / 2) / m->scale};
        leaper_square cell;
        pixels = put_pixel(pixels, lp_cell_under(m->scene, at, &cell)
                                       ? m->colours[cell.row * m->scene->cols + cell.col]
                                       : COLOUR_PAPER);
    }
}

static bool colour_cells(image *m)
{
    const scene *s = m->scene;
    m->colours = lp_alloc((uint64_t)(s->rows * s->cols), sizeof *m->colours);
    for (int64_t row = 0; m->colours && row < s->rows; row++) {
        const scene_square *cells = lp_scene_row(s, row);
        for (int64_t col = 0; col < s->cols; col++)
            m->colours[row * s->cols + col] = pixel_colour(s, &cells[col], m->scale);
    }
    return m->colours;
}

static bool write_image(png_structp png, png_infop info, const image *m)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    sink *out = png_get_io_ptr(png);
    png_set_IHDR(png, info, (png_uint_32)m->size.x, (png_uint_32)m->size.y, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(png, 3);
    png_write_info(png, info);
    for (int64_t y = 0; y < m->size.y; y++) {
        if (out->failure)
            return true; /* which whoever closes the sink reports */
        if (m->colours)
            paint_any_cells(m, y);
        else if (y % m->scale == 0)
            paint_squares(m, y / m->scale);
        png_write_row(png, m->pixels);
        lp_sink_report(out, (uint64_t)y, (uint64_t)m->size.y);
    }
    png_write_end(png, NULL);
    return true;
}

bool lp_render_png(const scene *s, sink *out)
{
    const point size = lp_scene_size(s);
    /* Hexagons need two pixels each, so that a shift of half a cell shows. */
    const int64_t scale =
        lp_max(lp_min((int64_t)WANTED_SIDE * SQUARE / lp_max(size.x, size.y), LARGEST_SCALE),
               s->hex ? 2 : 1);
    image m = {s, scale, {size.x * scale / SQUARE, size.y * scale / SQUARE}, NULL, NULL};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    m.pixels = lp_alloc((uint64_t)m.size.x, CHANNELS);
    if (info)
        png_set_write_fn(png, out, write_bytes, flush_nothing);
    const bool written = info && m.pixels && ((!s->hex && !s->layers) || colour_cells(&m)) &&
                         write_image(png, info, &m);
    png_destroy_write_struct(&png, &info);
    lp_free(m.pixels);
    lp_free(m.colours);
    return written;
}

#endif
