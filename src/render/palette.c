#include "render/palette.h"

#include "piece/geometry.h"
#include "render/placement.h"

static uint32_t channel(uint32_t colour, uint32_t shift)
{
    return colour >> shift & 0xFF;
}

/* `share` is of the second, in 256ths. */
static uint32_t blend(uint32_t first, uint32_t second, uint32_t share)
{
    uint32_t colour = 0;
    for (uint32_t shift = 0; shift < 24; shift += 8)
        colour |= (channel(first, shift) * (256 - share) + channel(second, shift) * share) / 256
                  << shift;
    return colour;
}

enum { RAMP_STEPS = 4 };

/* A ramp repeats its last colour. */
static uint32_t along_ramp(const uint32_t ramp[RAMP_STEPS + 2], int64_t part, int64_t whole)
{
    const uint32_t along = whole > 0 ? (uint32_t)((lp_wide)part * RAMP_STEPS * 256 / whole) : 0;
    return blend(ramp[along / 256], ramp[along / 256 + 1], along % 256);
}

/* Points along viridis (van der Walt and Smith, CC0), from its light end to short of its dark. */
uint32_t lp_heat_colour(int64_t distance, int64_t farthest)
{
    static const uint32_t ramp[] = {0xFDE725, 0x7AD151, 0x22A884, 0x2A788E, 0x414487, 0x414487};
    return along_ramp(ramp, distance, farthest);
}

uint32_t lp_order_colour(int64_t move, int64_t moves)
{
    static const uint32_t ramp[] = {0x14287A, COLOUR_MOVE, 0x1F9E89, 0xC9A000, 0xE0690A, 0xE0690A};
    return along_ramp(ramp, move, moves);
}

uint32_t lp_terrain_colour(int64_t part, int64_t whole)
{
    return blend(COLOUR_LIGHT_SQUARE, COLOUR_DEAREST, (uint32_t)(part * 256 / whole));
}

uint32_t lp_terrain_colour_at(const scene *s, leaper_square square)
{
    return lp_terrain_colour(leaper_board_exact_terrain(s->board, square).units - s->least_terrain,
                             s->most_terrain - s->least_terrain);
}

/* The colours of Okabe and Ito, and then the same again, paler each time round. */
static uint32_t component_colour(int64_t number)
{
    static const uint32_t hues[] = {0x56B4E9, 0xE69F00, 0x009E73, 0xF0E442,
                                    0xCC79A7, 0x0072B2, 0xD55E00};
    const uint64_t index = (uint64_t)number - 1;
    return blend(hues[index % LP_COUNT(hues)], COLOUR_PAPER,
                 (uint32_t)(index / LP_COUNT(hues) % 4 * 56));
}

/* No two neighbours are: every other square, or every third hexagon. */
static bool is_chequered(const scene *s, leaper_square square)
{
    const int64_t layer = s->layers ? (square.row - s->top_left.row) / lp_scene_layer_rows(s) : 0;
    const leaper_square axial = lp_to_axial(
        s->hex, (leaper_square){square.row - layer * lp_scene_layer_rows(s), square.col});
    return lp_modulo(axial.row - axial.col + layer, s->hex ? 3 : 2) == 1;
}

uint32_t lp_ground_colour(const scene *s, const scene_square *square)
{
    if (s->numbers && !s->tour && square->number > 0)
        return component_colour(square->number);
    if (s->map && square->number >= 0)
        return lp_heat_colour(square->number, leaper_map_farthest(s->map));
    if (square->kind == LEAPER_WALL)
        return s->map ? COLOUR_MAP_WALL : COLOUR_WALL;
    if (square->kind == LEAPER_GAP)
        return COLOUR_GAP;
    if (s->most_terrain > s->least_terrain && !s->map)
        return square->kind == LEAPER_EMPTY ? lp_terrain_colour_at(s, square->square)
                                            : COLOUR_LIGHT_SQUARE;
    const leaper_style look = s->board ? s->canvas->look : LEAPER_PLAIN_STYLE;
    const bool is_dark = !s->map && is_chequered(s, square->square);
    if (!is_dark || lp_has_lines(look))
        return COLOUR_LIGHT_SQUARE;
    return look == LEAPER_CHESS_STYLE ? COLOUR_CHESS_SQUARE : COLOUR_DARK_SQUARE;
}

uint32_t lp_colour_on(uint32_t ground)
{
    const uint32_t brightness =
        3 * channel(ground, 16) + 6 * channel(ground, 8) + channel(ground, 0);
    return brightness > 1300 ? COLOUR_INK : COLOUR_PAPER;
}
