/* Baekjoon 1600's monkey: it steps like a wazir, and only so many times may leap like a knight.
 * Its state is the number of leaps that it has used. */
#include <stdlib.h>

#include "leaper_plugin.h"

enum { MOST_JUMPS = 1000, STEPS = 4, MOVES = 12 };

/* The steps, and then the leaps. */
static const int32_t offsets[MOVES][2] = {{-1, 0},  {0, -1}, {0, 1},  {1, 0}, {-2, -1}, {-2, 1},
                                          {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1},  {2, 1}};

static int32_t start(leaper_setup *setup, void **self)
{
    int32_t jumps = 1;
    if (setup->number_param(setup, "jumps", 0, MOST_JUMPS, &jumps) != 0)
        return 1;
    uint32_t *allowed = malloc(sizeof *allowed);
    if (!allowed)
        return setup->fail(setup, "not enough memory");
    *allowed = (uint32_t)jumps;
    *self = allowed;
    setup->set_states(setup, *allowed + 1);
    return 0;
}

static int32_t moves(void *self, leaper_probe *probe)
{
    const uint32_t *allowed = self;
    const size_t count = probe->state < *allowed ? MOVES : STEPS;
    for (size_t i = 0; i < count; i++)
        if (probe->look(probe, offsets[i][0], offsets[i][1]) != LEAPER_SEES_EDGE)
            probe->emit(probe, offsets[i][0], offsets[i][1], probe->state + (i >= STEPS),
                        LEAPER_MAY_BOTH);
    return 0;
}

const leaper_plugin *leaper_plugin_entry(void)
{
    static const leaper_plugin plugin = {
        .size = sizeof plugin,
        .abi = LEAPER_PLUGIN_ABI,
        .name = "monkey",
        .description = "Wazir steps, and a limited number of knight leaps. Parameter: jumps (1).",
        .flags = LEAPER_PLUGIN_THREAD_SAFE,
        .start = start,
        .moves = moves,
        .stop = free,
    };
    return &plugin;
}
