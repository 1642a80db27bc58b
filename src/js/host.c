/* The call of binding.h, for JavaScript. core.mjs is the other side, and module.mk exports these.
 */
#include "base/memory.h"
#include "binding/binding.h"

/* Every field is one 32-bit word. */
typedef struct js_frame {
    void *objects[LB_KINDS];
    void *made;
    char *output;
    size_t output_size;
    char *notes;
    size_t notes_size;
    size_t saves_board;
    size_t count;
    lb_argument arguments[];
} js_frame;

void *js_alloc(size_t size);
bool js_run(js_frame *frame);
uint32_t js_look(leaper_probe *probe, int32_t rows, int32_t cols);
uint32_t js_label(leaper_probe *probe, int32_t rows, int32_t cols);
bool js_offer(leaper_probe *probe, int32_t rows, int32_t cols, uint32_t state, uint32_t may,
              int32_t cost);

/* In imports.js. */
bool js_moves(void *function, leaper_probe *probe, int32_t rows, int32_t cols, int32_t row,
              int32_t col, uint32_t state);

void *js_alloc(size_t size)
{
    return lp_alloc(size, 1);
}

/* The caller frees the output and the notes. */
bool js_run(js_frame *frame)
{
    lb_call call = {.arguments = frame->arguments,
                    .count = frame->count,
                    .wants_doubles = true,
                    .saves_board = frame->saves_board};
    memcpy(call.objects, frame->objects, sizeof call.objects);
    const bool succeeded = lb_run(&call);
    frame->made = call.made;
    frame->output = call.output.bytes;
    frame->output_size = call.output.used;
    frame->notes = call.notes.bytes;
    frame->notes_size = call.notes.used;
    return succeeded;
}

uint32_t js_look(leaper_probe *probe, int32_t rows, int32_t cols)
{
    return probe->look(probe, rows, cols);
}

uint32_t js_label(leaper_probe *probe, int32_t rows, int32_t cols)
{
    return probe->label(probe, rows, cols);
}

bool js_offer(leaper_probe *probe, int32_t rows, int32_t cols, uint32_t state, uint32_t may,
              int32_t cost)
{
    return lb_offer(probe, (leaper_offset){rows, cols}, state, may, cost);
}

bool lb_host_moves(void *function, leaper_probe *probe)
{
    return js_moves(function, probe, probe->rows, probe->cols, probe->row, probe->col,
                    probe->state);
}

/* Nothing else runs during a call, so nothing can ask it to stop. */
bool lb_host_progress(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    (void)done;
    (void)total;
    return true;
}
