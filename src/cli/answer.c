#include "cli/answer.h"

#include <stdio.h>

#include "cli/explain.h"
#include "render/pictures.h"
#include "render/progress_line.h"
#include "render/record.h"

typedef struct answer {
    int64_t moves;
    leaper_route *route;
    char *count;
    explanation explanation;
} answer;

typedef struct route_list {
    record *record;
    int64_t left;
} route_list;

void put_answer_header(const context *c, sink *out)
{
    if (c->options.style.format == AS_CSV)
        put_format(out, "from_row,from_col,to_row,to_col,goal,moves%s%s\n",
                   c->options.path ? ",path" : "", c->options.count ? ",count" : "");
}

static bool list_none(void *list, const leaper_route *route)
{
    (void)list;
    (void)route;
    return false;
}

/* The questions that keep the most come first, and the rest then share their search. Trying the
 * list also sees to it that one that will be refused leaves no half answer behind. */
static leaper_status work_out(const context *c, leaper_search *search, const leaper_query *query,
                              bool explains, answer *a, leaper_error *error)
{
    const options *chosen = &c->options;
    const bool draws = chosen->draw || is_picture(chosen->style.format);
    if (chosen->count)
        LP_TRY(leaper_search_count(search, query->from, query->to, (uint64_t)chosen->modulus,
                                   &a->count, error));
    if (chosen->listed_routes)
        LP_TRY(leaper_search_each_route(search, query->from, query->to, list_none, NULL, error));
    LP_TRY(chosen->path || draws
               ? leaper_search_route(search, query->from, query->to, draws ? LEAPER_ROUTE_LEGS : 0,
                                     &a->route, error)
               : leaper_search_distance(search, query->from, query->to, &a->moves, error));
    if (a->route)
        a->moves = leaper_route_moves(a->route);
    if (a->moves < 0 && (explains || chosen->style.format == AS_JSON))
        return explain(c, search, query, &a->explanation, error);
    return LEAPER_OK;
}

static void record_route(record *r, const leaper_route *route)
{
    if (leaper_route_moves(route) < 0) {
        record_nothing(r, "path");
        return;
    }
    record_open_list(r, "path");
    for (int64_t move = 0; move <= leaper_route_moves(route); move++)
        record_square(r, NULL, leaper_route_square(route, move));
    record_close_list(r);
}

/* The record, up to any list of all routes. */
static record begin_answer(const context *c, const leaper_search *search, const leaper_query *query,
                           const answer *a, sink *out)
{
    const format f = c->options.style.format;
    record r = record_begin(&c->options.style, out);
    if (f != AS_TEXT) {
        record_square(&r, "from", query->from);
        record_square(&r, "to", query->to);
        record_text(&r, "goal",
                    leaper_search_goal(search, query->to) == LEAPER_CAPTURE ? "capture" : "reach");
    }
    record_number(&r, f == AS_TEXT ? NULL : "moves", a->moves);
    if (c->options.path && !(c->options.listed_routes && f == AS_TEXT))
        record_route(&r, a->route);
    if (a->count)
        record_text(&r, "count", a->count);
    if (f == AS_JSON && a->explanation.reason)
        record_text(&r, "reason", a->explanation.reason);
    if (f == AS_JSON && a->explanation.mend)
        record_text(&r, "hint", a->explanation.mend);
    return r;
}

static bool list_route(void *list, const leaper_route *route)
{
    route_list *routes = list;
    record_route(routes->record, route);
    return --routes->left > 0 && !routes->record->out->failure;
}

static leaper_status list_routes(record *r, int64_t most, leaper_search *search,
                                 const leaper_query *query, leaper_error *error)
{
    const bool is_json = r->style->format == AS_JSON;
    route_list routes = {r, most};
    if (is_json)
        record_open_list(r, "paths");
    const leaper_status status =
        leaper_search_each_route(search, query->from, query->to, list_route, &routes, error);
    if (is_json)
        record_close_list(r);
    return status;
}

static leaper_status put_record(const context *c, leaper_search *search, const leaper_query *query,
                                const answer *a, sink *out, leaper_error *error)
{
    leaper_status status = LEAPER_OK;
    record r = begin_answer(c, search, query, a, out);
    if (c->options.listed_routes)
        status = list_routes(&r, c->options.listed_routes, search, query, error);
    record_end(&r);
    return status;
}

static void put_note(sink *notes, const leaper_query *query, const explanation *cause)
{
    put_text(notes, "leaper: ");
    if (query->line)
        put_format(notes, "line %jd: ", (intmax_t)query->line);
    put_format(notes, "no route: %s%s%s\n", cause->sentence, cause->mend ? "; " : "",
               cause->mend ? cause->mend : "");
}

void send_notes(sink *out, sink *notes)
{
    if (notes->used == 0)
        return;
    sink_flush(out);
    progress_clear();
    (void)fwrite(notes->bytes, 1, notes->used, stderr); /* the answer does not depend on it */
    notes->used = 0;
}

/* Kept apart, so that the bare answer below does not pay for its stack frame. */
__attribute__((noinline)) static leaper_status put_full_answer(const context *c,
                                                               leaper_search *search,
                                                               const leaper_query *query, sink *out,
                                                               sink *notes, leaper_error *error)
{
    const canvas on = canvas_of(c, out);
    answer a = {0};
    leaper_status status = work_out(c, search, query, notes, &a, error);
    if (status == LEAPER_OK && !is_picture(c->options.style.format))
        status = put_record(c, search, query, &a, out, error);
    if (status == LEAPER_OK && (c->options.draw || is_picture(c->options.style.format)))
        status = draw_route(&on, query, a.route, error);
    if (status == LEAPER_OK && notes && a.explanation.sentence)
        put_note(notes, query, &a.explanation);
    leaper_route_free(a.route);
    leaper_text_free(a.count);
    return status;
}

/* Most streams want a number and nothing else, for which a record would cost more than the search.
 */
leaper_status put_answer(const context *c, leaper_search *search, const leaper_query *query,
                         sink *out, sink *notes, leaper_error *error)
{
    const options *chosen = &c->options;
    if (notes || chosen->style.format != AS_TEXT || chosen->path || chosen->count || chosen->draw ||
        chosen->listed_routes)
        return put_full_answer(c, search, query, out, notes, error);
    int64_t moves = 0;
    const leaper_status status =
        leaper_search_distance(search, query->from, query->to, &moves, error);
    if (status == LEAPER_OK)
        put_number_line(out, moves);
    return status;
}
