/* One direction of a search: the cost of each position that it has met, and those still open. */
#ifndef LP_FRONTIER_H
#define LP_FRONTIER_H

#include "base/hash_map.h"
#include "base/memory.h"
#include "model/cost.h"

/* The keys that have one priority. */
typedef struct lp_key_stack {
    lp_cost priority;
    LP_LIST(uint64_t) words;
} lp_key_stack;

/* A slot is a key with its cost plus one in the spare bits, or zeros. Starts zeroed but for the
 * first two. */
typedef struct lp_frontier {
    size_t words;
    uint32_t spare_shift;
    uint64_t *slots;
    size_t count, capacity;
    LP_LIST(lp_key_stack) open; /* the lowest priority last */
} lp_frontier;

void lp_frontier_release(lp_frontier *f);

/* Makes room for so many more positions. It moves the slots. Fails only for lack of memory. */
bool lp_frontier_reserve(lp_frontier *f, size_t more);

static inline uint64_t lp_hash_key(const lp_frontier *f, const uint64_t *key)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < f->words; i++)
        hash = lp_hash(hash, key[i]);
    return hash;
}

static inline uint64_t *lp_home_slot(const lp_frontier *f, uint64_t hash)
{
    return f->slots + (hash & (f->capacity - 1)) * f->words;
}

/* UINT64_MAX for an empty slot. */
static inline lp_cost lp_slot_cost(const lp_frontier *f, const uint64_t *slot)
{
    return (slot[f->words - 1] >> f->spare_shift) - 1;
}

/* The key's slot, or the empty one where it would go. */
static inline uint64_t *lp_find_slot(const lp_frontier *f, const uint64_t *key, uint64_t hash)
{
    const size_t last = f->words - 1;
    const uint64_t key_bits = (UINT64_C(1) << f->spare_shift) - 1;
    for (;; hash++) {
        uint64_t *slot = lp_home_slot(f, hash);
        uint64_t difference = (slot[last] ^ key[last]) & key_bits;
        for (size_t i = 0; i < last; i++)
            difference |= slot[i] ^ key[i];
        if (difference == 0 || slot[last] == 0)
            return slot;
    }
}

/* UINT64_MAX if the search has not met the position. */
static inline lp_cost lp_known_cost(const lp_frontier *f, const uint64_t *key)
{
    return f->count ? lp_slot_cost(f, lp_find_slot(f, key, lp_hash_key(f, key))) : UINT64_MAX;
}

static inline void lp_fill_slot(lp_frontier *f, uint64_t *slot, const uint64_t *key, lp_cost cost)
{
    f->count += slot[f->words - 1] == 0;
    for (size_t i = 0; i < f->words; i++)
        slot[i] = key[i];
    slot[f->words - 1] |= (cost + 1) << f->spare_shift;
}

/* Fails only for lack of memory. */
bool lp_frontier_push(lp_frontier *f, const uint64_t *key, lp_cost priority);
/* The lowest priority, or UINT64_MAX if nothing is open. */
lp_cost lp_frontier_least(lp_frontier *f);
/* After that: takes the newest key that has it. */
void lp_frontier_pop(lp_frontier *f, uint64_t *key);

#endif
