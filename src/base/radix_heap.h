/* A priority queue for keys that never fall below the last one taken, as in Dijkstra's algorithm:
 * a radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, 1990) with digits of six bits. For small steps
 * it is Dial's buckets, and however large they are, an entry moves at most once for each digit. */
#ifndef LP_RADIX_HEAP_H
#define LP_RADIX_HEAP_H

#include "base/arith.h"
#include "base/memory.h"

enum { LP_RADIX_BITS = 6, LP_RADIX = 1 << LP_RADIX_BITS, LP_RADIX_DIGITS = 11 };

typedef struct lp_keyed {
    uint64_t key, value;
} lp_keyed;

typedef LP_LIST(lp_keyed) lp_bucket;

/* A zeroed one is empty, and takes keys from 0 on. */
typedef struct lp_radix_heap {
    uint64_t last;
    /* By the highest digit in which a key differs from the last, and then by that digit's value. */
    lp_bucket buckets[LP_RADIX_DIGITS][LP_RADIX];
    uint64_t filled[LP_RADIX_DIGITS]; /* one bit for each bucket that holds something */
    /* The memory of emptied buckets. The last is used first, while it is still in the cache. */
    lp_bucket spares[LP_RADIX_DIGITS * LP_RADIX + 1];
    size_t spare_count;
} lp_radix_heap;

/* Makes room in a bucket for one more entry. An empty bucket has none. */
bool lp_radix_heap_grow(lp_radix_heap *heap, uint32_t digit, uint64_t value);

/* Fails only for lack of memory. */
static inline bool lp_radix_heap_push(lp_radix_heap *heap, lp_keyed entry)
{
    const uint64_t differing = entry.key ^ heap->last;
    lp_bucket *near = &heap->buckets[0][entry.key % LP_RADIX];
    if (differing < LP_RADIX && near->count < near->capacity) {
        near->items[near->count++] = entry;
        return true;
    }
    const uint32_t digit = (lp_bit_length(differing | 1) - 1) * 43 >> 8; /* divided by six */
    const uint64_t value = entry.key >> digit * LP_RADIX_BITS & (LP_RADIX - 1);
    lp_bucket *bucket = &heap->buckets[digit][value];
    if (bucket->count == bucket->capacity && !lp_radix_heap_grow(heap, digit, value))
        return false;
    bucket->items[bucket->count++] = entry;
    return true;
}

/* Whether it holds an entry with the key that was taken last. */
static inline bool lp_radix_heap_has_more(const lp_radix_heap *heap)
{
    return heap->filled[0] >> heap->last % LP_RADIX & 1;
}

/* Replaces `batch` by all the entries with the least key, in the order in which they were added, or
 * by none if the heap is empty. Fails only for lack of memory. */
bool lp_radix_heap_take(lp_radix_heap *heap, lp_bucket *batch);

void lp_radix_heap_clear(lp_radix_heap *heap);
void lp_radix_heap_release(lp_radix_heap *heap);

#endif
