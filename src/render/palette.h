/* The colours of all pictures, as 0xRRGGBB. None relies on telling red from green. */
#ifndef LP_RENDER_PALETTE_H
#define LP_RENDER_PALETTE_H

#include "render/scene.h"

enum {
    COLOUR_PAPER = 0xFFFFFF,
    COLOUR_INK = 0x22262B,
    COLOUR_FAINT = 0x667079,
    COLOUR_LIGHT_SQUARE = 0xF6F3EA,
    COLOUR_DARK_SQUARE = 0xE7E1D1,
    COLOUR_WALL = 0x6B7178,
    COLOUR_MAP_WALL = 0x000000, /* any grey has the brightness of some distance */
    COLOUR_GAP = 0xC4DFF2,
    COLOUR_DEAREST = 0xA9825A, /* terrain runs from the light square to this */
    COLOUR_MOVE = 0x0B66B2,
    COLOUR_CAPTURE = 0xCC5500,
    COLOUR_START = 0x5B1E8E, /* where no number can tell it from a piece */
    COLOUR_ATTACKED = 0xF2CDB0,
    COLOUR_CHESS_SQUARE = 0xC9BC9C,
    COLOUR_WOOD = 0xFBEBC0,
    COLOUR_LEG = 0xE8A800
};

/* Runs from light to dark, so that it also reads in grey. */
uint32_t lp_heat_colour(int64_t distance, int64_t farthest);

/* For a line on a light ground: blue at the beginning of a tour, and orange at its end. */
uint32_t lp_order_colour(int64_t move, int64_t moves);

/* Both count from the least terrain. */
uint32_t lp_terrain_colour(int64_t part, int64_t whole);

/* For an empty square of a scene whose terrain varies. */
uint32_t lp_terrain_colour_at(const scene *s, leaper_square square);

/* A square's ground, before any mark. */
uint32_t lp_ground_colour(const scene *s, const scene_square *square);

/* Ink or paper, whichever shows better on this ground. */
uint32_t lp_colour_on(uint32_t ground);

#endif
