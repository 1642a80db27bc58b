/* leaper._core: the call of binding.h, for Python. leaper/_core.pyi has its types. */
#include "python/callbacks.h"

#include "base/memory.h"
#include "python/turns.h"

static bool refuse(const char *message)
{
    PyErr_SetString(PyExc_TypeError, message);
    return false;
}

static bool read_objects(PyObject *objects, lb_call *call, turn *t)
{
    if (!PyTuple_Check(objects) || PyTuple_GET_SIZE(objects) != LB_KINDS)
        return refuse("a call needs one object or None for each kind");
    for (lb_kind kind = 0; kind < LB_KINDS; kind++) {
        PyObject *item = PyTuple_GET_ITEM(objects, kind);
        handle *h = Py_IS_TYPE(item, &handle_type) ? (handle *)item : NULL;
        if (item == Py_None)
            continue;
        if (kind != LB_FUNCTION && (!h || h->kind != kind))
            return refuse("an object of the call is of the wrong kind");
        call->objects[kind] = kind == LB_FUNCTION ? item : h->object;
        t->request = kind == LB_REQUEST ? h : t->request;
        t->board = kind == LB_BOARD ? h : t->board;
    }
    return true;
}

/* Strings and bytes cannot change, so they may be read without the GIL. */
static bool read_argument(PyObject *item, lb_argument *argument)
{
    Py_ssize_t size = 0;
    if (PyBytes_Check(item))
        *argument = (lb_argument){PyBytes_AS_STRING(item), (size_t)PyBytes_GET_SIZE(item)};
    else if ((argument->bytes = PyUnicode_AsUTF8AndSize(item, &size)))
        argument->size = (size_t)size;
    return argument->bytes;
}

static bool track_edits(const lb_call *call, const turn *t, PyObject *result)
{
    if (call->saves_board)
        return note_edit(t->board, result);
    if (t->board && call->made && call->made_kind == LB_ANSWER)
        return watch_board(t->board, (handle *)result);
    return true;
}

/* The turn lasts until the edits are tracked, since an allocation can let another thread run. */
static PyObject *take_result(lb_call *call, bool succeeded, PyObject *objects, const turn *t)
{
    PyObject *result = handle_of_call(call, objects);
    PyObject *notes = NULL;
    if (!PyErr_Occurred() && (!succeeded || track_edits(call, t, result)))
        notes = PyBytes_FromStringAndSize(call->notes.bytes, (Py_ssize_t)call->notes.used);
    end_turn(t);
    PyObject *pair = notes ? PyTuple_Pack(2, succeeded ? result : Py_None, notes) : NULL;
    lp_sink_release(&call->notes);
    Py_XDECREF(result);
    Py_XDECREF(notes);
    return pair;
}

static PyObject *run(PyObject *objects, PyObject *const *items, lb_argument *arguments,
                     size_t count)
{
    lb_call call = {.arguments = arguments, .count = count};
    turn t = {0};
    for (size_t i = 0; i < count; i++)
        if (!read_argument(items[i], &arguments[i]))
            return NULL;
    t.changes_board = lb_changes_board(arguments[0].bytes);
    if (!read_objects(objects, &call, &t) || !begin_turn(&t))
        return NULL;
    call.saves_board = t.changes_board && t.board && t.board->edits;
    /* An edit keeps the GIL, so that no fork() can come half way through it. */
    PyThreadState *state = t.changes_board ? NULL : PyEval_SaveThread();
    const bool succeeded = lb_run(&call);
    if (state)
        PyEval_RestoreThread(state);
    return take_result(&call, succeeded, objects, &t);
}

static PyObject *call(PyObject *module, PyObject *const *items, Py_ssize_t count)
{
    (void)module;
    if (count < 2)
        return PyErr_Format(PyExc_TypeError, "a call needs its objects and an operation");
    lb_argument *arguments = lp_alloc((size_t)count - 1, sizeof *arguments);
    PyObject *result =
        arguments ? run(items[0], items + 1, arguments, (size_t)count - 1) : PyErr_NoMemory();
    lp_free(arguments);
    return result;
}

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void)
{
    static PyMethodDef methods[] = {
        {"call", (PyCFunction)(void (*)(void))call, METH_FASTCALL, NULL},
        {"look", look, METH_VARARGS, NULL},
        {"note_fork", note_fork, METH_NOARGS, NULL},
        {0}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "leaper._core", .m_size = -1,
                                     .m_methods = methods};
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddType(module, &handle_type) != 0)
        Py_CLEAR(module);
    return module;
}
