#include "render/svg_tour.h"

#include <stdio.h>

#include "base/arith.h"

enum { MOST_SHADES = 64, MOST_NUMBERED_SQUARES = 300 };

static bool changes_layer(const scene *s, int64_t move)
{
    return leaper_route_square(s->tour, move - 1).row / lp_scene_layer_rows(s) !=
           leaper_route_square(s->tour, move).row / lp_scene_layer_rows(s);
}

/* The moves after `first` up to `last`: those between layers, which are faint, or the others. */
static void put_stretch(sink *out, const scene *s, int64_t first, int64_t last, bool is_faint)
{
    lp_svg_begin_arrow(out);
    lp_svg_arrow_point(out, lp_centre_of(s, leaper_route_square(s->tour, first)), false);
    for (int64_t move = first + 1; move <= last; move++) {
        const leaper_square to = leaper_route_square(s->tour, move);
        if (changes_layer(s, move) == is_faint)
            lp_svg_step(out, s, leaper_route_square(s->tour, move - 1), to);
        else
            lp_svg_arrow_point(out, lp_centre_of(s, to), false);
    }
    lp_put_format(out, "' stroke='#%06x'%s/>\n",
                  (unsigned)lp_order_colour(first, leaper_route_moves(s->tour)),
                  is_faint ? " stroke-width='1.5' stroke-opacity='0.35'" : "");
}

static void put_line(sink *out, const scene *s, int64_t width)
{
    const int64_t moves = leaper_route_moves(s->tour);
    const int64_t shades = lp_min(moves, MOST_SHADES);
    lp_put_format(
        out, "<g fill='none' stroke-width='%jd' stroke-linecap='round' stroke-linejoin='round'>\n",
        (intmax_t)width);
    for (int64_t i = 0; i < shades; i++) {
        if (s->layers)
            put_stretch(out, s, moves * i / shades, moves * (i + 1) / shades, true);
        put_stretch(out, s, moves * i / shades, moves * (i + 1) / shades, false);
    }
    lp_put_text(out, "</g>\n");
}

static void put_number(sink *out, const scene *s, int64_t move)
{
    const point centre = lp_centre_of(s, leaper_route_square(s->tour, move));
    char text[LEAPER_NAME_SIZE];
    (void)snprintf(text, sizeof text, "%jd", (intmax_t)move + 1);
    lp_svg_disc(out, centre, 10, COLOUR_PAPER, lp_order_colour(move, leaper_route_moves(s->tour)));
    lp_svg_text(out, centre, "middle", move < 99 ? 11 : 9, COLOUR_INK, text);
}

void lp_svg_tour(sink *out, const scene *s)
{
    const int64_t moves = leaper_route_moves(s->tour);
    const leaper_square first = leaper_route_square(s->tour, 0);
    const leaper_square last = leaper_route_square(s->tour, moves);
    const bool is_closed = moves > 0 && first.row == last.row && first.col == last.col;
    const bool is_numbered = moves <= MOST_NUMBERED_SQUARES;
    put_line(out, s, is_numbered ? 3 : s->cols > 50 ? 8 : 5);
    for (int64_t move = 1; is_numbered && move <= moves - is_closed; move++)
        put_number(out, s, move);
    if (!is_numbered)
        lp_svg_disc(out, lp_centre_of(s, last), 17, lp_order_colour(1, 1), COLOUR_PAPER);
    lp_svg_marks(out, lp_centre_of(s, first), MARK_START, is_numbered ? "1" : "");
}
