/* The library's calls back into Python: a piece's function, and the check for Ctrl-C. */
#ifndef PY_CALLBACKS_H
#define PY_CALLBACKS_H

#include <Python.h>

/* look(rows, columns): the sight and the label at an offset from the piece that is moving. */
PyObject *look(PyObject *module, PyObject *arguments);

#endif
