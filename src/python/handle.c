#include "python/handle.h"

#include <structmember.h>

#include "base/memory.h"
#include "binding/archive.h"

static void dealloc(PyObject *self)
{
    handle *h = (handle *)self;
    PyObject_GC_UnTrack(self);
    if (h->users == 0) /* or else a thread was using it when this process was forked */
        lb_free(h->kind, h->object);
    Py_XDECREF(h->edits);
    lp_free(h->bytes);
    Py_XDECREF(h->needs);
    PyObject_GC_Del(self);
}

/* A cycle can only pass through a piece's function, and the collector breaks it there. So a handle
 * has no tp_clear, and is always freed before what it needs. */
static int traverse(PyObject *self, visitproc visit, void *arg)
{
    Py_VISIT(((handle *)self)->needs);
    return 0;
}

static int get_buffer(PyObject *self, Py_buffer *view, int flags)
{
    static char nothing;
    handle *h = (handle *)self;
    if (PyBuffer_FillInfo(view, self, h->bytes ? h->bytes : &nothing, h->count * h->item_size, 0,
                          flags) != 0)
        return -1;
    if (flags & PyBUF_FORMAT && flags & PyBUF_ND) {
        view->format = h->format;
        view->itemsize = h->item_size;
        view->shape = &h->count;
    }
    return 0;
}

static PyMemberDef members[] = {{"edits", T_OBJECT, offsetof(handle, edits), READONLY, NULL}, {0}};
static PyBufferProcs as_buffer = {.bf_getbuffer = get_buffer};

PyTypeObject handle_type = {.tp_name = "leaper._core.Handle",
                            .tp_basicsize = sizeof(handle),
                            .tp_dealloc = dealloc,
                            .tp_as_buffer = &as_buffer,
                            .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC,
                            .tp_traverse = traverse,
                            .tp_members = members,
                            .ob_base = PyVarObject_HEAD_INIT(NULL, 0)};

bool watch_board(handle *board, handle *answer)
{
    if (!board->edits)
        board->edits = PyList_New(0);
    answer->edits = board->edits;
    Py_XINCREF(answer->edits);
    return answer->edits;
}

bool note_edit(handle *board, PyObject *output)
{
    PyObject *edits = board->edits;
    const bool is_whole = *((handle *)output)->bytes == LB_WHOLE_BOARD;
    board->edits = is_whole ? NULL : PyList_New(0);
    const bool is_noted = (is_whole || board->edits) && PyList_Append(edits, output) == 0 &&
                          (is_whole || PyList_Append(edits, board->edits) == 0);
    Py_DECREF(edits);
    return is_noted;
}

PyObject *handle_of_call(lb_call *call, PyObject *needs)
{
    const char type = call->item_type;
    handle *h = (handle *)PyType_GenericAlloc(&handle_type, 0);
    if (!h) {
        lb_free(call->made_kind, call->made);
        lp_sink_release(&call->output);
        return NULL;
    }
    h->kind = call->made_kind;
    h->object = call->made;
    h->needs = call->made ? needs : NULL;
    Py_XINCREF(h->needs);
    h->bytes = call->output.bytes;
    h->item_size = type == 'q' || type == 'd' ? 8 : type == 'I' ? 4 : 1;
    h->count = (Py_ssize_t)call->output.used / h->item_size;
    h->format[0] = (char)(type ? type : 'B');
    if (type == 'q' && sizeof(long) == sizeof(int64_t))
        h->format[0] = 'l'; /* NumPy's usual integer */
    return (PyObject *)h;
}
