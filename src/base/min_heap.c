#include "base/min_heap.h"

bool lp_min_heap_push(lp_min_heap *heap, lp_heap_entry entry)
{
    if (!LP_RESERVE(heap, heap->count + 1))
        return false;
    size_t at = heap->count++;
    for (; at > 0 && heap->items[(at - 1) / 2].key > entry.key; at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = entry;
    return true;
}

lp_heap_entry lp_min_heap_pop(lp_min_heap *heap)
{
    const lp_heap_entry least = heap->items[0];
    const lp_heap_entry moved = heap->items[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; at = child, child = 2 * child + 1) {
        child += child + 1 < heap->count && heap->items[child + 1].key < heap->items[child].key;
        if (heap->items[child].key >= moved.key)
            break;
        heap->items[at] = heap->items[child];
    }
    heap->items[at] = moved;
    return least;
}
