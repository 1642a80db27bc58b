#include "config.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "base/malloc.h"
#include "leaper.h"

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20, WORTH_HUGE_PAGE = HUGE_PAGE / 8 };

static bool too_large(uint64_t count, size_t size)
{
    return size != 0 && count > SIZE_MAX / 4 / size;
}

void *lp_alloc(uint64_t count, size_t size)
{
    return too_large(count, size) ? NULL : lp_malloc_zeroed(count ? (size_t)count * size : 1);
}

void lp_free(const void *block)
{
    void *owned = NULL; /* its holder may show it to others as const */
    memcpy(&owned, &block, sizeof owned);
    if (owned)
        lp_malloc_release(owned);
}

void leaper_text_free(char *text)
{
    lp_free(text);
}

char *lp_copy_text(const char *text, size_t length)
{
    char *copy = lp_alloc(length + 1, 1);
    if (copy)
        memcpy(copy, text, length);
    return copy;
}

void lp_prefer_huge_pages(void *block, size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t skipped = -(uintptr_t)block % HUGE_PAGE;
    if (block && size >= skipped + HUGE_PAGE)
        (void)madvise((char *)block + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE,
                      MADV_HUGEPAGE);
#else
    (void)block;
    (void)size;
#endif
}

/* The address of the whole block is kept just before the aligned part. */
void *lp_large_alloc(uint64_t count, size_t size)
{
    if (too_large(count, size))
        return NULL;
    const size_t wanted = (size_t)count * size;
    const size_t alignment = wanted >= WORTH_HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
    const size_t bytes = (wanted + alignment - 1) / alignment * alignment;
    char *block = lp_malloc_zeroed(bytes + alignment);
    if (!block)
        return NULL;
    char *aligned = block + (alignment - (uintptr_t)block % alignment);
    if (alignment == HUGE_PAGE) /* not for a last page that is mostly spare */
        lp_prefer_huge_pages(aligned, wanted + HUGE_PAGE - WORTH_HUGE_PAGE);
    memcpy(aligned - sizeof block, &block, sizeof block);
    return aligned;
}

void lp_large_free(void *aligned)
{
    void *block = NULL;
    if (aligned)
        memcpy(&block, (char *)aligned - sizeof block, sizeof block);
    lp_free(block);
}

bool lp_grow(void *items, size_t *capacity, uint64_t total, size_t size)
{
    uint64_t wanted = *capacity ? (uint64_t)*capacity * 2 : 16;
    if (wanted < total)
        wanted = total;
    void *block = NULL;
    memcpy(&block, items, sizeof block);
    block = too_large(wanted, size) ? NULL : lp_malloc_resize(block, (size_t)wanted * size);
    if (!block)
        return false;
    memcpy(items, &block, sizeof block);
    *capacity = (size_t)wanted;
    return true;
}

bool lp_zero_tail(void *items, size_t *count, uint64_t total, size_t size)
{
    memset((char *)items + *count * size, 0, ((size_t)total - *count) * size);
    *count = (size_t)total;
    return true;
}

void lp_sort(void *items, size_t count, size_t size, lp_comparison *compare)
{
    if (count > 1)
        qsort(items, count, size, compare);
}

size_t lp_sort_unique(void *items, size_t count, size_t size, lp_comparison *compare)
{
    char *bytes = items;
    size_t kept = 0;
    lp_sort(items, count, size, compare);
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || compare(bytes + (kept - 1) * size, bytes + i * size) != 0)
            memmove(bytes + kept++ * size, bytes + i * size, size);
    return kept;
}

int lp_compare_uint32(const void *first, const void *second)
{
    const uint32_t a = *(const uint32_t *)first;
    const uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}
