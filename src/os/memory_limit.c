#include "os/memory_limit.h"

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

uint64_t lp_memory_available(void)
{
    const uint64_t machine = kernel_figure("/proc/meminfo", "MemAvailable:", 1024);
    const uint64_t group = kernel_figure("/sys/fs/cgroup/memory.max", "", 1);
    return machine < group ? machine : group;
}
