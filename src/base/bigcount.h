/* A pool of counts, exact or by a modulus, all of one width that grows as they do.
 *
 * They live in the library's own memory and use only GMP's arithmetic, because GMP's allocator
 * ends the process when it fails. Without GMP a count is one word, which sticks at its largest. */
#ifndef LP_BIGCOUNT_H
#define LP_BIGCOUNT_H

#include "base/text.h"

typedef struct lp_bigcounts {
    uint64_t modulus; /* 0 for exact counts */
    size_t width;     /* in words */
    LP_LIST(uint64_t) words;
    LP_LIST(size_t) spare; /* slots that were dropped */
} lp_bigcounts;

static inline lp_bigcounts lp_bigcounts_for(uint64_t modulus)
{
    return (lp_bigcounts){.modulus = modulus, .width = 1};
}

void lp_bigcounts_release(lp_bigcounts *counts);

/* These fail only for lack of memory. A count is known by its slot. */
bool lp_bigcount_new(lp_bigcounts *counts, uint64_t value, size_t *slot);
bool lp_bigcount_add(lp_bigcounts *counts, size_t sum, size_t addend);
bool lp_bigcount_drop(lp_bigcounts *counts, size_t slot);

/* Writes a count in decimal, and spoils it. */
leaper_status lp_bigcount_text(lp_bigcounts *counts, size_t slot, char **text, leaper_error *error);

#endif
