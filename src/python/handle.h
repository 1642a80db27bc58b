/* What a call returns: the object that it made, if any, and its output as a buffer. */
#ifndef PY_HANDLE_H
#define PY_HANDLE_H

#include <Python.h>

#include "binding/binding.h"

typedef struct handle {
    PyObject base;
    lb_kind kind;
    void *object;    /* may be NULL */
    PyObject *needs; /* the objects of the call, which must outlive this one */

    char *bytes;
    Py_ssize_t count, item_size;
    char format[2];

    /* A list that is empty for as long as the board stays as it is now, or was for this answer. The
     * next edit adds what it saved of the board, and then the next such list unless that was all.
     */
    PyObject *edits;
    /* See turns.c. */
    int32_t users, waiting_editors;
    uint64_t forks;
} handle;

extern PyTypeObject handle_type;

/* Gives an answer the list of its board's later edits. */
bool watch_board(handle *board, handle *answer);
/* Adds an edit's output to that list. */
bool note_edit(handle *board, PyObject *output);

/* Takes over the call's object and output, even if it fails. */
PyObject *handle_of_call(lb_call *call, PyObject *needs);

#endif
