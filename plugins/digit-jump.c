/* Leaps straight by exactly the digit that it stands on. On any other label it cannot move. */
#include "leaper_plugin.h"

static int32_t moves(void *self, leaper_probe *probe)
{
    const uint32_t label = probe->label(probe, 0, 0);
    (void)self;
    if (label < '1' || label > '9')
        return 0;
    int32_t rows = (int32_t)(label - '0');
    int32_t cols = 0;
    for (int32_t turn = 0; turn < 4; turn++) {
        if (probe->look(probe, rows, cols) != LEAPER_SEES_EDGE)
            probe->emit(probe, rows, cols, 0, LEAPER_MAY_BOTH);
        const int32_t turned = -rows;
        rows = cols;
        cols = turned;
    }
    return 0;
}

const leaper_plugin *leaper_plugin_entry(void)
{
    static const leaper_plugin plugin = {
        .size = sizeof plugin,
        .abi = LEAPER_PLUGIN_ABI,
        .name = "digit-jump",
        .description = "Leaps straight by the digit it stands on. Give its board with "
                       "--empty 0123456789.",
        .flags = LEAPER_PLUGIN_THREAD_SAFE,
        .moves = moves,
    };
    return &plugin;
}
