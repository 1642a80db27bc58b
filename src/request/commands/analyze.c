/* The move graph in figures. */
#include <stdio.h>

#include "render/pictures.h"
#include "render/record.h"
#include "request/command.h"

typedef struct result {
    leaper_analysis *analysis;
    bool has_pairs;
} result;

/* A reader wants a sample of a long list; JSON has all of it. */
enum { LONGEST_TEXT_LIST = 20 };

static int64_t shown_of(const record *r, int64_t count)
{
    const bool is_cut = r->style->format == AS_TEXT && count > LONGEST_TEXT_LIST;
    return is_cut ? LONGEST_TEXT_LIST : count;
}

static void close_sample(record *r, int64_t count)
{
    if (shown_of(r, count) < count)
        lp_record_text(r, NULL, "...");
    lp_record_close_list(r);
}

static void record_components(record *r, const leaper_analysis *a)
{
    lp_record_number(r, "components", a->components);
    lp_record_open_list(r, "component_sizes");
    for (int64_t i = 0; i < shown_of(r, a->components); i++)
        lp_record_number(r, NULL, a->component_sizes[i]);
    close_sample(r, a->components);
}

static void record_pairs(record *r, const leaper_analysis *a)
{
    lp_record_number(r, "diameter", a->diameter);
    if (a->squares) {
        lp_record_square(r, "diameter_from", a->diameter_from);
        lp_record_square(r, "diameter_to", a->diameter_to);
    }
    lp_record_number(r, "connected_pairs", a->connected_pairs);
    lp_record_real(r, "mean_distance", a->mean_distance);
}

static void record_dead_ends(record *r, const leaper_analysis *a)
{
    lp_record_number(r, "dead_ends", a->dead_ends);
    if (a->dead_ends == 0 && r->style->format == AS_TEXT)
        return;
    lp_record_open_list(r, "dead_end_squares");
    for (int64_t i = 0; i < shown_of(r, a->dead_ends); i++)
        lp_record_square(r, NULL, a->dead_end_squares[i]);
    close_sample(r, a->dead_ends);
}

static void record_share(record *r, const leaper_analysis *a)
{
    char share[48];
    (void)snprintf(share, sizeof share, a->share_denominator == 1 ? "%jd" : "%jd/%jd",
                   (intmax_t)a->share_numerator, (intmax_t)a->share_denominator);
    if (a->share_denominator)
        lp_record_text(r, "infinite_share", share);
    else
        lp_record_nothing(r, "infinite_share");
}

static leaper_status write_answer(leaper_answer *answer, const canvas *on, leaper_error *error)
{
    const leaper_analysis *a = ((const result *)answer->result)->analysis;
    if (lp_is_picture(on->style->format))
        return lp_draw_components(on, a, error);
    record r = lp_record_begin(on->style, on->out);
    lp_record_number(&r, "squares", a->squares);
    lp_record_number(&r, "moves", a->moves);
    lp_record_number(&r, "least_mobility", a->least_mobility);
    lp_record_real(&r, "mean_mobility", a->mean_mobility);
    lp_record_number(&r, "most_mobility", a->most_mobility);
    record_components(&r, a);
    if (!answer->form.summary)
        record_pairs(&r, a);
    record_dead_ends(&r, a);
    lp_record_truth(&r, "reversible", a->reversible);
    record_share(&r, a);
    lp_record_end(&r);
    return LEAPER_OK;
}

static void release(void *known)
{
    leaper_analysis_free(((result *)known)->analysis);
}

static leaper_status work_out(leaper_answer *answer, lp_answer_use use, leaper_error *error)
{
    result *known = answer->result;
    leaper_search *search = NULL;
    const bool needs_pairs = !answer->form.summary && (use.record || !use.picture);
    if (known->analysis && known->has_pairs >= needs_pairs)
        return LEAPER_OK;
    LP_TRY(lp_shared_search_get(answer->shared, &search, error));
    release(known);
    known->has_pairs = needs_pairs;
    return (needs_pairs ? leaper_search_analyze : leaper_search_summarize)(search, &known->analysis,
                                                                           error);
}

const lp_command lp_analyze_command = {
    {"analyze", "analyze [OPTION]...", "Measure how the piece connects the squares of a board",
     "leaper analyze --rule zebra --board 5x5", "text|json|svg|png"},
    .takes = {TAKES_ALWAYS, TAKES_SEARCH, TAKES(SUMMARY), TAKES(TITLE)},
    .load = lp_load_all,
    .never_crops = true,
    .result_size = sizeof(result),
    .work_out = work_out,
    .write = write_answer,
    .release = release};
