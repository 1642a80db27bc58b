/* Distance maps and flow fields. */
#include "question/route.h"

static bool can_end_at_once(const leaper_search *search)
{
    const lp_selection *states = &search->context.states;
    const lp_states *starts = &states->starts[search->query.is_black];
    for (size_t i = 0; i < starts->list.count; i++)
        if (states->ends.has[starts->list.items[i]])
            return true;
    return false;
}

/* Gives a square of a flow field its distance by a search of its own. */
static leaper_status add_solved(leaper_search *search, leaper_square from,
                                const leaper_set *targets, leaper_map *map, leaper_error *error)
{
    const lp_settings settings = lp_map_settings(search);
    lp_chunk room;
    const leaper_set start = lp_set_of_one(from, &room);
    lp_space *space = NULL;
    LP_TRY(lp_search_open(search, &settings, &start, targets, &space, error));
    LP_TRY(lp_space_solve(space, LP_ONE_ROUTE, error));
    if (lp_space_outcome(space)->cost < 0)
        return LEAPER_OK;
    leaper_route route = {0};
    leaper_status status = lp_find_route(space, 0, &route, error);
    const leaper_square next = leaper_route_square(&route, route.moves.count > 0);
    if (status == LEAPER_OK)
        status = lp_allocated(
            lp_map_add_square(map, from, route.cost, route.moves.count ? &next : NULL), error);
    lp_route_release(&route);
    return status;
}

/* An empty square on which a victim stands has none once a route starts there. If that route has
 * moves to make, the sweep cannot tell them. */
static leaper_status add_victims(leaper_search *search, const leaper_set *targets, leaper_map *map,
                                 leaper_error *error)
{
    leaper_set victims = {0};
    leaper_status status = lp_allocated(lp_set_copy(&victims, &search->query.victims), error);
    for (lp_set_cursor at = {.set = &victims}; status == LEAPER_OK && lp_set_next(&at);)
        if (leaper_board_kind(search->context.board, at.square) == LEAPER_EMPTY)
            status = add_solved(search, at.square, targets, map, error);
    lp_set_release(&victims);
    return status;
}

/* One of the two sets is NULL. */
static leaper_status fill_map(leaper_search *search, const leaper_set *from, const leaper_set *to,
                              uint32_t flags, leaper_map **map, leaper_error *error)
{
    const lp_settings settings = lp_map_settings(search);
    lp_space *space = NULL;
    if (to)
        LP_TRY(lp_check_support(&search->context, LP_USES_FLOW, error));
    LP_TRY(lp_search_open(search, &settings, from, to, &space, error));
    LP_TRY(lp_space_map(space, to, flags, map, error));
    if (from || can_end_at_once(search) || search->context.initial.values.count)
        return LEAPER_OK;
    return add_victims(search, to, *map, error);
}

static leaper_status make_map(leaper_search *search, const leaper_set *from, const leaper_set *to,
                              uint32_t flags, leaper_map **map, leaper_error *error)
{
    *map = NULL;
    const leaper_status status = fill_map(search, from, to, flags, map, error);
    if (status != LEAPER_OK) {
        leaper_map_free(*map);
        *map = NULL;
    }
    return lp_search_finish(search, status);
}

leaper_status leaper_search_map_from(leaper_search *search, const leaper_set *from, uint32_t flags,
                                     leaper_map **map, leaper_error *error)
{
    return make_map(search, from, NULL, flags, map, error);
}

leaper_status leaper_search_map_to(leaper_search *search, const leaper_set *to, uint32_t flags,
                                   leaper_map **map, leaper_error *error)
{
    return make_map(search, NULL, to, flags, map, error);
}

leaper_status leaper_search_map(leaper_search *search, leaper_square from, uint32_t flags,
                                leaper_map **map, leaper_error *error)
{
    lp_pair pair;
    lp_pair_make(&pair, from, from);
    return leaper_search_map_from(search, &pair.from, flags, map, error);
}
