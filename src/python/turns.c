/* The GIL guards the counts in the handles. A thread waits by sleeping briefly, so that Ctrl-C can
 * end the wait. A thread that is inside a call, as a piece's function is, never waits: that rules
 * out a deadlock. */
#include "python/turns.h"

enum { EDITOR = -1 }; /* as the count of a board's users */

static _Thread_local int32_t open_calls;
static uint64_t forks; /* that have led to this process */

PyObject *note_fork(PyObject *module, PyObject *nothing)
{
    (void)module;
    (void)nothing;
    forks++;
    Py_RETURN_NONE;
}

static bool is_free(const turn *t)
{
    const handle *board = t->board;
    if (t->request && t->request->users)
        return false;
    if (!board)
        return true;
    if (t->changes_board)
        return board->users == 0;
    return board->users != EDITOR && (board->waiting_editors == 0 || open_calls);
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
        t->request->users += change;
    if (t->board && t->board->forks == t->forks)
        t->board->users += t->changes_board ? change * EDITOR : change;
}

bool begin_turn(turn *t)
{
    handle *board = t->board;
    const int32_t editors = board && t->changes_board;
    t->forks = forks;
    if (board && board->forks != forks) {
        board->users = board->waiting_editors = 0;
        board->forks = forks;
    }
    if (board)
        board->waiting_editors += editors;
    const bool has_turn = wait_for(t);
    if (board)
        board->waiting_editors -= editors;
    if (has_turn)
        count_users(t, 1);
    return has_turn;
}

void end_turn(const turn *t)
{
    count_users(t, -1);
}
