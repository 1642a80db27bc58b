/* A row of counts, exact or by a modulus, all of one width.
 *
 * They live in the library's own memory and use only GMP's arithmetic, because GMP's allocator
 * ends the process when it fails. Without GMP a count is one word, which sticks at its largest. */
#ifndef LP_BIGCOUNT_H
#define LP_BIGCOUNT_H

#include "base/text.h"

/* Starts zeroed but for the modulus, which is 0 for exact counts. */
typedef struct lp_tally {
    uint64_t modulus;
    size_t width; /* in words */
    LP_LIST(uint64_t) words;
} lp_tally;

/* Makes `count` zeros, each wide enough for the sum of all of `addends`. With no addends, makes
 * ones instead. */
bool lp_tally_prepare(lp_tally *tally, size_t count, const lp_tally *addends);

void lp_tally_add(lp_tally *sums, size_t sum, const lp_tally *addends, size_t addend);

/* Writes the first count in decimal, and spoils it. */
leaper_status lp_tally_text(lp_tally *tally, char **text, leaper_error *error);

#endif
