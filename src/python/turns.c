/* The GIL guards the counts in the handles. A thread waits by sleeping briefly, so that Ctrl-C can
 * end the wait. A thread that is inside a call, as a piece's function is, never waits: that rules
 * out a deadlock. */
#include "python/turns.h"

static _Thread_local int32_t open_calls;

static bool is_free(const turn *t)
{
    const handle *board = t->board;
    if (t->request && t->request->is_written)
        return false;
    if (!board || board->is_written)
        return !board;
    return t->changes_board ? board->readers == 0 : board->waiting_writers == 0 || open_calls;
}

static bool wait_for(const turn *t)
{
    while (!is_free(t)) {
        if (open_calls) {
            PyErr_SetString(PyExc_RuntimeError,
                            t->changes_board ? "a board cannot be changed during a search of it"
                                             : "this search or its board is in use, and a piece's "
                                               "function cannot wait for it");
            return false;
        }
        PyThreadState *state = PyEval_SaveThread();
        (void)nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL);
        PyEval_RestoreThread(state);
        if (PyErr_CheckSignals() != 0)
            return false;
    }
    return true;
}

static void count_users(const turn *t, int32_t change)
{
    open_calls += change;
    if (t->request)
        t->request->is_written = change > 0;
    if (t->board && t->changes_board)
        t->board->is_written = change > 0;
    else if (t->board)
        t->board->readers += change;
}

bool begin_turn(const turn *t)
{
    const bool is_writer = t->board && t->changes_board;
    if (is_writer)
        t->board->waiting_writers++;
    const bool has_turn = wait_for(t);
    if (is_writer)
        t->board->waiting_writers--;
    if (has_turn)
        count_users(t, 1);
    return has_turn;
}

void end_turn(const turn *t)
{
    count_users(t, -1);
}
