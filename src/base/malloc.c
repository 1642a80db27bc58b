#include "base/malloc.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The number after `label` in a file of the kernel's, in bytes, or UINT64_MAX if there is none. */
static uint64_t kernel_figure(const char *path, const char *label, uint64_t unit)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return UINT64_MAX;
    uint64_t figure = UINT64_MAX;
    const size_t skip = strlen(label);
    char line[128];
    while (figure == UINT64_MAX && fgets(line, sizeof line, file)) {
        if (strncmp(line, label, skip) != 0)
            continue;
        char *end = NULL;
        const uint64_t number = strtoull(line + skip, &end, 10);
        if (end != line + skip)
            figure = number * unit;
    }
    (void)fclose(file);
    return figure;
}

/* Linux promises memory that it does not have and kills the process that uses it. Asking first
 * turns that into an error. */
static bool can_be_had(size_t size)
{
    const size_t worth_asking = (size_t)256 << 20;
    return size < worth_asking || (size <= kernel_figure("/proc/meminfo", "MemAvailable:", 1024) &&
                                   size <= kernel_figure("/sys/fs/cgroup/memory.max", "", 1));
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
