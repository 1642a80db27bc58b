#include "space/positions/estimate.h"

static size_t stop_count(const lp_estimate *e)
{
    return e->query->stops.count;
}

static lp_node node_of(const lp_estimate *e, lp_point point, uint32_t state)
{
    return lp_node_of(state, lp_spot_of(&e->grid->driver.field.strips, point));
}

static lp_cost distance_from(const lp_goal_map *map, lp_node node)
{
    const int64_t distance = lp_distance_of(&map->distances, node);
    return distance < 0 ? map->beyond : (lp_cost)distance;
}

/* In whichever state is best. */
static lp_cost least_from(const lp_estimate *e, const lp_goal_map *map, leaper_square square)
{
    lp_cost least = map->beyond;
    for (uint32_t state = 0; state < e->all_states.list.count; state++) {
        const lp_cost distance = distance_from(map, node_of(e, lp_point_at(square), state));
        least = distance < least ? distance : least;
    }
    return least;
}

/* Whether the map has every square from which a route could set out for its goal. */
static bool is_wide_enough(const lp_estimate *e, const lp_goal_map *map, size_t goal)
{
    const lp_query *query = e->query;
    const size_t end = query->in_order ? goal : stop_count(e);
    for (size_t i = query->in_order && goal ? goal - 1 : 0; i < end; i++)
        if (least_from(e, map, query->stops.items[i]) == map->beyond)
            return false;
    if (goal > 0 && (query->in_order || goal == stop_count(e)))
        return true;
    for (lp_set_cursor at = {.set = &query->starts}; lp_set_next(&at);)
        if (least_from(e, map, at.square) < map->beyond)
            return true;
    return false;
}

/* Sweeps back from the goal, twice as far each time, so that near stops cost little. */
static leaper_status fill_map(lp_estimate *e, lp_goal_map *map, size_t goal, leaper_error *error)
{
    const lp_query *query = e->query;
    const bool is_stop = goal < stop_count(e);
    const int64_t farthest = lp_min(query->limit, INT64_MAX - 1);
    lp_chunk chunk;
    const leaper_set stop =
        lp_set_of_one(is_stop ? query->stops.items[goal] : (leaper_square){0}, &chunk);
    lp_problem problem = {.sources = &stop, .source_states = &e->all_states};
    if (!is_stop)
        LP_TRY(lp_grid_problem(e->grid, LP_BACKWARD, false, &problem, error));
    if (!is_stop && !query->attacks) /* with any uses left, since nodes are looked up exactly */
        problem.source_states = &e->grid->space.context->states.ends;
    problem.target_states = &e->all_states;
    problem.limit = 1;
    map->goal = goal + 1;
    do {
        lp_result result = {0};
        problem.limit = problem.limit > farthest / 2 ? farthest : 2 * problem.limit;
        LP_TRY(lp_drive(&e->grid->driver, LP_BACKWARD, &problem, &map->distances.observer, &result,
                        error));
        map->beyond = result.was_cut ? (lp_cost)problem.limit + 1 : LP_NO_WAY;
    } while (map->beyond != LP_NO_WAY && problem.limit < farthest && !is_wide_enough(e, map, goal));
    return LEAPER_OK;
}

/* It lasts until the next call. */
static leaper_status map_of(lp_estimate *e, size_t goal, const lp_goal_map **map,
                            leaper_error *error)
{
    lp_goal_map *slot = &e->maps.items[goal % e->maps.count];
    *map = slot;
    return slot->goal == goal + 1 ? LEAPER_OK : fill_map(e, slot, goal, error);
}

static bool is_anywhere(const lp_estimate *e, size_t goal)
{
    return goal == stop_count(e) && !e->query->has_targets;
}

static leaper_status measure_leg(lp_estimate *e, size_t stop, size_t goal, lp_cost *cost,
                                 leaper_error *error)
{
    const lp_goal_map *map = NULL;
    *cost = 0;
    if (is_anywhere(e, goal))
        return LEAPER_OK;
    LP_TRY(map_of(e, goal, &map, error));
    *cost = least_from(e, map, e->query->stops.items[stop]);
    return LEAPER_OK;
}

static leaper_status add_up_legs(lp_estimate *e, leaper_error *error)
{
    e->rest = lp_alloc(stop_count(e) + 1, sizeof *e->rest);
    LP_TRY(lp_allocated(e->rest, error));
    for (size_t stop = stop_count(e); stop-- > 0;) {
        LP_TRY(measure_leg(e, stop, stop + 1, &e->rest[stop], error));
        e->rest[stop] = lp_add_ways(e->rest[stop], e->rest[stop + 1]);
    }
    return LEAPER_OK;
}

static leaper_status order_legs(lp_estimate *e, leaper_error *error)
{
    lp_leg_costs legs;
    for (size_t stop = 0; stop < stop_count(e); stop++)
        for (size_t goal = 0; goal <= stop_count(e); goal++)
            LP_TRY(measure_leg(e, stop, goal, &legs[stop][goal], error));
    return lp_held_karp(legs, stop_count(e), &e->rest, e->grid->driver.progress, error);
}

/* A map begins in every state. A callback is mapped from a log of all its moves, which holds only
 * while the board stays as it is, and is worth making only for stops. */
static bool can_be_mapped(const leaper_piece *piece, const lp_query *query)
{
    enum { MOST_STATES = 256 };
    return piece->states <= MOST_STATES &&
           (!piece->has_callback || (query->stops.count && lp_set_is_empty(&query->capturable) &&
                                     lp_set_is_empty(&query->movers)));
}

static bool make_room(lp_estimate *e)
{
    enum { MOST_TILES = 1 << 19 }; /* in all the maps, beyond those that any order of stops needs */
    const uint32_t states = e->grid->driver.piece->states;
    const size_t tiles = lp_tile_count(&e->grid->driver.field.strips) * states;
    const int64_t fitting = lp_max((int64_t)(MOST_TILES / tiles), LP_MAX_UNORDERED + 1);
    bool enough_memory = lp_states_add_all(&e->all_states, states);
    for (int64_t i = lp_min(fitting, (int64_t)stop_count(e) + 1); i > 0 && enough_memory; i--)
        enough_memory = LP_PUSH(&e->maps, (lp_goal_map){.distances = lp_distances_new()});
    return enough_memory;
}

leaper_status lp_estimate_make(lp_estimate *estimate, lp_grid *grid, const lp_query *query,
                               leaper_error *error)
{
    const leaper_piece *piece = grid->space.context->piece;
    estimate->grid = grid;
    estimate->query = query;
    if (!can_be_mapped(piece, query))
        return LEAPER_OK;
    LP_TRY(lp_grid_open(grid, query, error));
    if (piece->has_callback)
        LP_TRY(
            lp_driver_log_all(&grid->driver, &query->starts, lp_start_states(&grid->space), error));
    LP_TRY(lp_allocated(make_room(estimate), error));
    return query->in_order ? add_up_legs(estimate, error) : order_legs(estimate, error);
}

void lp_estimate_release(lp_estimate *estimate)
{
    for (size_t i = 0; i < estimate->maps.count; i++)
        lp_distances_release(&estimate->maps.items[i].distances);
    lp_free(estimate->maps.items);
    lp_free(estimate->rest);
    lp_states_release(&estimate->all_states);
}

/* Lowers `*least` to what is left by way of this goal, after which there is `rest`. */
static leaper_status try_goal(lp_estimate *e, lp_node node, size_t goal, lp_cost rest,
                              lp_cost *least, leaper_error *error)
{
    const lp_goal_map *map = NULL;
    if (rest >= *least)
        return LEAPER_OK;
    if (!is_anywhere(e, goal)) {
        LP_TRY(map_of(e, goal, &map, error));
        rest = lp_add_ways(distance_from(map, node), rest);
    }
    *least = rest < *least ? rest : *least;
    return LEAPER_OK;
}

static leaper_status read_maps(lp_estimate *e, lp_node node, uint32_t collected, lp_cost *least,
                               leaper_error *error)
{
    const size_t count = stop_count(e);
    *least = LP_NO_WAY;
    if (lp_stops_left(e->query, collected) == 0)
        return try_goal(e, node, count, 0, least, error);
    if (e->query->in_order)
        return try_goal(e, node, collected, e->rest[collected], least, error);
    for (uint64_t left = ~collected & ((UINT64_C(1) << count) - 1); left;) {
        const size_t next = lp_take_bit(&left);
        const size_t done = collected | (size_t)1 << next;
        LP_TRY(try_goal(e, node, next, e->rest[done * count + next], least, error));
    }
    return LEAPER_OK;
}

leaper_status lp_estimate_left(lp_estimate *estimate, lp_point point, uint32_t state,
                               uint32_t collected, lp_cost *left, leaper_error *error)
{
    const lp_query *query = estimate->query;
    const lp_cost moves = query->has_costs ? 0 : lp_stops_left(query, collected);
    *left = 0;
    if (estimate->maps.count)
        LP_TRY(read_maps(estimate, node_of(estimate, point, state), collected, left, error));
    *left = *left > moves ? *left : moves;
    return LEAPER_OK;
}
