#include "base/fixed_point.h"

#include "base/arith.h"
#include "base/decimal.h"

leaper_decimal lp_reduced(leaper_decimal number)
{
    for (; number.places > 0 && number.units % 10 == 0; number.places--)
        number.units /= 10;
    return number;
}

int64_t lp_in_units(leaper_decimal number, int32_t places)
{
    int64_t units = 0;
    if (places < number.places)
        return number.units / lp_power_of_ten(number.places - places);
    return __builtin_mul_overflow(number.units, lp_power_of_ten(places - number.places), &units)
               ? INT64_MAX * lp_sign(number.units)
               : units;
}

int64_t lp_rounded(leaper_decimal number)
{
    const int64_t unit = lp_power_of_ten(number.places);
    return (number.units + unit / 2) / unit;
}

/* The digits of a number, and how many of them stand before its point. */
typedef struct digits {
    lp_span whole, fraction;
    int64_t point;
} digits;

static int64_t digit_count(const digits *d)
{
    return (int64_t)(lp_length(d->whole) + lp_length(d->fraction));
}

static int64_t digit_at(const digits *d, int64_t index)
{
    const int64_t whole = (int64_t)lp_length(d->whole);
    if (index < 0 || index >= digit_count(d))
        return 0;
    return (index < whole ? d->whole.begin[index] : d->fraction.begin[index - whole]) - '0';
}

static bool split(lp_span text, digits *d)
{
    enum { LARGEST_EXPONENT = 400 };
    int64_t exponent = 0;
    d->whole = lp_take_digits(&text);
    d->fraction = lp_take_prefix(&text, ".") ? lp_take_digits(&text) : lp_span_of("");
    if (lp_length(text) && !(lp_take_prefix(&text, "e") && lp_parse_integer(text, &exponent)))
        return false;
    d->point = (int64_t)lp_length(d->whole) +
               lp_max(lp_min(exponent, LARGEST_EXPONENT), -LARGEST_EXPONENT);
    return digit_count(d) > 0;
}

bool lp_parse_decimal(lp_span text, leaper_decimal *number, bool *was_rounded)
{
    const bool is_negative = lp_take_minus(&text);
    digits d;
    if (!split(text, &d))
        return false;
    int64_t end = digit_count(&d); /* of the digits that count */
    while (end > 0 && digit_at(&d, end - 1) == 0)
        end--;
    const int64_t places = end ? lp_max(lp_min(end - d.point, LP_MAX_PLACES), 0) : 0;
    int64_t units = 0;
    bool is_too_large = false;
    for (int64_t i = 0; i < d.point + places; i++)
        is_too_large |= __builtin_mul_overflow(units, 10, &units) ||
                        __builtin_add_overflow(units, digit_at(&d, i), &units);
    is_too_large |= __builtin_add_overflow(units, digit_at(&d, d.point + places) >= 5, &units);
    *was_rounded |= end > 0 && end > d.point + places;
    *number = is_too_large ? (leaper_decimal){INT64_MAX, 0}
                           : lp_reduced((leaper_decimal){units, (int32_t)places});
    number->units *= is_negative ? -1 : 1;
    return true;
}

bool lp_parse_whole(lp_span text, int64_t *value)
{
    leaper_decimal number;
    bool was_rounded = false;
    if (lp_parse_integer(text, value))
        return true;
    if (!lp_parse_decimal(text, &number, &was_rounded) || was_rounded || number.places)
        return false;
    *value = number.units;
    return true;
}

lp_decimal_text lp_spell_signed(leaper_decimal number)
{
    number = lp_reduced(number);
    const int64_t unit = lp_power_of_ten(number.places);
    const int64_t size = lp_abs(number.units);
    lp_decimal_text spelled = {"-"};
    char *point = spelled.text + (number.units < 0) + lp_decimal_width(size / unit);
    (void)lp_prepend_decimal(point, size / unit);
    if (number.places) {
        /* A leading 1 keeps the zeros after the point, and the point takes its place. */
        (void)lp_prepend_decimal(point + 1 + number.places, unit + size % unit);
        *point = '.';
    }
    return spelled;
}

lp_decimal_text lp_spell_decimal(int64_t units, int32_t places)
{
    return lp_spell_signed(units < 0 ? (leaper_decimal){-1, 0} : (leaper_decimal){units, places});
}
