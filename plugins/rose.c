/* The rose: knight leaps that each turn an eighth of a circle from the one before, always the same
 * way, so that it rides round an octagon. It stops at an occupied square, as any rider does. */
#include "leaper_plugin.h"

enum { SIDES = 8, BOARD_SIDE = 8 };

static const int32_t octagon[SIDES][2] = {{-2, 1}, {-1, 2}, {1, 2},   {2, 1},
                                          {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};

/* Symmetry gives the other way round, and turns by quarters; so two first leaps are enough. */
static int32_t start(leaper_setup *setup, void **self)
{
    (void)self;
    setup->set_board(setup, BOARD_SIDE, BOARD_SIDE);
    for (int32_t first = 0; first < 2; first++)
        for (int32_t leaps = 1; leaps < SIDES; leaps++) {
            setup->add_move(setup, octagon[first][0], octagon[first][1], LEAPER_SYMMETRY_ALL,
                            LEAPER_MAY_BOTH);
            for (int32_t side = first + 1; side < first + leaps; side++)
                setup->add_part(setup, octagon[side][0], octagon[side][1]);
        }
    return 0;
}

const leaper_plugin *leaper_plugin_entry(void)
{
    static const leaper_plugin plugin = {
        .size = sizeof plugin,
        .abi = LEAPER_PLUGIN_ABI,
        .name = "rose",
        .description = "Rides knight leaps that curve round an octagon.",
        .flags = LEAPER_PLUGIN_THREAD_SAFE,
        .start = start,
    };
    return &plugin;
}
