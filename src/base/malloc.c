#include "base/malloc.h"

#include <stdbool.h>
#include <stdlib.h>

#include "os/memory_limit.h"

static bool can_be_had(size_t size)
{
    const size_t worth_asking = (size_t)256 << 20;
    return size < worth_asking || size <= lp_memory_available();
}

void *lp_malloc_zeroed(size_t size)
{
    return can_be_had(size) ? calloc(1, size) : NULL;
}

void *lp_malloc_resize(void *block, size_t size)
{
    return can_be_had(size) ? realloc(block, size) : NULL;
}

void lp_malloc_release(void *block)
{
    free(block);
}
