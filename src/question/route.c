/* One shortest route, read backwards from its end: each move comes from a node that is just so much
 * nearer to the starts. */
#include "question/route.h"

#include "question/solve.h"

leaper_status lp_tight_moves(leaper_search *search, lp_node node, int64_t spent,
                             lp_landings **origins, leaper_error *error)
{
    LP_TRY(lp_search_moves(search, LP_BACKWARD, node, origins, error));
    lp_landings *moves = *origins;
    size_t kept = 0;
    for (size_t i = 0; i < moves->count; i++) {
        const lp_landing move = moves->items[i];
        moves->items[kept] = move;
        kept += move.cost <= spent &&
                lp_distance_of(&search->solution.spent, move.node) == spent - move.cost;
    }
    moves->count = kept;
    return LEAPER_OK;
}

static leaper_status trace_back(leaper_search *search, lp_nodes *nodes, leaper_error *error)
{
    lp_node node = search->solution.result.ends.items[0];
    LP_TRY(lp_allocated(LP_PUSH(nodes, node), error));
    for (int64_t spent = search->solution.result.cost; spent > 0;) {
        lp_landings *origins = NULL;
        LP_TRY(lp_tight_moves(search, node, spent, &origins, error));
        node = origins->items[0].node;
        spent -= origins->items[0].cost;
        LP_TRY(lp_allocated(LP_PUSH(nodes, node), error));
    }
    for (size_t first = 0, last = nodes->count - 1; first < last; first++, last--) {
        node = nodes->items[first];
        nodes->items[first] = nodes->items[last];
        nodes->items[last] = node;
    }
    return LEAPER_OK;
}

static leaper_square square_of(const leaper_route *route, lp_point point)
{
    return (leaper_square){route->top_left.row + point.row, route->top_left.col + point.col};
}

static bool find_legs(leaper_search *search, leaper_route *route)
{
    lp_mover *mover = lp_driver_mover(&search->driver, LP_FORWARD);
    lp_points legs = {0};
    route->legs_after = lp_alloc(route->nodes.count, sizeof *route->legs_after);
    bool enough_memory = mover && route->legs_after;
    for (size_t move = 1; move < route->nodes.count && enough_memory; move++) {
        enough_memory =
            lp_trace_move(mover, route->nodes.items[move - 1], route->nodes.items[move], &legs);
        route->legs_after[move] = legs.count;
    }
    for (size_t i = 0; i < legs.count && enough_memory; i++)
        enough_memory = LP_PUSH(&route->legs, square_of(route, legs.items[i]));
    lp_free(legs.items);
    return enough_memory;
}

static leaper_status fill_route(leaper_search *search, uint32_t flags, leaper_route *route,
                                leaper_error *error)
{
    LP_TRY(lp_solve(search, &search->singles[0], &search->singles[1], LP_ONE_ROUTE, error));
    *route = lp_route_for(search);
    if (search->solution.result.cost < 0)
        return LEAPER_OK;
    LP_TRY(trace_back(search, &route->nodes, error));
    route->moves = (int64_t)route->nodes.count - 1;
    return lp_allocated(!(flags & LEAPER_ROUTE_LEGS) || find_legs(search, route), error);
}

leaper_status leaper_search_route(leaper_search *search, leaper_square from, leaper_square to,
                                  uint32_t flags, leaper_route **route, leaper_error *error)
{
    *route = NULL;
    LP_TRY(lp_search_take_pair(search, from, to, error));
    leaper_route *made = lp_alloc(1, sizeof *made);
    const leaper_status status =
        made ? fill_route(search, flags, made, error) : LP_NO_MEMORY(error);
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

leaper_square leaper_route_square(const leaper_route *route, int64_t moves)
{
    if (moves < 0 || moves > route->moves)
        return square_of(route, (lp_point){-1, -1});
    return square_of(route, lp_spot_point(&route->strips, lp_node_spot(route->nodes.items[moves])));
}

const leaper_square *leaper_route_legs(const leaper_route *route, int64_t move, size_t *count)
{
    const bool known = route->legs_after && move >= 1 && move <= route->moves;
    *count = known ? route->legs_after[move] - route->legs_after[move - 1] : 0;
    return *count ? route->legs.items + route->legs_after[move - 1] : NULL;
}

void leaper_route_free(leaper_route *route)
{
    if (!route)
        return;
    lp_free(route->nodes.items);
    lp_free(route->legs.items);
    lp_free(route->legs_after);
    lp_free(route);
}
