/* A route that visits every empty square once. */
#include "base/text.h"
#include "render/pictures.h"
#include "render/route_record.h"
#include "request/commands/puzzle.h"

typedef struct result {
    leaper_tour *tour;
    char *count;
} result;

static leaper_tour_plan plan_of(const leaper_answer *answer)
{
    return (leaper_tour_plan){.from = answer->job->from,
                              .to = answer->job->to,
                              .is_closed = answer->form.closed,
                              .seed = (uint64_t)answer->form.seed};
}

static leaper_status work_out(leaper_answer *answer, lp_answer_use use, leaper_error *error)
{
    result *known = answer->result;
    const leaper_tour_plan plan = plan_of(answer);
    leaper_search *search = answer->shared->search;
    (void)use;
    if (known->tour)
        return LEAPER_OK;
    LP_TRY(leaper_search_tour(search, &plan, &known->tour, error));
    if (!answer->form.count)
        return LEAPER_OK;
    if (known->tour->reason == LEAPER_HAS_TOUR)
        return leaper_search_count_tours(search, &plan, (uint64_t)answer->form.modulus,
                                         &known->count, error);
    known->count = lp_format("0");
    return lp_allocated(known->count, error);
}

static void release(void *known)
{
    leaper_tour_free(((result *)known)->tour);
    leaper_text_free(((result *)known)->count);
}

/* ---- Why there is none ---- */

static void describe_colours(lp_buffer *words, const leaper_tour *tour)
{
    lp_append(words,
              tour->is_chequered
                  ? "every move changes colour, and there are %jd light and %jd dark squares"
                  : "every move goes between two groups of squares, which have %jd and %jd",
              (intmax_t)tour->colours[0], (intmax_t)tour->colours[1]);
}

static void describe_ends(lp_buffer *words, const leaper_tour *tour, bool is_closed)
{
    const bool are_equal = tour->colours[0] == tour->colours[1];
    if (is_closed || tour->colours[0] + tour->colours[1] == 0) {
        lp_append(words, "the tour would begin or end on a square that it may not visit");
        return;
    }
    describe_colours(words, tour);
    lp_append(words, ", so a tour must %s",
              are_equal                             ? "begin and end on different ones"
              : !tour->is_chequered                 ? "begin and end in the larger"
              : tour->colours[0] > tour->colours[1] ? "begin and end on light squares"
                                                    : "begin and end on dark squares");
}

/* NULL without memory. */
static char *describe_reason(const leaper_tour *tour, const style *how, bool is_closed)
{
    lp_buffer words = {0};
    char square[LEAPER_NAME_SIZE];
    char first[LEAPER_NAME_SIZE];
    (void)lp_name_square(how, tour->square, square);
    (void)lp_name_square(how, tour->first, first);
    if (tour->reason == LEAPER_DISCONNECTED)
        lp_append(&words, "no moves connect %s with %s", square, first);
    else if (tour->reason == LEAPER_DEAD_ENDS)
        lp_append(&words, "the piece cannot pass through %jd square%s, such as %s, and %s",
                  LP_PLURAL(tour->dead_ends), square,
                  is_closed ? "a closed tour has no end" : "a tour has only two ends");
    else if (tour->reason == LEAPER_UNEQUAL_COLOURS)
        describe_colours(&words, tour);
    else if (tour->reason == LEAPER_WRONG_ENDS)
        describe_ends(&words, tour, is_closed);
    else
        lp_append(&words, tour->squares ? "a complete search found none"
                                        : "the board has no square to visit");
    return lp_buffer_take(&words);
}

/* The setting to drop, unless the reason would hold without it. */
static lp_fix fix_of(const leaper_answer *answer, const leaper_tour *tour)
{
    const bool rules_out_open = !tour->squares || tour->reason == LEAPER_DISCONNECTED ||
                                tour->dead_ends > 2 ||
                                lp_abs(tour->colours[0] - tour->colours[1]) > 1;
    if (rules_out_open)
        return (lp_fix){NULL, NULL};
    if (answer->form.closed)
        return (lp_fix){"closed", NULL};
    return (lp_fix){answer->job->from ? "from" : answer->job->to ? "to" : NULL, NULL};
}

/* ---- Writing ---- */

typedef struct lister {
    record *record;
    int64_t left;
} lister;

static bool put_tour(void *context, const leaper_route *route)
{
    lister *list = context;
    lp_record_route(list->record, route);
    return --list->left > 0 && !list->record->out->failure;
}

static leaper_status list_tours(const leaper_answer *answer, record *r, leaper_error *error)
{
    const leaper_tour_plan plan = plan_of(answer);
    leaper_search *search = NULL;
    if (((const result *)answer->result)->tour->reason)
        return LEAPER_OK;
    LP_TRY(lp_shared_search_get(answer->shared, &search, error));
    return leaper_search_each_tour(search, &plan, put_tour,
                                   &(lister){r, answer->form.listed_routes}, error);
}

static leaper_status put_record(const leaper_answer *answer, const canvas *on, const char *why,
                                leaper_error *error)
{
    static const char *const reasons[] = {[LEAPER_NO_TOUR] = "no-tour",
                                          [LEAPER_DISCONNECTED] = "disconnected",
                                          [LEAPER_DEAD_ENDS] = "dead-ends",
                                          [LEAPER_UNEQUAL_COLOURS] = "colours",
                                          [LEAPER_WRONG_ENDS] = "no-tour"};
    const result *known = answer->result;
    const bool is_json = on->style->format == AS_JSON;
    const bool lists = answer->form.listed_routes;
    record r = lp_record_begin(on->style, on->out);
    lp_record_number(&r, is_json ? "moves" : NULL, leaper_route_moves(known->tour->route));
    if (is_json)
        lp_record_number(&r, "squares", known->tour->squares);
    if (is_json ? lp_record_wants(&r, "path") : !lists)
        lp_record_route(&r, known->tour->route);
    if (known->count)
        lp_record_text(&r, "count", known->count);
    if (is_json && why) {
        lp_record_text(&r, "reason", reasons[known->tour->reason]);
        lp_record_text(&r, "explanation", why);
        lp_record_advice(&r, NULL, fix_of(answer, known->tour));
    }
    if (lists && is_json && lp_record_wants(&r, "paths")) {
        lp_record_open_list(&r, "paths");
        LP_TRY(list_tours(answer, &r, error));
        lp_record_close_list(&r);
    } else if (lists && !is_json) {
        LP_TRY(list_tours(answer, &r, error));
    }
    lp_record_end(&r);
    return LEAPER_OK;
}

static leaper_status put_all(const leaper_answer *answer, const canvas *on, const char *why,
                             leaper_error *error)
{
    const leaper_tour *tour = ((const result *)answer->result)->tour;
    const bool draws = lp_use_of(&answer->form, on->style->format, false).picture;
    if (!draws || (on->style->format == AS_TEXT && !on->is_puzzle))
        LP_TRY(put_record(answer, on, why, error));
    if (draws && on->is_puzzle)
        return lp_put_puzzle(answer, on, why, error);
    if (draws)
        LP_TRY(lp_draw_tour(on, answer->job->from, answer->job->to, tour->route,
                            answer->form.closed, error));
    if (why && on->out->output && on->out->output->explains)
        lp_remark(on->out, "no tour: %s", why);
    return LEAPER_OK;
}

static leaper_status write_answer(leaper_answer *answer, const canvas *on, leaper_error *error)
{
    const leaper_tour *tour = ((const result *)answer->result)->tour;
    char *why = tour->reason ? describe_reason(tour, on->style, answer->form.closed) : NULL;
    const leaper_status status =
        why || !tour->reason ? put_all(answer, on, why, error) : LP_NO_MEMORY(error);
    lp_free(why);
    return status;
}

static leaper_status check(const lp_raw_settings *given, const lp_answer_options *form,
                           leaper_error *error)
{
    if (form->closed && given->last[OPT_TO])
        return LP_MISUSE(error,
                         "--closed and --to cannot go together: a closed tour ends on its start");
    return LEAPER_OK;
}

const lp_command lp_tour_command = {
    {"tour", "tour [--from SET] [--to SET] [--closed] [OPTION]...",
     "Visit every empty square exactly once, or prove that no route does",
     "leaper tour --rule knight --closed --draw", "text|json|svg|png"},
    .takes = {TAKES_ALWAYS, TAKES_SEARCH, TAKES_GUARDS, TAKES_DRAWING, TAKES(FROM), TAKES(TO),
              TAKES(CLOSED), TAKES(SEED), TAKES(COUNT), TAKES(MODULO), TAKES(ALL_PATHS),
              TAKES(PUZZLE), TAKES(TITLE)},
    .check = check,
    .load = lp_load_all,
    .never_crops = true,
    .result_size = sizeof(result),
    .work_out = work_out,
    .write = write_answer,
    .release = release};
