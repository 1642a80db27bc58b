/* A scene as pixels, one row at a time, so that its size does not matter. */
#include "config.h"

#include "render/palette.h"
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
    if (square->flags & (MARK_MOVE_END | MARK_LEG))
        return square->flags & MARK_MOVE_END ? COLOUR_MOVE : COLOUR_LEG;
    if (square->kind == LEAPER_PIECE)
        return COLOUR_INK;
    if (square->flags & MARK_ATTACKED)
        return COLOUR_ATTACKED;
    const uint32_t ground = lp_ground_colour(s, square);
    return ground == COLOUR_DARK_SQUARE && scale < 16 ? COLOUR_LIGHT_SQUARE : ground;
}

static void paint_row(const scene *s, int64_t row, int64_t scale, uint8_t *pixels)
{
    const scene_square *squares = lp_scene_row(s, row);
    for (int64_t col = 0; col < s->cols; col++) {
        const uint32_t colour = pixel_colour(s, &squares[col], scale);
        for (int64_t i = 0; i < scale; i++) {
            *pixels++ = (uint8_t)(colour >> 16);
            *pixels++ = (uint8_t)(colour >> 8);
            *pixels++ = (uint8_t)colour;
        }
    }
}

static bool write_image(png_structp png, png_infop info, const scene *s, int64_t scale,
                        uint8_t *pixels)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    sink *out = png_get_io_ptr(png);
    png_set_IHDR(png, info, (png_uint_32)(s->cols * scale), (png_uint_32)(s->rows * scale), 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(png, 3);
    png_write_info(png, info);
    for (int64_t row = 0; row < s->rows; row++) {
        if (out->failure)
            return true; /* which whoever closes the sink reports */
        paint_row(s, row, scale, pixels);
        for (int64_t i = 0; i < scale; i++)
            png_write_row(png, pixels);
        lp_sink_report(out, (uint64_t)row, (uint64_t)s->rows);
    }
    png_write_end(png, NULL);
    return true;
}

bool lp_render_png(const scene *s, sink *out)
{
    int64_t scale = WANTED_SIDE / (s->rows > s->cols ? s->rows : s->cols);
    scale = scale < 1 ? 1 : scale > LARGEST_SCALE ? LARGEST_SCALE : scale;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    uint8_t *pixels = lp_alloc((size_t)(s->cols * scale), CHANNELS);
    if (info)
        png_set_write_fn(png, out, write_bytes, flush_nothing);
    const bool written = info && pixels && write_image(png, info, s, scale, pixels);
    png_destroy_write_struct(&png, &info);
    lp_free(pixels);
    return written;
}

#endif
