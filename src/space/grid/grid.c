#include "space/grid/grid.h"

#include "space/colours.h"

static leaper_status find_attacks(lp_scratch *scratch, const lp_query *query, leaper_error *error)
{
    lp_points attacked = {0};
    leaper_status status = lp_scratch_post_guards(scratch, query, error);
    if (status == LEAPER_OK)
        status = lp_list_attacks(&scratch->guards, query, &attacked, &scratch->progress, error);
    lp_field_set_attacked(&scratch->driver.field, attacked);
    scratch->knows_attacks = status == LEAPER_OK;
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

leaper_status lp_grid_set_up(lp_scratch *scratch, const lp_query *query, leaper_error *error)
{
    lp_driver *driver = &scratch->driver;
    lp_shape shape = lp_shape_for(scratch->piece, scratch->wrap);
    shape.hex = lp_layout_from(shape.hex, scratch->space.top_left);
    if (!driver->piece)
        *driver = (lp_driver){
            .piece = scratch->piece,
            .choice = scratch->engine,
            .progress = &scratch->progress,
            .field = lp_field_of(scratch->window ? scratch->window : scratch->board, shape)};
    lp_driver_set_variant(driver, (lp_variant){.is_black = query->is_black,
                                               .captures = !lp_set_is_empty(&query->victims) ||
                                                           !lp_set_is_empty(&query->capturable),
                                               .has_costs = query->has_costs,
                                               .avoids_attacks = query->guards.count > 0,
                                               .is_end_state = scratch->states.ends.has});
    if (!set_up_field(&driver->field, query))
        return LP_NO_MEMORY(error);
    return query->guards.count && !scratch->knows_attacks ? find_attacks(scratch, query, error)
                                                          : LEAPER_OK;
}

void lp_grid_release(lp_scratch *scratch)
{
    lp_driver_release(&scratch->driver);
    lp_distances_release(&scratch->spent);
    lp_distances_release(&scratch->left);
    leaper_board_free(scratch->window);
    scratch->window = NULL;
    scratch->knows_attacks = false;
}

static leaper_status solve(lp_space *space, lp_depth depth, leaper_error *error)
{
    lp_scratch *scratch = space->scratch;
    const lp_query *query = space->query;
    /* Breadth first, all routes cost no more than one. A callback is asked no more than it must. */
    if (depth == LP_ONE_ROUTE && !query->has_costs && !scratch->piece->has_callback)
        depth = LP_ALL_ROUTES;
    space->depth = depth;
    space->knows_left = false;
    if (!lp_colours_fit(scratch, query, &query->starts, &query->targets))
        return LEAPER_OK;
    lp_problem problem = lp_problem_of(space, LP_FORWARD);
    problem.targets = &query->targets;
    problem.wants_all_ends = depth == LP_ALL_ROUTES;
    return lp_drive(&scratch->driver, LP_FORWARD, &problem,
                    depth > LP_COST ? &scratch->spent.observer : NULL, &space->result, error);
}

static leaper_status sweep(lp_space *space, lp_direction direction, lp_observer *observer,
                           leaper_error *error)
{
    lp_driver *driver = &space->scratch->driver;
    const lp_problem problem = lp_problem_of(space, direction);
    lp_result result = {0};
    space->depth = LP_UNSOLVED;
    if (direction == LP_BACKWARD && driver->piece->has_callback)
        LP_TRY(lp_driver_log_all(driver, NULL, lp_start_states(space), error));
    return lp_drive(driver, direction, &problem, observer, &result, error);
}

static leaper_status begin(lp_space *space, lp_node node, lp_vertex *vertex, leaper_error *error)
{
    (void)space;
    (void)error;
    *vertex = node;
    return LEAPER_OK;
}

static leaper_status list_moves(lp_space *space, lp_direction direction, lp_vertex vertex,
                                lp_landings **moves, leaper_error *error)
{
    lp_mover *mover = lp_driver_mover(&space->scratch->driver, direction);
    if (!mover)
        return LP_NO_MEMORY(error);
    *moves = &mover->landings;
    LP_TRY(lp_moves_from(mover, vertex, error));
    return lp_progress_tick(&space->scratch->progress, mover->landings.count + 1, error);
}

/* It begins only in the states in which routes end, which may be few of very many. */
static leaper_status search_back(lp_space *space, leaper_error *error)
{
    lp_scratch *scratch = space->scratch;
    const lp_nodes *ends = &space->result.ends;
    lp_states states = {.has = lp_alloc(scratch->piece->states, sizeof(bool))};
    bool enough_memory = states.has;
    for (size_t i = 0; i < ends->count && enough_memory; i++)
        enough_memory = lp_states_add(&states, lp_node_state(ends->items[i]));
    lp_problem problem = lp_problem_of(space, LP_BACKWARD);
    problem.source_states = &states;
    problem.targets = &space->query->starts;
    const leaper_status status =
        enough_memory ? lp_drive_short_of(&scratch->driver, LP_BACKWARD, &problem,
                                          space->result.cost, &scratch->left.observer, error)
                      : LP_NO_MEMORY(error);
    lp_states_release(&states);
    space->knows_left = status == LEAPER_OK;
    return status;
}

static leaper_status shortest_moves(lp_space *space, lp_direction direction, lp_vertex vertex,
                                    int64_t spent, lp_landings **moves, leaper_error *error)
{
    const bool is_forward = direction == LP_FORWARD;
    const lp_distances *distances = is_forward ? &space->scratch->left : &space->scratch->spent;
    const int64_t rest = is_forward ? space->result.cost - spent : spent;
    if (is_forward && !space->knows_left)
        LP_TRY(search_back(space, error));
    LP_TRY(list_moves(space, direction, vertex, moves, error));
    lp_landings *list = *moves;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const lp_landing move = list->items[i];
        list->items[kept] = move;
        kept += move.cost <= (lp_cost)rest &&
                lp_distance_of(distances, move.node) == rest - (int64_t)move.cost;
    }
    list->count = kept;
    return LEAPER_OK;
}

static leaper_status list_steps(lp_space *space, lp_vertex vertex, lp_landings **steps,
                                leaper_error *error)
{
    lp_program *program = space->scratch->driver.machines[LP_FORWARD].mover.program;
    const uint32_t number = lp_node_state(vertex);
    lp_landings *list = *steps = &space->scratch->steps;
    if (lp_is_resting(program, number) && !lp_program_expand(program, number))
        return LP_NO_MEMORY(error);
    const lp_state *state = &program->states.items[number];
    LP_TRY(lp_allocated(LP_RESERVE(list, state->step_count), error));
    list->count = 0;
    lp_spot to = 0;
    for (const lp_step *step = state->steps; step < state->steps + state->step_count; step++)
        if (lp_take_step(&space->field->strips, step, lp_node_spot(vertex), &to))
            list->items[list->count++] = (lp_landing){lp_node_of(step->to, to), step->cost};
    return lp_progress_tick(&space->scratch->progress, 1, error);
}

static lp_node node_of(const lp_space *space, lp_vertex vertex)
{
    (void)space;
    return vertex;
}

static bool is_start(const lp_space *space, lp_vertex vertex)
{
    return lp_start_states(space)->has[lp_node_state(vertex)] &&
           lp_node_is_in(space, vertex, &space->query->starts);
}

static bool is_goal(const lp_space *space, lp_vertex vertex)
{
    return space->scratch->states.ends.has[lp_node_state(vertex)] &&
           lp_node_is_in(space, vertex, &space->query->targets);
}

static bool captures(const lp_space *space, lp_vertex from, lp_vertex to)
{
    (void)from;
    return lp_node_is_in(space, to, &space->query->victims);
}

static lp_mover *mover_at(lp_space *space, lp_vertex vertex)
{
    (void)vertex;
    return lp_driver_mover(&space->scratch->driver, LP_FORWARD);
}

const lp_space_ops lp_grid_ops = {solve,          sweep,      begin,   list_moves,
                                  shortest_moves, list_steps, node_of, is_start,
                                  is_goal,        captures,   mover_at};

leaper_status lp_open_grid(lp_space *space, leaper_error *error)
{
    space->ops = &lp_grid_ops;
    space->field = &space->scratch->driver.field;
    return lp_grid_set_up(space->scratch, space->query, error);
}
