/* One shortest route through positions. */
#include "space/positions/astar.h"
#include "space/positions/held_karp.h"
#include "space/positions/positions.h"

static bool trace(const lp_astar *q, lp_trail *visits)
{
    size_t count = 0;
    for (int32_t at = q->end; at != LP_NO_VISIT; at = q->visits.items[at].parent)
        count++;
    if (!LP_EXTEND(visits, count))
        return false;
    for (int32_t at = q->end; at != LP_NO_VISIT; at = q->visits.items[at].parent)
        visits->items[--count] = at;
    return true;
}

bool lp_route_along(lp_astar *q, const lp_trail *visits, uint32_t flags, leaper_route *route)
{
    route->strips = q->rules.field.strips;
    route->cost = q->cost;
    route->moves = (int64_t)visits->count - 1;
    route->nodes.count = route->captures.count = 0;
    for (size_t i = 0; i < visits->count; i++) {
        const lp_position *p = &q->visits.items[visits->items[i]].position;
        const lp_position *before = &q->visits.items[visits->items[i ? i - 1 : 0]].position;
        const bool captures = p->captured != before->captured || lp_is_on_victim(&q->rules, p);
        if (!LP_PUSH(&route->nodes, p->node) ||
            (captures && !LP_PUSH(&route->captures, (int64_t)i)) ||
            (flags & LEAPER_ROUTE_LEGS && i &&
             !(lp_rules_show(&q->rules, before) && lp_add_legs(route, &q->rules.mover, i))))
            return false;
    }
    return true;
}

static leaper_status find_by_held_karp(lp_position_rules *rules, uint32_t flags, int64_t *cost,
                                       leaper_route *route, leaper_error *error)
{
    LP_TRY(lp_find_by_held_karp(rules, cost, route, error));
    if (!route)
        return LEAPER_OK;
    route->strips = rules->field.strips;
    route->cost = *cost;
    route->moves = *cost < 0 ? -1 : (int64_t)route->nodes.count - 1;
    for (int64_t move = 1; move <= route->moves && flags & LEAPER_ROUTE_LEGS; move++)
        LP_TRY(lp_allocated(lp_add_legs(route, &rules->mover, (size_t)move), error));
    return LEAPER_OK;
}

static leaper_status find_route(lp_astar *q, uint32_t flags, int64_t *cost, leaper_route *route,
                                leaper_error *error)
{
    if (lp_suits_held_karp(&q->rules)) {
        q->is_own = false; /* the query is spoilt */
        return find_by_held_karp(&q->rules, flags, cost, route, error);
    }
    lp_trail visits = {0};
    LP_TRY(lp_astar_run(q, LP_ONE_ROUTE, error));
    *cost = q->cost;
    const bool enough_memory =
        !route || ((q->cost < 0 || trace(q, &visits)) && lp_route_along(q, &visits, flags, route));
    lp_free(visits.items);
    return lp_allocated(enough_memory, error);
}

leaper_status lp_position_route(leaper_search *search, const leaper_set *from, const leaper_set *to,
                                uint32_t flags, int64_t *cost, leaper_route *route,
                                leaper_error *error)
{
    lp_astar *q = NULL;
    *cost = -1;
    const leaper_status status = lp_set_up_positions(search, from, to, LP_ONE_ROUTE, &q, error);
    return lp_search_finish(search, status ? status : find_route(q, flags, cost, route, error));
}
