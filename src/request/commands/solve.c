#include "cli/answer.h"

#include <stdio.h>

#include "cli/progress_line.h"
#include "render/pictures.h"
#include "render/route_record.h"
#include "request/commands/explain.h"
#include "request/position.h"

typedef struct answer {
    const leaper_set *from, *to;
    int64_t line; /* of a query that was read; else 0 */

    int64_t cost;
    leaper_route *route;
    char *count;
    explanation explanation;
} answer;

typedef struct route_list {
    record *record;
    const leaper_piece *piece;
    bool with_squares, with_states, with_captures;
    int64_t left;
} route_list;

static bool shows_states(const leaper_piece *piece)
{
    char text[LEAPER_STATE_SIZE];
    return leaper_piece_describe_state(piece, 0, text) > 0;
}

void put_answer_header(const context *c, sink *out)
{
    const bool has_costs = leaper_search_has_costs(c->search);
    if (c->options.style.format == AS_CSV)
        lp_put_format(out, "from_row,from_col,to_row,to_col,goal,%s%s%s%s%s%s\n",
                      has_costs ? "cost" : "moves", has_costs && c->options.path ? ",moves" : "",
                      c->options.path ? ",path" : "",
                      c->options.path && shows_states(c->piece) ? ",states" : "",
                      c->options.path && has_objectives(c) ? ",captures" : "",
                      c->options.count ? ",count" : "");
}

static bool list_none(void *list, const leaper_route *route)
{
    (void)list;
    (void)route;
    return false;
}

static bool draws(const options *chosen)
{
    return chosen->draw || lp_is_picture(chosen->style.format);
}

/* Gives the query's two squares, unless it has several. */
static bool only_pair(const answer *a, leaper_square *from, leaper_square *to)
{
    return lp_only_square(a->from, from) && lp_only_square(a->to, to);
}

/* The questions that keep the most come first, and the rest then share their search. Trying the
 * list also sees to it that one that will be refused leaves no half answer behind. */
static leaper_status work_out(const answer_writer *d, answer *a, leaper_error *error)
{
    const options *chosen = &d->context->options;
    leaper_square ends[2];
    const bool lacks_ends = chosen->style.format != AS_TEXT && !only_pair(a, &ends[0], &ends[1]);
    if (chosen->count)
        LP_TRY(leaper_search_count_between(d->search, a->from, a->to, (uint64_t)chosen->modulus,
                                           &a->count, error));
    if (chosen->listed_routes)
        LP_TRY(leaper_search_each_route_between(d->search, a->from, a->to, list_none, NULL, error));
    LP_TRY(chosen->path || draws(chosen) || lacks_ends
               ? leaper_search_route_between(d->search, a->from, a->to,
                                             draws(chosen) ? LEAPER_ROUTE_LEGS : 0, &a->route,
                                             error)
               : leaper_search_distance_between(d->search, a->from, a->to, &a->cost, error));
    if (a->route)
        a->cost = leaper_route_cost(a->route);
    if (a->cost < 0 && (d->notes || chosen->style.format == AS_JSON))
        return explain(d->context, d->search, a->from, a->to, &a->explanation, error);
    return LEAPER_OK;
}

static void record_ends(record *r, const leaper_search *search, const answer *a)
{
    leaper_square from;
    leaper_square to;
    const bool is_pair = only_pair(a, &from, &to);
    if (!is_pair && a->cost < 0) {
        lp_record_no_square(r, "from");
        lp_record_no_square(r, "to");
        lp_record_nothing(r, "goal");
        return;
    }
    if (!is_pair) {
        from = leaper_route_square(a->route, 0);
        to = leaper_route_square(a->route, leaper_route_moves(a->route));
    }
    const bool captures = is_pair ? leaper_search_goal(search, to) == LEAPER_CAPTURE
                                  : leaper_route_captures(a->route, leaper_route_moves(a->route));
    lp_record_square(r, "from", from);
    lp_record_square(r, "to", to);
    lp_record_text(r, "goal", captures ? "capture" : "reach");
}

/* The record, up to any list of all routes. */
static record begin_answer(const answer_writer *d, const answer *a)
{
    const options *chosen = &d->context->options;
    const format f = chosen->style.format;
    const bool has_costs = leaper_search_has_costs(d->search);
    const bool shows_path = chosen->path && !(chosen->listed_routes && f == AS_TEXT);
    record r = lp_record_begin(&chosen->style, d->out);
    if (f != AS_TEXT)
        record_ends(&r, d->search, a);
    lp_record_number(&r, f == AS_TEXT ? NULL : has_costs ? "cost" : "moves", a->cost);
    if (shows_path && has_costs && (f != AS_TEXT || a->cost >= 0))
        lp_record_number(&r, "moves", leaper_route_moves(a->route));
    if (shows_path)
        lp_record_route(&r, a->route);
    if (shows_path && shows_states(d->context->piece))
        lp_record_states(&r, d->context->piece, a->route);
    if (shows_path && has_objectives(d->context))
        lp_record_captures(&r, a->route);
    if (a->count)
        lp_record_text(&r, "count", a->count);
    if (f == AS_JSON && a->explanation.reason)
        lp_record_text(&r, "reason", a->explanation.reason);
    if (f == AS_JSON && *a->explanation.attacker)
        lp_record_text(&r, "attacker", a->explanation.attacker);
    if (f == AS_JSON && a->explanation.mend)
        lp_record_text(&r, "hint", a->explanation.mend);
    return r;
}

static bool list_route(void *list, const leaper_route *route)
{
    route_list *routes = list;
    if (routes->with_squares)
        lp_record_route(routes->record, route);
    if (routes->with_states)
        lp_record_states(routes->record, routes->piece, route);
    if (routes->with_captures)
        lp_record_captures(routes->record, route);
    return --routes->left > 0 && !routes->record->out->failure;
}

/* With no key, the routes are lines of their own. */
static leaper_status put_routes(const answer_writer *d, const answer *a, const char *key,
                                route_list routes, leaper_error *error)
{
    if (key)
        lp_record_open_list(routes.record, key);
    const leaper_status status =
        leaper_search_each_route_between(d->search, a->from, a->to, list_route, &routes, error);
    if (key)
        lp_record_close_list(routes.record);
    return status;
}

static leaper_status put_record(const answer_writer *d, const answer *a, leaper_error *error)
{
    record r = begin_answer(d, a);
    const leaper_piece *piece = d->context->piece;
    const int64_t most = d->context->options.listed_routes;
    const bool is_json = r.style->format == AS_JSON;
    const bool has_states = most && shows_states(piece);
    leaper_status status = LEAPER_OK;
    if (most)
        status = put_routes(d, a, is_json ? "paths" : NULL,
                            (route_list){&r, piece, true, has_states && !is_json,
                                         has_objectives(d->context) && !is_json, most},
                            error);
    if (status == LEAPER_OK && has_states && is_json)
        status = put_routes(d, a, "path_states", (route_list){&r, piece, false, true, false, most},
                            error);
    lp_record_end(&r);
    return status;
}

static void put_note(sink *notes, const answer *a)
{
    const explanation *cause = &a->explanation;
    lp_put_text(notes, "leaper: ");
    if (a->line)
        lp_put_format(notes, "line %jd: ", (intmax_t)a->line);
    lp_put_format(notes, "no route: %s%s%s%s%s\n", cause->sentence,
                  *cause->attacker ? ", first by " : "", cause->attacker, cause->mend ? "; " : "",
                  cause->mend ? cause->mend : "");
}

void send_notes(sink *out, sink *notes)
{
    if (notes->used == 0)
        return;
    lp_sink_flush(out);
    progress_clear();
    (void)fwrite(notes->bytes, 1, notes->used, stderr); /* the answer does not depend on it */
    notes->used = 0;
}

static leaper_status put_full_answer(const answer_writer *d, answer a, leaper_error *error)
{
    const options *chosen = &d->context->options;
    const canvas on = canvas_of(d->context, d->out);
    leaper_status status = work_out(d, &a, error);
    if (status == LEAPER_OK && !lp_is_picture(chosen->style.format) && !on.is_puzzle)
        status = put_record(d, &a, error);
    if (status == LEAPER_OK && draws(chosen))
        status = lp_draw_route(&on, a.from, a.to, a.route, error);
    if (status == LEAPER_OK && d->notes && a.explanation.sentence)
        put_note(d->notes, &a);
    leaper_route_free(a.route);
    leaper_text_free(a.count);
    return status;
}

leaper_status put_answer_between(const answer_writer *d, const leaper_set *from,
                                 const leaper_set *to, leaper_error *error)
{
    return put_full_answer(d, (answer){.from = from, .to = to}, error);
}

static leaper_status set_of(leaper_square square, leaper_set **set, leaper_error *error)
{
    LP_TRY(leaper_set_new(set, error));
    return leaper_set_add(*set, square, error);
}

/* Kept apart, so that the bare answer below does not pay for its stack frame. */
__attribute__((noinline)) static leaper_status
put_pair(const answer_writer *d, const leaper_query *query, leaper_error *error)
{
    leaper_set *from = NULL;
    leaper_set *to = NULL;
    leaper_status status = set_of(query->from, &from, error);
    if (status == LEAPER_OK)
        status = set_of(query->to, &to, error);
    if (status == LEAPER_OK)
        status = put_full_answer(d, (answer){.from = from, .to = to, .line = query->line}, error);
    leaper_set_free(from);
    leaper_set_free(to);
    return status;
}

/* Most streams want only a number, for which a record would cost more than the search. */
leaper_status put_answer(const answer_writer *d, const leaper_query *query, leaper_error *error)
{
    const options *chosen = &d->context->options;
    if (d->notes || chosen->style.format != AS_TEXT || chosen->path || chosen->count ||
        chosen->draw || chosen->listed_routes)
        return put_pair(d, query, error);
    int64_t moves = 0;
    LP_TRY(leaper_search_distance(d->search, query->from, query->to, &moves, error));
    lp_put_number_line(d->out, moves);
    return LEAPER_OK;
}
