/* A set of small integers that costs what it holds, not what it could hold, to list or to empty. */
#ifndef LP_BITSET_H
#define LP_BITSET_H

#include <stdbool.h>
#include <stddef.h>

#include "base/arith.h"

typedef struct lp_bitset {
    uint64_t *words;
    uint64_t *used; /* the indexes of the words that are not zero */
    size_t used_count;
} lp_bitset;

/* Makes an empty set for integers below `limit`, or empties the set that an earlier call made. */
bool lp_bitset_prepare(lp_bitset *set, uint64_t limit);
void lp_bitset_clear(lp_bitset *set);
void lp_bitset_release(lp_bitset *set);

static inline bool lp_bitset_has(const lp_bitset *set, uint64_t index)
{
    return (set->words[index / 64] >> (index % 64)) & 1;
}

/* The 64 bits from `index` on, which must all be below the limit. */
static inline uint64_t lp_bitset_word_at(const lp_bitset *set, uint64_t index)
{
    const uint64_t *words = set->words + index / 64;
    return words[0] >> index % 64 | words[1] << 1 << (63 - index % 64);
}

/* Free of branches: the kernel calls it with bits that no predictor could guess. */
static inline void lp_bitset_add_word(lp_bitset *set, size_t word, uint64_t bits)
{
    const uint64_t before = set->words[word];
    set->words[word] = before | bits;
    set->used[set->used_count] = word;
    set->used_count += (size_t)((before == 0) & (bits != 0));
}

/* Returns whether `index` is new. */
static inline bool lp_bitset_add(lp_bitset *set, uint64_t index)
{
    if (lp_bitset_has(set, index))
        return false;
    lp_bitset_add_word(set, (size_t)(index / 64), UINT64_C(1) << (index % 64));
    return true;
}

/* Goes through a set, in no particular order. It starts zeroed but for the set. */
typedef struct lp_bitset_cursor {
    const lp_bitset *set;
    size_t next;
    uint64_t bits;
    size_t index;
} lp_bitset_cursor;

static inline bool lp_bitset_next(lp_bitset_cursor *cursor)
{
    const lp_bitset *set = cursor->set;
    if (cursor->bits == 0 && cursor->next == set->used_count)
        return false;
    if (cursor->bits == 0)
        cursor->bits = set->words[set->used[cursor->next++]];
    cursor->index = (size_t)set->used[cursor->next - 1] * 64 + lp_take_bit(&cursor->bits);
    return true;
}

#endif
