/* The number of all routes. */
#include "render/record.h"
#include "request/command.h"

typedef struct result {
    char *count;
    int64_t ends;
} result;

static leaper_status work_out(leaper_answer *answer, lp_answer_use use, leaper_error *error)
{
    result *known = answer->result;
    (void)use;
    if (known->count)
        return LEAPER_OK;
    return leaper_search_walks(answer->shared->search, answer->job->from, answer->job->to,
                               answer->form.exactly, (uint64_t)answer->form.modulus, &known->count,
                               &known->ends, error);
}

static leaper_status write_answer(leaper_answer *answer, const canvas *on, leaper_error *error)
{
    const result *known = answer->result;
    record r = lp_record_begin(on->style, on->out);
    (void)error;
    lp_record_text(&r, on->style->format == AS_TEXT ? NULL : "count", known->count);
    if (on->style->format == AS_JSON)
        lp_record_number(&r, "ends", known->ends);
    lp_record_end(&r);
    return LEAPER_OK;
}

static void release(void *known)
{
    leaper_text_free(((result *)known)->count);
}

static leaper_status check(const lp_raw_settings *given, const lp_answer_options *form,
                           leaper_error *error)
{
    (void)form;
    return given->last[OPT_FROM] && given->last[OPT_TO]
               ? LEAPER_OK
               : LP_MISUSE(error, "walks needs --from and --to");
}

const lp_command lp_walks_command = {
    {"walks", "walks --from SET --to SET [OPTION]...", "Count all routes, not only the shortest",
     "leaper walks --rule knight --from a1 --to all --exactly 6", "text|json"},
    .takes = {TAKES_ALWAYS, TAKES_SEARCH, TAKES_STATES, TAKES_GUARDS, TAKES(FROM), TAKES(TO),
              TAKES(EXACTLY), TAKES(MODULO)},
    .check = check,
    .load = lp_load_all,
    .result_size = sizeof(result),
    .work_out = work_out,
    .write = write_answer,
    .release = release};
