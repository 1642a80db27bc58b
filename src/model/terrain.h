/* A field's terrain, by spot, in a byte each where the board's fits one. */
#ifndef LP_TERRAIN_H
#define LP_TERRAIN_H

#include "model/plane.h"

/* With neither array, every square has 1. Both hold what the board's attribute does. */
typedef struct lp_terrain {
    uint8_t *bytes;
    uint32_t *words;
    uint32_t unit;  /* a terrain of 1 */
    uint32_t least; /* no square has less */
    uint32_t mean;  /* roughly, when it was copied */
} lp_terrain;

static inline uint32_t lp_terrain_at(const lp_terrain *terrain, lp_spot spot)
{
    const uint32_t stored = terrain->bytes   ? terrain->bytes[spot]
                            : terrain->words ? terrain->words[spot]
                                             : 0;
    return stored - 1 + (stored == 0) * (terrain->unit + 1); /* a branch would be mispredicted */
}

/* Copies the board's, unless that is done. With no board, every square has 1. Fails only for lack
 * of memory. */
bool lp_terrain_prepare(lp_terrain *terrain, const leaper_board *board, const lp_strips *strips);
void lp_terrain_update(lp_terrain *terrain, const leaper_board *board, const lp_strips *strips,
                       lp_point point);
void lp_terrain_release(lp_terrain *terrain);

#endif
