/* A binary heap that gives back the least key first. */
#ifndef LP_MIN_HEAP_H
#define LP_MIN_HEAP_H

#include "base/memory.h"

typedef struct lp_ranked {
    int64_t key;
    uint64_t value;
} lp_ranked;

typedef LP_LIST(lp_ranked) lp_priority;

bool lp_priority_push(lp_priority *heap, lp_ranked entry);
/* The heap must not be empty. */
lp_ranked lp_priority_pop(lp_priority *heap);

#endif
