/* Decimal fractions, kept exactly as a whole number of units of 1/10^places. */
#ifndef LP_FIXED_POINT_H
#define LP_FIXED_POINT_H
#include "base/text.h"

enum { LP_MAX_PLACES = 4, LP_FIXED_SIZE = 24 };

static inline int64_t lp_power_of_ten(int32_t exponent)
{
    int64_t power = 1;
    for (; exponent > 0; exponent--)
        power *= 10;
    return power;
}

/* The same number with as few places as it needs. */
leaper_decimal lp_reduced(leaper_decimal number);
/* In units of so many places, rounded towards 0. A number too large becomes INT64_MAX or its
 * negative. */
int64_t lp_in_units(leaper_decimal number, int32_t places);
/* The nearest whole number, halves up. */
int64_t lp_rounded(leaper_decimal number);

/* Reads a whole span such as "3", "1.25" or "5e-01", with signs and sizes as lp_parse_integer()
 * takes them. Places past the limit are rounded, halves up, which sets `*was_rounded`. */
bool lp_parse_decimal(lp_span text, leaper_decimal *number, bool *was_rounded);

/* The same for a whole number, even if it is written as 2.0 or 1.2e+01. */
bool lp_parse_whole(lp_span text, int64_t *value);

/* The end of the warning about that. */
#define LP_ROUNDED_TEXT "was rounded to four decimal places"

typedef struct lp_decimal_text {
    char text[LP_FIXED_SIZE];
} lp_decimal_text;

/* Without trailing zeros. */
lp_decimal_text lp_spell_signed(leaper_decimal number);
/* The same for a cost. Any negative number is written as -1, which stands for no cost. */
lp_decimal_text lp_spell_decimal(int64_t units, int32_t places);

#endif
