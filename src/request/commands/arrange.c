/* The fewest moves that turn one position of several pieces into another. */
#include "question/route.h"
#include "render/route_record.h"
#include "render/solution.h"
#include "request/actors.h"
#include "request/commands/puzzle.h"

typedef struct result {
    bool is_solved;
    lp_space *space; /* kept only for a list of solutions */
    leaper_route route;
    char *count;
    lp_impasse impasse;
} result;

/* ---- Working out ---- */

static leaper_status solve(const leaper_answer *answer, result *known, leaper_error *error)
{
    const lp_answer_options *form = &answer->form;
    const bool wants_all = form->count || form->listed_routes;
    LP_TRY(lp_space_solve(known->space, wants_all ? LP_ALL_ROUTES : LP_ONE_ROUTE, error));
    known->impasse = lp_arrangement_impasse(known->space);
    LP_TRY(lp_find_route(known->space, 0, &known->route, error));
    return form->count
               ? lp_count_routes(known->space, (uint64_t)form->modulus, &known->count, error)
               : LEAPER_OK;
}

static leaper_status work_out(leaper_answer *answer, lp_answer_use use, leaper_error *error)
{
    result *known = answer->result;
    answer->has_costs = lp_arrangement_has_costs(&answer->job->puzzle);
    answer->places = lp_arrangement_places(&answer->job->puzzle);
    (void)use;
    if (known->is_solved)
        return LEAPER_OK;
    leaper_status status =
        lp_arrangement_open(&answer->job->puzzle, answer->shared->progress, &known->space, error);
    if (status == LEAPER_OK)
        status = solve(answer, known, error);
    known->is_solved = status == LEAPER_OK;
    if (!known->is_solved || !answer->form.listed_routes) {
        lp_arrangement_free(known->space);
        known->space = NULL;
    }
    return status;
}

static void release(void *memory)
{
    result *known = memory;
    lp_arrangement_free(known->space);
    lp_route_release(&known->route);
    leaper_text_free(known->count);
}

/* ---- Writing ---- */

static const struct cause {
    const char *reason, *sentence;
} causes[] = {
    [LP_PAST_LIMIT] = {"max-moves", "every way is past the limit"},
    [LP_OUT_OF_REACH] = {"out-of-reach", "too few pieces can ever get to the squares of the goal"},
    [LP_WRONG_PARITY] = {"parity",
                         "the start and the goal differ in parity, which no move changes"},
    [LP_EXHAUSTED] = {"exhausted", "no position that can be reached meets the goal"}};

typedef struct lister {
    record *record;
    bool has_paths, has_captures;
    int64_t left;
} lister;

static bool put_solution(void *context, const leaper_route *route)
{
    lister *l = context;
    if (l->has_paths)
        lp_record_moves(l->record, route);
    if (l->has_captures)
        lp_record_captures(l->record, route);
    return --l->left > 0 && !l->record->out->failure;
}

static bool may_capture(const lp_job *job)
{
    return lp_job_value(job, OPT_COLLECT) || lp_job_value(job, OPT_CAPTURES) ||
           job->puzzle.is_solitaire;
}

/* Text gives all of one solution together, and JSON has a list for each aspect. */
static leaper_status list_solutions(const leaper_answer *answer, record *r, leaper_error *error)
{
    lp_space *space = ((const result *)answer->result)->space;
    const bool captures = may_capture(answer->job);
    const int64_t most = answer->form.listed_routes;
    lp_space_context(space)->progress.report = NULL;
    if (r->style->format == AS_TEXT)
        return lp_list_routes(space, put_solution, &(lister){r, true, captures, most}, error);
    for (int32_t i = 0; i <= captures; i++) {
        lp_record_open_list(r, i ? "path_captures" : "paths");
        LP_TRY(lp_list_routes(space, put_solution, &(lister){r, i == 0, i == 1, most}, error));
        lp_record_close_list(r);
    }
    return LEAPER_OK;
}

static leaper_status put_record(const leaper_answer *answer, const canvas *on, leaper_error *error)
{
    const result *known = answer->result;
    const bool is_text = on->style->format == AS_TEXT;
    const bool shows_path = answer->form.path && !(answer->form.listed_routes && is_text);
    const bool is_past_cost =
        known->impasse == LP_PAST_LIMIT && answer->job->options.max_cost.units >= 0;
    const char *key = on->has_costs ? "cost" : "moves";
    record r = lp_record_begin(on->style, on->out);
    lp_record_cost(&r, is_text ? NULL : key, known->route.cost, on->places);
    if ((shows_path || on->is_puzzle) && on->has_costs && (!is_text || known->route.cost >= 0))
        lp_record_number(&r, "moves", leaper_route_moves(&known->route));
    if (shows_path)
        (void)put_solution(&(lister){&r, true, may_capture(answer->job), 1}, &known->route);
    if (known->count)
        lp_record_text(&r, "count", known->count);
    const struct cause *cause = &causes[known->impasse];
    const char *reason = is_past_cost ? "max-cost" : cause->reason;
    if (!is_text && known->route.cost < 0) {
        lp_record_text(&r, "reason", reason);
        lp_record_advice(&r, cause->sentence,
                         (lp_fix){known->impasse == LP_PAST_LIMIT ? reason : NULL, NULL});
    }
    if (answer->form.listed_routes)
        LP_TRY(list_solutions(answer, &r, error));
    lp_record_end(&r);
    return LEAPER_OK;
}

static leaper_status write_answer(leaper_answer *answer, const canvas *on, leaper_error *error)
{
    const result *known = answer->result;
    const char *why_none = known->route.cost < 0 ? causes[known->impasse].sentence : NULL;
    const bool draws = lp_use_of(&answer->form, on->style->format, false).picture;
    if (!draws || (on->style->format == AS_TEXT && !on->is_puzzle))
        LP_TRY(put_record(answer, on, error));
    if (draws && on->is_puzzle)
        return lp_put_puzzle(answer, on, why_none, error);
    if (draws)
        LP_TRY(lp_draw_solution(on, &known->route, error));
    if (why_none && on->out->output && on->out->output->explains)
        lp_remark(on->out, "no solution: %s", why_none);
    return LEAPER_OK;
}

/* ---- The command ---- */

static leaper_status check(const lp_raw_settings *given, const lp_answer_options *form,
                           leaper_error *error)
{
    const char *const *has = given->last;
    (void)form;
    if (!has[OPT_BOARD] && !has[OPT_FEN] && !has[OPT_GAME] && !given->board)
        return LP_MISUSE(error, "arrange needs --board, --fen or --game");
    if (!has[OPT_INTO] && !has[OPT_COLLECT] && !has[OPT_SOLITAIRE])
        return LP_MISUSE(error, "arrange needs a goal: --into, --collect or --solitaire");
    return LEAPER_OK;
}

static leaper_status load(lp_job *job, leaper_error *error)
{
    const bool has_default = !lp_job_value(job, OPT_PIECE) && !lp_job_value(job, OPT_GAME);
    LP_TRY(lp_read_named_rules(job, error));
    LP_TRY(lp_load_ground(job, has_default, error));
    LP_TRY(lp_load_actors(job, error));
    LP_TRY(lp_check_wrap(job->piece->hex, job->board, job->options.wrap, error));
    return lp_load_goal(job, error);
}

const lp_command lp_arrange_command = {
    {"arrange", "arrange (--board FILE | --fen FEN | --game GAME) [OPTION]...",
     "Find the fewest moves of several pieces from one position to another",
     "leaper arrange --game chess --fen n1n/3/N1N --into N1N/3/n1n --path", "text|json|svg"},
    .takes = {TAKES_ALWAYS,     TAKES_RULES,  TAKES_BOARD,    TAKES_LIMITS,     TAKES_DRAWING,
              TAKES(HEX),       TAKES(WRAP),  TAKES(THREADS), TAKES(PIECE),     TAKES(INTO),
              TAKES(SOLITAIRE), TAKES(FROM),  TAKES(COLLECT), TAKES(CAPTURES),  TAKES(SAFE),
              TAKES(PATH),      TAKES(COUNT), TAKES(MODULO),  TAKES(ALL_PATHS), TAKES(PUZZLE),
              TAKES(TITLE)},
    .check = check,
    .load = load,
    .moves_several = true,
    .result_size = sizeof(result),
    .work_out = work_out,
    .write = write_answer,
    .release = release};
