/* A plugin to copy from: a piece that goes straight and diagonally by turns.
 *
 *     cc -shared -fPIC plugin.c $(pkg-config --cflags leaper) -o alternator.so
 *     leaper --rule ./alternator.so --param length=1 --from 0,0 --to 2,1 --path
 */
#include <leaper_plugin.h>
#include <stdlib.h>

enum { STRAIGHT, DIAGONAL, STATES }; /* a search starts in state 0 */

typedef struct settings {
    int32_t length;
} settings;

/* Runs once. A piece with fixed moves would declare them here, by setup->add_move(), and need no
 * moves(). */
static int32_t start(leaper_setup *setup, void **self)
{
    settings chosen = {.length = 1};
    if (setup->number_param(setup, "length", 1, 9, &chosen.length) != 0)
        return 1; /* the host has the message already */
    setup->set_states(setup, STATES);

    settings *kept = malloc(sizeof *kept);
    if (!kept)
        return setup->fail(setup, "not enough memory");
    *kept = chosen;
    *self = kept;
    return 0;
}

/* Runs for each square and state that a search comes to. */
static int32_t moves(void *self, leaper_probe *probe)
{
    const settings *chosen = self;
    const uint32_t next = probe->state == STRAIGHT ? DIAGONAL : STRAIGHT;
    for (int32_t down = -1; down <= 1; down++)
        for (int32_t right = -1; right <= 1; right++) {
            const int32_t rows = down * chosen->length;
            const int32_t cols = right * chosen->length;
            const uint32_t kind = down != 0 && right != 0 ? DIAGONAL : STRAIGHT;
            /* The host drops a move onto an occupied square, but one off the board is an error. */
            if (kind == probe->state && probe->look(probe, rows, cols) != LEAPER_SEES_EDGE)
                probe->emit(probe, rows, cols, next, LEAPER_MAY_BOTH);
        }
    return 0;
}

const leaper_plugin *leaper_plugin_entry(void)
{
    static const leaper_plugin plugin = {
        .size = sizeof plugin,
        .abi = LEAPER_PLUGIN_ABI,
        .name = "alternator",
        .description = "Leaps straight and diagonally by turns. Parameter: length (1).",
        .flags = LEAPER_PLUGIN_THREAD_SAFE, /* moves() changes nothing that it shares */
        .start = start,
        .moves = moves,
        .stop = free,
    };
    return &plugin;
}
