/* XBetza's directions. A leap's directions are eight places on a ring, clockwise from forward, and
 * a set of them has a bit for each. The ring of an oblique leap holds its images. That of any other
 * is the compass, on which straight leaps alternate with diagonal ones. */
#ifndef LP_DIRECTIONS_H
#define LP_DIRECTIONS_H

#include "piece/notation.h"

enum { LP_RING = 8, LP_STRAIGHT_ON = 1, LP_STRAIGHT_BACK = 1 << 4, LP_WHOLE_RING = 0xFF };

/* Which way a path last turned. */
typedef enum lp_hand { LP_NO_HAND, LP_LEFT_HAND, LP_RIGHT_HAND, LP_HANDS } lp_hand;

/* The modifiers of one leg, as places in the string. */
typedef struct lp_letters {
    const char *const *begin, *const *end;
} lp_letters;

static inline bool lp_is_oblique(lp_capital leap)
{
    return leap.short_side != 0 && leap.short_side != leap.long_side;
}

leaper_offset lp_ring_offset(lp_capital leap, uint32_t place);
/* The places that the capital has when no letter picks among them. */
uint32_t lp_own_places(lp_capital leap);
/* Turns a set clockwise. */
uint32_t lp_turned_places(uint32_t places, uint32_t turn);
/* Swaps left and right. */
uint32_t lp_mirrored_places(uint32_t places, bool is_oblique);

/* The places that a first leg's letters pick; all of the capital's own if there is no such letter.
 */
leaper_status lp_read_directions(const lp_term_reader *r, lp_letters letters, lp_capital leap,
                                 uint32_t *places);
/* The turns that a later leg's letters pick, by the way that the path last turned; 0 for no such
 * letter. */
leaper_status lp_read_turns(const lp_term_reader *r, lp_letters letters, uint32_t turns[LP_HANDS]);

#endif
