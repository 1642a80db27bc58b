/* One shortest route, with its legs. */
#include "question/route.h"

#include "question/solve.h"
#include "question/trace.h"
#include "space/positions/positions.h"

static leaper_square square_of(const leaper_route *route, lp_point point)
{
    return (leaper_square){route->top_left.row + point.row, route->top_left.col + point.col};
}

bool lp_add_legs(leaper_route *route, lp_mover *mover, size_t move)
{
    lp_points legs = {0};
    bool enough_memory =
        LP_EXTEND(&route->legs_after, move + 1) &&
        lp_trace_move(mover, route->nodes.items[move - 1], route->nodes.items[move], &legs);
    for (size_t i = 0; i < legs.count && enough_memory; i++)
        enough_memory = LP_PUSH(&route->legs, square_of(route, legs.items[i]));
    if (enough_memory)
        route->legs_after.items[move] = route->legs.count;
    lp_free(legs.items);
    return enough_memory;
}

static bool find_legs(leaper_search *search, leaper_route *route)
{
    lp_mover *mover = lp_driver_mover(&search->driver, LP_FORWARD);
    bool enough_memory = mover;
    for (size_t move = 1; move < route->nodes.count && enough_memory; move++)
        enough_memory = lp_add_legs(route, mover, move);
    return enough_memory;
}

bool lp_end_route(const leaper_search *search, leaper_route *route)
{
    route->moves = (int64_t)route->nodes.count - 1;
    route->captures.count = 0;
    return !lp_is_victim(search, &route->strips, route->nodes.items[route->moves]) ||
           LP_PUSH(&route->captures, route->moves);
}

leaper_status lp_plain_route(leaper_search *search, const leaper_set *from, const leaper_set *to,
                             uint32_t flags, leaper_route *route, leaper_error *error)
{
    LP_TRY(lp_solve(search, from, to, LP_ONE_ROUTE, error));
    *route = lp_route_for(search);
    if (search->solution.result.cost < 0)
        return LEAPER_OK;
    LP_TRY(lp_trace_back(search, &route->nodes, error));
    return lp_allocated(lp_end_route(search, route) &&
                            (!(flags & LEAPER_ROUTE_LEGS) || find_legs(search, route)),
                        error);
}

static leaper_status fill_route(leaper_search *search, const leaper_set *from, const leaper_set *to,
                                uint32_t flags, leaper_route *route, leaper_error *error)
{
    int64_t cost = 0;
    return lp_has_objectives(&search->objectives)
               ? lp_position_route(search, from, to, flags, &cost, route, error)
               : lp_plain_route(search, from, to, flags, route, error);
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
    *route = NULL;
    LP_TRY(lp_search_take_pair(search, from, to, error));
    return leaper_search_route_between(search, &search->singles[0], &search->singles[1], flags,
                                       route, error);
}
