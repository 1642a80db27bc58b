#include "space/positions/search.h"

#include <assert.h>

#include "space/colours.h"

/* One search. A sweep has an observer, and no estimate. */
typedef struct run {
    lp_space *space;
    lp_astar *astar;
    lp_direction direction;
    lp_observer *observer;
    lp_hash_map shown; /* the nodes that the observer has seen */
    leaper_error *error;
} run;

#define NO_VERTEX UINT64_MAX

static leaper_status check_room(const lp_astar *astar, bool has_room, leaper_error *error)
{
    return has_room ? LEAPER_OK
                    : LP_FAIL(error, LEAPER_NO_MEMORY,
                              "not enough memory for more than %zu positions; allow fewer "
                              "captures, or limit the moves",
                              astar->visits.count);
}

static bool same_position(const lp_position *a, const lp_position *b)
{
    return a->node == b->node && a->captured == b->captured && a->collected == b->collected &&
           a->label == b->label && a->home == b->home;
}

/* Leaves in `*hash` where the position is, or would go. */
static lp_vertex find(const lp_astar *astar, const lp_position *p, uint64_t *hash)
{
    *hash = lp_hash(lp_hash(lp_hash(p->home << 24, p->node), p->captured),
                    (uint64_t)p->label << 32 | p->collected);
    for (;; ++*hash) {
        const lp_vertex vertex = lp_hash_map_get(&astar->index, *hash) - 1;
        if (vertex == NO_VERTEX || same_position(&astar->visits.items[vertex].position, p))
            return vertex;
    }
}

static bool add(lp_astar *astar, const lp_position *p, uint64_t hash, lp_vertex *vertex)
{
    assert(astar->visits.items || astar->visits.capacity == 0);
    *vertex = astar->visits.count;
    return *vertex < UINT32_MAX &&
           LP_PUSH(&astar->visits, (lp_visit){.position = *p, .cost = LP_NO_WAY}) &&
           lp_hash_map_set(&astar->index, hash, astar->visits.count);
}

leaper_status lp_astar_vertex(lp_astar *astar, const lp_position *position, lp_vertex *vertex,
                              leaper_error *error)
{
    uint64_t hash = 0;
    *vertex = find(astar, position, &hash);
    return check_room(astar, *vertex != NO_VERTEX || add(astar, position, hash, vertex), error);
}

leaper_status lp_astar_is_attacked(lp_astar *astar, lp_vertex vertex, bool *is_attacked,
                                   leaper_error *error)
{
    lp_visit *visit = &astar->visits.items[vertex];
    if (visit->safety == LP_UNCHECKED) {
        LP_TRY(lp_is_attacked(&astar->rules, &visit->position, is_attacked, error));
        visit->safety = *is_attacked ? LP_ATTACKED : LP_SAFE;
    }
    *is_attacked = visit->safety == LP_ATTACKED;
    return LEAPER_OK;
}

static bool add_parent(lp_astar *astar, lp_visit *visit, lp_vertex parent)
{
    visit->is_start |= parent == NO_VERTEX;
    if (parent == NO_VERTEX)
        return true;
    if (astar->parents.count == UINT32_MAX ||
        !LP_PUSH(&astar->parents, (lp_parent){(uint32_t)parent, visit->parent}))
        return false;
    visit->parent = (uint32_t)astar->parents.count;
    return true;
}

static bool enqueue(lp_astar *astar, lp_keyed entry)
{
    return entry.key == astar->heap.last ? LP_PUSH(&astar->batch, entry)
                                         : lp_radix_heap_push(&astar->heap, entry);
}

/* Notes a way to a position. One from which no route goes on within the limit gets no vertex. */
static leaper_status offer(const run *r, const lp_position *p, lp_cost cost, lp_vertex parent)
{
    lp_astar *astar = r->astar;
    const int64_t limit = r->space->query->limit;
    uint64_t hash = 0;
    lp_vertex vertex = find(astar, p, &hash);
    lp_visit *visit = vertex == NO_VERTEX ? NULL : &astar->visits.items[vertex];
    if (visit && visit->cost <= cost)
        return check_room(astar, visit->cost < cost || add_parent(astar, visit, parent), r->error);
    lp_cost left = 0;
    if (!r->observer)
        LP_TRY(lp_estimate_left(&astar->estimate, p, &left, r->error));
    const lp_cost total = lp_add_ways(cost, left);
    if (total == LP_NO_WAY || (limit != INT64_MAX && total > (lp_cost)limit)) {
        r->space->result.was_cut |= total != LP_NO_WAY;
        return LEAPER_OK;
    }
    LP_TRY(check_room(astar, visit || add(astar, p, hash, &vertex), r->error));
    visit = &astar->visits.items[vertex];
    visit->cost = cost;
    visit->parent = 0;
    return check_room(astar,
                      add_parent(astar, visit, parent) && enqueue(astar, (lp_keyed){total, vertex}),
                      r->error);
}

static leaper_status start(const run *r)
{
    lp_astar *astar = r->astar;
    const lp_problem problem = lp_problem_of(r->space, r->direction);
    const lp_states *states = problem.source_states;
    lp_hash_map_clear(&astar->index);
    lp_radix_heap_clear(&astar->heap);
    astar->visits.count = astar->parents.count = astar->batch.count = 0;
    r->space->scratch->progress.total = 0;
    for (lp_set_cursor at = {.set = problem.sources}; lp_set_next(&at);)
        for (size_t i = 0; i < states->list.count; i++) {
            const lp_position first = lp_first_position(
                &astar->rules, lp_space_node(r->space, at.square, states->list.items[i]));
            LP_TRY(offer(r, &first, 0, NO_VERTEX));
        }
    return LEAPER_OK;
}

static leaper_status show(run *r, lp_node node, lp_cost cost)
{
    if (cost == LP_TOO_DEAR)
        return LP_REFUSE_COST(r->error);
    return lp_allocated(lp_hash_map_get(&r->shown, node) ||
                            (lp_hash_map_set(&r->shown, node, 1) &&
                             r->observer->see_nodes(r->observer, &node, 1, (int64_t)cost)),
                        r->error);
}

static leaper_status end_on(const run *r, lp_vertex vertex, lp_cost cost)
{
    if (cost == LP_TOO_DEAR)
        return LP_REFUSE_COST(r->error);
    r->space->result.cost = (int64_t)cost;
    return lp_allocated(LP_PUSH(&r->space->result.ends, vertex), r->error);
}

/* A route may begin on an attacked square, but not land on one. So a search backwards comes to such
 * a square, and goes no farther. */
static leaper_status settle(run *r, lp_vertex vertex)
{
    lp_astar *astar = r->astar;
    const lp_visit visit = astar->visits.items[vertex];
    const bool is_backward = r->direction == LP_BACKWARD;
    bool is_attacked = false;
    if (visit.is_settled)
        return LEAPER_OK;
    astar->visits.items[vertex].is_settled = true;
    r->space->scratch->progress.done = astar->visits.count;
    if (is_backward || !visit.is_start)
        LP_TRY(lp_astar_is_attacked(astar, vertex, &is_attacked, r->error));
    if (r->observer && (is_backward || !is_attacked))
        LP_TRY(show(r, visit.position.node, visit.cost));
    if (is_attacked)
        return LEAPER_OK;
    if (!r->observer && lp_is_final(&astar->rules, &visit.position))
        return end_on(r, vertex, visit.cost);
    LP_TRY(lp_list_successors(&astar->rules, r->direction, visit.position, r->error));
    for (size_t i = 0; i < astar->rules.successors.count; i++) {
        const lp_successor *next = &astar->rules.successors.items[i];
        LP_TRY(offer(r, &next->position, lp_add_costs(visit.cost, next->cost), vertex));
    }
    return LEAPER_OK;
}

static leaper_status go_on(run *r, bool wants_all)
{
    lp_astar *astar = r->astar;
    lp_space *space = r->space;
    while (space->result.cost < 0 || (wants_all && astar->batch.count)) {
        if (astar->batch.count == 0)
            LP_TRY(check_room(astar, lp_radix_heap_take(&astar->heap, &astar->batch), r->error));
        space->gave_up = space->query->budget && space->effort > space->query->budget;
        if (astar->batch.count == 0 || space->gave_up)
            break;
        LP_TRY(settle(r, astar->batch.items[--astar->batch.count].value));
    }
    return LEAPER_OK;
}

/* Whether it shows at a glance that some stop or every target is out of reach. */
static bool is_hopeless(const lp_space *space)
{
    const lp_scratch *scratch = space->scratch;
    const lp_query *query = space->query;
    for (size_t i = 0; i < query->stops.count; i++) {
        lp_chunk chunk;
        const leaper_set stop = lp_set_of_one(query->stops.items[i], &chunk);
        const uint32_t kind = lp_field_kind(space->field, lp_point_at(query->stops.items[i]));
        if ((!(kind & (LP_EMPTY | LP_VICTIM)) &&
             !lp_set_has(&query->starts, query->stops.items[i]) &&
             !scratch->piece->lands_by_label) ||
            !lp_colours_fit(scratch, query, &query->starts, &stop))
            return true;
    }
    return query->has_targets && !lp_colours_fit(scratch, query, &query->starts, &query->targets);
}

leaper_status lp_astar_solve(lp_space *space, lp_depth depth, leaper_error *error)
{
    run r = {.space = space, .astar = space->astar, .direction = LP_FORWARD, .error = error};
    if (space->depth == LP_UNSOLVED) {
        if (is_hopeless(space))
            return LEAPER_OK;
        if (!r.astar->estimate.space)
            LP_TRY(lp_estimate_make(&r.astar->estimate, space, error));
        LP_TRY(start(&r));
    }
    space->depth = depth == LP_ALL_ROUTES ? depth : LP_ONE_ROUTE;
    return go_on(&r, depth == LP_ALL_ROUTES);
}

leaper_status lp_astar_sweep(lp_space *space, lp_direction direction, lp_observer *observer,
                             leaper_error *error)
{
    const leaper_piece *piece = space->scratch->piece;
    if (direction == LP_BACKWARD && piece->has_callback)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "a flow field among these guards needs a piece with a table, and %s works "
                       "out its moves in code",
                       piece->name);
    run r = {space, space->astar, direction, observer, {0}, error};
    space->depth = LP_UNSOLVED;
    LP_TRY(lp_allocated(observer->start(observer, &space->field->strips), error));
    LP_TRY(start(&r));
    const leaper_status status = go_on(&r, false);
    lp_hash_map_release(&r.shown);
    return status;
}
