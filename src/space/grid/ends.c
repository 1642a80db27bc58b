#include "space/grid/grid.h"

typedef struct placed {
    uint32_t state;
    lp_point point;
    lp_cost value; /* the initial one of the start or target that it stands for */
} placed;

typedef LP_LIST(placed) placed_list;

static int compare_placed(const void *first, const void *second)
{
    const placed *a = first;
    const placed *b = second;
    return a->state != b->state ? lp_sign((int64_t)a->state - b->state)
                                : lp_compare_points(&a->point, &b->point);
}

/* Adds an end of a route. If that is a capture, `back` adds the nodes from which it can be made,
 * unless it is NULL. */
static leaper_status add_end(lp_grid *grid, lp_mover *back, placed end, placed_list *list,
                             leaper_error *error)
{
    const lp_strips *strips = &grid->driver.field.strips;
    LP_TRY(lp_allocated(LP_PUSH(list, end), error));
    if (!back || !lp_set_has(&grid->space.query->victims, lp_square_at(end.point)))
        return LEAPER_OK;
    LP_TRY(lp_moves_from(back, lp_node_of(end.state, lp_spot_of(strips, end.point)), error));
    const lp_landings *origins = &back->landings;
    for (size_t i = 0; i < origins->count; i++) {
        const lp_node node = origins->items[i].node;
        if (!LP_PUSH(list, (placed){lp_node_state(node), lp_node_point(strips, node), end.value}))
            return LP_NO_MEMORY(error);
    }
    return lp_progress_tick(grid->driver.progress, origins->count + 1, error);
}

static leaper_status list_ends(lp_grid *grid, const leaper_set *squares, const lp_states *states,
                               lp_mover *back, placed_list *list, leaper_error *error)
{
    lp_initial_cursor initial = lp_initial_cursor_of(&grid->space);
    for (lp_set_cursor at = {.set = squares}; lp_set_next(&at);) {
        placed end = {0, lp_point_at(at.square), lp_initial_value_of(&initial, at.square)};
        for (size_t i = 0; i < states->list.count; i++) {
            end.state = states->list.items[i];
            LP_TRY(add_end(grid, back, end, list, error));
        }
    }
    return LEAPER_OK;
}

static bool keep_ends(lp_attack_ends *ends, uint32_t states, placed_list *list)
{
    lp_attack_ends_release(ends);
    ends->by_state = lp_alloc(states, sizeof *ends->by_state);
    ends->states.has = lp_alloc(states, sizeof *ends->states.has);
    if (!ends->by_state || !ends->states.has)
        return false;
    lp_sort(list->items, list->count, sizeof *list->items, compare_placed);
    for (size_t i = 0; i < list->count; i++)
        if (!lp_states_add(&ends->states, list->items[i].state) ||
            !lp_set_add(&ends->by_state[list->items[i].state], lp_square_at(list->items[i].point)))
            return false;
    for (size_t i = 0; i < ends->states.list.count; i++)
        if (!lp_set_unite(&ends->squares, &ends->by_state[ends->states.list.items[i]]))
            return false;
    ends->is_current = true;
    return true;
}

static leaper_status find_attack_ends(lp_grid *grid, leaper_error *error)
{
    static const lp_cost nothing = 0;
    placed_list list = {0};
    lp_mover *back = lp_driver_mover(&grid->driver, LP_BACKWARD);
    LP_TRY(lp_allocated(back, error));
    back->spent = &nothing; /* so that a hub's squares are not listed for each victim on it */
    lp_hubs_restart(&back->hubs);
    leaper_status status = list_ends(grid, &grid->space.query->targets,
                                     &grid->space.context->states.ends, back, &list, error);
    back->spent = NULL;
    if (status == LEAPER_OK)
        status = lp_allocated(keep_ends(&grid->ends, grid->driver.piece->states, &list), error);
    lp_free(list.items);
    return status;
}

leaper_status lp_grid_problem(lp_grid *grid, lp_direction direction, bool has_targets,
                              lp_problem *problem, leaper_error *error)
{
    const lp_attack_ends *ends = &grid->ends;
    const lp_query *query = grid->space.query;
    *problem = lp_problem_of(&grid->space, direction);
    if (has_targets)
        problem->targets = direction == LP_FORWARD ? &query->targets : &query->starts;
    if (!query->attacks)
        return LEAPER_OK;
    if (!ends->is_current)
        LP_TRY(find_attack_ends(grid, error));
    if (direction == LP_BACKWARD) {
        problem->sources = &ends->squares;
        problem->source_states = &ends->states;
        problem->sources_by_state = ends->by_state;
    } else if (has_targets) {
        problem->targets = &ends->squares;
        problem->target_states = &ends->states;
        problem->targets_by_state = ends->by_state;
        problem->attacks = true;
    }
    return LEAPER_OK;
}

leaper_status lp_grid_seeds(lp_grid *grid, lp_direction direction, lp_landings *seeds,
                            leaper_error *error)
{
    const lp_strips *strips = &grid->driver.field.strips;
    const lp_problem problem = lp_problem_of(&grid->space, direction);
    const bool attacks = grid->space.query->attacks;
    lp_mover *back = attacks ? lp_driver_mover(&grid->driver, LP_BACKWARD) : NULL;
    placed_list list = {0};
    LP_TRY(lp_allocated(back || !attacks, error));
    leaper_status status =
        list_ends(grid, problem.sources, problem.source_states, back, &list, error);
    if (status == LEAPER_OK)
        status = lp_allocated(LP_RESERVE(seeds, list.count), error);
    for (size_t i = 0; i < list.count && status == LEAPER_OK; i++) {
        const placed *seed = &list.items[i];
        seeds->items[seeds->count++] =
            (lp_landing){lp_node_of(seed->state, lp_spot_of(strips, seed->point)), seed->value};
    }
    lp_free(list.items);
    return status;
}

void lp_attack_ends_release(lp_attack_ends *ends)
{
    for (size_t i = 0; i < ends->states.list.count; i++)
        lp_set_release(&ends->by_state[ends->states.list.items[i]]);
    lp_free(ends->by_state);
    lp_set_release(&ends->squares);
    lp_states_release(&ends->states);
    *ends = (lp_attack_ends){0};
}
