/* One shortest route, with its legs. */
#include "question/route.h"

#include "question/trace.h"

static leaper_square square_of(const leaper_route *route, lp_point point)
{
    return (leaper_square){route->top_left.row + point.row, route->top_left.col + point.col};
}

static bool add_legs(leaper_route *route, lp_mover *mover, size_t move)
{
    lp_points legs = {0};
    bool enough_memory =
        mover && LP_EXTEND(&route->teleports, move + 1) &&
        LP_EXTEND(&route->legs_after, move + 1) &&
        lp_trace_move(mover, route->nodes.items[move - 1], route->nodes.items[move], &legs);
    for (size_t i = 0; i < legs.count && enough_memory; i++)
        enough_memory = LP_PUSH(&route->legs, square_of(route, legs.items[i]));
    if (enough_memory) {
        route->legs_after.items[move] = route->legs.count;
        route->teleports.items[move] = lp_traced_teleport(mover);
    }
    lp_free(legs.items);
    return enough_memory;
}

bool lp_route_along(lp_space *space, const lp_nodes *vertices, uint32_t flags, leaper_route *route)
{
    const lp_vertex *at = vertices->items;
    route->strips = space->field->strips;
    route->top_left = space->top_left;
    route->cost = space->result.cost;
    route->moves = (int64_t)vertices->count - 1;
    route->nodes.count = route->captures.count = 0;
    for (size_t i = 0; i < vertices->count; i++) {
        if (!LP_PUSH(&route->nodes, space->ops->node_of(space, at[i])))
            return false;
        if (i > 0 && space->ops->captures(space, at[i - 1], at[i]) &&
            !LP_PUSH(&route->captures, (int64_t)i))
            return false;
        if (i > 0 && flags & LEAPER_ROUTE_LEGS &&
            !add_legs(route, space->ops->mover_at(space, at[i - 1]), i))
            return false;
    }
    return true;
}

leaper_status lp_find_route(lp_space *space, uint32_t flags, leaper_route *route,
                            leaper_error *error)
{
    lp_nodes vertices = {0};
    leaper_status status =
        space->result.cost < 0 ? LEAPER_OK : lp_trace_back(space, &vertices, error);
    if (status == LEAPER_OK)
        status = lp_allocated(lp_route_along(space, &vertices, flags, route), error);
    lp_free(vertices.items);
    return status;
}

static leaper_status fill_route(leaper_search *search, const leaper_set *from, const leaper_set *to,
                                uint32_t flags, leaper_route *route, leaper_error *error)
{
    lp_space *space = NULL;
    LP_TRY(lp_search_solve(search, from, to, LP_ONE_ROUTE, &space, error));
    return lp_find_route(space, flags, route, error);
}

leaper_status leaper_search_route_between(leaper_search *search, const leaper_set *from,
                                          const leaper_set *to, uint32_t flags,
                                          leaper_route **route, leaper_error *error)
{
    *route = NULL;
    leaper_route *made = lp_alloc(1, sizeof *made);
    const leaper_status status =
        made ? fill_route(search, from, to, flags, made, error) : LP_NO_MEMORY(error);
    if (status == LEAPER_OK)
        *route = made;
    else
        leaper_route_free(made);
    return lp_search_finish(search, status);
}

int64_t leaper_route_moves(const leaper_route *route)
{
    return route->moves;
}

bool leaper_route_teleports(const leaper_route *route, int64_t move)
{
    return (uint64_t)move < route->teleports.count && route->teleports.items[move];
}

int64_t leaper_route_cost(const leaper_route *route)
{
    return route->cost;
}

leaper_square leaper_route_square(const leaper_route *route, int64_t moves)
{
    if (moves < 0 || moves > route->moves)
        return square_of(route, (lp_point){-1, -1});
    return square_of(route, lp_spot_point(&route->strips, lp_node_spot(route->nodes.items[moves])));
}

bool leaper_route_captures(const leaper_route *route, int64_t move)
{
    for (size_t i = 0; i < route->captures.count; i++)
        if (route->captures.items[i] == move)
            return true;
    return false;
}

uint32_t leaper_route_state(const leaper_route *route, int64_t moves)
{
    return moves < 0 || moves > route->moves ? 0 : lp_node_state(route->nodes.items[moves]);
}

const leaper_square *leaper_route_legs(const leaper_route *route, int64_t move, size_t *count)
{
    const bool known = route->legs_after.count && move >= 1 && move <= route->moves;
    *count = known ? route->legs_after.items[move] - route->legs_after.items[move - 1] : 0;
    return *count ? route->legs.items + route->legs_after.items[move - 1] : NULL;
}

void lp_route_release(leaper_route *route)
{
    lp_free(route->nodes.items);
    lp_free(route->legs.items);
    lp_free(route->teleports.items);
    lp_free(route->legs_after.items);
    lp_free(route->captures.items);
}

void leaper_route_free(leaper_route *route)
{
    if (route)
        lp_route_release(route);
    lp_free(route);
}

leaper_status leaper_search_route(leaper_search *search, leaper_square from, leaper_square to,
                                  uint32_t flags, leaper_route **route, leaper_error *error)
{
    lp_pair pair;
    lp_pair_make(&pair, from, to);
    return leaper_search_route_between(search, &pair.from, &pair.to, flags, route, error);
}
