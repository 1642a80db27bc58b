/* One shortest route, read backwards from the engine's parents. */
#include "question/route.h"

#include "engine/driver.h"
#include "question/problem.h"

static void trace_back(const leaper_search *search, leaper_route *route)
{
    route->points[route->moves] = search->view.target;
    if (route->moves == 0)
        return;
    const lp_engine *engine = search->engine;
    lp_node node = engine->last;
    for (int64_t move = route->moves - 1; move > 0; move--) {
        route->points[move] = lp_point_of(node);
        node = engine->ops->parent(engine, node);
    }
    route->points[0] = search->view.start;
}

static bool find_legs(leaper_search *search, leaper_route *route)
{
    lp_points legs = {0};
    route->legs_after = lp_alloc((size_t)route->moves + 1, sizeof *route->legs_after);
    bool enough_memory = route->legs_after;
    for (int64_t move = 1; move <= route->moves && enough_memory; move++) {
        enough_memory =
            lp_trace_move(&search->mover, route->points[move - 1], route->points[move], &legs);
        route->legs_after[move] = legs.count;
    }
    for (size_t i = 0; i < legs.count && enough_memory; i++)
        enough_memory = LP_PUSH(&route->legs, lp_view_square(&search->view, legs.items[i]));
    lp_free(legs.items);
    return enough_memory;
}

static bool fill_route(leaper_search *search, uint32_t flags, leaper_route *route)
{
    if (route->moves < 0)
        return true;
    route->points = lp_alloc((size_t)route->moves + 1, sizeof *route->points);
    if (!route->points)
        return false;
    trace_back(search, route);
    return !(flags & LEAPER_ROUTE_LEGS) || find_legs(search, route);
}

leaper_status leaper_search_route(leaper_search *search, leaper_square from, leaper_square to,
                                  uint32_t flags, leaper_route **route, leaper_error *error)
{
    *route = NULL;
    lp_run run = {.traces = true};
    LP_TRY(lp_pose(search, from, to, error));
    LP_TRY(lp_drive(search, &run, error));
    leaper_route *made = lp_alloc(1, sizeof *made);
    if (made)
        *made = (leaper_route){.moves = run.moves, .top_left = search->view.top_left};
    if (!made || !fill_route(search, flags, made)) {
        leaper_route_free(made);
        return LP_NO_MEMORY(error);
    }
    *route = made;
    return LEAPER_OK;
}

int64_t leaper_route_moves(const leaper_route *route)
{
    return route->moves;
}

leaper_square leaper_route_square(const leaper_route *route, int64_t moves)
{
    const lp_point point = moves >= 0 && moves <= route->moves ? route->points[moves] : LP_NO_POINT;
    return (leaper_square){route->top_left.row + point.row, route->top_left.col + point.col};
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
    lp_free(route->points);
    lp_free(route->legs.items);
    lp_free(route->legs_after);
    lp_free(route);
}
