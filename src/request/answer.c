/* Making an answer, and reading or writing it. */
#include "render/pictures.h"
#include "render/tree.h"
#include "request/request.h"

leaper_status lp_session_search(lp_session *session, leaper_search **search, leaper_error *error)
{
    const leaper_status status =
        session->search ? LEAPER_OK : lp_job_search(session->job, &session->search, error);
    if (status != LEAPER_OK) {
        leaper_search_free(session->search);
        session->search = NULL;
    }
    *search = session->search;
    return status;
}

void lp_session_leave(lp_session *session)
{
    if (atomic_fetch_sub(&session->users, 1) > 1)
        return;
    leaper_search_free(session->search);
    lp_job_leave(session->job);
    lp_free(session);
}

leaper_answer lp_answer_of(const leaper_request *request)
{
    lp_session *session = request->session;
    return (leaper_answer){.session = session,
                           .job = session->job,
                           .form = request->form,
                           .has_costs = session->search && leaper_search_has_costs(session->search),
                           .places = session->search ? leaper_search_places(session->search) : 0};
}

lp_needs lp_needs_of(const lp_form *form, format f, bool explains)
{
    return (lp_needs){.picture = lp_is_picture(f) || (form->draw && f == AS_TEXT),
                      .record = f == AS_JSON || f == AS_CSV,
                      .reason = explains || f == AS_JSON};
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
    LP_TRY(lp_session_search(answer->session, &search, error));
    LP_TRY(leaper_set_new(&attacked, error));
    const leaper_status status = leaper_search_attacked(search, answer->job->from, attacked, error);
    if (status == LEAPER_OK)
        answer->attacked = attacked;
    else
        leaper_set_free(attacked);
    return status;
}

static leaper_status complete(leaper_answer *answer, lp_needs needs, leaper_error *error)
{
    const lp_job *job = answer->job;
    if (!job->given.command->work_out)
        return LEAPER_OK;
    if (needs.picture && !answer->form.puzzle && !answer->attacked && job->guards.count &&
        (job->from || job->given.command == &lp_tour_command))
        LP_TRY(find_attacked(answer, error));
    return lp_drop_given_fix(&job->given, job->given.command->work_out(answer, needs, error),
                             error);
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
    const lp_form *form = &request->form;
    LP_TRY(check_picture(request->session->job, form->format, error));
    leaper_answer *made = lp_alloc(1, sizeof *made + request->given.command->facts_size);
    LP_TRY(lp_allocated(made, error));
    *made = lp_answer_of(request);
    made->facts = made + 1;
    atomic_fetch_add(&made->session->users, 1);
    const leaper_status status = complete(made,
                                          form->has_format ? lp_needs_of(form, form->format, false)
                                                           : (lp_needs){!form->summary, true, true},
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
        answer->job->given.command->release(answer->facts);
    leaper_set_free(answer->attacked);
    lp_session_leave(answer->session);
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
    LP_TRY(complete(answer, lp_needs_of(&answer->form, f, out->output && out->output->explains),
                    error));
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
