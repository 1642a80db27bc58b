#include "space/grid/grid.h"

#include "space/colours.h"
#include "space/grid/edges.h"
#include "space/grid/next_squares.h"
#include "space/grid/one_way.h"
#include "space/map/builder.h"

/* ---- Setting up ---- */

static leaper_status find_attacks(lp_grid *grid, const lp_query *query, leaper_error *error)
{
    lp_context *context = grid->space.context;
    lp_points attacked = {0};
    if (grid->knows_attacks && lp_same_position(&grid->attacked, query))
        return LEAPER_OK;
    LP_TRY(lp_allocated(lp_query_copy(&grid->attacked, query), error));
    LP_TRY(lp_attacks_set_up(grid->attacks, context, query, error));
    const leaper_status status =
        lp_list_fixed_attacks(grid->attacks, query, &attacked, &context->progress, error);
    lp_field_set_attacked(&grid->driver.field, attacked);
    grid->knows_attacks = status == LEAPER_OK;
    return status;
}

/* Pieces that can be captured, or can move away, count as both there and gone. */
static bool set_up_field(lp_field *field, const lp_query *query)
{
    if (lp_set_is_empty(&query->movers))
        return lp_field_set_up(field, &query->cleared, &query->victims, &query->capturable);
    leaper_set uncertain = {0};
    const bool enough_memory = lp_set_copy(&uncertain, &query->capturable) &&
                               lp_set_unite(&uncertain, &query->movers) &&
                               lp_field_set_up(field, &query->cleared, &query->victims, &uncertain);
    lp_set_release(&uncertain);
    return enough_memory;
}

leaper_status lp_grid_open(lp_grid *grid, const lp_query *query, leaper_error *error)
{
    lp_context *context = grid->space.context;
    lp_driver *driver = &grid->driver;
    lp_shape shape = lp_shape_for(context->piece, context->wrap);
    shape.hex = lp_layout_from(shape.hex, grid->window.top_left);
    lp_space_reset(&grid->space, query);
    grid->ends.is_current = false;
    if (!driver->piece)
        *driver = (lp_driver){.piece = context->piece,
                              .choice = context->engine,
                              .progress = &context->progress,
                              .field = lp_field_of(grid->window.board, shape)};
    lp_driver_set_variant(driver, (lp_variant){.is_black = query->is_black,
                                               .captures = lp_may_capture(query),
                                               .has_costs = query->has_costs,
                                               .extra_places = query->extra_places,
                                               .avoids_attacks = query->guards.count > 0,
                                               .is_end_state = context->states.ends.has});
    LP_TRY(lp_allocated(set_up_field(&driver->field, query), error));
    return query->guards.count ? find_attacks(grid, query, error) : LEAPER_OK;
}

void lp_grid_update(lp_grid *grid, lp_point point)
{
    grid->knows_attacks = false;
    if (grid->driver.piece)
        lp_driver_update(&grid->driver, point);
}

void lp_grid_forget_board(lp_grid *grid)
{
    lp_driver_release(&grid->driver);
    lp_distances_release(&grid->spent);
    lp_distances_release(&grid->left);
    grid->knows_attacks = false;
}

void lp_grid_release(lp_grid *grid)
{
    lp_grid_forget_board(grid);
    lp_query_release(&grid->attacked);
    lp_attack_ends_release(&grid->ends);
    lp_free(grid->result.ends.items);
    lp_free(grid->result.route.items);
    lp_space_release(&grid->space);
}

/* ---- Searching ---- */

static leaper_status take_result(lp_grid *grid, leaper_error *error)
{
    lp_outcome *outcome = &grid->space.outcome;
    const lp_nodes *ends = &grid->result.ends;
    LP_TRY(lp_allocated(LP_RESERVE(&outcome->ends, ends->count), error));
    for (size_t i = 0; i < ends->count; i++)
        outcome->ends.items[i] = (lp_vertex){ends->items[i]};
    outcome->ends.count = ends->count;
    outcome->cost = grid->result.cost;
    outcome->was_cut = grid->result.was_cut;
    return LEAPER_OK;
}

static leaper_status solve(lp_space *space, lp_depth depth, leaper_error *error)
{
    lp_grid *grid = (lp_grid *)space;
    const lp_query *query = space->query;
    const bool is_whole_board = grid->window.board == space->context->board;
    lp_observer *observer = depth > LP_COST ? &grid->spent.observer : NULL;
    bool is_solved = false;
    space->depth = depth;
    grid->knows_left = false;
    if (is_whole_board && !lp_colours_fit(space->context, query, &query->starts, &query->targets))
        return LEAPER_OK;
    lp_problem problem;
    LP_TRY(lp_grid_problem(grid, LP_FORWARD, true, &problem, error));
    if (depth < LP_ALL_ROUTES)
        LP_TRY(lp_drive_by_subgoals(&grid->driver, &problem, observer, &grid->result, &is_solved,
                                    error));
    if (is_solved)
        return take_result(grid, error);
    /* Breadth first, all routes cost no more than one. A callback is asked no more than it must. */
    if (depth == LP_ONE_ROUTE && !query->has_costs && !space->context->piece->has_callback)
        space->depth = LP_ALL_ROUTES;
    problem.wants_all_ends = space->depth == LP_ALL_ROUTES;
    LP_TRY(lp_drive(&grid->driver, LP_FORWARD, &problem, observer, &grid->result, error));
    return take_result(grid, error);
}

/* `seeds` is room for the problem's. */
static leaper_status sweep(lp_grid *grid, lp_direction direction, lp_problem *problem,
                           lp_landings *seeds, lp_observer *observer, leaper_error *error)
{
    if (direction == LP_BACKWARD && grid->driver.piece->has_callback)
        LP_TRY(lp_driver_log_all(&grid->driver, NULL, lp_start_states(&grid->space), error));
    LP_TRY(lp_grid_problem(grid, direction, false, problem, error));
    if (lp_has_initial_values(&grid->space)) {
        LP_TRY(lp_grid_seeds(grid, direction, seeds, error));
        problem->seeds = seeds;
    }
    return lp_drive(&grid->driver, direction, problem, observer, &grid->result, error);
}

static leaper_status make_map(lp_space *space, const leaper_set *targets, uint32_t flags,
                              leaper_map *map, leaper_error *error)
{
    lp_grid *grid = (lp_grid *)space;
    const lp_direction direction = targets ? LP_BACKWARD : LP_FORWARD;
    lp_map_builder builder;
    lp_problem problem = {0};
    lp_landings seeds = {0};
    leaper_status status =
        lp_map_begin(&builder, space, &grid->driver.field, targets, flags, map, error);
    lp_map_frame(map, grid->window.top_left, grid->window.margin);
    if (map->has_next && lp_flow_needs_nodes(space->context->piece))
        builder.also = &grid->left.observer;
    if (status == LEAPER_OK)
        status = sweep(grid, direction, &problem, &seeds, &builder.observer, error);
    status = lp_map_end(&builder, status, error);
    if (status == LEAPER_OK && map->has_next)
        status = lp_find_next_squares(grid, &problem, map, error);
    lp_free(seeds.items);
    return status;
}

/* ---- Vertices ---- */

static leaper_square square_of(const lp_grid *grid, lp_point point)
{
    return (leaper_square){grid->window.top_left.row + point.row,
                           grid->window.top_left.col + point.col};
}

static leaper_status vertex_of(lp_space *space, lp_placement piece, lp_vertex *vertex,
                               leaper_error *error)
{
    const lp_grid *grid = (const lp_grid *)space;
    const lp_point point =
        lp_point_at((leaper_square){piece.square.row - grid->window.top_left.row,
                                    piece.square.col - grid->window.top_left.col});
    (void)error;
    vertex->id = lp_node_of(piece.state, lp_spot_of(&grid->driver.field.strips, point));
    return LEAPER_OK;
}

static lp_placement placement_of(const lp_space *space, lp_vertex vertex)
{
    const lp_grid *grid = (const lp_grid *)space;
    return (lp_placement){square_of(grid, lp_node_point(&grid->driver.field.strips, vertex.id)),
                          lp_node_state(vertex.id)};
}

static bool is_among(const lp_space *space, lp_vertex vertex, const leaper_set *squares)
{
    return lp_node_is_in(&((const lp_grid *)space)->driver.field.strips, vertex.id, squares);
}

static bool is_start(const lp_space *space, lp_vertex vertex)
{
    return lp_start_states(space)->has[lp_node_state(vertex.id)] &&
           is_among(space, vertex, &space->query->starts);
}

static bool is_goal(const lp_space *space, lp_vertex vertex)
{
    const lp_grid *grid = (const lp_grid *)space;
    if (space->query->attacks)
        return is_among(space, vertex, &grid->ends.by_state[lp_node_state(vertex.id)]);
    return space->context->states.ends.has[lp_node_state(vertex.id)] &&
           is_among(space, vertex, &space->query->targets);
}

static bool describe_move(lp_space *space, lp_vertex from, lp_vertex to, lp_move_facts *move,
                          lp_squares *legs)
{
    lp_grid *grid = (lp_grid *)space;
    *move = (lp_move_facts){.from = placement_of(space, from),
                            .to = placement_of(space, to),
                            .captures = is_among(space, to, &space->query->victims)};
    if (!legs)
        return true;
    const size_t first = legs->count;
    lp_mover *mover = lp_driver_mover(&grid->driver, LP_FORWARD);
    if (!mover || !lp_trace_move(mover, from.id, to.id, legs, &move->teleports))
        return false;
    for (size_t i = first; i < legs->count; i++)
        legs->items[i] = square_of(grid, lp_point_at(legs->items[i]));
    return true;
}

void lp_grid_init(lp_grid *grid, lp_context *context, lp_attacks *attacks)
{
    static const lp_space_ops ops = {.solve = solve,
                                     .map = make_map,
                                     .count_one_way = lp_grid_count_one_way,
                                     .vertex = vertex_of,
                                     .placement = placement_of,
                                     .is_start = is_start,
                                     .is_goal = is_goal,
                                     .best_edges = lp_grid_best_edges,
                                     .edges = lp_grid_edges,
                                     .shortest_edges = lp_grid_shortest_edges,
                                     .describe_move = describe_move};
    *grid = (lp_grid){.space = {.ops = &ops, .graph = &grid->space, .context = context},
                      .window = {.board = context->board},
                      .spent = lp_distances_new(),
                      .left = lp_distances_new(),
                      .attacks = attacks};
}
