#include "space/space.h"

#include "piece/traits.h"
#include "space/grid/grid.h"
#include "space/infinite/window.h"
#include "space/positions/positions.h"

void lp_space_close(lp_scratch *scratch)
{
    lp_space *space = &scratch->space;
    const lp_nodes ends = {space->result.ends.items, 0, space->result.ends.capacity};
    lp_astar_free(space->astar);
    *space = (lp_space){.scratch = scratch, .result = {.cost = -1, .ends = ends}};
}

void lp_scratch_drop(lp_scratch *scratch)
{
    lp_space_close(scratch);
    lp_grid_release(scratch);
    lp_guards_release(&scratch->guards);
}

void lp_scratch_release(lp_scratch *scratch)
{
    lp_scratch_drop(scratch);
    lp_selection_release(&scratch->states);
    lp_query_release(&scratch->query);
    lp_query_release(&scratch->shifted);
    lp_free(scratch->space.result.ends.items);
    lp_free(scratch->steps.items);
}

void lp_scratch_refresh(lp_scratch *scratch)
{
    const leaper_board *board = scratch->board;
    if (scratch->board_version == board->version)
        return;
    lp_space_close(scratch);
    lp_guards_release(&scratch->guards);
    scratch->knows_attacks = false;
    if (board->version - scratch->board_version > LP_NOTED_CHANGES)
        lp_grid_release(scratch);
    for (uint64_t i = scratch->board_version; scratch->driver.piece && i < board->version; i++)
        lp_field_update(&scratch->driver.field, board->changes[i % LP_NOTED_CHANGES]);
    scratch->board_version = board->version;
}

/* Whether a square and a state are too little to tell what the piece can do next. */
static bool needs_positions(const lp_scratch *scratch, const lp_query *query)
{
    return !query->is_relaxed &&
           (query->collects || !lp_set_is_empty(&query->capturable) ||
            !lp_set_is_empty(&query->movers) || !lp_attacks_are_fixed(query, scratch->wrap));
}

/* The one place where a space is chosen. */
static leaper_status open_space(lp_space *space, leaper_error *error)
{
    if (lp_board_is_infinite(space->scratch->board))
        return lp_open_infinite(space, error);
    if (needs_positions(space->scratch, space->query))
        return lp_open_positions(space, error);
    return lp_open_grid(space, error);
}

leaper_status lp_space_open(lp_scratch *scratch, const lp_query *query, lp_space **space,
                            leaper_error *error)
{
    lp_scratch_refresh(scratch);
    *space = &scratch->space;
    if (scratch->space.ops && lp_same_query(&scratch->query, query))
        return LEAPER_OK;
    lp_space_close(scratch);
    scratch->knows_attacks = scratch->knows_attacks && lp_same_position(&scratch->query, query);
    scratch->space.query = &scratch->query;
    LP_TRY(lp_allocated(lp_query_copy(&scratch->query, query), error));
    const leaper_status status = open_space(*space, error);
    if (status != LEAPER_OK)
        lp_space_close(scratch);
    return status;
}

leaper_status lp_space_solve(lp_space *space, lp_depth depth, leaper_error *error)
{
    if (space->depth >= depth)
        return LEAPER_OK;
    LP_TRY(space->ops->solve(space, depth, error));
    if (space->result.cost < 0)
        space->depth = LP_ALL_ROUTES;
    return LEAPER_OK;
}

leaper_status lp_space_has_steps(lp_space *space, bool *has, leaper_error *error)
{
    *has = space->ops->steps && !space->scratch->wrap &&
           lp_has_one_way_to_each_square(space->scratch->piece);
    if (!*has)
        return LEAPER_OK;
    const lp_mover *mover = lp_driver_mover(&space->scratch->driver, LP_FORWARD);
    *has = mover && !mover->program->has_limited_lines;
    return lp_allocated(mover, error);
}

lp_problem lp_problem_of(const lp_space *space, lp_direction direction)
{
    const lp_query *query = space->query;
    const lp_selection *states = &space->scratch->states;
    if (direction == LP_BACKWARD)
        return (lp_problem){.sources = &query->targets,
                            .source_states = &states->spent_ends,
                            .target_states = &states->origins[query->is_black],
                            .limit = query->limit};
    return (lp_problem){.sources = &query->starts,
                        .source_states = lp_start_states(space),
                        .target_states = &states->ends,
                        .limit = query->limit};
}
