/* Making an answer, and reading or writing it. */
#include "render/pictures.h"
#include "render/tree.h"
#include "request/request.h"

leaper_status lp_shared_search_get(lp_shared_search *shared, leaper_search **search,
                                   leaper_error *error)
{
    const leaper_status status =
        shared->search ? LEAPER_OK : lp_job_search(shared->job, &shared->search, error);
    if (status != LEAPER_OK) {
        leaper_search_free(shared->search);
        shared->search = NULL;
    }
    *search = shared->search;
    return status;
}

void lp_shared_search_leave(lp_shared_search *shared)
{
    if (atomic_fetch_sub(&shared->users, 1) > 1)
        return;
    leaper_search_free(shared->search);
    lp_job_leave(shared->job);
    lp_free(shared);
}

leaper_answer lp_answer_of(const leaper_request *request)
{
    lp_shared_search *shared = request->shared;
    return (leaper_answer){.shared = shared,
                           .job = shared->job,
                           .form = request->form,
                           .has_costs = shared->search && leaper_search_has_costs(shared->search),
                           .places = shared->search ? leaper_search_places(shared->search) : 0};
}

lp_answer_use lp_use_of(const lp_answer_options *form, format f, bool explains)
{
    return (lp_answer_use){.picture = lp_is_picture(f) || (form->draw && f == AS_TEXT),
                           .record = f == AS_JSON || f == AS_CSV,
                           .reason = explains || f == AS_JSON || form->puzzle};
}

canvas lp_canvas_of(const leaper_answer *answer, format f, sink *out, style *how)
{
    const lp_job *job = answer->job;
    *how =
        (style){f, answer->form.colouring, job->options.notation, job->options.origin, job->board};
    return (canvas){.out = out,
                    .style = how,
                    .piece = job->piece,
                    .side = job->options.side,
                    .wrap = job->options.wrap,
                    .hex = lp_job_hex(job),
                    .has_costs = answer->has_costs,
                    .places = answer->places,
                    .look = job->game ? leaper_game_style(job->game) : LEAPER_PLAIN_STYLE,
                    .is_puzzle = answer->form.puzzle,
                    .title = answer->form.title,
                    .attacked = answer->attacked,
                    .stops = job->stops.items,
                    .stop_count = job->stops.count};
}

static leaper_status find_attacked(leaper_answer *answer, leaper_error *error)
{
    leaper_search *search = NULL;
    leaper_set *attacked = NULL;
    LP_TRY(lp_shared_search_get(answer->shared, &search, error));
    LP_TRY(leaper_set_new(&attacked, error));
    const leaper_status status = leaper_search_attacked(search, answer->job->from, attacked, error);
    if (status == LEAPER_OK)
        answer->attacked = attacked;
    else
        leaper_set_free(attacked);
    return status;
}

static leaper_status complete(leaper_answer *answer, lp_answer_use use, leaper_error *error)
{
    const lp_job *job = answer->job;
    if (!job->given.command->work_out)
        return LEAPER_OK;
    if (use.picture && !answer->form.puzzle && !answer->attacked && job->guards.count &&
        (job->from || job->given.command == &lp_tour_command))
        LP_TRY(find_attacked(answer, error));
    return lp_drop_given_fix(&job->given, job->given.command->work_out(answer, use, error), error);
}

/* Refuses a picture that is sure to be too large, before the search. */
static leaper_status check_picture(const lp_job *job, format f, leaper_error *error)
{
    if (!lp_is_picture(f) || !job->given.command->work_out)
        return LEAPER_OK;
    const bool is_whole = job->given.command->never_crops || leaper_board_layers(job->board);
    return lp_check_image(f, is_whole ? leaper_board_rows(job->board) : 0,
                          is_whole ? leaper_board_cols(job->board) : 0, error);
}

leaper_status leaper_request_ask(leaper_request *request, leaper_answer **answer,
                                 leaper_error *error)
{
    *answer = NULL;
    LP_TRY(leaper_request_load(request, error));
    const lp_answer_options *form = &request->form;
    LP_TRY(check_picture(request->shared->job, form->format, error));
    leaper_answer *made = lp_alloc(1, sizeof *made + request->given.command->result_size);
    LP_TRY(lp_allocated(made, error));
    *made = lp_answer_of(request);
    made->result = made + 1;
    atomic_fetch_add(&made->shared->users, 1);
    const leaper_status status =
        complete(made,
                 form->has_format ? lp_use_of(form, form->format, false)
                                  : (lp_answer_use){!form->summary, true, true},
                 error);
    if (status == LEAPER_OK)
        *answer = made;
    else
        leaper_answer_free(made);
    return status;
}

void leaper_answer_free(leaper_answer *answer)
{
    if (!answer)
        return;
    if (answer->job->given.command->release)
        answer->job->given.command->release(answer->result);
    leaper_set_free(answer->attacked);
    lp_shared_search_leave(answer->shared);
    lp_free(answer);
}

int32_t leaper_answer_places(const leaper_answer *answer)
{
    return answer->places;
}

leaper_status lp_format_for(const leaper_answer *answer, const leaper_output *output, format *f,
                            leaper_error *error)
{
    *f = answer->form.format;
    return output->format ? lp_read_format(answer->job->given.command, output->format, f, error)
                          : LEAPER_OK;
}

static leaper_status put_answer(leaper_answer *answer, format f, sink *out, leaper_error *error)
{
    style how;
    LP_TRY(
        complete(answer, lp_use_of(&answer->form, f, out->output && out->output->explains), error));
    const canvas on = lp_canvas_of(answer, f, out, &how);
    return lp_sink_finish(out, answer->job->given.command->write(answer, &on, error), error);
}

leaper_status leaper_answer_write(leaper_answer *answer, const leaper_output *output,
                                  leaper_error *error)
{
    format f = AS_TEXT;
    LP_TRY(lp_format_for(answer, output, &f, error));
    return put_answer(answer, f, &(sink){.output = output}, error);
}

leaper_status leaper_answer_get(leaper_answer *answer, const char *key, leaper_value **value,
                                leaper_error *error)
{
    lp_tree tree = {.key = key};
    const leaper_status status = put_answer(answer, AS_JSON, &(sink){.tree = &tree}, error);
    *value = lp_tree_take(&tree);
    if (status != LEAPER_OK) {
        leaper_value_free(*value);
        *value = NULL;
    }
    return status;
}
