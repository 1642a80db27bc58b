#include "config.h"

#include "base/bigcount.h"

#ifdef HAVE_GMP
#include <gmp.h>

_Static_assert(GMP_NUMB_BITS == 64, "counts are stored as GMP's limbs");

/* The top word keeps 32 bits free, so a sum over every square of a board still fits. */
static size_t width_for_sums(const lp_bigcount *addends)
{
    uint64_t tops = 0;
    for (size_t i = addends->width; i <= addends->words.count; i += addends->width)
        tops |= addends->words.items[i - 1];
    return addends->width + (tops >> 32 != 0);
}

static void add_exactly(uint64_t *sum, size_t width, const uint64_t *addend, size_t addend_width)
{
    (void)mpn_add((mp_limb_t *)sum, (const mp_limb_t *)sum, (mp_size_t)width,
                  (const mp_limb_t *)addend, (mp_size_t)addend_width);
}

/* Returns the remainder. */
static uint64_t divide(uint64_t *number, size_t width, uint64_t divisor)
{
    return mpn_divrem_1((mp_limb_t *)number, 0, (const mp_limb_t *)number, (mp_size_t)width,
                        divisor);
}

static bool has_overflowed(const lp_bigcount *counts)
{
    (void)counts;
    return false;
}

#else

static size_t width_for_sums(const lp_bigcount *addends)
{
    return addends->width;
}

static void add_exactly(uint64_t *sum, size_t width, const uint64_t *addend, size_t addend_width)
{
    (void)width;
    (void)addend_width;
    if (__builtin_add_overflow(*sum, *addend, sum))
        *sum = UINT64_MAX;
}

static uint64_t divide(uint64_t *number, size_t width, uint64_t divisor)
{
    const uint64_t rest = *number % divisor;
    (void)width;
    *number /= divisor;
    return rest;
}

static bool has_overflowed(const lp_bigcount *counts)
{
    return counts->words.items[0] == UINT64_MAX;
}

#endif

bool lp_bigcount_prepare(lp_bigcount *counts, size_t count, const lp_bigcount *addends)
{
    counts->width = addends && !counts->modulus ? width_for_sums(addends) : 1;
    if (!LP_RESERVE(&counts->words, count * counts->width))
        return false;
    counts->words.count = count * counts->width;
    for (size_t i = 0; i < counts->words.count; i++)
        counts->words.items[i] = !addends && counts->modulus != 1;
    return true;
}

void lp_bigcount_add(lp_bigcount *sums, size_t sum, const lp_bigcount *addends, size_t addend)
{
    uint64_t *total = sums->words.items + sum * sums->width;
    const uint64_t *extra = addends->words.items + addend * addends->width;
    if (sums->modulus == 0)
        add_exactly(total, sums->width, extra, addends->width);
    else if (__builtin_add_overflow(*total, *extra, total) || *total >= sums->modulus)
        *total -= sums->modulus;
}

leaper_status lp_bigcount_text(lp_bigcount *counts, char **text, leaper_error *error)
{
    enum { GROUP = 10, GROUPS_PER_WORD = 2 };
    const uint64_t ten_digits = 10000000000;
    if (has_overflowed(counts))
        return lp_with_mend(
            LP_FAIL(error, LEAPER_OVER_LIMIT,
                    "the count needs more than 64 bits, and this leaper was built without GMP"),
            LEAPER_MEND_MODULUS, error);
    const size_t length = counts->width * GROUPS_PER_WORD * GROUP;
    char *digits = lp_alloc(length + 1, 1);
    if (!digits)
        return LP_NO_MEMORY(error);
    for (size_t at = length; at > 0;) {
        uint64_t group = divide(counts->words.items, counts->width, ten_digits);
        for (size_t i = 0; i < GROUP; i++, group /= 10)
            digits[--at] = (char)('0' + group % 10);
    }
    const size_t zeros = strspn(digits, "0");
    const size_t dropped = zeros == length ? zeros - 1 : zeros;
    *text = memmove(digits, digits + dropped, length + 1 - dropped);
    return LEAPER_OK;
}
