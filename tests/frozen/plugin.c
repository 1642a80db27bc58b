/* A plugin as it was written for ABI 1, using every service of it. Like all files in this folder it
 * must never change: it stands for what users have already built. */
#include <stdlib.h>
#include <string.h>

#include "leaper_plugin.h"

static int32_t start_table(leaper_setup *setup, void **self)
{
    int32_t range = 2;
    (void)self;
    if (setup->param(setup, "complain"))
        return setup->fail(setup, "as asked");
    setup->number_param(setup, "range", 1, 5, &range);
    setup->set_board(setup, 6, 7);
    setup->prefer_capture(setup);
    setup->add_move(setup, -1, 0, LEAPER_SYMMETRY_ROTATE, LEAPER_MAY_MOVE);
    setup->set_line(setup, range, LEAPER_HOP_NONE);
    setup->add_move(setup, -2, 1, LEAPER_SYMMETRY_MIRROR, LEAPER_MAY_CAPTURE);
    setup->add_blocking(setup, -1, 0);
    setup->add_move(setup, 1, 1, LEAPER_SYMMETRY_ALL, LEAPER_MAY_BOTH);
    setup->add_part(setup, 1, 0);
    setup->set_line(setup, LEAPER_REPEAT_UNLIMITED, LEAPER_HOP_GRASSHOPPER);
    return 0;
}

static int32_t start_callback(leaper_setup *setup, void **self)
{
    (void)self;
    return setup->set_states(setup, 2);
}

/* Goes right by one and two squares by turns, and reports all that it sees from a '!'. */
static int32_t moves(void *self, leaper_probe *probe)
{
    static const char sights[] = {
        [LEAPER_SEES_EDGE] = '|', [LEAPER_SEES_EMPTY] = '.', [LEAPER_SEES_GAP] = '~',
        [LEAPER_SEES_WALL] = '#', [LEAPER_SEES_PIECE] = 'p', [LEAPER_SEES_TARGET] = 't'};
    const int32_t facts[] = {probe->rows, probe->cols, probe->row, probe->col,
                             (int32_t)probe->may_capture};
    char seen[16] = "";
    (void)self;
    for (int32_t i = 0; i < 6; i++)
        seen[i] = sights[probe->look(probe, 0, i)];
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        seen[strlen(seen)] = (char)('0' + facts[i]);
    if (probe->label(probe, 0, 0) == '!')
        return probe->fail(probe, seen);
    const int32_t length = 1 + (int32_t)probe->state;
    if (probe->look(probe, 0, length) != LEAPER_SEES_EDGE)
        probe->emit(probe, 0, length, !probe->state, LEAPER_MAY_BOTH);
    return 0;
}

const leaper_plugin *leaper_plugin_entry(void)
{
    static const leaper_plugin table = {
        sizeof table, LEAPER_PLUGIN_ABI, "first", "A table.", 0, start_table, NULL, NULL};
    static const leaper_plugin callback = {
        sizeof callback,           LEAPER_PLUGIN_ABI, "first", NULL,
        LEAPER_PLUGIN_THREAD_SAFE, start_callback,    moves,   NULL};
    return getenv("FIRST_PLUGIN_CALLBACK") ? &callback : &table;
}
