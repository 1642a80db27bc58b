/* Each takes the GIL, and fails by leaving an exception set on its thread. */
#include "python/callbacks.h"

#include "binding/binding.h"

/* That of the innermost function that is running on this thread. */
static _Thread_local leaper_probe *current_probe;

PyObject *look(PyObject *module, PyObject *arguments)
{
    leaper_probe *probe = current_probe;
    int rows = 0;
    int cols = 0;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "ii", &rows, &cols))
        return NULL;
    if (!probe)
        return PyErr_Format(PyExc_RuntimeError, "only a piece's function can look at the board");
    return Py_BuildValue("IC", probe->look(probe, rows, cols), probe->label(probe, rows, cols));
}

static bool offer_all(PyObject *moves, leaper_probe *probe)
{
    for (Py_ssize_t i = 0; i < PyList_Size(moves); i++) {
        leaper_offset offset;
        uint32_t state = 0;
        uint32_t may = 0;
        int32_t cost = 0;
        if (!PyArg_ParseTuple(PyList_GetItem(moves, i), "iiIIi", &offset.row, &offset.col, &state,
                              &may, &cost) ||
            !lb_offer(probe, offset, state, may, cost))
            return false;
    }
    return !PyErr_Occurred();
}

static bool ask_function(PyObject *function, leaper_probe *probe)
{
    leaper_probe *outer = current_probe;
    current_probe = probe;
    PyObject *moves =
        PyObject_CallFunction(function, "iiiiIC", probe->rows, probe->cols, probe->row, probe->col,
                              probe->state, probe->label(probe, 0, 0));
    current_probe = outer;
    const bool succeeded = moves && offer_all(moves, probe);
    Py_XDECREF(moves);
    return succeeded;
}

bool lb_host_moves(void *function, leaper_probe *probe)
{
    const PyGILState_STATE state = PyGILState_Ensure();
    const bool succeeded = !PyErr_Occurred() && ask_function(function, probe);
    PyGILState_Release(state);
    return succeeded;
}

/* Taking the GIL from a busy thread takes milliseconds, so it is done only now and then. */
bool lb_host_progress(void *context, uint64_t done, uint64_t total)
{
    enum { MILLISECONDS_APART = 50 };
    static _Thread_local int64_t last;
    struct timespec time = {0};
    (void)context;
    (void)done;
    (void)total;
    (void)clock_gettime(CLOCK_MONOTONIC, &time);
    const int64_t now = time.tv_sec * 1000 + time.tv_nsec / 1000000;
    if (now - last < MILLISECONDS_APART)
        return true;
    last = now;
    const PyGILState_STATE state = PyGILState_Ensure();
    const bool goes_on = !PyErr_Occurred() && PyErr_CheckSignals() == 0;
    PyGILState_Release(state);
    return goes_on;
}
