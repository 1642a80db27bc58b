/* Every shortest route, by a depth-first walk that goes one level farther with each move. A square
 * that led to no route is struck from the map, so that no dead end is entered twice. */
#include "question/map.h"
#include "question/problem.h"
#include "question/route.h"

typedef struct walker {
    leaper_search *search;
    uint32_t *grid;
    leaper_route route;
    int64_t depth;  /* of the last square that is chosen */
    int64_t proven; /* the squares before this depth have been part of a route */
} walker;

static uint32_t *entry_of(const walker *w, lp_node node)
{
    return &w->grid[lp_view_index(&w->search->view, node)];
}

/* Finds the first landing from the last square, not below `least`, that is on the next level. */
static leaper_status choose_next(walker *w, lp_node least, bool *chosen, leaper_error *error)
{
    lp_mover *mover = &w->search->mover;
    LP_TRY(lp_moves_from(mover, lp_node_at(w->route.points[w->depth], 0), error));
    lp_node best = UINT64_MAX;
    for (size_t i = 0; i < mover->landings.count; i++) {
        const lp_node node = mover->landings.items[i];
        if (node >= least && node < best && *entry_of(w, node) == w->depth + 2)
            best = node;
    }
    *chosen = best != UINT64_MAX;
    if (*chosen)
        w->route.points[++w->depth] = lp_point_of(best);
    return lp_progress_tick(&w->search->progress, mover->landings.count, error);
}

static leaper_status walk_routes(walker *w, leaper_route_visitor *visit, void *context,
                                 leaper_error *error)
{
    for (lp_node least = 0; w->depth >= 0;) {
        bool chosen = false;
        if (w->depth < w->route.moves)
            LP_TRY(choose_next(w, least, &chosen, error));
        else if (visit(context, &w->route))
            w->proven = w->depth + 1;
        else
            break;
        least = 0;
        if (chosen)
            continue;
        const lp_node left = lp_node_at(w->route.points[w->depth], 0);
        if (w->depth >= w->proven)
            *entry_of(w, left) = 0;
        w->proven = lp_min(w->proven, w->depth--);
        least = left + 1;
    }
    return LEAPER_OK;
}

leaper_status leaper_search_each_route(leaper_search *search, leaper_square from, leaper_square to,
                                       leaper_route_visitor *visit, void *context,
                                       leaper_error *error)
{
    LP_TRY(lp_search_refuse_states(search, "a list of all routes", error));
    LP_TRY(lp_pose(search, from, to, error));
    if (search->hopeless)
        return LEAPER_OK;
    lp_run run = {0};
    leaper_map *map = NULL;
    LP_TRY(lp_map_posed(search, 0, &run, &map, error));
    walker w = {search, map->grid, {.moves = run.moves, .top_left = search->view.top_left}, 0, 0};
    w.route.points = lp_alloc((size_t)(run.moves + 1), sizeof *w.route.points);
    leaper_status status = lp_allocated(w.route.points, error);
    if (status == LEAPER_OK && run.moves >= 0) {
        w.route.points[0] = search->view.start;
        *entry_of(&w, lp_node_at(search->view.target, 0)) = (uint32_t)run.moves + 1;
        search->progress.total = 0;
        status = walk_routes(&w, visit, context, error);
    }
    lp_free(w.route.points);
    leaper_map_free(map);
    return status;
}
