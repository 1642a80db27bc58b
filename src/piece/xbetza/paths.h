/* From the legs of an XBetza term to moves: every path that the legs allow is one. */
#ifndef LP_PATHS_H
#define LP_PATHS_H

#include "piece/xbetza/directions.h"

/* Where a leg ends, unless it is the last. */
typedef enum lp_leg_end { LP_ON_EMPTY, LP_ON_PIECE, LP_ANYWHERE } lp_leg_end;

typedef struct lp_leg {
    lp_capital leap;
    int64_t repeat;
    leaper_hop hop;
    bool is_lame;
    lp_leg_end end;
    const char *letter; /* that gave the end or the hop, for messages */
    /* The first leg has its places in the first of these. Later legs have their turns. */
    uint32_t turns[LP_HANDS];
    bool keeps_to_capital; /* to its own places; with no turns, to those nearest to straight on */
} lp_leg;

typedef struct lp_legs {
    lp_leg items[LP_MOST_LEGS];
    size_t count;
} lp_legs;

/* `move` has all but its parts and its symmetry. */
leaper_status lp_visit_paths(lp_term_reader *r, const lp_legs *legs, lp_notated_move move);

#endif
