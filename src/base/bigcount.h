/* A row of counts, exact or by a modulus, all of one width.
 *
 * They live in the library's own memory and use only GMP's arithmetic, because GMP's allocator
 * ends the process when it fails. Without GMP a count is one word, which sticks at its largest. */
#ifndef LP_BIGCOUNT_H
#define LP_BIGCOUNT_H

#include "base/text.h"

/* Starts zeroed but for the modulus, which is 0 for exact counts. */
typedef struct lp_bigcount {
    uint64_t modulus;
    size_t width; /* in words */
    LP_LIST(uint64_t) words;
} lp_bigcount;

/* Makes `count` zeros, each wide enough for the sum of all of `addends`. With no addends, makes
 * ones instead. */
bool lp_bigcount_prepare(lp_bigcount *counts, size_t count, const lp_bigcount *addends);

void lp_bigcount_add(lp_bigcount *sums, size_t sum, const lp_bigcount *addends, size_t addend);

/* Writes the first count in decimal, and spoils it. */
leaper_status lp_bigcount_text(lp_bigcount *counts, char **text, leaper_error *error);

#endif
