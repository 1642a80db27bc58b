#include "base/bitset.h"

#include "base/memory.h"

bool lp_bitset_prepare(lp_bitset *set, uint64_t limit)
{
    if (set->words) {
        lp_bitset_clear(set);
        return true;
    }
    /* One block, so that a set too large for memory is refused as a whole. */
    const uint64_t words = limit / 64 + 2;
    set->words = lp_large_alloc(2 * words + 1, sizeof *set->words);
    set->used = set->words ? set->words + words : NULL;
    return set->words;
}

void lp_bitset_clear(lp_bitset *set)
{
    for (size_t i = 0; i < set->used_count; i++)
        set->words[set->used[i]] = 0;
    set->used_count = 0;
}

void lp_bitset_release(lp_bitset *set)
{
    lp_large_free(set->words);
    *set = (lp_bitset){0};
}
