/* Calls run without the GIL, so threads must take turns with what they share. */
#ifndef PY_TURNS_H
#define PY_TURNS_H

#include "python/handle.h"

/* A request serves one call at a time. A board serves any number, or one that changes it. */
typedef struct turn {
    handle *request, *board; /* either may be NULL */
    bool changes_board;
    uint64_t forks;
} turn;

/* Both need the GIL. The first sets an exception if it fails. */
bool begin_turn(turn *t);
void end_turn(const turn *t);

/* note_fork(): in a new child process, ends the turns that other threads had with boards. Their
 * requests may be half way through a change, and must not be used again. */
PyObject *note_fork(PyObject *module, PyObject *nothing);

#endif
