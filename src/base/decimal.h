/* Writing an integer in decimal, far faster than printf. */
#ifndef LP_DECIMAL_H
#define LP_DECIMAL_H

#include <stddef.h>
#include <stdint.h>

enum { LP_LONGEST_DECIMAL = 20 };

static inline uint64_t lp_magnitude(int64_t number)
{
    return number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
}

/* How many characters the number takes. */
static inline size_t lp_decimal_width(int64_t number)
{
    size_t width = 1U + (number < 0);
    for (uint64_t size = lp_magnitude(number); size >= 10; size /= 10)
        width++;
    return width;
}

/* Writes the number so that it ends just before `end`, and returns where it begins. */
static inline char *lp_prepend_decimal(char *end, int64_t number)
{
    uint64_t size = lp_magnitude(number);
    do
        *--end = (char)('0' + size % 10);
    while ((size /= 10) != 0);
    if (number < 0)
        *--end = '-';
    return end;
}

#endif
