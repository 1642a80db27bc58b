/* One shortest route, with its legs. */
#include "question/route.h"

#include "base/limits.h"
#include "question/trace.h"

_Static_assert(LP_MAX_STATES - 1 <= UINT16_MAX, "a move keeps its state in 16 bits");

static lp_point from_start(const leaper_route *route, leaper_square square)
{
    const leaper_square start = route->start.square;
    return lp_point_at((leaper_square){square.row - start.row, square.col - start.col});
}

static leaper_square square_of(const leaper_route *route, lp_point point)
{
    return (leaper_square){route->start.square.row + point.row,
                           route->start.square.col + point.col};
}

static bool add_move(leaper_route *route, const lp_move_facts *move)
{
    return route->legs.count <= UINT32_MAX &&
           LP_PUSH(&route->moves, (lp_route_move){.from = from_start(route, move->from.square),
                                                  .to = from_start(route, move->to.square),
                                                  .legs_end = (uint32_t)route->legs.count,
                                                  .state = (uint16_t)move->to.state,
                                                  .captures = move->captures,
                                                  .teleports = move->teleports});
}

bool lp_route_along(lp_space *space, const lp_vertices *vertices, int64_t cost, uint32_t flags,
                    leaper_route *route)
{
    lp_squares *legs = flags & LEAPER_ROUTE_LEGS ? &route->legs : NULL;
    route->cost = vertices->count ? cost : -1;
    route->moves.count = route->legs.count = 0;
    if (vertices->count)
        route->start = lp_space_placement(space, vertices->items[0]);
    for (size_t i = 1; i < vertices->count; i++) {
        lp_move_facts move;
        if (!lp_space_describe_move(space, vertices->items[i - 1], vertices->items[i], &move,
                                    legs) ||
            !add_move(route, &move))
            return false;
    }
    return true;
}

static leaper_status find_target(lp_space *space, lp_vertex end, leaper_square *target,
                                 leaper_error *error)
{
    const lp_query *query = lp_space_query(space);
    const lp_edges *moves = NULL;
    *target = lp_space_placement(space, end).square;
    if (!query || !query->attacks || lp_set_has(&query->targets, *target))
        return LEAPER_OK;
    LP_TRY(lp_space_edges(space, LP_FORWARD, LP_MOVES, end, &moves, error));
    for (size_t i = 0; i < moves->count; i++) {
        const leaper_square square = lp_space_placement(space, moves->items[i].vertex).square;
        if (lp_set_has(&query->victims, square))
            *target = square;
    }
    return LEAPER_OK;
}

leaper_status lp_find_route(lp_space *space, uint32_t flags, leaper_route *route,
                            leaper_error *error)
{
    const int64_t cost = lp_space_outcome(space)->cost;
    lp_vertices vertices = {0};
    leaper_status status = cost < 0 ? LEAPER_OK : lp_trace_back(space, &vertices, error);
    if (status == LEAPER_OK)
        status = lp_allocated(lp_route_along(space, &vertices, cost, flags, route), error);
    if (status == LEAPER_OK && vertices.count)
        status = find_target(space, vertices.items[vertices.count - 1], &route->target, error);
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

/* NULL if the route has no move with this number, counted from 1. */
static const lp_route_move *move_at(const leaper_route *route, int64_t move)
{
    return (uint64_t)move - 1 < route->moves.count ? &route->moves.items[move - 1] : NULL;
}

int64_t leaper_route_moves(const leaper_route *route)
{
    return route->cost < 0 ? -1 : (int64_t)route->moves.count;
}

int64_t leaper_route_cost(const leaper_route *route)
{
    return route->cost;
}

leaper_square leaper_route_square(const leaper_route *route, int64_t moves)
{
    if (move_at(route, moves))
        return square_of(route, move_at(route, moves)->to);
    return moves == 0 && route->cost >= 0 ? route->start.square : (leaper_square){-1, -1};
}

leaper_square lp_route_origin(const leaper_route *route, int64_t move)
{
    return square_of(route, route->moves.items[move - 1].from);
}

uint32_t leaper_route_state(const leaper_route *route, int64_t moves)
{
    if (move_at(route, moves))
        return move_at(route, moves)->state;
    return moves == 0 && route->cost >= 0 ? route->start.state : 0;
}

bool leaper_route_captures(const leaper_route *route, int64_t move)
{
    return move_at(route, move) && move_at(route, move)->captures;
}

bool leaper_route_teleports(const leaper_route *route, int64_t move)
{
    return move_at(route, move) && move_at(route, move)->teleports;
}

const leaper_square *leaper_route_legs(const leaper_route *route, int64_t move, size_t *count)
{
    *count = 0;
    if (!move_at(route, move))
        return NULL;
    const size_t first = move > 1 ? move_at(route, move - 1)->legs_end : 0;
    *count = move_at(route, move)->legs_end - first;
    return *count ? route->legs.items + first : NULL;
}

void lp_route_release(leaper_route *route)
{
    lp_free(route->moves.items);
    lp_free(route->legs.items);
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
