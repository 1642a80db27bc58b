/* A plugin that does whatever its parameter `do` says, right or wrong. The build makes several of
 * it, each with one of the macros below. */
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "leaper_plugin.h"

#ifndef ENTRY
#define ENTRY leaper_plugin_entry
#endif
#ifndef ABI
#define ABI LEAPER_PLUGIN_ABI
#endif
#ifndef SIZE
#define SIZE sizeof(leaper_plugin)
#endif
#ifndef HAS_CALLBACK
#define HAS_CALLBACK 0
#endif

static char task[32];

static bool asked(const char *name)
{
    return strcmp(task, name) == 0;
}

static void declare_cannon(leaper_setup *setup)
{
    setup->set_board(setup, 3, 4);
    setup->prefer_capture(setup);
    setup->add_move(setup, 0, 1, LEAPER_SYMMETRY_ROTATE, LEAPER_MAY_MOVE);
    setup->set_line(setup, LEAPER_REPEAT_UNLIMITED, LEAPER_HOP_NONE);
    setup->add_move(setup, 0, 1, LEAPER_SYMMETRY_ROTATE, LEAPER_MAY_CAPTURE);
    setup->set_line(setup, 9, LEAPER_HOP_CANNON);
}

static int32_t start(leaper_setup *setup, void **self)
{
    const char *wanted = setup->param(setup, "do");
    (void)self;
    (void)snprintf(task, sizeof task, "%s", wanted ? wanted : "");
    if (asked("cannon") || asked("stateful-table") || asked("long-chain"))
        declare_cannon(setup);
    if (asked("stand") || asked("leap-far"))
        setup->add_move(setup, asked("stand") ? 0 : INT32_MIN, 0, 0, LEAPER_MAY_BOTH);
    if (asked("block-first"))
        setup->add_blocking(setup, 1, 0);
    if (asked("bad-symmetry"))
        setup->add_move(setup, 1, 0, 9, LEAPER_MAY_BOTH);
    if (asked("bad-repeat"))
        setup->set_line(setup, 0, LEAPER_HOP_NONE);
    if (asked("many-states") || asked("stateful-table"))
        setup->set_states(setup, asked("many-states") ? 70000 : 2);
    for (int i = 0; i < 100 && asked("long-chain"); i++)
        setup->add_part(setup, 1, 0);
    return asked("fail");
}

static void move_like_a_pawn(leaper_probe *probe)
{
    if (probe->look(probe, -1, 0) == LEAPER_SEES_EMPTY) {
        probe->emit(probe, -1, 0, 0, LEAPER_MAY_MOVE);
        if (probe->row == probe->rows - 1)
            probe->emit(probe, -2, 0, 0, LEAPER_MAY_MOVE);
    }
    for (int32_t side = -1; side <= 1 && probe->may_capture; side += 2)
        if (probe->look(probe, -1, side) == LEAPER_SEES_TARGET)
            probe->emit(probe, -1, side, 0, LEAPER_MAY_CAPTURE);
}

static int32_t moves(void *self, leaper_probe *probe)
{
    static atomic_int inside;
    (void)self;
    if (atomic_fetch_add(&inside, 1) != 0)
        probe->fail(probe, "two threads at once");
    if (asked("pawn"))
        move_like_a_pawn(probe);
    if (asked("fall"))
        probe->emit(probe, INT32_MIN, INT32_MAX, 0, LEAPER_MAY_BOTH);
    if (asked("stray") || asked("may-not"))
        probe->emit(probe, 1, 0, asked("stray") ? 7 : 0, 0);
    if (asked("complain"))
        probe->fail(probe, "no luck");
    atomic_fetch_sub(&inside, 1);
    return asked("sulk");
}

const leaper_plugin *ENTRY(void);
const leaper_plugin *ENTRY(void)
{
    static const leaper_plugin plugin = {
        .size = SIZE, .abi = ABI, .start = start, .moves = HAS_CALLBACK ? moves : NULL};
    return &plugin;
}
