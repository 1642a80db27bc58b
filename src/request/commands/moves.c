/* What the piece can do now. */
#include "board/set.h"
#include "render/pictures.h"
#include "render/record.h"
#include "request/command.h"

typedef struct result {
    bool is_known;
    leaper_set quiet, captures;
} result;

static leaper_status work_out(leaper_answer *answer, lp_answer_use use, leaper_error *error)
{
    result *known = answer->result;
    leaper_square from;
    (void)use;
    if (known->is_known)
        return LEAPER_OK;
    if (!lp_only_square(answer->job->from, &from))
        return LP_REFUSE(error, LP_NOWHERE, "moves takes one square for --from, not %jd",
                         (intmax_t)leaper_set_count(answer->job->from));
    known->is_known = true;
    return leaper_search_moves(answer->shared->search, from, &known->quiet, &known->captures,
                               error);
}

static leaper_status write_answer(leaper_answer *answer, const canvas *on, leaper_error *error)
{
    const result *known = answer->result;
    if (!lp_is_picture(on->style->format)) {
        record r = lp_record_begin(on->style, on->out);
        lp_record_set(&r, "quiet", &known->quiet);
        lp_record_set(&r, "captures", &known->captures);
        lp_record_end(&r);
    }
    if (!lp_use_of(&answer->form, on->style->format, false).picture)
        return LEAPER_OK;
    return lp_draw_landings(on, answer->job->from, &known->quiet, &known->captures, error);
}

static void release(void *known)
{
    lp_set_release(&((result *)known)->quiet);
    lp_set_release(&((result *)known)->captures);
}

static leaper_status check(const lp_raw_settings *given, const lp_answer_options *form,
                           leaper_error *error)
{
    (void)form;
    return given->last[OPT_FROM] ? LEAPER_OK : LP_MISUSE(error, "moves needs --from");
}

const lp_command lp_moves_command = {
    {"moves", "moves --from SQ [OPTION]...", "List the moves that the piece can make from a square",
     "leaper moves --rule knight --from e5", "text|json|svg|png"},
    .takes = {TAKES_ALWAYS, TAKES_SEARCH, TAKES_GUARDS, TAKES_DRAWING, TAKES(FROM), TAKES(STATE),
              TAKES(TITLE)},
    .check = check,
    .load = lp_load_all,
    .result_size = sizeof(result),
    .work_out = work_out,
    .write = write_answer,
    .release = release,
};
