#include "config.h"

#include "base/bigcount.h"

static uint64_t *words_of(const lp_bigcounts *counts, size_t slot)
{
    return counts->words.items + slot * counts->width;
}

#ifdef HAVE_GMP
#include <gmp.h>

_Static_assert(GMP_NUMB_BITS == 64, "counts are stored as GMP's limbs");

static bool widen(lp_bigcounts *counts)
{
    const size_t narrow = counts->width;
    const size_t wide = narrow + narrow / 4 + 1;
    const size_t slots = counts->words.count / narrow;
    if (!LP_EXTEND(&counts->words, (uint64_t)slots * wide))
        return false;
    counts->width = wide;
    for (size_t slot = slots; slot-- > 0;) {
        memmove(words_of(counts, slot), counts->words.items + slot * narrow,
                narrow * sizeof(uint64_t));
        memset(words_of(counts, slot) + narrow, 0, (wide - narrow) * sizeof(uint64_t));
    }
    return true;
}

static bool add_exactly(lp_bigcounts *counts, size_t sum, size_t addend)
{
    const size_t width = counts->width;
    mp_limb_t *total = (mp_limb_t *)words_of(counts, sum);
    if (mpn_add_n(total, total, (const mp_limb_t *)words_of(counts, addend), (mp_size_t)width) == 0)
        return true;
    if (!widen(counts))
        return false;
    words_of(counts, sum)[width] = 1;
    return true;
}

/* Returns the remainder. */
static uint64_t divide(uint64_t *number, size_t width, uint64_t divisor)
{
    return mpn_divrem_1((mp_limb_t *)number, 0, (const mp_limb_t *)number, (mp_size_t)width,
                        divisor);
}

static bool has_overflowed(const uint64_t *number)
{
    (void)number;
    return false;
}

#else

static bool add_exactly(lp_bigcounts *counts, size_t sum, size_t addend)
{
    uint64_t *total = words_of(counts, sum);
    if (__builtin_add_overflow(*total, *words_of(counts, addend), total))
        *total = UINT64_MAX;
    return true;
}

static uint64_t divide(uint64_t *number, size_t width, uint64_t divisor)
{
    const uint64_t rest = *number % divisor;
    (void)width;
    *number /= divisor;
    return rest;
}

static bool has_overflowed(const uint64_t *number)
{
    return *number == UINT64_MAX;
}

#endif

void lp_bigcounts_release(lp_bigcounts *counts)
{
    lp_free(counts->words.items);
    lp_free(counts->spare.items);
}

bool lp_bigcount_new(lp_bigcounts *counts, uint64_t value, size_t *slot)
{
    *slot = counts->spare.count ? counts->spare.items[--counts->spare.count]
                                : counts->words.count / counts->width;
    if (!LP_EXTEND(&counts->words, (*slot + 1) * counts->width))
        return false;
    uint64_t *words = memset(words_of(counts, *slot), 0, counts->width * sizeof *words);
    words[0] = value && counts->modulus ? value % counts->modulus : value;
    return true;
}

bool lp_bigcount_add(lp_bigcounts *counts, size_t sum, size_t addend)
{
    if (counts->modulus == 0)
        return add_exactly(counts, sum, addend);
    uint64_t *total = words_of(counts, sum);
    if (__builtin_add_overflow(*total, *words_of(counts, addend), total) ||
        *total >= counts->modulus)
        *total -= counts->modulus;
    return true;
}

bool lp_bigcount_drop(lp_bigcounts *counts, size_t slot)
{
    return LP_PUSH(&counts->spare, slot);
}

leaper_status lp_bigcount_text(lp_bigcounts *counts, size_t slot, char **text, leaper_error *error)
{
    enum { GROUP = 10, GROUPS_PER_WORD = 2 };
    const uint64_t ten_digits = 10000000000;
    if (has_overflowed(words_of(counts, slot)))
        return lp_with_hint(
            LP_FAIL(error, LEAPER_OVER_LIMIT,
                    "the count needs more than 64 bits, and this leaper was built without GMP"),
            LEAPER_MEND_MODULUS, error);
    const size_t length = counts->width * GROUPS_PER_WORD * GROUP;
    char *digits = lp_alloc(length + 1, 1);
    if (!digits)
        return LP_NO_MEMORY(error);
    for (size_t at = length; at > 0;) {
        uint64_t group = divide(words_of(counts, slot), counts->width, ten_digits);
        for (size_t i = 0; i < GROUP; i++, group /= 10)
            digits[--at] = (char)('0' + group % 10);
    }
    const size_t zeros = strspn(digits, "0");
    const size_t dropped = zeros == length ? zeros - 1 : zeros;
    *text = memmove(digits, digits + dropped, length + 1 - dropped);
    return LEAPER_OK;
}
