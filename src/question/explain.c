/* Why there is no route: the query is relaxed, and solved again.
 *
 * First it is narrowed to the least part of it that has no route either. Guards are dropped if they
 * make no difference, and then the targets are tried alone, and each stop. */
#include "board/labels.h"
#include "question/obstacle.h"
#include "question/route.h"

/* A question about what might have been is worth so many moves among positions, and a few times
 * what the real one took. */
enum { LEAST_BUDGET = 1 << 20, BUDGET_PER_EFFORT = 4 };

typedef enum finding { FOUND, NO_ROUTE, GAVE_UP } finding;

typedef struct explainer {
    leaper_search *search;
    lp_space *space; /* of the part that was tried last */
    lp_query query;  /* the part that is known to have no route */
    bool was_cut;    /* its search was, by the limit */
    bool is_unsure;  /* the search of some other part gave up */
    uint64_t budget;
    leaper_error *error;
} explainer;

static leaper_status try_query(explainer *q, lp_query query, lp_depth depth, finding *result)
{
    query.budget = lp_set_is_empty(&query.capturable) ? 0 : q->budget;
    LP_TRY(lp_space_open(q->search->spaces, &query, &q->space, q->error));
    LP_TRY(lp_space_solve(q->space, depth, q->error));
    const lp_outcome *outcome = lp_space_outcome(q->space);
    if (outcome->cost >= 0)
        *result = FOUND;
    else
        *result = outcome->gave_up ? GAVE_UP : NO_ROUTE;
    return LEAPER_OK;
}

/* Goes on with this part if it has no route. */
static leaper_status narrow_to(explainer *q, lp_query part, bool *has_narrowed)
{
    finding result = FOUND;
    LP_TRY(try_query(q, part, LP_COST, &result));
    q->is_unsure |= result == GAVE_UP;
    *has_narrowed = result == NO_ROUTE;
    if (*has_narrowed) {
        q->query = part;
        q->was_cut = lp_space_outcome(q->space)->was_cut;
    }
    return LEAPER_OK;
}

static lp_query without_guards(lp_query query)
{
    query.guards.count = 0;
    return query;
}

static lp_query without_stops(lp_query query)
{
    query.collects = false;
    query.stops.count = 0;
    return query;
}

/* The board stays as it is. */
static lp_query only_stops(lp_query query, size_t first, size_t count)
{
    query.has_targets = query.has_own_targets = query.attacks = false;
    lp_set_clear(&query.targets);
    query.stops.items += first;
    query.stops.count = count;
    return query;
}

/* Finds the fewest stops in order that have no route, by bisection, and tries the last alone. */
static leaper_status narrow_in_order(explainer *q, bool *has_narrowed)
{
    const lp_query whole = q->query;
    size_t low = 0;
    size_t high = whole.stops.count + 1;
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        LP_TRY(narrow_to(q, only_stops(whole, 0, middle), has_narrowed));
        if (*has_narrowed)
            high = middle;
        else
            low = middle;
    }
    if (high <= whole.stops.count)
        LP_TRY(narrow_to(q, only_stops(whole, high - 1, 1), has_narrowed));
    *has_narrowed = high <= whole.stops.count;
    return LEAPER_OK;
}

static leaper_status narrow(explainer *q)
{
    bool has_narrowed = false;
    if (q->query.guards.count)
        LP_TRY(narrow_to(q, without_guards(q->query), &has_narrowed));
    has_narrowed = false;
    if (q->query.stops.count && q->query.has_targets)
        LP_TRY(narrow_to(q, without_stops(q->query), &has_narrowed));
    if (q->query.in_order && !has_narrowed)
        LP_TRY(narrow_in_order(q, &has_narrowed));
    const size_t count = q->query.in_order ? 0 : q->query.stops.count;
    for (size_t i = 0; i < count && !has_narrowed; i++)
        LP_TRY(narrow_to(q, only_stops(q->query, i, 1), &has_narrowed));
    if (has_narrowed && q->query.stops.count)
        q->search->blame.stop = q->query.stops.items[q->query.stops.count - 1];
    return LEAPER_OK;
}

static leaper_status find_attacker(const explainer *q, const leaper_route *route)
{
    const size_t count = route->moves.count + 1;
    leaper_square *squares = lp_alloc(count, sizeof *squares);
    LP_TRY(lp_allocated(squares, q->error));
    for (size_t i = 0; i < count; i++)
        squares[i] = leaper_route_square(route, (int64_t)i);
    const leaper_status status = lp_find_attacker_of_route(
        q->search->spaces, &q->query, squares, count, &q->search->blame.attacker, q->error);
    lp_free(squares);
    return status;
}

static leaper_status blame_guards(explainer *q, leaper_reason *reason)
{
    finding result = FOUND;
    LP_TRY(try_query(q, without_guards(q->query), LP_ONE_ROUTE, &result));
    *reason = result == FOUND ? LEAPER_ATTACKED : LEAPER_UNKNOWN_REASON;
    if (result != FOUND)
        return LEAPER_OK;
    leaper_route route = {0};
    leaper_status status = lp_find_route(q->space, 0, &route, q->error);
    if (status == LEAPER_OK)
        status = find_attacker(q, &route);
    lp_route_release(&route);
    return status;
}

/* Adds the pieces of the other side that stand in the way. */
static bool add_enemies(const leaper_board *board, const lp_query *query, leaper_set *enemies)
{
    leaper_set pieces = {0};
    bool enough_memory = lp_list_pieces(board, &pieces);
    for (size_t i = 0; i < pieces.chunks.count && enough_memory; i++) {
        lp_chunk chunk = pieces.chunks.items[i];
        chunk.bits &=
            ~(lp_chunk_of_side(board, chunk, query->mine).bits |
              lp_set_share(&query->cleared, chunk) | lp_set_share(&query->victims, chunk));
        enough_memory = lp_set_add_chunk(enemies, chunk);
    }
    lp_set_release(&pieces);
    return enough_memory && lp_set_unite(enemies, &query->capturable);
}

/* Leaves `*reason` alone unless more captures would open a route. */
static leaper_status blame_pieces(explainer *q, leaper_reason *reason)
{
    lp_query query = q->query;
    finding result = NO_ROUTE;
    query.capturable = (leaper_set){0};
    leaper_status status =
        lp_allocated(add_enemies(q->search->context.board, &q->query, &query.capturable), q->error);
    if (status == LEAPER_OK && lp_set_count(&query.capturable) <= LP_MAX_CAPTURABLE &&
        !lp_set_equals(&query.capturable, &q->query.capturable))
        status = try_query(q, query, LP_COST, &result);
    *reason = result == FOUND ? LEAPER_NEEDS_CAPTURE : *reason;
    lp_set_release(&query.capturable);
    return status;
}

static leaper_status explain(explainer *q, leaper_reason *reason)
{
    LP_TRY(narrow(q));
    if (q->query.guards.count)
        return blame_guards(q, reason);
    *reason = q->was_cut     ? LEAPER_OUT_OF_MOVES
              : q->is_unsure ? LEAPER_UNKNOWN_REASON
                             : LEAPER_WALLED_OFF;
    LP_TRY(
        lp_find_obstacle(q->search->spaces, &q->query, reason, &q->search->blame.stop, q->error));
    if (*reason == LEAPER_OWN_PIECE || *reason == LEAPER_OUT_OF_MOVES ||
        !lp_board_has_sides(q->search->context.board))
        return LEAPER_OK;
    return blame_pieces(q, reason);
}

leaper_status leaper_search_explain_between(leaper_search *search, const leaper_set *from,
                                            const leaper_set *to, leaper_reason *reason,
                                            leaper_error *error)
{
    lp_space *space = NULL;
    *reason = LEAPER_REACHABLE;
    search->blame = (lp_blame){{-1, -1}, {-1, -1}};
    leaper_status status = lp_search_solve(search, from, to, LP_COST, &space, error);
    if (status == LEAPER_OK && lp_space_outcome(space)->cost < 0) {
        explainer q = {.search = search,
                       .query = search->query,
                       .was_cut = lp_space_outcome(space)->was_cut,
                       .budget = LEAST_BUDGET + BUDGET_PER_EFFORT * lp_space_outcome(space)->effort,
                       .error = error};
        status = explain(&q, reason);
    }
    return lp_search_finish(search, status);
}

leaper_status leaper_search_explain(leaper_search *search, leaper_square from, leaper_square to,
                                    leaper_reason *reason, leaper_error *error)
{
    lp_pair pair;
    lp_pair_make(&pair, from, to);
    return leaper_search_explain_between(search, &pair.from, &pair.to, reason, error);
}

bool leaper_search_attacker(const leaper_search *search, leaper_square *square)
{
    *square = search->blame.attacker;
    return square->row >= 0;
}

bool leaper_search_missed_stop(const leaper_search *search, leaper_square *square)
{
    *square = search->blame.stop;
    return square->row >= 0;
}
