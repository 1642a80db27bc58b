#include "base/radix_heap.h"

bool lp_radix_heap_grow(lp_radix_heap *heap, uint32_t digit, uint64_t value)
{
    lp_bucket *bucket = &heap->buckets[digit][value];
    if (!bucket->items && heap->spare_count)
        *bucket = heap->spares[--heap->spare_count];
    if (!LP_RESERVE(bucket, bucket->count + 1))
        return false;
    heap->filled[digit] |= UINT64_C(1) << value;
    return true;
}

static void keep_spare(lp_radix_heap *heap, lp_bucket bucket)
{
    bucket.count = 0;
    if (bucket.items)
        heap->spares[heap->spare_count++] = bucket;
}

static lp_bucket take_first(lp_radix_heap *heap, size_t digit)
{
    lp_bucket *bucket = &heap->buckets[digit][lp_take_bit(&heap->filled[digit])];
    const lp_bucket full = *bucket;
    *bucket = (lp_bucket){0};
    return full;
}

static void swap_out(lp_radix_heap *heap, size_t digit, lp_bucket *batch)
{
    keep_spare(heap, *batch);
    *batch = take_first(heap, digit);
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
    uint64_t least = batch->items[0].key;
    for (size_t i = 1; digit > 0 && i < batch->count; i++)
        least = batch->items[i].key < least ? batch->items[i].key : least;
    heap->last = least;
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
            keep_spare(heap, take_first(heap, digit));
}

void lp_radix_heap_release(lp_radix_heap *heap)
{
    lp_radix_heap_clear(heap);
    while (heap->spare_count)
        lp_free(heap->spares[--heap->spare_count].items);
}
