#include "request/commands/solution.h"

#include <stdio.h>

#include "question/route.h"
#include "render/pictures.h"
#include "render/route_record.h"
#include "request/commands/puzzle.h"

static bool shows_states(const leaper_piece *piece)
{
    char text[LEAPER_STATE_SIZE];
    return leaper_piece_describe_state(piece, 0, text) > 0;
}

void lp_put_solve_header(const leaper_answer *answer, const canvas *on)
{
    const bool has_path = answer->form.path;
    if (on->style->format == AS_CSV)
        lp_put_format(on->out, "%s,goal,%s%s%s%s%s%s%s\n",
                      leaper_board_layers(on->style->board)
                          ? "from_layer,from_row,from_col,to_layer,to_row,to_col"
                          : "from_row,from_col,to_row,to_col",
                      on->has_costs ? "cost" : "moves",
                      lp_job_value(answer->job, OPT_CLOSEST) ? ",closest" : "",
                      on->has_costs && has_path ? ",moves" : "", has_path ? ",path" : "",
                      has_path && shows_states(on->piece) ? ",states" : "",
                      has_path && lp_job_is_position(answer->job) ? ",captures" : "",
                      answer->form.count ? ",count" : "");
}

/* A set's only square, or else the route's, which may be NULL. */
static void record_end(record *r, const char *key, const leaper_set *set,
                       const leaper_square *of_route)
{
    leaper_square square;
    if (lp_only_square(set, &square))
        lp_record_square(r, key, square);
    else if (of_route)
        lp_record_square(r, key, *of_route);
    else
        lp_record_no_square(r, key);
}

static const char *goal_word(leaper_goal goal)
{
    static const char *const words[] = {
        [LEAPER_REACH] = "reach", [LEAPER_CAPTURE] = "capture", [LEAPER_ATTACK] = "attack"};
    return words[goal];
}

/* Among several starts or targets, the route tells what it did. */
static leaper_goal goal_of(const lp_solution *s)
{
    leaper_square square;
    if (s->is_closest)
        return LEAPER_REACH;
    if (s->cost < 0 || s->goal == LEAPER_ATTACK || (s->goal && lp_only_square(s->from, &square)))
        return s->goal;
    return leaper_route_captures(s->route, leaper_route_moves(s->route)) ? LEAPER_CAPTURE
                                                                         : LEAPER_REACH;
}

static void record_ends(record *r, const lp_solution *s)
{
    const bool has_route = s->route && s->cost >= 0;
    record_end(r, "from", s->from, has_route ? &s->route->start.square : NULL);
    if (s->is_closest)
        lp_record_square(r, "to", s->closest);
    else
        record_end(r, "to", s->to, has_route ? &s->route->target : NULL);
    if (goal_of(s))
        lp_record_text(r, "goal", goal_word(goal_of(s)));
    else
        lp_record_nothing(r, "goal");
}

static void record_explanation(record *r, const lp_explanation *cause, const char *why)
{
    lp_record_text(r, "reason", cause->reason);
    if (cause->has_stop)
        lp_record_square(r, "stop", cause->stop);
    if (*cause->attacker)
        lp_record_text(r, "attacker", cause->attacker);
    if (cause->hint)
        lp_record_text(r, "hint", cause->hint);
    lp_record_advice(r, why, cause->fix);
}

/* ---- Routes ---- */

/* What can be told of a route, a bit for each. */
enum { SQUARES = 1, STATES = 2, CAPTURES = 4 };

typedef struct route_writer {
    record *record;
    const leaper_piece *piece;
    uint32_t aspects;
    int64_t left;
} route_writer;

static uint32_t aspects_of(const lp_job *job)
{
    return SQUARES | (shows_states(job->piece) ? STATES : 0U) |
           (lp_job_is_position(job) ? CAPTURES : 0U);
}

static bool put_route(void *writer, const leaper_route *route)
{
    route_writer *w = writer;
    if (w->aspects & SQUARES)
        lp_record_route(w->record, route);
    if (w->aspects & STATES)
        lp_record_states(w->record, w->piece, route);
    if (w->aspects & CAPTURES)
        lp_record_captures(w->record, route);
    return --w->left > 0 && !w->record->out->failure;
}

static leaper_status list_routes(const leaper_answer *answer, const lp_solution *s, record *r,
                                 uint32_t aspects, leaper_error *error)
{
    route_writer w = {r, answer->job->piece, aspects, answer->form.listed_routes};
    leaper_search *search = NULL;
    LP_TRY(lp_shared_search_get(answer->shared, &search, error));
    return leaper_search_each_route_between(search, s->from, s->to, put_route, &w, error);
}

/* Text gives all of one route together, and JSON has a list for each aspect. */
static leaper_status record_routes(const leaper_answer *answer, const lp_solution *s, record *r,
                                   leaper_error *error)
{
    static const char *const keys[] = {"paths", "path_states", "path_captures"};
    const uint32_t aspects = aspects_of(answer->job);
    if (r->style->format == AS_TEXT)
        return list_routes(answer, s, r, aspects, error);
    for (size_t i = 0; i < LP_COUNT(keys) && r->style->format == AS_JSON; i++) {
        if (!(aspects >> i & 1) || !lp_record_wants(r, keys[i]))
            continue;
        lp_record_open_list(r, keys[i]);
        LP_TRY(list_routes(answer, s, r, 1U << i, error));
        lp_record_close_list(r);
    }
    return LEAPER_OK;
}

/* ---- The whole ---- */

static leaper_status put_record(const leaper_answer *answer, const lp_solution *s, const canvas *on,
                                leaper_error *error)
{
    const lp_answer_options *form = &answer->form;
    const bool is_text = on->style->format == AS_TEXT;
    const bool shows_path = form->path && !(form->listed_routes && is_text);
    record r = lp_record_begin(on->style, on->out);
    if (!is_text)
        record_ends(&r, s);
    lp_record_cost(&r, is_text ? NULL : on->has_costs ? "cost" : "moves", s->cost, on->places);
    if (is_text && s->is_closest)
        lp_record_square(&r, "closest", s->closest);
    if (!is_text && lp_job_value(answer->job, OPT_CLOSEST))
        lp_record_truth(&r, "closest", s->is_closest);
    if (shows_path && on->has_costs && (!is_text || s->cost >= 0))
        lp_record_number(&r, "moves", leaper_route_moves(s->route));
    const uint32_t omitted = form->omits_squares && s->cost >= 0 ? SQUARES : 0;
    if (shows_path && omitted)
        lp_record_nothing(&r, "path");
    if (shows_path)
        (void)put_route(&(route_writer){&r, on->piece, aspects_of(answer->job) & ~omitted, 1},
                        s->route);
    if (s->count)
        lp_record_text(&r, "count", s->count);
    if (on->style->format == AS_JSON && s->cost < 0)
        record_explanation(&r, &s->explanation, s->why);
    if (form->listed_routes)
        LP_TRY(record_routes(answer, s, &r, error));
    lp_record_end(&r);
    return LEAPER_OK;
}

static void remark_on(const lp_solution *s, const canvas *on)
{
    const char *hint = s->explanation.hint;
    char line[32] = "";
    if (s->line)
        (void)snprintf(line, sizeof line, "line %jd: ", (intmax_t)s->line);
    lp_remark(on->out, "%sno route: %s%s%s", line, s->why, hint ? "; " : "", hint ? hint : "");
}

static leaper_status draw_route(const lp_solution *s, canvas on, leaper_error *error)
{
    if (s->is_closest)
        on.aim = "towards";
    else if (s->goal == LEAPER_ATTACK)
        on.aim = "to attack";
    return lp_draw_route(&on, s->from, s->to, s->route, error);
}

leaper_status lp_put_solution(const leaper_answer *answer, const lp_solution *solution,
                              const canvas *on, leaper_error *error)
{
    const bool draws = lp_use_of(&answer->form, on->style->format, false).picture;
    if (!draws || (on->style->format == AS_TEXT && !on->is_puzzle))
        LP_TRY(put_record(answer, solution, on, error));
    if (draws && on->is_puzzle)
        return lp_put_puzzle(answer, on, solution->why, error);
    if (draws)
        LP_TRY(draw_route(solution, *on, error));
    if (solution->cost < 0 && on->out->output && on->out->output->explains)
        remark_on(solution, on);
    return LEAPER_OK;
}
