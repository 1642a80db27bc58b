/* Betza notation. */
#ifndef LP_BETZA_H
#define LP_BETZA_H

#include "piece/builder.h"

/* One direction of a term. */
typedef struct lp_betza_leap {
    leaper_offset offset;
    int64_t repeat;
    leaper_hop hop;
    leaper_only only;
    bool is_lame, is_first_only;
    lp_symmetry symmetry; /* under which the term has it */
    lp_span term;
} lp_betza_leap;

typedef leaper_status lp_betza_visitor(void *context, const lp_betza_leap *leap);

/* Visits every direction of every term, some more than once. The piece only gets the warnings. */
leaper_status lp_visit_betza(leaper_piece *piece, lp_span betza, lp_place place,
                             lp_betza_visitor *visit, void *context, leaper_error *error);

/* Begins a move with the leap. Its symmetry is left to the caller. */
leaper_status lp_draft_betza_leap(lp_draft *draft, const lp_betza_leap *leap, lp_place place,
                                  leaper_error *error);

/* Adds the moves of a Betza string to the piece. */
leaper_status lp_add_betza(leaper_piece *piece, lp_span betza, lp_place place, leaper_error *error);

#endif
