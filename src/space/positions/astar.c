#include "space/positions/astar.h"

#include "question/solve.h"

static bool same_position(const lp_position *a, const lp_position *b)
{
    return a->node == b->node && a->captured == b->captured && a->collected == b->collected &&
           a->label == b->label;
}

/* Leaves in `*hash` where the position is, or would go. */
static int32_t find(const lp_astar *q, const lp_position *p, uint64_t *hash)
{
    *hash =
        lp_hash(lp_hash(lp_hash(0, p->node), p->captured), (uint64_t)p->label << 32 | p->collected);
    for (;; ++*hash) {
        const int32_t visit = (int32_t)lp_hash_map_get(&q->index, *hash) - 1;
        if (visit == LP_NO_VISIT || same_position(&q->visits.items[visit].position, p))
            return visit;
    }
}

int32_t lp_tight_visit(const lp_astar *astar, int32_t from, const lp_successor *move)
{
    uint64_t hash = 0;
    const int32_t to = find(astar, &move->position, &hash);
    const bool is_tight =
        to != LP_NO_VISIT && astar->visits.items[to].is_settled &&
        !astar->visits.items[to].is_attacked &&
        astar->visits.items[to].cost == lp_add_costs(astar->visits.items[from].cost, move->cost);
    return is_tight ? to : LP_NO_VISIT;
}

static bool offer(lp_astar *q, const lp_position *p, lp_cost cost, int32_t parent)
{
    leaper_search *search = q->rules.search;
    const lp_cost estimate =
        lp_add_costs(cost, search->driver.variant.has_costs ? 0 : lp_stops_left(&q->rules, p));
    uint64_t hash = 0;
    int32_t visit = find(q, p, &hash);
    if (visit != LP_NO_VISIT && q->visits.items[visit].cost <= cost)
        return true;
    if (search->settings.limit != INT64_MAX && estimate > (lp_cost)search->settings.limit)
        return search->solution.result.was_cut = true;
    if (visit == LP_NO_VISIT) {
        visit = (int32_t)q->visits.count;
        if (visit == INT32_MAX || !LP_PUSH(&q->visits, (lp_visit){.position = *p}) ||
            !lp_hash_map_set(&q->index, hash, q->visits.count))
            return false;
    }
    q->visits.items[visit].cost = cost;
    q->visits.items[visit].parent = parent;
    return lp_radix_heap_push(&q->heap, (lp_keyed){estimate, (uint64_t)visit});
}

static bool offer_sources(lp_astar *q)
{
    const bool is_backward = q->rules.mover.program->variant.is_backward;
    const lp_problem problem =
        lp_problem_of(q->rules.search, is_backward ? LP_BACKWARD : LP_FORWARD, false);
    for (lp_set_cursor at = {.set = problem.sources}; lp_set_next(&at);)
        for (size_t i = 0; i < problem.source_states->list.count; i++) {
            lp_position first =
                lp_first_position(&q->rules, at.square, problem.source_states->list.items[i]);
            first.label = is_backward ? lp_plain_label(LEAPER_EMPTY) : first.label;
            if (!offer(q, &first, 0, LP_NO_VISIT))
                return false;
        }
    return true;
}

/* Forwards, a start may be attacked. Backwards, that is any square from which the search goes no
 * farther. */
static leaper_status settle(lp_astar *q, int32_t number, bool sweeps, leaper_error *error)
{
    lp_visit *visit = &q->visits.items[number];
    const lp_cost cost = visit->cost;
    lp_point attacker = {-1, -1};
    if (visit->is_settled)
        return LEAPER_OK;
    if (cost == LP_TOO_DEAR)
        return LP_REFUSE_COST(error);
    if (!q->ignores_guards &&
        (visit->parent != LP_NO_VISIT || q->rules.mover.program->variant.is_backward))
        LP_TRY(lp_find_attacker(&q->rules, &visit->position, &attacker, error));
    visit->is_settled = true;
    visit->is_attacked = attacker.row >= 0;
    q->rules.search->progress.done++;
    if (visit->is_attacked)
        return LEAPER_OK;
    if (!sweeps && lp_is_final(&q->rules, &visit->position)) {
        q->end = q->cost < 0 ? number : q->end;
        q->cost = (int64_t)cost;
        return LEAPER_OK;
    }
    LP_TRY(lp_successors_of(&q->rules, visit->position, &q->successors, error));
    for (size_t i = 0; i < q->successors.count; i++)
        if (!offer(q, &q->successors.items[i].position,
                   lp_add_costs(cost, q->successors.items[i].cost), number))
            return LP_FAIL(error, LEAPER_NO_MEMORY,
                           "not enough memory for more than %zu positions; let fewer pieces fall, "
                           "or limit the moves",
                           q->visits.count);
    return LEAPER_OK;
}

/* To LP_UNSOLVED, it is a sweep. */
static leaper_status search_to(lp_astar *astar, lp_depth depth, leaper_error *error)
{
    const bool wants_all = depth == LP_ALL_ROUTES;
    astar->rules.search->progress.done = astar->rules.search->progress.total = 0;
    LP_TRY(lp_allocated(offer_sources(astar), error));
    do {
        LP_TRY(lp_allocated(lp_radix_heap_take(&astar->heap, &astar->batch), error));
        for (size_t i = 0; i < astar->batch.count && (wants_all || astar->cost < 0); i++)
            LP_TRY(
                settle(astar, (int32_t)astar->batch.items[i].value, depth == LP_UNSOLVED, error));
    } while (astar->batch.count &&
             (astar->cost < 0 || (wants_all && lp_radix_heap_has_more(&astar->heap))) &&
             (astar->most_visits == 0 || astar->visits.count < astar->most_visits));
    return LEAPER_OK;
}

leaper_status lp_astar_run(lp_astar *astar, lp_depth depth, leaper_error *error)
{
    if (astar->depth != LP_UNSOLVED)
        return LEAPER_OK;
    if (!lp_is_hopeless(&astar->rules))
        LP_TRY(search_to(astar, depth, error));
    astar->depth = astar->cost < 0 ? LP_ALL_ROUTES : depth;
    return LEAPER_OK;
}

leaper_status lp_astar_sweep(lp_astar *astar, leaper_error *error)
{
    return search_to(astar, LP_UNSOLVED, error);
}

leaper_status lp_astar_new(leaper_search *search, const lp_objectives *objectives,
                           const leaper_set *from, const leaper_set *to, lp_astar **astar,
                           leaper_error *error)
{
    LP_TRY(lp_set_up(search, from, to, error));
    if (!(*astar = search->solution.astar = lp_alloc(1, sizeof **astar)))
        return LP_NO_MEMORY(error);
    (*astar)->cost = -1;
    search->solution.result.was_cut = false;
    return lp_rules_make(&(*astar)->rules, search, objectives, to, from ? LP_FORWARD : LP_BACKWARD,
                         error);
}

leaper_status lp_set_up_positions(leaper_search *search, const leaper_set *from,
                                  const leaper_set *to, lp_depth depth, lp_astar **astar,
                                  leaper_error *error)
{
    lp_search_refresh(search);
    const lp_astar *last = *astar = search->solution.astar;
    if (last && last->is_own && last->depth >= depth && last->rules.has_targets == (to != NULL) &&
        lp_is_solution_of(search, from, to))
        return LEAPER_OK;
    LP_TRY(lp_astar_new(search, &search->objectives, from, to, astar, error));
    (*astar)->is_own = true;
    return lp_allocated(lp_name_solution(search, from, to), error);
}

leaper_status lp_solve_all_positions(leaper_search *search, const leaper_set *from,
                                     const leaper_set *to, lp_astar **astar, leaper_error *error)
{
    LP_TRY(lp_refuse_free_moves(search, error));
    LP_TRY(lp_set_up_positions(search, from, to, LP_ALL_ROUTES, astar, error));
    return lp_astar_run(*astar, LP_ALL_ROUTES, error);
}

void lp_astar_free(lp_astar *astar)
{
    if (!astar)
        return;
    lp_rules_release(&astar->rules);
    lp_hash_map_release(&astar->index);
    lp_radix_heap_release(&astar->heap);
    lp_free(astar->visits.items);
    lp_free(astar->batch.items);
    lp_free(astar->successors.items);
    lp_free(astar);
}
