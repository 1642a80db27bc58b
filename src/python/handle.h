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

    /* See turns.c. */
    int32_t readers, waiting_writers;
    bool is_written;
} handle;

extern PyTypeObject handle_type;

/* Takes over the call's object and output, even if it fails. */
PyObject *handle_of_call(lb_call *call, PyObject *needs);

#endif
