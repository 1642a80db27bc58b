/* One shortest route through positions. */
#include "question/positions/positions.h"
#include "question/positions/quest.h"
#include "question/positions/tour.h"

static bool trace(const lp_quest *q, lp_trail *visits)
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

bool lp_route_along(lp_quest *q, const lp_trail *visits, uint32_t flags, leaper_route *route)
{
    route->strips = q->world.field.strips;
    route->cost = q->cost;
    route->moves = (int64_t)visits->count - 1;
    route->nodes.count = route->captures.count = 0;
    for (size_t i = 0; i < visits->count; i++) {
        const lp_position *p = &q->visits.items[visits->items[i]].position;
        const lp_position *before = &q->visits.items[visits->items[i ? i - 1 : 0]].position;
        const bool captures = p->fallen != before->fallen || lp_is_on_victim(&q->world, p);
        if (!LP_PUSH(&route->nodes, p->node) ||
            (captures && !LP_PUSH(&route->captures, (int64_t)i)) ||
            (flags & LEAPER_ROUTE_LEGS && i &&
             !(lp_world_show(&q->world, before) && lp_add_legs(route, &q->world.mover, i))))
            return false;
    }
    return true;
}

static leaper_status find_tour(lp_world *world, uint32_t flags, int64_t *cost, leaper_route *route,
                               leaper_error *error)
{
    LP_TRY(lp_find_tour(world, cost, route, error));
    if (!route)
        return LEAPER_OK;
    route->strips = world->field.strips;
    route->cost = *cost;
    route->moves = *cost < 0 ? -1 : (int64_t)route->nodes.count - 1;
    for (int64_t move = 1; move <= route->moves && flags & LEAPER_ROUTE_LEGS; move++)
        LP_TRY(lp_allocated(lp_add_legs(route, &world->mover, (size_t)move), error));
    return LEAPER_OK;
}

static leaper_status find_route(lp_quest *q, uint32_t flags, int64_t *cost, leaper_route *route,
                                leaper_error *error)
{
    if (lp_is_tour(&q->world)) {
        q->is_own = false; /* the query is spoilt */
        return find_tour(&q->world, flags, cost, route, error);
    }
    lp_trail visits = {0};
    LP_TRY(lp_quest_run(q, LP_ONE_ROUTE, error));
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
    lp_quest *q = NULL;
    *cost = -1;
    const leaper_status status = lp_pose_positions(search, from, to, LP_ONE_ROUTE, &q, error);
    return lp_search_finish(search, status ? status : find_route(q, flags, cost, route, error));
}
