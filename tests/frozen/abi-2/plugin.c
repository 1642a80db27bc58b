/* A plugin of ABI 2, built against the header beside it. It walks to the right, or pays to mount
 * and then gallops. */
#include "leaper_plugin.h"

enum { WALKING, RIDING };

static int32_t start(leaper_setup *setup, void **self)
{
    (void)self;
    return setup->add_state(setup, "walking") || setup->add_state(setup, "riding") ||
           setup->use_costs(setup, 1);
}

static int32_t moves(void *self, leaper_probe *probe)
{
    const int32_t length = probe->state == RIDING ? 2 : 1;
    (void)self;
    if (probe->look(probe, 0, length) != LEAPER_SEES_EDGE)
        probe->emit_at_cost(probe, 0, length, probe->state, LEAPER_MAY_BOTH,
                            probe->state == RIDING ? 1 : 2);
    return probe->stay(probe, probe->state == RIDING ? WALKING : RIDING, 3);
}

const leaper_plugin *leaper_plugin_entry(void)
{
    static const leaper_plugin plugin = {.size = sizeof plugin,
                                         .abi = LEAPER_PLUGIN_ABI,
                                         .name = "rider",
                                         .start = start,
                                         .moves = moves};
    return &plugin;
}
