/* Why there is no route. The causes are tried from the most particular to the most general. */
#include "question/solve.h"
#include "space/colours.h"
#include "space/infinite/window.h"
#include "space/positions/positions.h"

/* Whether a move begins on one of these squares in one of these states, or else ends there. */
static leaper_status has_move(leaper_search *search, lp_direction direction, bool *has,
                              leaper_error *error)
{
    const lp_problem problem = lp_problem_of(search, direction, false);
    const lp_states *states = problem.source_states;
    *has = false;
    for (lp_set_cursor at = {.set = problem.sources}; !*has && lp_set_next(&at);)
        for (size_t i = 0; i < states->list.count && !*has; i++) {
            lp_landings *moves = NULL;
            LP_TRY(lp_search_moves(search, direction,
                                   lp_search_node(search, at.square, states->list.items[i]), &moves,
                                   error));
            *has = moves->count > 0;
        }
    return LEAPER_OK;
}

/* A callback must be asked about every square, so only a small board is looked into, and only if
 * the piece has one state. Otherwise it is taken that something lands. */
static leaper_status callback_lands(leaper_search *search, bool *lands, leaper_error *error)
{
    enum { MOST_SIDE = 129 };
    const lp_strips *strips = lp_search_strips(search);
    *lands = strips->rows > MOST_SIDE || strips->cols > MOST_SIDE || search->piece->states > 1;
    for (lp_point from = {0, 0}; from.row < strips->rows && !*lands; from.row++)
        for (from.col = 0; from.col < strips->cols && !*lands; from.col++) {
            lp_landings *moves = NULL;
            if (lp_field_kind(&search->driver.field, from) != LP_EMPTY ||
                lp_set_has(&search->query.targets, lp_square_at(from)))
                continue;
            LP_TRY(lp_search_moves(search, LP_FORWARD, lp_spot_of(strips, from), &moves, error));
            for (size_t i = 0; i < moves->count; i++)
                *lands |= lp_set_has(&search->query.targets,
                                     lp_square_at(lp_search_point(search, moves->items[i].node)));
        }
    return LEAPER_OK;
}

/* Looks for a cause in the piece's steps alone, and leaves `*reason` alone if there is none. */
static leaper_status blame_steps(const leaper_search *search, leaper_reason *reason,
                                 leaper_error *error)
{
    const bool captures = lp_may_capture_on_the_way(&search->objectives);
    bool heads_there = true;
    LP_TRY(lp_directions_fit(search, captures, &heads_there, error));
    if (!heads_there)
        *reason = LEAPER_WRONG_DIRECTION;
    else if (!lp_colours_fit(search, captures))
        *reason = LEAPER_COLOUR_BOUND;
    return LEAPER_OK;
}

/* The same for any cause that shows without a search. */
static leaper_status find_plain_cause(leaper_search *search, leaper_reason *reason,
                                      leaper_error *error)
{
    bool moves = true;
    bool lands = false;
    if (!lp_set_is_empty(&search->query.targets))
        LP_TRY(has_move(search, LP_FORWARD, &moves, error));
    if (moves && !lp_set_is_empty(&search->query.targets))
        LP_TRY(search->piece->has_callback ? callback_lands(search, &lands, error)
                                           : has_move(search, LP_BACKWARD, &lands, error));
    if (lands)
        return blame_steps(search, reason, error);
    *reason = moves ? LEAPER_NO_LANDING : LEAPER_NO_MOVE;
    return LEAPER_OK;
}

static leaper_status explain_objectives(leaper_search *search, const leaper_set *from,
                                        const leaper_set *to, leaper_reason *reason,
                                        leaper_error *error)
{
    int64_t cost = -1;
    LP_TRY(lp_position_route(search, from, to, 0, &cost, NULL, error));
    if (cost >= 0)
        return LEAPER_OK;
    *reason = search->solution.result.was_cut ? LEAPER_OUT_OF_MOVES : LEAPER_WALLED_OFF;
    LP_TRY(lp_set_up(search, from, to, error));
    if (to && lp_set_is_empty(&search->query.targets))
        *reason = LEAPER_NO_LANDING;
    else if (to)
        LP_TRY(blame_steps(search, reason, error));
    return lp_position_reason(search, from, to, reason, error);
}

static leaper_status explain(leaper_search *search, const leaper_set *from, const leaper_set *to,
                             leaper_reason *reason, leaper_error *error)
{
    if (lp_has_objectives(&search->objectives))
        return explain_objectives(search, from, to, reason, error);
    LP_TRY(lp_solve(search, from, to, LP_COST, error));
    if (search->solution.result.cost >= 0)
        return LEAPER_OK;
    *reason = search->solution.result.was_cut ? LEAPER_OUT_OF_MOVES : LEAPER_WALLED_OFF;
    LP_TRY(find_plain_cause(search, reason, error));
    return lp_position_reason(search, from, to, reason, error);
}

leaper_status leaper_search_explain_between(leaper_search *search, const leaper_set *from,
                                            const leaper_set *to, leaper_reason *reason,
                                            leaper_error *error)
{
    *reason = LEAPER_REACHABLE;
    if (lp_is_open_plain(search->board) && to && lp_set_is_single(from) && lp_set_is_single(to))
        return lp_explain_far(search, lp_set_first(from), lp_set_first(to), reason, error);
    return lp_search_finish(search, explain(search, from, to, reason, error));
}

leaper_status leaper_search_explain(leaper_search *search, leaper_square from, leaper_square to,
                                    leaper_reason *reason, leaper_error *error)
{
    *reason = LEAPER_REACHABLE;
    LP_TRY(lp_search_take_pair(search, from, to, error));
    return leaper_search_explain_between(search, &search->singles[0], &search->singles[1], reason,
                                         error);
}
