/* Disjoint sets of small integers. The caller keeps each one's parent, which starts as itself. */
#ifndef LP_UNION_FIND_H
#define LP_UNION_FIND_H

#include <stdint.h>

static inline uint32_t lp_find_set(uint32_t *parents, uint32_t item)
{
    while (parents[item] != item) {
        parents[item] = parents[parents[item]];
        item = parents[item];
    }
    return item;
}

/* The lesser root stays a root. */
static inline void lp_unite_sets(uint32_t *parents, uint32_t one, uint32_t other)
{
    const uint32_t a = lp_find_set(parents, one);
    const uint32_t b = lp_find_set(parents, other);
    parents[a < b ? b : a] = a < b ? a : b;
}

#endif
