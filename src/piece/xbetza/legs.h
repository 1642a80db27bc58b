/* What the modifiers of an XBetza term mean: its legs, and how its last leg lands. */
#ifndef LP_LEGS_H
#define LP_LEGS_H

#include "piece/xbetza/paths.h"

/* A capital with what follows it. */
typedef struct lp_atom {
    lp_capital leap;
    int64_t repeat;
    const char *range; /* where a doubled capital or a number gives one; else NULL */
} lp_atom;

/* Visits the moves of a term whose parentheses are written out. */
leaper_status lp_visit_legs(lp_term_reader *r, lp_letters modifiers, lp_atom atom, lp_span term);

#endif
