/* The fewest leaps with a given sum, when nothing can block. */
#ifndef LP_SUMS_H
#define LP_SUMS_H

#include "base/progress.h"
#include "piece/hull.h"

/* Any leaps can be put in an order that strays from the straight line by no more than so many
 * times the longest of them (Steinitz's lemma in the plane). */
enum { LP_STRAY = 4 };

/* A way still to go, before an approach of so many moves. */
typedef struct lp_remainder {
    leaper_square way;
    int64_t moves;
} lp_remainder;

typedef LP_LIST(lp_remainder) lp_remainders;

/* The least total over the remainders, which lie near one another, or -1. Spoils the list. */
leaper_status lp_fewest_leaps(const leaper_piece *piece, lp_remainders *remainders,
                              lp_progress *progress, int64_t *moves, leaper_error *error);

#endif
