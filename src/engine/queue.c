/* The general engine: Dijkstra's algorithm over the program's nodes, stages and all.
 *
 * It keeps no tentative costs. A node is queued whenever a step leads to it, and settled the first
 * time that it is taken, so all that it reads of a square is a few bits. Neither settling nor
 * queueing branches on what the board holds. Where every step to a node costs the same, the first
 * is the best, and settles it at once. */
#include "base/radix_heap.h"
#include "engine/engine.h"
#include "model/moves.h"

typedef struct queue {
    lp_engine engine;
    lp_mover mover;
    bool interprets; /* it takes whole moves from the interpreter, and not steps */
    bool settles_at_once;
    LP_LIST(lp_visited) settled; /* by state; made when a step first leads there */
    LP_LIST(uint32_t) entered;   /* the states that have them */
    LP_LIST(bool)
    is_ready; /* by resting state: it is expanded, and its steps' visited squares are made */
    lp_radix_heap heap;
    lp_bucket batch;
    lp_nodes resting, moving; /* what the batch has settled */
} queue;

static bool enter_state(queue *q, uint32_t state)
{
    return LP_EXTEND(&q->settled, (size_t)state + 1) &&
           (q->settled.items[state].plane ||
            (LP_PUSH(&q->entered, state) &&
             lp_visited_prepare(&q->settled.items[state], &q->engine.program->field->strips)));
}

static bool enter_successors(queue *q, uint32_t number)
{
    const lp_state *state = &q->engine.program->states.items[number];
    for (size_t i = 0; i < state->step_count; i++)
        if (!enter_state(q, state->steps[i].to))
            return false;
    return true;
}

static bool make_ready(queue *q, uint32_t number)
{
    lp_program *program = q->engine.program;
    if (!lp_program_expand(program, number) || !enter_successors(q, number))
        return false;
    const lp_state *state = &program->states.items[number];
    for (uint32_t i = 0; i < state->stage_count; i++)
        if (!enter_successors(q, state->first_stage + i))
            return false;
    q->is_ready.items[number] = true;
    return true;
}

static bool add_source(queue *q, lp_landing source)
{
    if (!enter_state(q, lp_node_state(source.node)))
        return false;
    if (q->settles_at_once)
        (void)lp_visited_add(&q->settled.items[lp_node_state(source.node)],
                             lp_node_spot(source.node));
    return lp_radix_heap_push(&q->heap, (lp_keyed){source.cost, source.node});
}

static bool add_sources(queue *q, const lp_problem *problem)
{
    const lp_strips *strips = &q->engine.program->field->strips;
    for (size_t i = 0; i < problem->source_states->list.count; i++) {
        const uint32_t state = problem->source_states->list.items[i];
        for (lp_set_cursor at = {.set = lp_sources_in(problem, state)}; lp_set_next(&at);) {
            const lp_node node = lp_node_of(state, lp_spot_of(strips, lp_point_at(at.square)));
            if (!add_source(q, (lp_landing){node, 0}))
                return false;
        }
    }
    return true;
}

static bool start(lp_engine *engine, lp_run *run)
{
    queue *q = (queue *)engine;
    const lp_program *program = engine->program;
    const lp_landings *seeds = run->problem->seeds;
    q->mover.log = run->log;
    q->settles_at_once = !q->interprets && !program->has_stages && program->uniform_cost &&
                         !(program->variant.is_backward && program->variant.has_costs) && !seeds;
    lp_hubs_restart(&q->mover.hubs);
    lp_radix_heap_clear(&q->heap);
    for (size_t i = 0; i < q->entered.count; i++) /* this only empties them */
        (void)lp_visited_prepare(&q->settled.items[q->entered.items[i]], run->strips);
    for (size_t i = 0; seeds && i < seeds->count; i++)
        if (!add_source(q, seeds->items[i]))
            return false;
    return seeds ? true : add_sources(q, run->problem);
}

/* Sorts the batch's new nodes into those at rest and those within a move. */
static bool settle(queue *q)
{
    if (!LP_RESERVE(&q->resting, q->batch.count) || !LP_RESERVE(&q->moving, q->batch.count))
        return false;
    if (q->settles_at_once) {
        const lp_bucket batch = q->batch;
        lp_node *nodes = q->resting.items;
        for (size_t i = 0; i < batch.count; i++)
            nodes[i] = batch.items[i].value;
        q->resting.count = batch.count;
        return true;
    }
    const lp_node first_moving = lp_node_of(q->engine.program->resting_states, 0);
    size_t resting = 0;
    size_t moving = 0;
    for (const lp_keyed *e = q->batch.items, *end = e + q->batch.count; e < end; e++) {
        const lp_node node = e->value;
        const bool is_new =
            lp_visited_add(&q->settled.items[lp_node_state(node)], lp_node_spot(node));
        q->resting.items[resting] = q->moving.items[moving] = node;
        resting += is_new & (node < first_moving);
        moving += is_new & (node >= first_moving);
    }
    q->resting.count = resting;
    q->moving.count = moving;
    return true;
}

/* Takes the ends out of the resting nodes: nothing goes on from them. */
static bool collect_ends(queue *q, lp_run *run)
{
    size_t kept = 0;
    for (size_t i = 0; i < q->resting.count; i++) {
        const lp_node node = q->resting.items[i];
        if (!lp_is_end(run, node))
            q->resting.items[kept++] = node;
        else if (!LP_PUSH(&run->result->ends, node))
            return false;
    }
    q->resting.count = kept;
    return true;
}

/* Some nodes of one state take each step together, with a bit each. No loop both reads the board
 * and stores to a place that depends on it, so the reads need not wait for each other. */
enum { GROUP = 64 };

typedef struct group {
    lp_spot spots[GROUP];
    size_t count;
    lp_cost cost;
} group;

__attribute__((always_inline)) static inline uint64_t
who_can_take(const lp_strips *strips, const lp_step *step, const group *g, const uint16_t *settled)
{
    uint64_t able = 0;
#pragma GCC unroll 2
    for (size_t i = g->count; i-- > 0;) {
        const lp_spot to = lp_step_end(strips, step, g->spots[i]);
        const uint32_t open =
            (uint32_t)(step->ends_on[to / LP_TILE_SIDE] & ~settled[to / LP_TILE_SIDE]);
        able = 2 * able + (open >> to % LP_TILE_SIDE & 1);
    }
    for (const lp_test *test = step->tests; test < step->tests + step->test_count; test++)
        for (uint64_t left = able; left;) {
            const size_t i = lp_take_bit(&left);
            const lp_spot at = lp_spot_ahead(&test->ahead, g->spots[i]);
            able ^= (uint64_t)!lp_plane_has(test->plane, at) << i;
        }
    return able;
}

/* The arguments are copies, which the stores cannot be taken to alias. */
__attribute__((always_inline)) static inline bool take_step(queue *q, lp_strips strips,
                                                            lp_step step, const group *g)
{
    const lp_terrain terrain = q->engine.program->field->terrain;
    lp_visited *settled = &q->settled.items[step.to];
    const bool settles = q->settles_at_once;
    lp_keyed entries[GROUP]; /* gathered first, so that the reads of the terrain overlap */
    size_t count = 0;
    for (uint64_t left = who_can_take(&strips, &step, g, settled->plane); left;) {
        const lp_spot from = g->spots[lp_take_bit(&left)];
        const lp_spot to = lp_step_end(&strips, &step, from);
        entries[count++] = (lp_keyed){lp_step_cost(&terrain, &step, from, to), to};
    }
    for (const lp_keyed *e = entries; e < entries + count; e++) {
        if (settles)
            (void)lp_visited_add(settled, e->value);
        if (!lp_radix_heap_push(
                &q->heap, (lp_keyed){lp_add_costs(g->cost, e->key), lp_node_of(step.to, e->value)}))
            return false;
    }
    return true;
}

static bool take_steps(queue *q, const lp_state *state, const group *g)
{
    static const lp_strips unwrapped = {0};
    const lp_strips *strips = &q->engine.program->field->strips;
    for (const lp_step *step = state->steps; step < state->steps + state->step_count; step++)
        if (!(strips->wrap || step->test_count ? take_step(q, *strips, *step, g)
                                               : take_step(q, unwrapped, *step, g)))
            return false;
    return true;
}

static bool take_all_steps(queue *q, const lp_nodes *nodes, lp_cost cost)
{
    for (const lp_node *node = nodes->items, *end = node + nodes->count; node < end;) {
        const uint32_t number = lp_node_state(*node);
        group g;
        size_t count = 0;
        for (; node < end && count < GROUP && lp_node_state(*node) == number; node++)
            g.spots[count++] = lp_node_spot(*node);
        g.count = count;
        g.cost = cost;
        if ((number < q->is_ready.count && !q->is_ready.items[number] && !make_ready(q, number)) ||
            !take_steps(q, &q->engine.program->states.items[number], &g))
            return false;
    }
    return true;
}

static bool take_landing(queue *q, const lp_run *run, lp_node from, lp_landing to, lp_cost cost)
{
    const lp_program *program = q->engine.program;
    if (!enter_state(q, lp_node_state(to.node)))
        return false;
    if (lp_plane_has(q->settled.items[lp_node_state(to.node)].plane, lp_node_spot(to.node)))
        return true;
    return lp_radix_heap_push(&q->heap, (lp_keyed){lp_add_costs(cost, to.cost), to.node}) &&
           (!run->log || program->variant.is_backward ||
            lp_log_move(run->log, &program->field->strips, from, to));
}

/* A callback is asked no more once the answer is certain: it might fail on a later square. */
static leaper_status take_all_moves(queue *q, lp_run *run, lp_cost cost, leaper_error *error)
{
    const lp_landings *landings = &q->mover.landings;
    const bool may_stop = !run->problem->wants_all_ends && !q->engine.program->variant.has_costs;
    bool is_certain = false;
    for (size_t i = 0; i < q->resting.count && !is_certain; i++) {
        LP_TRY(lp_moves_from(&q->mover, q->resting.items[i], error));
        for (size_t k = 0; k < landings->count; k++) {
            LP_TRY(lp_allocated(take_landing(q, run, q->resting.items[i], landings->items[k], cost),
                                error));
            is_certain |= may_stop && lp_is_end(run, landings->items[k].node);
        }
        LP_TRY(lp_progress_tick(run->progress, landings->count, error));
    }
    return LEAPER_OK;
}

static leaper_status take_batch(queue *q, lp_run *run, lp_cost cost, leaper_error *error)
{
    lp_observer *observer = run->observer;
    if ((observer && cost < LP_TOO_DEAR &&
         !observer->see_nodes(observer, q->resting.items, q->resting.count, (int64_t)cost)) ||
        (run->target_tiles && !collect_ends(q, run)))
        return LP_NO_MEMORY(error);
    if (cost == LP_TOO_DEAR && (run->target_tiles ? run->result->ends.count : q->resting.count))
        return LP_REFUSE_COST(error);
    run->progress->done += q->resting.count;
    if (run->result->ends.count)
        q->resting.count = 0;
    if (!q->interprets)
        return lp_allocated(
            take_all_steps(q, &q->resting, cost) && take_all_steps(q, &q->moving, cost), error);
    if (cost != (lp_cost)run->problem->limit || q->engine.program->variant.has_costs)
        return take_all_moves(q, run, cost, error);
    run->result->was_cut |= q->resting.count > 0;
    return LEAPER_OK;
}

static leaper_status advance(lp_engine *engine, lp_run *run, leaper_error *error)
{
    queue *q = (queue *)engine;
    LP_TRY(lp_allocated(lp_radix_heap_take(&q->heap, &q->batch) && settle(q), error));
    const lp_cost cost = q->heap.last;
    const bool is_beyond = run->problem->limit != INT64_MAX && cost > (lp_cost)run->problem->limit;
    run->result->was_cut |= is_beyond && q->resting.count + q->moving.count > 0;
    run->is_done = q->batch.count == 0 || (is_beyond && run->result->was_cut);
    if (run->is_done || is_beyond)
        return LEAPER_OK;
    LP_TRY(take_batch(q, run, cost, error));
    run->is_done = run->result->ends.count &&
                   !(run->problem->wants_all_ends && lp_radix_heap_has_more(&q->heap));
    if (run->is_done)
        run->result->cost = (int64_t)cost;
    return lp_progress_tick(run->progress, q->batch.count, error);
}

static void release(lp_engine *engine)
{
    queue *q = (queue *)engine;
    for (size_t i = 0; i < q->entered.count; i++)
        lp_visited_release(&q->settled.items[q->entered.items[i]]);
    lp_mover_release(&q->mover);
    lp_radix_heap_release(&q->heap);
    lp_free(q->settled.items);
    lp_free(q->entered.items);
    lp_free(q->is_ready.items);
    lp_free(q->batch.items);
    lp_free(q->resting.items);
    lp_free(q->moving.items);
    lp_free(q);
}

lp_engine *lp_queue_engine(lp_program *program)
{
    static const lp_engine_ops ops = {start, advance, release};
    queue *q = lp_alloc(1, sizeof *q);
    if (!q)
        return NULL;
    q->engine = (lp_engine){&ops, program};
    q->mover.program = program;
    q->mover.spent = &q->heap.last;
    q->interprets = lp_needs_interpreter(program);
    if (LP_EXTEND(&q->is_ready, program->resting_states))
        return &q->engine;
    release(&q->engine);
    return NULL;
}
