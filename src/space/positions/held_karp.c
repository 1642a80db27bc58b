#include "space/positions/held_karp.h"

#include "question/solve.h"
#include "question/trace.h"

/* Stands for no way, which is more than any cost that is merely too large. */
#define NO_WAY UINT64_MAX

enum { ENDS = LP_MAX_UNORDERED }; /* the starts as a row of `legs`, and the targets as a column */

typedef struct held_karp {
    lp_position_rules *rules;
    leaper_search *search;
    leaper_set starts, targets;
    lp_cost legs[ENDS + 1][ENDS + 1];
    lp_cost *rest; /* by the stops that are done and the last of them: the least that is left */
    lp_nodes leg;
    bool was_cut; /* some leg was, by the limit */
} held_karp;

bool lp_suits_held_karp(const lp_position_rules *rules)
{
    bool is_one = rules->stops.count && rules->capturable.count == 0 && rules->groups.count == 0 &&
                  rules->search->piece->states == 1 &&
                  lp_set_is_empty(&rules->search->query.victims);
    for (size_t i = 1; i < rules->stops.count && is_one; i++)
        is_one = rules->stops.items[i] != rules->stops.items[i - 1];
    return is_one;
}

static lp_cost add(lp_cost a, lp_cost b)
{
    return a == NO_WAY || b == NO_WAY ? NO_WAY : lp_add_costs(a, b);
}

static leaper_square stop_square(const held_karp *t, size_t stop)
{
    return lp_square_at(lp_rules_point(t->rules, t->rules->stops.items[stop]));
}

/* SIZE_MAX stands for `ends`. */
static bool choose(const held_karp *t, size_t stop, const leaper_set *ends, leaper_set *squares)
{
    lp_set_clear(squares);
    return stop == SIZE_MAX ? lp_set_copy(squares, ends)
                            : lp_set_add(squares, stop_square(t, stop));
}

static leaper_status drive(held_karp *t, size_t from, size_t to, bool stops, leaper_error *error)
{
    leaper_search *search = t->search;
    LP_TRY(lp_allocated(choose(t, from, &t->starts, &search->query.starts) &&
                            choose(t, to, &t->targets, &search->query.targets),
                        error));
    const lp_problem problem = lp_problem_of(search, LP_FORWARD, stops);
    LP_TRY(lp_drive(&search->driver, LP_FORWARD, &problem, &search->solution.spent.observer,
                    &search->solution.result, error));
    t->was_cut |= search->solution.result.was_cut;
    return LEAPER_OK;
}

static lp_cost distance_to(const held_karp *t, leaper_square square)
{
    return (lp_cost)lp_distance_of(&t->search->solution.spent,
                                   lp_search_node(t->search, square, 0));
}

static leaper_status measure_legs(held_karp *t, size_t from, leaper_error *error)
{
    lp_cost *legs = t->legs[from == SIZE_MAX ? ENDS : from];
    LP_TRY(drive(t, from, SIZE_MAX, false, error));
    for (size_t to = 0; to < t->rules->stops.count; to++)
        legs[to] = distance_to(t, stop_square(t, to));
    legs[ENDS] = t->rules->has_targets ? NO_WAY : 0;
    for (lp_set_cursor at = {.set = &t->targets}; lp_set_next(&at);)
        legs[ENDS] =
            distance_to(t, at.square) < legs[ENDS] ? distance_to(t, at.square) : legs[ENDS];
    return LEAPER_OK;
}

/* The least that is left from a row of `legs`, and the stop to go to for that. */
static lp_cost best_next(const held_karp *t, size_t done, size_t from, size_t *next)
{
    const size_t count = t->rules->stops.count;
    uint64_t left = ~done & ((UINT64_C(1) << count) - 1);
    lp_cost best = left ? NO_WAY : t->legs[from][ENDS];
    while (left) {
        const size_t to = lp_take_bit(&left);
        const lp_cost cost = add(t->legs[from][to], t->rest[(done | (size_t)1 << to) * count + to]);
        *next = cost <= best ? to : *next;
        best = cost <= best ? cost : best;
    }
    return best;
}

static leaper_status order_stops(held_karp *t, size_t order[ENDS], leaper_error *error)
{
    const size_t count = t->rules->stops.count;
    size_t next = 0;
    for (size_t from = 0; from <= count; from++)
        LP_TRY(measure_legs(t, from < count ? from : SIZE_MAX, error));
    if (!(t->rest = lp_alloc(count << count, sizeof *t->rest)))
        return LP_NO_MEMORY(error);
    for (size_t done = (size_t)1 << count; done-- > 1;) {
        for (uint64_t lasts = done; lasts;) {
            const size_t last = lp_take_bit(&lasts);
            t->rest[done * count + last] = best_next(t, done, last, &next);
        }
        LP_TRY(lp_progress_tick(&t->search->progress, count, error));
    }
    for (size_t i = 0, done = 0; i < count; done |= (size_t)1 << order[i++])
        (void)best_next(t, done, i ? order[i - 1] : ENDS, &order[i]);
    return LEAPER_OK;
}

static leaper_status go_leg(held_karp *t, size_t from, size_t to, lp_cost *cost,
                            leaper_route *route, leaper_error *error)
{
    *cost = lp_set_is_empty(to == SIZE_MAX ? &t->targets : &t->starts) ? NO_WAY : *cost;
    if (*cost == NO_WAY)
        return LEAPER_OK;
    LP_TRY(drive(t, from, to, true, error));
    *cost = add(*cost, (lp_cost)t->search->solution.result.cost);
    t->leg.count = 0;
    if (route && *cost != NO_WAY)
        LP_TRY(lp_trace_back(t->search, &t->leg, error));
    for (size_t i = from != SIZE_MAX; route && i < t->leg.count; i++)
        LP_TRY(lp_allocated(LP_PUSH(&route->nodes, t->leg.items[i]), error));
    return LEAPER_OK;
}

static leaper_status go_round(held_karp *t, lp_cost *cost, leaper_route *route, leaper_error *error)
{
    leaper_search *search = t->search;
    const lp_variant variant = search->driver.variant;
    const lp_field *field = &t->rules->field;
    size_t order[ENDS] = {0};
    size_t from = SIZE_MAX;
    if (!lp_set_copy(&t->starts, &search->query.starts) ||
        !lp_set_copy(&t->targets, &search->query.targets) ||
        !lp_driver_set_up(&search->driver, &field->cleared, &field->victims, variant.is_black,
                          variant.has_costs))
        return LP_NO_MEMORY(error);
    if (!t->rules->in_order && !lp_set_is_empty(&t->starts))
        LP_TRY(order_stops(t, order, error));
    for (size_t i = 0; i < t->rules->stops.count; i++) {
        const size_t to = t->rules->in_order ? i : order[i];
        LP_TRY(go_leg(t, from, to, cost, route, error));
        from = to;
    }
    return t->rules->has_targets ? go_leg(t, from, SIZE_MAX, cost, route, error) : LEAPER_OK;
}

leaper_status lp_find_by_held_karp(lp_position_rules *rules, int64_t *cost, leaper_route *route,
                                   leaper_error *error)
{
    leaper_search *search = rules->search;
    held_karp t = {.rules = rules, .search = search};
    lp_cost total = 0;
    const leaper_status status = go_round(&t, &total, route, error);
    lp_set_release(&t.starts);
    lp_set_release(&t.targets);
    lp_free(t.rest);
    lp_free(t.leg.items);
    LP_TRY(status);
    if (total == LP_TOO_DEAR && search->settings.limit == INT64_MAX)
        return LP_REFUSE_COST(error);
    *cost = total > (lp_cost)search->settings.limit ? -1 : (int64_t)total;
    search->solution.result.was_cut = t.was_cut || (*cost < 0 && total != NO_WAY);
    return LEAPER_OK;
}
