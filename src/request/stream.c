/* A request that answers one query after another. */
#include "base/progress.h"
#include "board/square.h"
#include "request/request.h"

static leaper_status load_stream(leaper_request *request, leaper_error *error)
{
    const lp_command *command = request->given.command;
    if (command != &lp_baekjoon_command &&
        (command != &lp_solve_command || request->given.last[OPT_FROM]))
        return LP_MISUSE(error, "only baekjoon, and solve with no --from, answer queries");
    return leaper_request_load(request, error);
}

leaper_status leaper_request_read_queries(leaper_request *request, leaper_input *input,
                                          leaper_queries **queries, leaper_error *error)
{
    *queries = NULL;
    LP_TRY(load_stream(request, error));
    const lp_job *job = request->shared->job;
    LP_TRY(leaper_queries_new(input, job->board, job->options.origin,
                              lp_job_value(job, OPT_COUNTED), queries, error));
    leaper_queries_set_notation(*queries, job->options.notation);
    return LEAPER_OK;
}

/* It must stay where it is made. */
typedef struct writer {
    leaper_answer answer;
    sink out;
    style how;
    canvas on;
} writer;

static leaper_status begin_writing(writer *w, leaper_request *request, const leaper_output *output,
                                   leaper_error *error)
{
    format f = AS_TEXT;
    LP_TRY(load_stream(request, error));
    w->answer = lp_answer_of(request);
    LP_TRY(lp_format_for(&w->answer, output, &f, error));
    w->out = (sink){.output = output};
    w->on = lp_canvas_of(&w->answer, f, &w->out, &w->how);
    return LEAPER_OK;
}

leaper_status leaper_request_write_header(leaper_request *request, const leaper_output *output,
                                          leaper_error *error)
{
    writer w;
    LP_TRY(begin_writing(&w, request, output, error));
    lp_put_solve_header(&w.answer, &w.on);
    return lp_sink_finish(&w.out, LEAPER_OK, error);
}

/* Most streams want only a number, for which a record would cost more than the search. */
static leaper_status put_distances(writer *w, const leaper_query *queries, size_t count,
                                   size_t *answered, leaper_error *error)
{
    leaper_search *search = w->answer.shared->search;
    for (; *answered < count && !w->out.failure; ++*answered) {
        int64_t moves = 0;
        LP_TRY(leaper_search_distance(search, queries[*answered].from, queries[*answered].to,
                                      &moves, error));
        lp_put_number_line(&w->out, moves);
    }
    return LEAPER_OK;
}

static leaper_status put_each(writer *w, const leaper_query *queries, size_t count,
                              size_t *answered, leaper_error *error)
{
    const lp_answer_options *form = &w->answer.form;
    if (w->how.format == AS_TEXT && w->on.places == 0 && !w->out.output->explains && !form->path &&
        !form->count && !form->draw && !form->listed_routes &&
        !lp_job_value(w->answer.job, OPT_CLOSEST))
        return put_distances(w, queries, count, answered, error);
    for (; *answered < count && !w->out.failure; ++*answered)
        LP_TRY(lp_put_query(&w->answer, &w->on, &queries[*answered], error));
    return LEAPER_OK;
}

leaper_status leaper_request_write_each(leaper_request *request, const leaper_query *queries,
                                        size_t count, const leaper_output *output, size_t *answered,
                                        leaper_error *error)
{
    writer w;
    *answered = 0;
    LP_TRY(begin_writing(&w, request, output, error));
    return lp_sink_finish(&w.out, put_each(&w, queries, count, answered, error), error);
}

leaper_status leaper_request_distances(leaper_request *request, const int64_t *numbers,
                                       size_t count, int64_t *distances, size_t *answered,
                                       leaper_error *error)
{
    *answered = 0;
    LP_TRY(load_stream(request, error));
    const lp_job *job = request->shared->job;
    lp_progress progress = {request->progress, request->context, .total = count};
    for (; *answered < count; progress.done = ++*answered) {
        leaper_square ends[2];
        for (size_t i = 0; i < 2; i++, numbers += lp_axis_count(job->board))
            LP_TRY(lp_locate_numbers(job->board, numbers, job->options.notation == LEAPER_XY,
                                     job->options.origin, LP_NOWHERE, &ends[i], error));
        LP_TRY(leaper_search_distance(request->shared->search, ends[0], ends[1],
                                      &distances[*answered], error));
        LP_TRY(lp_progress_tick(&progress, 1, error));
    }
    return LEAPER_OK;
}

/* A list of routes has no bound, so it cannot wait in memory for its turn. */
int32_t leaper_request_threads(const leaper_request *request)
{
    const lp_job *job = request->shared ? request->shared->job : NULL;
    if (!job || !job->piece || request->form.listed_routes ||
        !leaper_piece_runs_in_parallel(job->piece))
        return 1;
    return (int32_t)job->options.threads;
}
