/* Whether pieces or guards are why there is no route. */
#include "board/labels.h"
#include "question/solve.h"
#include "space/positions/astar.h"
#include "space/positions/positions.h"

/* A question about what might have been is not worth more positions than these. */
enum { MOST_VISITS_FOR_A_REASON = 1 << 17 };

static bool is_own_victim(const leaper_search *search, leaper_square square)
{
    return lp_is_own_piece(search, square) && !lp_set_has(&search->query.starts, square) &&
           leaper_search_goal(search, square) == LEAPER_CAPTURE;
}

static bool needs_own_piece(const leaper_search *search, const leaper_set *to)
{
    bool does = to && !lp_set_is_empty(to);
    for (lp_set_cursor at = {.set = to}; does && lp_set_next(&at);)
        does = is_own_victim(search, at.square);
    for (size_t i = 0; i < search->objectives.collect.count && !does; i++)
        does = is_own_victim(search, search->objectives.collect.items[i]);
    return does;
}

/* Finds the first guard that a route which ignores them runs into. */
static leaper_status blame_guard(leaper_search *search, const leaper_set *from,
                                 const leaper_set *to, leaper_reason *reason, leaper_error *error)
{
    lp_astar *q = NULL;
    LP_TRY(lp_astar_new(search, &search->objectives, from, to, &q, error));
    q->ignores_guards = true;
    q->most_visits = MOST_VISITS_FOR_A_REASON;
    LP_TRY(lp_astar_run(q, LP_ONE_ROUTE, error));
    for (int32_t at = q->end; q->cost >= 0 && q->visits.items[at].parent != LP_NO_VISIT;
         at = q->visits.items[at].parent) {
        lp_point attacker;
        LP_TRY(lp_find_attacker(&q->rules, &q->visits.items[at].position, &attacker, error));
        search->culprit = attacker.row < 0 ? search->culprit : lp_square_at(attacker);
        *reason = LEAPER_ATTACKED;
    }
    return LEAPER_OK;
}

static leaper_status try_captures(leaper_search *search, const lp_objectives *objectives,
                                  const leaper_set *from, const leaper_set *to,
                                  leaper_reason *reason, leaper_error *error)
{
    lp_astar *q = NULL;
    if (lp_set_count(&objectives->captures) + objectives->collect.count > LP_MAX_CAPTURABLE)
        return LEAPER_OK;
    LP_TRY(lp_astar_new(search, objectives, from, to, &q, error));
    q->most_visits = MOST_VISITS_FOR_A_REASON;
    LP_TRY(lp_astar_run(q, LP_ONE_ROUTE, error));
    if (q->cost >= 0)
        *reason = LEAPER_NEEDS_CAPTURE;
    return LEAPER_OK;
}

static leaper_status blame_pieces(leaper_search *search, const leaper_set *from,
                                  const leaper_set *to, leaper_reason *reason, leaper_error *error)
{
    lp_objectives objectives = search->objectives;
    objectives.captures = (leaper_set){0};
    const leaper_status status = lp_list_pieces(search->board, &objectives.captures)
                                     ? try_captures(search, &objectives, from, to, reason, error)
                                     : LP_NO_MEMORY(error);
    lp_set_release(&objectives.captures);
    return status;
}

leaper_status lp_position_reason(leaper_search *search, const leaper_set *from,
                                 const leaper_set *to, leaper_reason *reason, leaper_error *error)
{
    const leaper_reason plain = *reason;
    search->culprit = (leaper_square){-1, -1};
    if (lp_board_is_infinite(search->board) ||
        (!lp_board_has_sides(search->board) && !lp_has_objectives(&search->objectives)))
        return LEAPER_OK;
    if (needs_own_piece(search, to))
        *reason = LEAPER_OWN_PIECE;
    else if (search->objectives.guards.count)
        LP_TRY(blame_guard(search, from, to, reason, error));
    const bool is_about_pieces =
        *reason == plain && plain != LEAPER_OUT_OF_MOVES && lp_board_has_sides(search->board);
    return is_about_pieces ? blame_pieces(search, from, to, reason, error) : LEAPER_OK;
}

bool leaper_search_attacker(const leaper_search *search, leaper_square *square)
{
    *square = search->culprit;
    return lp_board_has(search->board, *square);
}
