#include "base/memory_limit.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KIB = 1024, LONGEST_PATH = 4096, STACK_SIZE = 8 << 20 };

/* The number after `label` in a file of the kernel's, or else `otherwise`. */
static uint64_t kernel_figure(const char *folder, const char *name, const char *label,
                              uint64_t otherwise)
{
    char line[LONGEST_PATH];
    FILE *file = snprintf(line, sizeof line, "%s/%s", folder, name) < LONGEST_PATH
                     ? fopen(line, "re")
                     : NULL;
    if (!file)
        return otherwise;
    const size_t skip = strlen(label);
    bool is_found = false;
    while (!is_found && fgets(line, sizeof line, file))
        is_found = strncmp(line, label, skip) == 0;
    (void)fclose(file);
    char *end = NULL;
    const uint64_t number = is_found ? strtoull(line + skip, &end, 10) : 0;
    return is_found && end != line + skip ? number : otherwise;
}

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t less(uint64_t a, uint64_t b)
{
    return a - least(a, b);
}

/* A version of control groups. Cached files count as used, but are given up on demand. */
typedef struct hierarchy {
    const char *mount, *limit, *usage, *caches[2];
} hierarchy;

static uint64_t room_in_group(const char *folder, const hierarchy *h)
{
    const uint64_t limit = kernel_figure(folder, h->limit, "", UINT64_MAX);
    if (limit > UINT64_MAX / 4)
        return UINT64_MAX;
    const uint64_t cached = kernel_figure(folder, "memory.stat", h->caches[0], 0) +
                            kernel_figure(folder, "memory.stat", h->caches[1], 0);
    return less(limit, less(kernel_figure(folder, h->usage, "", 0), cached));
}

/* Any group above the process's own may have the limit that binds. */
static uint64_t room_in_groups(const char *root, const hierarchy *h, const char *group)
{
    uint64_t room = UINT64_MAX;
    for (size_t length = strcspn(group, "\n") + 1; length-- > 0;) {
        char folder[LONGEST_PATH];
        if (strchr("/\n", group[length]) && snprintf(folder, sizeof folder, "%s%s%.*s", root,
                                                     h->mount, (int)length, group) < LONGEST_PATH)
            room = least(room, room_in_group(folder, h));
    }
    return room;
}

static uint64_t room_by_cgroups(const char *root)
{
    static const hierarchy first = {"/sys/fs/cgroup/memory",
                                    "memory.limit_in_bytes",
                                    "memory.usage_in_bytes",
                                    {"total_active_file ", "total_inactive_file "}};
    static const hierarchy second = {
        "/sys/fs/cgroup", "memory.max", "memory.current", {"active_file ", "inactive_file "}};
    char line[LONGEST_PATH];
    (void)snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "re");
    uint64_t room = UINT64_MAX;
    while (file && fgets(line, sizeof line, file)) {
        const char *controller = strstr(line, ":memory:");
        if (controller)
            room = least(room, room_in_groups(root, &first, controller + strlen(":memory:")));
        else if (strncmp(line, "0::", 3) == 0)
            room = least(room, room_in_groups(root, &second, line + 3));
    }
    if (file)
        (void)fclose(file);
    return room;
}

/* What the process has been promised and has not touched yet, but for its stacks. A figure past any
 * machine's memory is a mere reservation, such as a sanitizer makes. */
static uint64_t untouched(const char *root)
{
    static const char status[] = "proc/self/status";
    const uint64_t used =
        kernel_figure(root, status, "RssAnon:", 0) + kernel_figure(root, status, "VmSwap:", 0);
    const uint64_t bytes = less(kernel_figure(root, status, "VmData:", 0), used) * KIB;
    return bytes >> 40
               ? 0
               : less(bytes, less(kernel_figure(root, status, "Threads:", 1), 1) * STACK_SIZE);
}

uint64_t lp_memory_available(const char *root)
{
    const uint64_t machine =
        kernel_figure(root, "proc/meminfo", "MemAvailable:", UINT64_MAX / KIB) * KIB;
    return less(least(machine, room_by_cgroups(root)), untouched(root));
}
