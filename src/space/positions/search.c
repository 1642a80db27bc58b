#include "space/positions/search.h"

/* One search. A sweep has a builder, and no estimate. */
typedef struct run {
    lp_positions *p;
    lp_direction direction;
    lp_map_builder *builder;
    lp_hash_map shown; /* the nodes that the builder has seen */
    leaper_error *error;
} run;

#define NO_PARENT ((lp_vertex){LP_NO_KEY})

static leaper_status check_room(const lp_positions *p, bool has_room, leaper_error *error)
{
    if (has_room)
        return LEAPER_OK;
    return LP_FAIL(error, LEAPER_NO_MEMORY, "not enough memory for more than %zu positions; %s",
                   p->visits.count, p->rules->advice);
}

static bool add_vertex(lp_positions *p, const uint64_t *key, lp_vertex *vertex)
{
    vertex->id = p->keys.count;
    return LP_RESERVE(&p->visits, p->visits.count + 1) && lp_add_key(&p->keys, key) &&
           LP_PUSH(&p->visits, (lp_visit){.cost = LP_NO_WAY});
}

leaper_status lp_intern(lp_positions *p, const uint64_t *key, lp_vertex *vertex,
                        leaper_error *error)
{
    vertex->id = lp_find_key(&p->keys, key);
    return vertex->id == LP_NO_KEY ? check_room(p, add_vertex(p, key, vertex), error) : LEAPER_OK;
}

leaper_status lp_is_allowed(lp_positions *p, lp_vertex vertex, bool *is_allowed,
                            leaper_error *error)
{
    lp_visit *visit = &p->visits.items[vertex.id];
    if (visit->legality == LP_UNCHECKED) {
        LP_TRY(p->rules->ops->allows(p->rules, lp_key_of(p, vertex), is_allowed, error));
        visit->legality = *is_allowed ? LP_ALLOWED : LP_FORBIDDEN;
    }
    *is_allowed = visit->legality == LP_ALLOWED;
    return LEAPER_OK;
}

leaper_status lp_find_neighbours(lp_positions *p, lp_direction direction, lp_vertex vertex,
                                 leaper_error *error)
{
    p->found.count = 0;
    LP_TRY(p->rules->ops->neighbours(p->rules, direction, lp_key_of(p, vertex), &p->found, error));
    const uint64_t effort = p->found.count / (p->keys.words + 1) + 1;
    p->space.outcome.effort += effort;
    return lp_progress_tick(&p->space.context->progress, effort, error);
}

static bool add_parent(lp_positions *p, lp_visit *visit, lp_vertex parent)
{
    if (parent.id == LP_NO_KEY) {
        visit->is_start = true;
        return true;
    }
    if (p->parents.count == UINT32_MAX ||
        !LP_PUSH(&p->parents, (lp_parent){(uint32_t)parent.id, visit->parent}))
        return false;
    visit->parent = (uint32_t)p->parents.count;
    return true;
}

static bool enqueue(lp_positions *p, lp_keyed entry)
{
    return entry.key == p->heap.last ? LP_PUSH(&p->batch, entry)
                                     : lp_radix_heap_push(&p->heap, entry);
}

/* Notes a way to a position. One from which no route goes on within the limit gets no vertex. */
static leaper_status offer(const run *r, const uint64_t *key, lp_cost cost, lp_vertex parent)
{
    lp_positions *p = r->p;
    const int64_t limit = p->space.query->limit;
    lp_vertex vertex = {lp_find_key(&p->keys, key)};
    const lp_cost known = vertex.id == LP_NO_KEY ? LP_NO_WAY : p->visits.items[vertex.id].cost;
    if (known < cost)
        return LEAPER_OK;
    if (known == cost)
        return check_room(p, add_parent(p, &p->visits.items[vertex.id], parent), r->error);
    bool is_allowed = true;
    if (r->direction == LP_FORWARD && known != LP_NO_WAY && p->visits.items[vertex.id].is_start)
        LP_TRY(lp_is_allowed(p, vertex, &is_allowed, r->error)); /* to improve an initial value */
    if (!is_allowed)
        return LEAPER_OK;
    lp_cost left = 0;
    if (!r->builder)
        LP_TRY(p->rules->ops->estimate(p->rules, key, &left, r->error));
    const lp_cost total = lp_add_ways(cost, left);
    if (total == LP_NO_WAY || (limit != INT64_MAX && total > (lp_cost)limit)) {
        p->space.outcome.was_cut |= total != LP_NO_WAY;
        return LEAPER_OK;
    }
    if (vertex.id == LP_NO_KEY)
        LP_TRY(check_room(p, add_vertex(p, key, &vertex), r->error));
    lp_visit *visit = &p->visits.items[vertex.id];
    visit->cost = cost;
    visit->parent = 0;
    visit->is_start = false;
    return check_room(p, add_parent(p, visit, parent) && enqueue(p, (lp_keyed){total, vertex.id}),
                      r->error);
}

static leaper_status offer_found(const run *r, lp_cost spent, lp_vertex parent)
{
    const lp_position_list *found = &r->p->found;
    for (size_t at = 0; at < found->count; at += r->p->keys.words + 1)
        LP_TRY(offer(r, found->items + at + 1, lp_add_costs(spent, found->items[at]), parent));
    return LEAPER_OK;
}

static leaper_status start(const run *r)
{
    lp_positions *p = r->p;
    lp_key_table_release(&p->keys);
    lp_radix_heap_clear(&p->heap);
    p->has_marked_routes = false;
    p->visits.count = p->parents.count = p->batch.count = p->found.count = 0;
    LP_TRY(p->rules->ops->starts(p->rules, r->direction, !r->builder, &p->found, r->error));
    p->space.context->progress.total = 0;
    return offer_found(r, 0, NO_PARENT);
}

static lp_node node_of(const lp_positions *p, lp_vertex vertex)
{
    const lp_placement piece = lp_space_placement(&p->space, vertex);
    return lp_node_of(piece.state, lp_spot_of(&p->rules->field->strips, lp_point_at(piece.square)));
}

/* In a sweep backwards, a vertex's parent is on its next square. */
static bool note_next_square(const run *r, lp_node node, const lp_visit *visit)
{
    leaper_map *map = r->builder->map;
    const lp_spot spot = lp_node_spot(node);
    if (!map->has_next || visit->is_start || !r->builder->counted->has[lp_node_state(node)] ||
        (lp_cost)lp_map_distance_at(map, spot) != visit->cost || lp_map_next_at(map, spot))
        return true;
    const lp_vertex parent = {r->p->parents.items[visit->parent - 1].vertex};
    return lp_map_put_next(map, spot, lp_node_spot(node_of(r->p, parent)));
}

static leaper_status show(run *r, lp_vertex vertex)
{
    const lp_visit *visit = &r->p->visits.items[vertex.id];
    const lp_node node = node_of(r->p, vertex);
    lp_observer *observer = &r->builder->observer;
    if (visit->cost == LP_TOO_DEAR)
        return LP_REFUSE_COST(r->error);
    if (lp_hash_map_get(&r->shown, node))
        return LEAPER_OK;
    return lp_allocated(lp_hash_map_set(&r->shown, node, 1) &&
                            observer->see_nodes(observer, &node, 1, (int64_t)visit->cost) &&
                            note_next_square(r, node, visit),
                        r->error);
}

static leaper_status end_on(const run *r, lp_vertex vertex, lp_cost cost)
{
    lp_outcome *outcome = &r->p->space.outcome;
    if (cost == LP_TOO_DEAR)
        return LP_REFUSE_COST(r->error);
    outcome->cost = (int64_t)cost;
    r->p->visits.items[vertex.id].is_end = true;
    return lp_allocated(LP_PUSH(&outcome->ends, vertex), r->error);
}

/* Whether one of the neighbours in hand ends the route, by the capture that an attack threatens. */
static bool threatens_goal(const lp_positions *p)
{
    const lp_query *query = p->space.query;
    for (size_t at = 0; query->attacks && at < p->found.count; at += p->keys.words + 1) {
        const lp_placement next = p->rules->ops->placement(p->rules, p->found.items + at + 1);
        if (lp_set_has(&query->victims, next.square))
            return true;
    }
    return false;
}

/* The move that an attack threatens is not made, so it costs nothing. */
static void waive_costs(lp_positions *p)
{
    for (size_t at = 0; at < p->found.count; at += p->keys.words + 1)
        p->found.items[at] = 0;
}

static leaper_status expand(const run *r, lp_vertex vertex, lp_cost spent)
{
    lp_positions *p = r->p;
    const lp_query *query = p->space.query;
    LP_TRY(lp_find_neighbours(p, r->direction, vertex, r->error));
    if (!r->builder && threatens_goal(p))
        return end_on(r, vertex, spent);
    if (!query->attacks ||
        !lp_set_has(&query->victims, lp_space_placement(&p->space, vertex).square))
        return offer_found(r, spent, vertex);
    waive_costs(p);
    return offer_found(r, spent, NO_PARENT);
}

/* A route may begin in a position that no move may end in. So a search backwards comes to such a
 * position, and goes no farther. */
static leaper_status settle(run *r, lp_vertex vertex)
{
    lp_positions *p = r->p;
    const lp_visit visit = p->visits.items[vertex.id];
    const bool is_backward = r->direction == LP_BACKWARD;
    bool is_allowed = true;
    if (visit.is_settled)
        return LEAPER_OK;
    p->visits.items[vertex.id].is_settled = true;
    p->space.context->progress.done = p->visits.count;
    if (is_backward || !visit.is_start)
        LP_TRY(lp_is_allowed(p, vertex, &is_allowed, r->error));
    if (r->builder && (is_backward || is_allowed))
        LP_TRY(show(r, vertex));
    if (!is_allowed)
        return LEAPER_OK;
    if (!r->builder && p->rules->ops->is_goal(p->rules, lp_key_of(p, vertex)))
        return end_on(r, vertex, visit.cost);
    return expand(r, vertex, visit.cost);
}

static leaper_status go_on(run *r, bool wants_all)
{
    lp_positions *p = r->p;
    lp_outcome *outcome = &p->space.outcome;
    const uint64_t budget = p->space.query->budget;
    while (outcome->cost < 0 || (wants_all && p->batch.count)) {
        if (p->batch.count == 0)
            LP_TRY(check_room(p, lp_radix_heap_take(&p->heap, &p->batch), r->error));
        outcome->gave_up = budget && outcome->effort > budget;
        if (p->batch.count == 0 || outcome->gave_up)
            break;
        LP_TRY(settle(r, (lp_vertex){p->batch.items[--p->batch.count].value}));
    }
    return LEAPER_OK;
}

leaper_status lp_positions_solve(lp_space *space, lp_depth depth, leaper_error *error)
{
    run r = {.p = (lp_positions *)space, .direction = LP_FORWARD, .error = error};
    if (space->depth == LP_UNSOLVED)
        LP_TRY(start(&r));
    space->depth = depth == LP_ALL_ROUTES ? depth : LP_ONE_ROUTE;
    return go_on(&r, depth == LP_ALL_ROUTES);
}

leaper_status lp_positions_sweep(lp_positions *p, lp_direction direction, lp_map_builder *builder,
                                 leaper_error *error)
{
    run r = {.p = p, .direction = direction, .builder = builder, .error = error};
    lp_space_reset(&p->space, p->space.query);
    LP_TRY(start(&r));
    LP_TRY(
        lp_allocated(builder->observer.start(&builder->observer, &p->rules->field->strips), error));
    const leaper_status status = go_on(&r, false);
    lp_hash_map_release(&r.shown);
    return status;
}
