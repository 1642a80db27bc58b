/* Seeded numbers (SplitMix64), the same on every machine. */
#ifndef TEST_RANDOM_H
#define TEST_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct dice {
    uint64_t state;
} dice;

/* From `least` to `most`, both included. */
static inline int roll(dice *d, int least, int most)
{
    uint64_t z = d->state += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return least + (int)((z ^ z >> 31) % (uint64_t)(most - least + 1));
}

static inline bool chance(dice *d, int percent)
{
    return roll(d, 0, 99) < percent;
}

#endif
