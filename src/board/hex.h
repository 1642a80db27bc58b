/* The layouts of hexagons in rows and columns. */
#ifndef LP_HEX_H
#define LP_HEX_H

#include "leaper.h"

/* By leaper_hex, from LEAPER_ODD_R on, and ended by NULL. */
extern const char *const lp_hex_words[];

static inline bool lp_has_flat_tops(leaper_hex hex)
{
    return hex >= LEAPER_ODD_Q;
}

static inline bool lp_is_staggered(leaper_hex hex)
{
    return hex != LEAPER_NO_HEX && hex != LEAPER_AXIAL_R && hex != LEAPER_AXIAL_Q;
}

static inline bool lp_shifts_even_lines(leaper_hex hex)
{
    return hex == LEAPER_EVEN_R || hex == LEAPER_EVEN_Q;
}

/* By how many half cells a row is drawn to the right, or with flat tops a column further down. */
int64_t lp_half_shift(leaper_hex hex, int64_t line);
/* The layout of the part of a board that begins at this cell. */
leaper_hex lp_layout_from(leaper_hex hex, leaper_square corner);

#endif
