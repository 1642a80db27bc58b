/* What the Python package and the JavaScript package share: the library as one call that takes
 * bytes and gives bytes, so that each language needs only a little glue.
 *
 * A call names an operation, and gives it objects and arguments. It may make one object, write
 * some output, and leave notes: its warnings and its error. The operations are listed in call.c.
 */
#ifndef LB_BINDING_H
#define LB_BINDING_H

#include "leaper_plugin.h"
#include "render/sink.h"

/* A function is the host's own object, which is only ever handed back to it. */
typedef enum lb_kind { LB_PIECE, LB_BOARD, LB_REQUEST, LB_ANSWER, LB_FUNCTION, LB_KINDS } lb_kind;

/* Text, or an array that is aligned for its items. A zero byte follows it. */
typedef struct lb_argument {
    const char *bytes;
    size_t size;
} lb_argument;

/* The host zeroes it, and sets the first part. */
typedef struct lb_call {
    void *objects[LB_KINDS];      /* NULL where the operation needs none */
    const lb_argument *arguments; /* the first is the name of the operation */
    size_t count;
    bool wants_doubles; /* in place of 64-bit integers */
    bool saves_board;   /* an edit then outputs what it changes; see snapshots.c */

    void *made; /* NULL, or an object for lb_free() */
    lb_kind made_kind;
    sink output;
    char item_type; /* of the output, as Python's struct module spells it; 0 for text */
    sink notes;     /* a line of JSON for each */
} lb_call;

/* The host must release both sinks. A failure with no note is a lack of memory. */
bool lb_run(lb_call *call);
void lb_free(lb_kind kind, void *object);
/* Whether the operation changes its board, so that nothing else may use it meanwhile. */
bool lb_changes_board(const char *operation);

/* One move of a piece that is a function. A move off the board is dropped, and one of 0,0 changes
 * the state in place. Returns false if the search has failed. */
bool lb_offer(leaper_probe *probe, leaper_offset offset, uint32_t state, uint32_t may,
              int32_t cost);

/* ---- The host defines these ---- */

/* Offers the function's moves. Returns false if it has failed. */
bool lb_host_moves(void *function, leaper_probe *probe);
/* It gets no context. */
leaper_progress lb_host_progress;

#endif
