/* Running a call: the table of operations, and their notes. */
#include "base/memory.h"
#include "binding/operations.h"
#include "request/hints.h"

record lb_begin_json(sink *out)
{
    static const style json = {.format = AS_JSON};
    return lp_record_begin(&json, out);
}

void lb_note(lb_call *call, const leaper_error *note)
{
    record r = lb_begin_json(&call->notes);
    lp_record_number(&r, "status", note->status);
    lp_record_text(&r, "message", note->message);
    lp_record_text(&r, "hint", leaper_hint(note));
    lp_record_fix(&r, lp_fix_of(note));
    lp_record_number(&r, "line", note->line);
    lp_record_number(&r, "column", note->column);
    lp_record_number(&r, "errno", note->system_error);
    lp_record_end(&r);
}

void lb_note_warnings(lb_call *call, const leaper_warnings *warnings)
{
    for (size_t i = 0; leaper_warning(warnings, i); i++)
        lb_note(call, leaper_warning(warnings, i));
}

static const struct operation {
    const char *name;
    lb_operation *run;
    lb_kind subject; /* the object that it needs, or LB_KINDS */
    size_t least;    /* arguments, with its name */
} operations[] = {{"ask", lb_ask, LB_REQUEST, 3},
                  {"write", lb_write, LB_ANSWER, 2},
                  {"save-answer", lb_save_answer, LB_ANSWER, 1},
                  {"restore-answer", lb_restore_answer, LB_REQUEST, 3},
                  {"new-request", lb_new_request, LB_KINDS, 2},
                  {"answer-stream", lb_answer_stream, LB_REQUEST, 3},
                  {"distances", lb_distances, LB_REQUEST, 3},
                  {"graph", lb_graph, LB_REQUEST, 2},
                  {"map-grid", lb_map_grid, LB_ANSWER, 1},
                  {"map-next", lb_map_next, LB_ANSWER, 2},
                  {"map-squares", lb_map_squares, LB_ANSWER, 2},
                  {"route-squares", lb_route_squares, LB_ANSWER, 1},
                  {"keep-files", lb_keep_files, LB_KINDS, 1},
                  {"load-piece", lb_load_piece, LB_KINDS, 3},
                  {"read-game", lb_read_game, LB_KINDS, 2},
                  {"function-piece", lb_function_piece, LB_FUNCTION, 4},
                  {"load-board", lb_load_board, LB_KINDS, 3},
                  {"board-from-arrays", lb_board_from_arrays, LB_KINDS, 6},
                  {"save-board", lb_save_board, LB_BOARD, 1},
                  {"restore-board", lb_restore_board, LB_KINDS, 2},
                  {"read-board", lb_read_board, LB_BOARD, 2},
                  {"read-label", lb_read_label, LB_BOARD, 2},
                  {"put-label", lb_put_label, LB_BOARD, 3},
                  {"put-terrain", lb_put_terrain, LB_BOARD, 3},
                  {"put-piece", lb_put_piece, LB_BOARD, 4},
                  {"take-piece", lb_take_piece, LB_BOARD, 2},
                  {"move-piece", lb_move_piece, LB_BOARD, 3},
                  {"describe", lb_describe, LB_KINDS, 1}};

static leaper_status dispatch(lb_call *call, leaper_error *error)
{
    for (const struct operation *op = operations; op < operations + LP_COUNT(operations); op++)
        if (strcmp(op->name, lb_text(call, 0)) == 0 && call->count >= op->least &&
            (op->subject == LB_KINDS || call->objects[op->subject]))
            return op->run(call, error);
    return LP_MISUSE(error, "there is no such operation as '%s'", lb_text(call, 0));
}

bool lb_changes_board(const char *operation)
{
    return strncmp(operation, "put-", 4) == 0 || strcmp(operation, "take-piece") == 0 ||
           strcmp(operation, "move-piece") == 0;
}

bool lb_run(lb_call *call)
{
    leaper_error error;
    leaper_status status = dispatch(call, &error);
    if (status == LEAPER_OK && (call->output.failure || call->notes.failure))
        status = LP_NO_MEMORY(&error);
    if (status == LEAPER_OK)
        return true;
    lb_note(call, &error);
    if (call->notes.failure)
        lp_sink_release(&call->notes);
    lb_free(call->made_kind, call->made);
    call->made = NULL;
    return false;
}

void lb_free(lb_kind kind, void *object)
{
    if (kind == LB_PIECE)
        leaper_piece_free(object);
    else if (kind == LB_BOARD)
        leaper_board_free(object);
    else if (kind == LB_REQUEST)
        leaper_request_free(object);
    else if (kind == LB_ANSWER)
        leaper_answer_free(object);
}
