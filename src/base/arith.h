/* Small integer operations. */
#ifndef LP_ARITH_H
#define LP_ARITH_H

#include <stdint.h>

/* Holds a far coordinate times an offset. */
__extension__ typedef __int128 lp_wide;

static inline int64_t lp_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t lp_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t lp_abs(int64_t a)
{
    return a < 0 ? -a : a;
}

static inline int32_t lp_sign(int64_t a)
{
    return (a > 0) - (a < 0);
}

/* Never negative, unlike %. */
static inline int64_t lp_modulo(int64_t a, int64_t modulus)
{
    const int64_t rest = a % modulus;
    return rest < 0 ? rest + modulus : rest;
}

static inline int64_t lp_gcd(int64_t a, int64_t b)
{
    while (b != 0) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return lp_abs(a);
}

/* Rounds down, unlike division. */
static inline int64_t lp_floor_divide(int64_t a, int64_t divisor)
{
    return (a - lp_modulo(a, divisor)) / divisor;
}

/* How many bits a nonzero number needs. */
static inline uint32_t lp_bit_length(uint64_t number)
{
    return 64 - (uint32_t)__builtin_clzll(number);
}

/* Inline, where the compiler would call a function for want of the instruction. */
static inline uint32_t lp_count_bits(uint64_t word)
{
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (uint32_t)(word * UINT64_C(0x0101010101010101) >> 56);
}

/* Bit by bit: `one` where the mask is set, and else `other`. */
static inline uint64_t lp_select(uint64_t mask, uint64_t one, uint64_t other)
{
    return other ^ (mask & (one ^ other));
}

/* The bits from `first` to `last` of a word, both from 0 to 63. */
static inline uint64_t lp_bit_range(int64_t first, int64_t last)
{
    return UINT64_MAX << first & UINT64_MAX >> (63 - last);
}

/* Removes the lowest bit of a nonzero word, and returns its position. */
static inline uint32_t lp_take_bit(uint64_t *word)
{
    const uint32_t position = (uint32_t)__builtin_ctzll(*word);
    *word &= *word - 1;
    return position;
}

#endif
