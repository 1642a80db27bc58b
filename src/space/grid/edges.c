#include "space/grid/edges.h"

#include "piece/traits.h"
#include "space/grid/hub_edges.h"

leaper_status lp_grid_best_edges(lp_space *space, lp_edge_kind *kind, leaper_error *error)
{
    const leaper_piece *piece = space->context->piece;
    if (piece->teleports) {
        *kind = lp_has_one_teleport(piece) ? LP_STEPS : LP_MOVES;
        return LEAPER_OK;
    }
    if (space->context->wrap || !lp_has_one_way_to_each_square(piece, lp_may_capture(space->query)))
        return LEAPER_OK;
    const lp_mover *mover = lp_driver_mover(&((lp_grid *)space)->driver, LP_FORWARD);
    LP_TRY(lp_allocated(mover, error));
    *kind = lp_needs_interpreter(mover->program) ? LP_MOVES : LP_STEPS;
    return LEAPER_OK;
}

static leaper_status list_moves(lp_mover *mover, lp_node node, lp_edges *edges, leaper_error *error)
{
    const lp_landings *landings = &mover->landings;
    LP_TRY(lp_moves_from(mover, node, error));
    LP_TRY(lp_allocated(LP_RESERVE(edges, landings->count), error));
    for (size_t i = 0; i < landings->count; i++)
        edges->items[i] = (lp_edge){{landings->items[i].node}, landings->items[i].cost};
    edges->count = landings->count;
    return LEAPER_OK;
}

static bool list_steps(lp_program *program, lp_node node, lp_edges *edges)
{
    const lp_field *field = program->field;
    const uint32_t number = lp_node_state(node);
    const lp_spot from = lp_node_spot(node);
    if (lp_is_resting(program, number) && !lp_program_expand(program, number))
        return false;
    const lp_state *state = &program->states.items[number];
    if (!LP_RESERVE(edges, state->step_count))
        return false;
    lp_spot to = 0;
    for (const lp_step *step = state->steps; step < state->steps + state->step_count; step++)
        if (lp_take_step(&field->strips, step, from, &to))
            edges->items[edges->count++] = (lp_edge){{lp_node_of(step->to, to)},
                                                     lp_step_cost(&field->terrain, step, from, to)};
    return true;
}

leaper_status lp_grid_edges(lp_space *space, lp_direction direction, lp_edge_kind kind,
                            lp_vertex vertex, leaper_error *error)
{
    lp_mover *mover = lp_driver_mover(&((lp_grid *)space)->driver, direction);
    lp_edges *edges = &space->edges;
    LP_TRY(lp_allocated(mover, error));
    edges->count = 0;
    if (kind == LP_MOVES)
        LP_TRY(list_moves(mover, vertex.id, edges, error));
    else if (space->context->piece->teleports)
        LP_TRY(lp_list_hub_edges(mover, vertex.id, edges, error));
    else
        LP_TRY(lp_allocated(list_steps(mover->program, vertex.id, edges), error));
    return lp_progress_tick(&space->context->progress, edges->count + 1, error);
}

/* It begins only in the states in which routes end, which may be few of very many. */
static leaper_status search_back(lp_grid *grid, leaper_error *error)
{
    const lp_space *space = &grid->space;
    const lp_vertices *ends = &space->outcome.ends;
    lp_problem problem;
    LP_TRY(lp_grid_problem(grid, LP_BACKWARD, true, &problem, error));
    lp_states states = {.has = lp_alloc(space->context->piece->states, sizeof(bool))};
    bool enough_memory = states.has;
    for (size_t i = 0; i < ends->count && enough_memory; i++)
        enough_memory = lp_states_add(&states, lp_node_state(ends->items[i].id));
    problem.source_states = &states;
    const leaper_status status =
        enough_memory ? lp_drive_short_of(&grid->driver, LP_BACKWARD, &problem, space->outcome.cost,
                                          &grid->left.observer, error)
                      : LP_NO_MEMORY(error);
    lp_states_release(&states);
    grid->knows_left = status == LEAPER_OK;
    return status;
}

/* The one edge back along a route, from its node that is `spent` from the start. */
static bool step_back(const lp_landings *route, lp_cost spent, lp_edges *edges)
{
    size_t low = 0;
    for (size_t high = route->count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        if (route->items[middle].cost < spent)
            low = middle;
        else
            high = middle;
    }
    const lp_landing before = route->items[low];
    edges->count = 0;
    return spent > 0 ? LP_PUSH(edges, (lp_edge){{before.node}, spent - before.cost}) : true;
}

leaper_status lp_grid_shortest_edges(lp_space *space, lp_direction direction, lp_edge_kind kind,
                                     lp_vertex vertex, int64_t spent, leaper_error *error)
{
    lp_grid *grid = (lp_grid *)space;
    const bool is_forward = direction == LP_FORWARD;
    const lp_distances *distances = is_forward ? &grid->left : &grid->spent;
    const int64_t rest = is_forward ? space->outcome.cost - spent : spent;
    if (grid->result.route.count)
        return lp_allocated(step_back(&grid->result.route, (lp_cost)spent, &space->edges), error);
    if (is_forward && !grid->knows_left)
        LP_TRY(search_back(grid, error));
    LP_TRY(lp_grid_edges(space, direction, kind, vertex, error));
    lp_edges *edges = &space->edges;
    size_t kept = 0;
    for (size_t i = 0; i < edges->count; i++) {
        const lp_edge edge = edges->items[i];
        edges->items[kept] = edge;
        kept += edge.cost <= (lp_cost)rest &&
                (lp_is_stage(space->context, edge.vertex) ||
                 lp_distance_of(distances, edge.vertex.id) == rest - (int64_t)edge.cost);
    }
    edges->count = kept;
    return LEAPER_OK;
}
