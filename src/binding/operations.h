/* The operations of a call, and what they share. Each comment gives the arguments. A setting is
 * "name=value", or the bare name of a flag. The settings come after one argument that has the
 * output of lb_keep_files, or is empty. An input is what "-" reads. The setting "initial-array" has
 * a double for each square, and as "initial-array+" it adds their squares to the question's. */
#ifndef LB_OPERATIONS_H
#define LB_OPERATIONS_H

#include "base/text.h"
#include "binding/binding.h"
#include "render/record.h"

typedef leaper_status lb_operation(lb_call *call, leaper_error *error);

/* ---- pieces.c ---- */

lb_operation lb_load_piece; /* input, settings */
lb_operation lb_keep_files; /* bare settings; gives copies of the rule and game files they name */
lb_operation lb_read_game;  /* name; gives pairs of a label and its rule */
lb_operation lb_function_piece; /* name, size, "costs" or "free" or "", names of states */

/* ---- boards.c ---- */

lb_operation lb_load_board;        /* input, settings */
lb_operation lb_board_from_arrays; /* size, kinds, labels, sides, terrains; "" for no array */
lb_operation lb_read_board;        /* "kinds", "labels", "sides", "promoted" or "terrain" */
lb_operation lb_read_label;        /* square */

/* Outputs the shape of the board that the call has made. */
leaper_status lb_describe_board(lb_call *call);
void lb_warn_of_rounding(lb_call *call);

/* ---- edits.c ---- */

lb_operation lb_put_label;   /* set, label */
lb_operation lb_put_terrain; /* set, number */
lb_operation lb_put_piece;   /* square, label, side or "" */
lb_operation lb_take_piece;  /* square */
lb_operation lb_move_piece;  /* square, square */

/* ---- snapshots.c ---- */

lb_operation lb_save_board;    /* none */
lb_operation lb_restore_board; /* a whole saved board, and then saved squares, the latest first */

/* Outputs the squares as they are, or else the whole board, if the call saves its board. */
leaper_status lb_save_before_edit(lb_call *call, const leaper_set *squares, bool changes_all,
                                  leaper_error *error);

/* ---- questions.c ---- */

lb_operation lb_describe; /* none; gives the version, the settings and the questions */

/* ---- requests.c ---- */

lb_operation lb_new_request;    /* command */
lb_operation lb_ask;            /* format to write, settings */
lb_operation lb_save_answer;    /* none; gives what asking again might not find the same */
lb_operation lb_restore_answer; /* that, settings */
lb_operation lb_write;          /* format */
lb_operation lb_answer_stream;  /* input, settings */

/* Replaces the request's settings by the arguments from `first` on. */
leaper_status lb_configure(const lb_call *call, leaper_request *request, size_t first,
                           leaper_error *error);
/* Makes the call's piece or board, from an input and settings. */
leaper_status lb_load(lb_call *call, lb_kind kind, leaper_error *error);

/* ---- numbers.c ---- */

lb_operation lb_distances;     /* queries as 64-bit integers, settings */
lb_operation lb_graph;         /* settings; gives places, squares, first, heads and costs */
lb_operation lb_map_grid;      /* none */
lb_operation lb_map_next;      /* layers */
lb_operation lb_map_squares;   /* layers */
lb_operation lb_route_squares; /* none */

/* Makes the output an array, for the caller to fill in. NULL without memory. */
void *lb_output_array(lb_call *call, char item_type, uint64_t count, size_t size);

/* ---- call.c ---- */

static inline const char *lb_text(const lb_call *call, size_t index)
{
    return call->arguments[index].bytes;
}

static inline lp_span lb_bytes(const lb_call *call, size_t index)
{
    return (lp_span){lb_text(call, index), lb_text(call, index) + call->arguments[index].size};
}

record lb_begin_json(sink *out);
void lb_note(lb_call *call, const leaper_error *note);
void lb_note_warnings(lb_call *call, const leaper_warnings *warnings);

#endif
