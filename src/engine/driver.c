#include "engine/driver.h"

static void release_machines(lp_driver *driver)
{
    lp_subgoals_free(driver->subgoals);
    driver->subgoals = NULL;
    for (lp_machine *m = driver->machines; m < driver->machines + LP_COUNT(driver->machines); m++) {
        for (size_t kind = 0; kind < LP_ENGINE_KINDS; kind++)
            if (m->engines[kind])
                m->engines[kind]->ops->release(m->engines[kind]);
        lp_program_free(m->unfolded);
        lp_mover_free_program(&m->mover);
        *m = (lp_machine){0};
    }
}

void lp_driver_release(lp_driver *driver)
{
    release_machines(driver);
    lp_field_release(&driver->field);
    lp_visited_release(&driver->targets);
    lp_move_log_release(&driver->log);
    lp_free(driver->approaches.items);
    *driver = (lp_driver){0};
}

void lp_driver_update(lp_driver *driver, lp_point point)
{
    lp_field_update(&driver->field, point);
    if (driver->subgoals)
        lp_subgoals_update(driver->subgoals, point);
}

void lp_driver_set_variant(lp_driver *driver, lp_variant variant)
{
    const lp_variant before = driver->variant;
    /* A program that captures also serves without victims, so a mixed stream compiles it once. */
    variant.captures |= before.captures;
    if (variant.captures != before.captures || variant.is_black != before.is_black ||
        variant.has_costs != before.has_costs || variant.extra_places != before.extra_places ||
        variant.avoids_attacks != before.avoids_attacks)
        release_machines(driver);
    driver->variant = variant;
}

static lp_program *compile(lp_driver *driver, lp_direction direction, bool is_unfolded)
{
    lp_variant variant = driver->variant;
    variant.is_backward = direction == LP_BACKWARD;
    variant.is_unfolded = is_unfolded;
    return lp_program_new(driver->piece, &driver->field, variant);
}

lp_mover *lp_driver_mover(lp_driver *driver, lp_direction direction)
{
    lp_mover *mover = &driver->machines[direction].mover;
    if (!mover->program)
        *mover = (lp_mover){.program = compile(driver, direction, false), .log = &driver->log};
    return mover->program ? mover : NULL;
}

/* A* pays where its estimate is good: where most squares cost little more than the cheapest. */
static lp_engine_kind kind_for_costs(const lp_program *program, bool has_targets)
{
    const lp_terrain *terrain = &program->field->terrain;
    const bool is_guided = has_targets && lp_best_first_accepts(program);
    if (lp_dial_accepts(program) && !(is_guided && terrain->mean < 2 * terrain->least))
        return LP_DIAL_ENGINE;
    return is_guided ? LP_BEST_FIRST_ENGINE : LP_QUEUE_ENGINE;
}

/* The one place where an engine is chosen. NULL without memory. */
static lp_engine *engine_for(lp_driver *driver, lp_direction direction, const lp_problem *problem)
{
    static lp_engine *(*const makers[])(lp_program *) = {[LP_QUEUE_ENGINE] = lp_queue_engine,
                                                         [LP_DIAL_ENGINE] = lp_dial_engine,
                                                         [LP_BEST_FIRST_ENGINE] =
                                                             lp_best_first_engine};
    lp_machine *m = &driver->machines[direction];
    const bool is_free = driver->choice != LP_QUEUE && !problem->seeds;
    if (is_free && !driver->variant.has_costs) {
        if (!m->unfolded && !(m->unfolded = compile(driver, direction, true)))
            return NULL;
        if (!m->engines[LP_TILE_ENGINE] && lp_tiles_accept(m->unfolded))
            m->engines[LP_TILE_ENGINE] = lp_tile_engine(m->unfolded, driver->choice);
        if (lp_tiles_accept(m->unfolded))
            return m->engines[LP_TILE_ENGINE];
    }
    if (!lp_driver_mover(driver, direction))
        return NULL;
    const lp_engine_kind kind = is_free && driver->variant.has_costs
                                    ? kind_for_costs(m->mover.program, problem->targets)
                                    : LP_QUEUE_ENGINE;
    if (!m->engines[kind])
        m->engines[kind] = makers[kind](m->mover.program);
    return m->engines[kind];
}

/* Lists the nodes one move from a target, where that costs no more than a few lines, and ends
 * the search if there are none. */
static leaper_status find_approaches(lp_driver *driver, const lp_engine *engine, lp_run *run,
                                     leaper_error *error)
{
    enum { MOST_TARGETS = 16 };
    const lp_program *program = engine->program;
    const leaper_set *targets = run->problem->targets;
    if (!program->variant.is_unfolded || program->resting_states > 1 || program->has_two_lines ||
        targets->chunks.count > MOST_TARGETS || lp_set_count(targets) > MOST_TARGETS)
        return LEAPER_OK;
    lp_mover *back =
        lp_driver_mover(driver, program->variant.is_backward ? LP_FORWARD : LP_BACKWARD);
    LP_TRY(lp_allocated(back, error));
    driver->approaches.count = 0;
    for (lp_set_cursor at = {.set = targets}; lp_set_next(&at);) {
        LP_TRY(
            lp_moves_from(back, lp_spot_of(&driver->field.strips, lp_point_at(at.square)), error));
        for (size_t i = 0; i < back->landings.count; i++)
            LP_TRY(lp_allocated(LP_PUSH(&driver->approaches, back->landings.items[i]), error));
    }
    run->is_done = driver->approaches.count == 0;
    if (program->has_stages) /* else no level is much larger than the one before */
        run->approaches = &driver->approaches;
    return LEAPER_OK;
}

static leaper_status run_engine(lp_driver *driver, lp_engine *engine, lp_run *run, int64_t horizon,
                                leaper_error *error)
{
    const lp_program *program = engine->program;
    /* Below so many nodes, a search is not worth looking back from its targets. */
    const uint64_t small = program->has_stages ? 1 << 10 : 1 << 18;
    const lp_strips *strips = &program->field->strips;
    run->horizon = horizon;
    run->has_skipped = run->is_done = false;
    run->progress->done = 0;
    run->progress->total =
        (uint64_t)strips->rows * (uint64_t)strips->cols * program->resting_states;
    if ((run->observer && !run->observer->start(run->observer, strips)) ||
        !engine->ops->start(engine, run))
        return LP_NO_MEMORY(error);
    for (bool has_looked = !run->target_tiles; !run->is_done;)
        if (has_looked || run->progress->done < small) {
            LP_TRY(engine->ops->advance(engine, run, error));
        } else {
            LP_TRY(find_approaches(driver, engine, run, error));
            has_looked = true;
        }
    return LEAPER_OK;
}

static bool can_skip(const lp_engine *engine)
{
    const lp_program *program = engine->program;
    return program->variant.is_unfolded && !program->has_stages && program->slopes.count > 0;
}

/* A guess: it looks at one source in each chunk. */
static int64_t guess_least_moves(const lp_heuristic *aim, const leaper_set *sources)
{
    int64_t least = lp_set_is_empty(sources) ? 0 : INT64_MAX;
    for (size_t i = 0; i < sources->chunks.count; i++) {
        lp_chunk chunk = sources->chunks.items[i];
        const leaper_square first = {chunk.row, chunk.col + lp_take_bit(&chunk.bits)};
        least = lp_min(least, lp_slope_bound(aim, lp_point_at(first)));
    }
    return least >> LP_SLOPE_BITS;
}

/* A far target is seldom many more moves away than the piece's best speed allows, and a search that
 * bets on this skips most of the board. A lost bet is followed by a safer one. */
static leaper_status run_with_bets(lp_driver *driver, lp_engine *engine, lp_run *run,
                                   leaper_error *error)
{
    enum { FAR = 16, SPARE_MOVES = 8 };
    static const int64_t detours[] = {16, 4}; /* one move in so many */
    if (!can_skip(engine))
        return run_engine(driver, engine, run, INT64_MAX, error);
    driver->aim = lp_heuristic_for(engine->program, run->problem, NULL, false);
    const int64_t least = guess_least_moves(&driver->aim, run->problem->sources);
    lp_widen_to_tiles(&driver->aim, run->strips);
    for (size_t i = 0; i < LP_COUNT(detours) && least >= FAR; i++) {
        const int64_t horizon = least + least / detours[i] + SPARE_MOVES;
        if (horizon >= run->problem->limit)
            break;
        LP_TRY(run_engine(driver, engine, run, horizon, error));
        if (run->result->cost >= 0 || !(run->result->was_cut || run->has_skipped))
            return LEAPER_OK;
    }
    return run_engine(driver, engine, run, INT64_MAX, error);
}

static lp_run run_of(lp_driver *driver, const lp_problem *problem, lp_observer *observer,
                     lp_result *result)
{
    result->cost = -1;
    result->was_cut = false;
    result->ends.count = result->route.count = 0;
    return (lp_run){.strips = &driver->field.strips,
                    .problem = problem,
                    .observer = observer,
                    .progress = driver->progress,
                    .result = result,
                    .aim = &driver->aim};
}

leaper_status lp_drive(lp_driver *driver, lp_direction direction, const lp_problem *problem,
                       lp_observer *observer, lp_result *result, leaper_error *error)
{
    lp_engine *engine = engine_for(driver, direction, problem);
    lp_run run = run_of(driver, problem, observer, result);
    LP_TRY(lp_allocated(engine, error));
    if (driver->piece->has_callback && (direction == LP_BACKWARD || (observer && problem->targets)))
        run.log = &driver->log;
    if (run.log && direction == LP_FORWARD)
        lp_move_log_clear(run.log);
    if (!problem->targets)
        return run_engine(driver, engine, &run, INT64_MAX, error);
    LP_TRY(
        lp_allocated(lp_bitset_prepare(&driver->targets.tiles, lp_tile_count(run.strips)), error));
    lp_visited_add_set(&driver->targets, &driver->field.strips, problem->targets);
    run.target_tiles = &driver->targets.tiles;
    LP_TRY(run_with_bets(driver, engine, &run, error));
    if (driver->subgoals)
        lp_subgoals_credit(driver->subgoals, driver->progress->done);
    return LEAPER_OK;
}

leaper_status lp_drive_by_subgoals(lp_driver *driver, const lp_problem *problem,
                                   lp_observer *observer, lp_result *result, bool *is_solved,
                                   leaper_error *error)
{
    *is_solved = false;
    if (driver->choice != LP_AUTO || !lp_subgoals_may_serve(driver->piece, &driver->field))
        return LEAPER_OK;
    if (!driver->subgoals) {
        const lp_mover *mover = lp_driver_mover(driver, LP_FORWARD);
        driver->subgoals = mover ? lp_subgoals_new(mover->program) : NULL;
        LP_TRY(lp_allocated(driver->subgoals, error));
    }
    *is_solved = lp_subgoals_suit(driver->subgoals, problem, observer);
    if (!*is_solved)
        return LEAPER_OK;
    lp_problem near = *problem;
    near.limit = lp_subgoals_near_limit(driver->subgoals, problem);
    if (near.limit >= 0) {
        LP_TRY(lp_drive(driver, LP_FORWARD, &near, observer, result, error));
        if (!result->was_cut)
            return LEAPER_OK;
    }
    const lp_run run = run_of(driver, problem, observer, result);
    return lp_subgoals_solve(driver->subgoals, &run, error);
}

leaper_status lp_drive_short_of(lp_driver *driver, lp_direction direction,
                                const lp_problem *problem, int64_t cost, lp_observer *observer,
                                leaper_error *error)
{
    lp_engine *engine = engine_for(driver, direction, &(lp_problem){0});
    lp_problem nearer = *problem;
    lp_result result = {0};
    lp_run run = run_of(driver, &nearer, observer, &result);
    LP_TRY(lp_allocated(engine, error));
    nearer.limit = cost - 1;
    run.log = driver->piece->has_callback ? &driver->log : NULL;
    if (!can_skip(engine))
        return run_engine(driver, engine, &run, INT64_MAX, error);
    driver->aim = lp_heuristic_for(engine->program, problem, NULL, false);
    lp_widen_to_tiles(&driver->aim, run.strips);
    return run_engine(driver, engine, &run, cost, error);
}
