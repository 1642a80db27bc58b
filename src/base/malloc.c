#include "base/malloc.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/memory_limit.h"

enum { WORTH_ASKING = 32 << 20 };

static bool can_be_had(size_t size)
{
    return size < WORTH_ASKING || size <= lp_memory_available("");
}

/* Many small blocks add up too. Asking for each that crosses a multiple of WORTH_ASKING in the
 * address space asks about once for so many bytes, with no count kept. */
void *lp_malloc_zeroed(size_t size)
{
    void *block = can_be_had(size) ? calloc(1, size) : NULL;
    const bool is_sampled =
        size < WORTH_ASKING && (uintptr_t)block % WORTH_ASKING + size > WORTH_ASKING;
    if (!is_sampled || lp_memory_available("") > WORTH_ASKING / 2)
        return block;
    free(block);
    return NULL;
}

void *lp_malloc_resize(void *block, size_t size)
{
    return can_be_had(size) ? realloc(block, size) : NULL;
}

void lp_malloc_release(void *block)
{
    free(block);
}
