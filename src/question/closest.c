/* Going to the closest square, where a target has no route. */
#include "question/search.h"

void leaper_search_set_closest(leaper_search *search, bool goes_to_closest)
{
    lp_search_forget(search);
    search->closest.is_wanted = goes_to_closest;
    search->closest.was_used = false;
}

bool leaper_search_closest(const leaper_search *search, leaper_square *square)
{
    *square = search->closest.square;
    return search->closest.was_used;
}

static bool is_known(const leaper_search *search, const leaper_set *from, const leaper_set *to)
{
    const lp_closest *known = &search->closest;
    return known->is_known && known->board_version == search->context.board->version &&
           lp_set_equals(&known->from, from) && lp_set_equals(&known->to, to);
}

static leaper_status find_closest(leaper_search *search, const leaper_set *from,
                                  const leaper_set *to, leaper_error *error)
{
    lp_closest *closest = &search->closest;
    lp_space *space = NULL;
    leaper_map *map = NULL;
    closest->is_known = false;
    closest->board_version = search->context.board->version;
    LP_TRY(lp_search_open(search, &search->settings, from, NULL, &space, error));
    leaper_status status = lp_space_map(space, NULL, 0, &map, error);
    if (status == LEAPER_OK)
        status =
            lp_allocated(lp_map_closest(map, to, &closest->square) &&
                             lp_set_copy(&closest->from, from) && lp_set_copy(&closest->to, to),
                         error);
    if (status == LEAPER_OK)
        closest->cost = leaper_map_distance(map, closest->square);
    leaper_map_free(map);
    closest->is_known = status == LEAPER_OK;
    return status;
}

static leaper_status solve(leaper_search *search, leaper_goal goal, const leaper_set *from,
                           const leaper_set *to, lp_depth depth, lp_space **space,
                           leaper_error *error)
{
    lp_settings settings = search->settings;
    settings.goal = goal;
    LP_TRY(lp_search_open(search, &settings, from, to, space, error));
    return lp_space_solve(*space, depth, error);
}

static leaper_status check_settings(const leaper_search *search, leaper_error *error)
{
    if (search->settings.collects || !lp_set_is_empty(&search->settings.captures))
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "a route to the closest square can neither collect nor capture on its way");
    if (search->settings.has_initial)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "a route to the closest square does not go with initial values");
    return lp_check_support(&search->context, LP_USES_CLOSEST, error);
}

/* Sets `*space` if the targets have a route, and otherwise sees to it that the square is known. */
static leaper_status try_targets(leaper_search *search, const leaper_set *from,
                                 const leaper_set *to, lp_depth depth, lp_space **space,
                                 leaper_error *error)
{
    *space = NULL;
    search->closest.was_used = false;
    LP_TRY(check_settings(search, error));
    if (is_known(search, from, to))
        return LEAPER_OK;
    LP_TRY(solve(search, search->settings.goal, from, to, depth, space, error));
    if (lp_space_outcome(*space)->cost >= 0)
        return LEAPER_OK;
    *space = NULL;
    return find_closest(search, from, to, error);
}

static leaper_status approach(leaper_search *search, const leaper_set *from, const leaper_set *to,
                              lp_depth depth, lp_space **space, leaper_error *error)
{
    lp_closest *closest = &search->closest;
    if (closest->square.row < 0) /* so that the space can tell why */
        return solve(search, search->settings.goal, from, to, depth, space, error);
    lp_chunk room;
    const leaper_set nearest = lp_set_of_one(closest->square, &room);
    LP_TRY(solve(search, LEAPER_REACH, from, &nearest, depth, space, error));
    closest->was_used = lp_space_outcome(*space)->cost >= 0;
    return LEAPER_OK;
}

leaper_status lp_solve_or_approach(leaper_search *search, const leaper_set *from,
                                   const leaper_set *to, lp_depth depth, lp_space **space,
                                   leaper_error *error)
{
    LP_TRY(try_targets(search, from, to, depth, space, error));
    return *space ? LEAPER_OK : approach(search, from, to, depth, space, error);
}

/* As a target, any other kind of square would change the board that the map was made on. */
leaper_status lp_approach_cost(leaper_search *search, const leaper_set *from, const leaper_set *to,
                               int64_t *cost, leaper_error *error)
{
    lp_closest *closest = &search->closest;
    lp_space *space = NULL;
    LP_TRY(try_targets(search, from, to, LP_COST, &space, error));
    closest->was_used =
        !space && leaper_board_kind(search->context.board, closest->square) == LEAPER_EMPTY;
    if (!space && !closest->was_used)
        LP_TRY(approach(search, from, to, LP_COST, &space, error));
    *cost = space ? lp_space_outcome(space)->cost : closest->cost;
    return LEAPER_OK;
}
