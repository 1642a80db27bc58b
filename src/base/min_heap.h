/* A binary min-heap, or priority queue, that gives back the least key first. */
#ifndef LP_MIN_HEAP_H
#define LP_MIN_HEAP_H

#include "base/memory.h"

typedef struct lp_heap_entry {
    int64_t key;
    uint64_t value;
} lp_heap_entry;

typedef LP_LIST(lp_heap_entry) lp_min_heap;

bool lp_min_heap_push(lp_min_heap *heap, lp_heap_entry entry);
/* The heap must not be empty. */
lp_heap_entry lp_min_heap_pop(lp_min_heap *heap);

#endif
