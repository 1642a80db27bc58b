/* Asking a request, and writing its answer. */
#include <stdio.h>

#include "binding/archive.h"
#include "binding/operations.h"
#include "question/route.h"
#include "request/request.h"

static leaper_status set_one(leaper_request *request, lb_argument setting, leaper_error *error)
{
    char name[64] = "";
    const size_t length = strcspn(setting.bytes, "=");
    memcpy(name, setting.bytes, length < sizeof name ? length : sizeof name - 1);
    if (strlen(setting.bytes) != setting.size)
        return LP_MISUSE(error, "--%s cannot hold a zero byte", name);
    return leaper_request_set(request, name,
                              setting.bytes[length] ? setting.bytes + length + 1 : NULL, error);
}

leaper_status lb_configure(const lb_call *call, leaper_request *request, size_t first,
                           leaper_error *error)
{
    lp_initial_array array = {0};
    leaper_request_clear(request);
    LP_TRY(lp_request_set_kept_files(request, lb_bytes(call, first), error));
    for (size_t i = first + 1; i < call->count; i++) {
        lp_span rest = lb_bytes(call, i);
        if (!lp_take_prefix(&rest, "initial-array")) {
            LP_TRY(set_one(request, call->arguments[i], error));
            continue;
        }
        if (!request->given.command->takes[OPT_INITIAL])
            return LP_MISUSE(error, "%s takes no --initial", request->given.command->about.name);
        array.adds_squares = lp_take_prefix(&rest, "+");
        (void)lp_take_prefix(&rest, "=");
        array.numbers = rest;
    }
    return lp_request_set_initial_array(request, array, error);
}

static leaper_status new_request(const char *command, leaper_request **request, leaper_error *error)
{
    LP_TRY(leaper_request_new(command, request, error));
    leaper_request_allow_plugins(*request, true);
    leaper_request_set_progress(*request, lb_host_progress, NULL);
    return LEAPER_OK;
}

leaper_status lb_new_request(lb_call *call, leaper_error *error)
{
    leaper_request *request = NULL;
    LP_TRY(new_request(lb_text(call, 1), &request, error));
    leaper_request_set_piece(request, call->objects[LB_PIECE]);
    leaper_request_set_board(request, call->objects[LB_BOARD]);
    call->made = request;
    call->made_kind = LB_REQUEST;
    return LEAPER_OK;
}

static leaper_status open_input(const lb_call *call, size_t index, leaper_input **input,
                                leaper_error *error)
{
    return leaper_input_from_memory(lb_text(call, index), call->arguments[index].size, "text",
                                    input, error);
}

/* ---- Pieces and boards ---- */

static leaper_status make_object(lb_call *call, leaper_request *request, leaper_error *error)
{
    leaper_piece *piece = NULL;
    leaper_board *board = NULL;
    LP_TRY(lb_configure(call, request, 2, error));
    const leaper_status status = call->made_kind == LB_PIECE
                                     ? leaper_request_make_piece(request, &piece, error)
                                     : leaper_request_make_board(request, &board, error);
    call->made = piece ? (void *)piece : board;
    lb_note_warnings(call, leaper_request_warnings(request));
    return status;
}

leaper_status lb_load(lb_call *call, lb_kind kind, leaper_error *error)
{
    leaper_request *request = NULL;
    leaper_input *input = NULL;
    call->made_kind = kind;
    LP_TRY(new_request(kind == LB_PIECE ? "show" : "board", &request, error));
    leaper_status status = open_input(call, 1, &input, error);
    leaper_request_set_input(request, input);
    leaper_request_set_piece(request, call->objects[LB_PIECE]);
    if (status == LEAPER_OK)
        status = make_object(call, request, error);
    leaper_request_free(request);
    leaper_input_free(input);
    return status;
}

/* ---- Answers ---- */

/* A list of all routes can be endless, so this listens for an interrupt too. */
static bool keep_bytes(void *context, const char *bytes, size_t size)
{
    sink *output = &((lb_call *)context)->output;
    lp_put_bytes(output, bytes, size);
    return !output->failure && (output->used == size || lb_host_progress(NULL, 0, 0));
}

static bool keep_remark(void *call, const char *line, size_t size)
{
    leaper_error note = {0};
    lp_span text = {line, line + size};
    (void)lp_take_prefix(&text, LP_WARNING); /* the packages make a warning of every remark */
    (void)snprintf(note.message, sizeof note.message, "%.*s", (int)lp_length(text), text.begin);
    lb_note(call, &note);
    return true;
}

/* The format "fields" is JSON without the grid of a map, which is read as an array. In "brief",
 * the same goes for the squares of a path. */
static leaper_status write_answer(lb_call *call, leaper_answer *answer, leaper_error *error)
{
    const bool is_brief = strcmp(lb_text(call, 1), "brief") == 0;
    const bool wants_fields = is_brief || strcmp(lb_text(call, 1), "fields") == 0;
    const leaper_output output = {.write = keep_bytes,
                                  .context = call,
                                  .format = wants_fields ? "json" : lb_text(call, 1),
                                  .remark = keep_remark,
                                  .omits_grid = wants_fields,
                                  .progress = lb_host_progress};
    answer->form.omits_squares = is_brief;
    const leaper_status status = leaper_answer_write(answer, &output, error);
    answer->form.omits_squares = false;
    return call->output.failure ? LP_NO_MEMORY(error) : status;
}

/* After the format may come a title for this picture alone. */
leaper_status lb_write(lb_call *call, leaper_error *error)
{
    leaper_answer *answer = call->objects[LB_ANSWER];
    const lp_answer_options asked = answer->form;
    if (call->count > 2)
        leaper_printable(answer->form.title, sizeof answer->form.title, lb_text(call, 2));
    const leaper_status status = write_answer(call, answer, error);
    answer->form = asked;
    return status;
}

static leaper_status ask(lb_call *call, leaper_error *error)
{
    leaper_answer *answer = NULL;
    const leaper_status status = leaper_request_ask(call->objects[LB_REQUEST], &answer, error);
    call->made = answer;
    call->made_kind = LB_ANSWER;
    return status;
}

leaper_status lb_ask(lb_call *call, leaper_error *error)
{
    leaper_request *request = call->objects[LB_REQUEST];
    LP_TRY(lb_configure(call, request, 2, error));
    LP_TRY(leaper_request_load(request, error));
    lb_note_warnings(call, leaper_request_warnings(request));
    LP_TRY(ask(call, error));
    return write_answer(call, call->made, error);
}

/* Which of several shortest routes a search finds may depend on what it was asked before. All else
 * in an answer follows from its question. */
static void archive_route(lb_archive *a, leaper_route *route)
{
    LB_ARCHIVE(a, route->cost);
    LB_ARCHIVE(a, route->start);
    LB_ARCHIVE(a, route->target);
    LB_ARCHIVE_LIST(a, &route->moves);
    LB_ARCHIVE_LIST(a, &route->legs);
}

leaper_status lb_save_answer(lb_call *call, leaper_error *error)
{
    leaper_route *route = lp_answer_route(call->objects[LB_ANSWER]);
    if (!route)
        return LEAPER_OK;
    lb_archive a = lb_begin_saving(&call->output, LB_ROUTE);
    archive_route(&a, route);
    return lb_archive_finish(&a, error);
}

leaper_status lb_restore_answer(lb_call *call, leaper_error *error)
{
    LP_TRY(lb_configure(call, call->objects[LB_REQUEST], 2, error));
    LP_TRY(ask(call, error));
    leaper_route *route = lp_answer_route(call->made);
    if (!route || call->arguments[1].size == 0)
        return LEAPER_OK;
    lb_archive a = lb_begin_restoring(lb_bytes(call, 1), LB_ROUTE);
    archive_route(&a, route);
    return lb_archive_finish(&a, error);
}

/* ---- Streams ---- */

static leaper_status write_each(lb_call *call, leaper_queries *queries, leaper_error *error)
{
    leaper_request *request = call->objects[LB_REQUEST];
    const leaper_output output = {.write = keep_bytes, .context = call, .remark = keep_remark};
    LP_TRY(leaper_request_write_header(request, &output, error));
    for (;;) {
        const leaper_query *query = NULL;
        size_t answered = 0;
        LP_TRY(leaper_queries_next(queries, true, &query, error));
        if (!query)
            return LEAPER_OK;
        LP_TRY(leaper_request_write_each(request, query, 1, &output, &answered, error));
    }
}

leaper_status lb_answer_stream(lb_call *call, leaper_error *error)
{
    leaper_input *input = NULL;
    leaper_queries *queries = NULL;
    LP_TRY(lb_configure(call, call->objects[LB_REQUEST], 2, error));
    LP_TRY(open_input(call, 1, &input, error));
    leaper_status status =
        leaper_request_read_queries(call->objects[LB_REQUEST], input, &queries, error);
    if (status == LEAPER_OK) {
        status = write_each(call, queries, error);
        lb_note_warnings(call, leaper_queries_warnings(queries));
    }
    leaper_queries_free(queries);
    leaper_input_free(input);
    return status;
}
