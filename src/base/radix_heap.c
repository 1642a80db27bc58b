#include "base/radix_heap.h"

/* Empties the first bucket of a digit into `batch`, and leaves it the batch's memory. */
static void swap_out(lp_radix_heap *heap, size_t digit, lp_bucket *batch)
{
    lp_bucket *bucket = &heap->buckets[digit][lp_take_bit(&heap->filled[digit])];
    const lp_bucket full = *bucket;
    *bucket = *batch;
    bucket->count = 0;
    *batch = full;
}

bool lp_radix_heap_take(lp_radix_heap *heap, lp_bucket *batch)
{
    size_t digit = 0;
    while (digit < LP_RADIX_DIGITS && heap->filled[digit] == 0)
        digit++;
    batch->count = 0;
    if (digit == LP_RADIX_DIGITS)
        return true;
    swap_out(heap, digit, batch);
    int64_t least = batch->items[0].key;
    for (size_t i = 1; digit > 0 && i < batch->count; i++)
        least = lp_min(least, batch->items[i].key);
    heap->last = (uint64_t)least;
    if (digit == 0)
        return true;
    for (size_t i = 0; i < batch->count; i++)
        if (!lp_radix_heap_push(heap, batch->items[i]))
            return false;
    swap_out(heap, 0, batch);
    return true;
}

void lp_radix_heap_clear(lp_radix_heap *heap)
{
    heap->last = 0;
    for (size_t digit = 0; digit < LP_RADIX_DIGITS; digit++)
        while (heap->filled[digit])
            heap->buckets[digit][lp_take_bit(&heap->filled[digit])].count = 0;
}

void lp_radix_heap_release(lp_radix_heap *heap)
{
    for (size_t digit = 0; digit < LP_RADIX_DIGITS; digit++)
        for (size_t value = 0; value < LP_RADIX; value++)
            lp_free(heap->buckets[digit][value].items);
}
