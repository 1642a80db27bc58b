/* The commands that find routes: solve, and baekjoon, which is solve as the judge runs it. */
#include "base/text.h"
#include "board/set.h"
#include "request/commands/solution.h"

static bool list_none(void *list, const leaper_route *route)
{
    (void)list;
    (void)route;
    return false;
}

/* The questions that keep the most come first, and the rest then share their search. Trying the
 * list also sees to it that one that will be refused leaves no half answer behind. */
static leaper_status count_and_list(leaper_search *search, const lp_answer_options *form,
                                    lp_solution *s, leaper_error *error)
{
    if (form->count)
        LP_TRY(leaper_search_count_between(search, s->from, s->to, (uint64_t)form->modulus,
                                           &s->count, error));
    return form->listed_routes
               ? leaper_search_each_route_between(search, s->from, s->to, list_none, NULL, error)
               : LEAPER_OK;
}

static leaper_status find_route(leaper_search *search, bool with_legs, lp_solution *s,
                                leaper_error *error)
{
    leaper_route_free(s->route);
    LP_TRY(leaper_search_route_between(search, s->from, s->to, with_legs ? LEAPER_ROUTE_LEGS : 0,
                                       &s->route, error));
    s->has_legs = with_legs;
    s->cost = leaper_route_cost(s->route);
    return LEAPER_OK;
}

/* That of the one target, or of all if it is an attack. Otherwise only a route can tell. */
static leaper_goal known_goal(const leaper_search *search, const leaper_set *targets)
{
    leaper_square first = {0, 0};
    const bool has_one = lp_only_square(targets, &first);
    const leaper_goal goal = leaper_search_goal(search, first);
    return has_one || (targets && goal == LEAPER_ATTACK) ? goal : LEAPER_GOAL_DEFAULT;
}

static leaper_status solve(const leaper_answer *answer, lp_answer_use use, lp_solution *s,
                           leaper_error *error)
{
    use.picture &= !answer->form.puzzle;
    leaper_square from;
    leaper_square to;
    const bool is_pair = lp_only_square(s->to, &to) && lp_only_square(s->from, &from);
    const bool lacks_route = s->route
                                 ? use.picture && !s->has_legs
                                 : answer->form.path || use.picture || (use.record && !is_pair);
    leaper_search *search = NULL;
    if (!s->is_solved || lacks_route)
        LP_TRY(lp_shared_search_get(answer->shared, &search, error));
    /* The route comes first, so that it is the same with and without a count. */
    if (lacks_route)
        LP_TRY(find_route(search, use.picture, s, error));
    if (!s->is_solved) {
        s->goal = known_goal(search, s->to);
        LP_TRY(count_and_list(search, &answer->form, s, error));
    }
    if (!s->is_solved && !lacks_route)
        LP_TRY(leaper_search_distance_between(search, s->from, s->to, &s->cost, error));
    if (!s->is_solved)
        s->is_closest = leaper_search_closest(search, &s->closest);
    s->is_solved = true;
    if (s->cost >= 0 || !use.reason || s->why)
        return LEAPER_OK;
    LP_TRY(lp_shared_search_get(answer->shared, &search, error));
    LP_TRY(lp_explain(answer->job, search, s->from, s->to, &s->explanation, error));
    s->why = lp_tell_reason(answer->job, &s->explanation);
    return lp_allocated(s->why, error);
}

static void release(void *result)
{
    lp_solution *s = result;
    leaper_route_free(s->route);
    leaper_text_free(s->count);
    lp_free(s->why);
}

static leaper_status work_out(leaper_answer *answer, lp_answer_use use, leaper_error *error)
{
    lp_solution *s = answer->result;
    s->from = answer->job->from;
    s->to = answer->job->to;
    if (!s->from)
        return LP_MISUSE(error, "without --from and --to, %s answers a stream of queries",
                         answer->job->given.command->about.name);
    return solve(answer, use, s, error);
}

leaper_route *lp_answer_route(const leaper_answer *answer)
{
    const bool is_solution = answer->job->given.command->work_out == work_out;
    return is_solution ? ((const lp_solution *)answer->result)->route : NULL;
}

static leaper_status write_answer(leaper_answer *answer, const canvas *on, leaper_error *error)
{
    lp_put_solve_header(answer, on);
    return lp_put_solution(answer, answer->result, on, error);
}

leaper_status lp_put_query(const leaper_answer *answer, const canvas *on, const leaper_query *query,
                           leaper_error *error)
{
    lp_chunk room[2];
    const leaper_set from = lp_set_of_one(query->from, &room[0]);
    const leaper_set to = lp_set_of_one(query->to, &room[1]);
    lp_solution s = {.from = &from, .to = &to, .line = query->line};
    leaper_status status = solve(
        answer, lp_use_of(&answer->form, on->style->format, on->out->output->explains), &s, error);
    if (status == LEAPER_OK)
        status = lp_put_solution(answer, &s, on, error);
    release(&s);
    return status;
}

static leaper_status check(const lp_raw_settings *given, const lp_answer_options *form,
                           leaper_error *error)
{
    const char *const *has = given->last;
    if (has[OPT_FROM] ? !has[OPT_TO] && !has[OPT_COLLECT] : has[OPT_TO] != NULL)
        return LP_MISUSE(error, "--from and --to go together; with neither, queries are read from "
                                "standard input");
    if (!has[OPT_FROM] && lp_same_text(has[OPT_BOARD], "-"))
        return LP_MISUSE(error,
                         "with --board -, standard input is the board, so give --from and --to");
    if (!has[OPT_FROM] && lp_is_picture(form->format))
        return LP_MISUSE(error, "a picture shows one route, so give --from and --to");
    return LEAPER_OK;
}

static leaper_status load_as_judge(lp_job *job, leaper_error *error)
{
    job->options.goal = LEAPER_CAPTURE;
    LP_TRY(lp_allocated(lp_raw_settings_add(&job->given, OPT_BOARD, "10x9"), error));
    return lp_load_all(job, error);
}

#define TAKES_ROUTES                                                                               \
    TAKES_STATES, TAKES_LIMITS, TAKES_DRAWING, TAKES(PATH), TAKES(COUNT), TAKES(MODULO),           \
        TAKES(ALL_PATHS)

const lp_command lp_solve_command = {
    {"solve", "[solve] [--from SET --to SET] [OPTION]...",
     "Find the fewest moves, or the least cost, from one square to another",
     "leaper --rule knight --from a1 --to h8 --path --count", "text|json|csv|svg|png"},
    .takes = {TAKES_ALWAYS, TAKES_SEARCH, TAKES_ROUTES, TAKES_GUARDS, TAKES(FROM), TAKES(TO),
              TAKES(GOAL), TAKES(CLOSEST), TAKES(COUNTED), TAKES(COLLECT), TAKES(IN_ORDER),
              TAKES(CAPTURES), TAKES(PUZZLE), TAKES(TITLE)},
    .check = check,
    .load = lp_load_all,
    .result_size = sizeof(lp_solution),
    .work_out = work_out,
    .write = write_answer,
    .release = release};

const lp_command lp_baekjoon_command = {
    {"baekjoon", "baekjoon [OPTION]... < INPUT", "Solve Baekjoon problem 16509 from standard input",
     "printf '4 2\\n2 5\\n' | leaper baekjoon", "text|json"},
    .takes = {TAKES_ALWAYS, TAKES_PIECE, TAKES_NAMES, TAKES_ROUTES, TAKES(THREADS)},
    .load = load_as_judge,
    .result_size = sizeof(lp_solution),
    .work_out = work_out,
    .write = write_answer,
    .release = release};
