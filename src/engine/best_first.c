/* The engine for routes with costs: A* over the program's nodes, stages and all.
 *
 * The heuristic is consistent, so keys never fall, and a radix heap holds them. The entries with
 * the least key are a stack, which breaks ties towards the target. */
#include "base/radix_heap.h"
#include "engine/engine.h"
#include "engine/landmarks.h"
#include "model/pages.h"

/* A node's mark is 0 while it is unseen, and grows as its cost falls. */
#define EXPANDED UINT64_MAX

static inline uint64_t mark_of(lp_cost cost)
{
    return EXPANDED - 1 - cost;
}

typedef struct best_first {
    lp_engine engine;
    LP_LIST(lp_pages) marks; /* by state */
    lp_heuristic heuristic;
    lp_radix_heap heap;
    uint32_t key_shift; /* the low bits of a cost that its key leaves out */
    lp_bucket stack;
    lp_bucket expanded; /* for an observer: the resting nodes, keyed by their costs */
    lp_nodes batch;
    lp_landmarks landmarks;
    bool uses_landmarks;
    bool is_lattice;
    lp_spot last_source;
} best_first;

bool lp_best_first_accepts(const lp_program *program)
{
    return program->slopes.count > 0 && program->field->terrain.least > 0 &&
           !lp_needs_interpreter(program);
}

/* Expands a resting state, and gives every state so far its marks. */
static bool make_ready(best_first *b, uint32_t state)
{
    lp_program *program = b->engine.program;
    if (!lp_program_expand(program, state))
        return false;
    while (b->marks.count < program->states.count)
        if (!LP_PUSH(&b->marks, (lp_pages){.item_size = sizeof(uint64_t)}))
            return false;
    return true;
}

static inline uint64_t *mark_at(best_first *b, uint32_t state, lp_spot spot)
{
    uint64_t *page = lp_page_for(&b->marks.items[state], lp_tile_at(spot));
    return page ? page + spot % LP_TILE_SQUARES : NULL;
}

static inline bool enqueue(best_first *b, lp_node node, lp_point point, lp_cost cost)
{
    const lp_keyed entry = {
        lp_add_costs(cost, lp_estimate_at(&b->heuristic, point, lp_node_spot(node))) >>
            b->key_shift,
        node};
    return entry.key == b->heap.last ? LP_PUSH(&b->stack, entry)
                                     : lp_radix_heap_push(&b->heap, entry);
}

static bool seed(best_first *b, uint32_t state, lp_spot spot)
{
    uint64_t *mark = make_ready(b, state) ? mark_at(b, state, spot) : NULL;
    if (!mark)
        return false;
    *mark = mark_of(0);
    return enqueue(b, lp_node_of(state, spot),
                   lp_spot_point(&b->engine.program->field->strips, spot), 0);
}

/* A node that is being expanded. */
typedef struct origin {
    lp_node node;
    lp_point point;
    lp_cost cost;
} origin;

/* One bit for each of up to 64 steps that would lower the cost of its end, if it can be taken. This
 * does not branch on the marks that it reads, and most of them are on the origin's own page. */
__attribute__((always_inline)) static inline uint64_t find_gains(const best_first *b,
                                                                 const lp_step *steps, size_t count,
                                                                 const origin *from,
                                                                 const lp_terrain *terrain)
{
    static const lp_strips unwrapped = {0};
    const lp_spot spot = lp_node_spot(from->node);
    const uint64_t *own = lp_page_of(&b->marks.items[lp_node_state(from->node)], lp_tile_at(spot));
    uint64_t gains = 0;
    for (const lp_step *step = steps + count; step-- > steps;) {
        const lp_spot to = lp_step_end(&unwrapped, step, spot);
        const lp_cost total =
            from->cost + (terrain ? lp_step_cost(terrain, step, spot, to) : step->cost);
        const uint64_t *page = own;
        if (__builtin_expect((lp_node_of(step->to, to) ^ from->node) >= LP_TILE_SQUARES, false))
            page = lp_page_of(&b->marks.items[step->to], lp_tile_at(to));
        const bool is_cheaper = !page || page[to % LP_TILE_SQUARES] < mark_of(total);
        gains = 2 * gains + (uint64_t)(is_cheaper & lp_plane_has(step->ends_on, to));
    }
    return gains;
}

static inline bool take_step(best_first *b, const lp_step *step, const origin *from)
{
    const lp_field *field = b->engine.program->field;
    const lp_spot spot = lp_node_spot(from->node);
    lp_spot to = 0;
    if (!lp_take_step(&field->strips, step, spot, &to))
        return true;
    const lp_cost total = lp_add_costs(from->cost, lp_step_cost(&field->terrain, step, spot, to));
    uint64_t *mark = mark_at(b, step->to, to);
    if (!mark)
        return false;
    if (*mark >= mark_of(total))
        return true;
    *mark = mark_of(total);
    if (b->heuristic.landmarks) { /* for the rows round it, when it is expanded */
        __builtin_prefetch(&b->heuristic.landmarks[to - LP_TILE_SIDE]);
        __builtin_prefetch(&b->heuristic.landmarks[to + LP_TILE_SIDE]);
    }
    const lp_point point = b->is_lattice ? (lp_point){from->point.row + step->offset.row,
                                                      from->point.col + step->offset.col}
                                         : lp_spot_point(&field->strips, to);
    return enqueue(b, lp_node_of(step->to, to), point, total);
}

/* Whether a step from the point might cross a joined edge. */
static inline bool is_near_seam(const lp_strips *strips, lp_point point)
{
    if (!strips->wrap)
        return false;
    const int32_t row = point.row % strips->layer_rows;
    return row < strips->halo.row || row >= strips->layer_rows - strips->halo.row ||
           point.col < strips->halo.col || point.col >= strips->cols - strips->halo.col;
}

static bool take_steps(best_first *b, lp_node node, lp_cost cost)
{
    const lp_program *program = b->engine.program;
    const uint32_t number = lp_node_state(node);
    const lp_terrain *terrain = &program->field->terrain;
    const origin from = {node, lp_spot_point(&program->field->strips, lp_node_spot(node)), cost};
    if (!program->states.items[number].steps && !make_ready(b, number))
        return false;
    const lp_state *state = &program->states.items[number];
    for (size_t first = 0; first < state->step_count; first += 64) {
        const lp_step *steps = state->steps + first;
        const size_t count = state->step_count - first < 64 ? state->step_count - first : 64;
        uint64_t gains = UINT64_MAX >> (64 - count);
        if (!is_near_seam(&program->field->strips, from.point))
            gains = program->field->board->has_terrain ? find_gains(b, steps, count, &from, terrain)
                                                       : find_gains(b, steps, count, &from, NULL);
        while (gains)
            if (!take_step(b, &steps[lp_take_bit(&gains)], &from))
                return false;
    }
    return true;
}

/* Takes the next node that is not expanded yet, and marks it. Its key is its cost, or UINT64_MAX if
 * none is left. */
static inline bool take_next(best_first *b, lp_keyed *next)
{
    for (next->key = UINT64_MAX; next->key == UINT64_MAX;) {
        if (b->stack.count == 0 && !lp_radix_heap_take(&b->heap, &b->stack))
            return false;
        if (b->stack.count == 0)
            return true;
        next->value = b->stack.items[--b->stack.count].value;
        const lp_spot spot = lp_node_spot(next->value);
        uint64_t *page = lp_page_of(&b->marks.items[lp_node_state(next->value)], lp_tile_at(spot));
        next->key = mark_of(page[spot % LP_TILE_SQUARES]);
        page[spot % LP_TILE_SQUARES] = EXPANDED;
    }
    return true;
}

static void forget(best_first *b)
{
    for (size_t i = 0; i < b->marks.count; i++)
        lp_pages_clear(&b->marks.items[i]);
    lp_radix_heap_clear(&b->heap);
    b->stack.count = b->expanded.count = 0;
    b->heuristic = (lp_heuristic){0};
    b->key_shift = 0;
}

/* Nodes whose costs differ by less than any step cannot improve each other, so a sweep may take
 * them in any order. Coarse keys spare the heap most of its work. */
static uint32_t coarsest_shift(const lp_program *program)
{
    const lp_state *state = &program->states.items[0];
    lp_cost cheapest = LP_TOO_DEAR;
    for (size_t i = 0; i < state->step_count; i++)
        cheapest = state->steps[i].cost < cheapest ? state->steps[i].cost : cheapest;
    return lp_bit_length(cheapest | 1) + lp_bit_length(program->field->terrain.least) - 2;
}

static bool add_landmark(best_first *b, lp_spot spot)
{
    lp_landmarks *landmarks = &b->landmarks;
    lp_keyed next = {0};
    forget(b);
    b->key_shift = coarsest_shift(b->engine.program) % 64;
    bool enough_memory = seed(b, 0, spot) && take_next(b, &next);
    while (enough_memory && next.key != UINT64_MAX) {
        landmarks->costs[next.value].from[landmarks->count] =
            next.key < LP_UNREACHED ? (int32_t)next.key : LP_UNREACHED - 1;
        enough_memory = take_steps(b, next.value, next.key) && take_next(b, &next);
    }
    landmarks->count++;
    return enough_memory;
}

static bool start(lp_engine *engine, lp_run *run)
{
    best_first *b = (best_first *)engine;
    const lp_problem *problem = run->problem;
    lp_spot spot = 0;
    b->uses_landmarks = lp_landmarks_apply(&b->landmarks, engine->program);
    if (b->uses_landmarks &&
        lp_plan_landmark(&b->landmarks, engine->program, b->last_source, &spot) &&
        !add_landmark(b, spot))
        return false;
    forget(b);
    b->heuristic =
        lp_heuristic_for(engine->program, problem, b->uses_landmarks ? b->landmarks.costs : NULL,
                         b->landmarks.is_reversible);
    for (lp_set_cursor at = {.set = problem->sources}; lp_set_next(&at);) {
        b->last_source = lp_spot_of(run->strips, lp_point_at(at.square));
        /* With a limit, the result must also say whether the limit was met. */
        if (problem->limit == INT64_MAX && lp_is_cut_off(&b->heuristic, b->last_source))
            continue;
        for (size_t i = 0; i < problem->source_states->list.count; i++)
            if (!seed(b, problem->source_states->list.items[i], b->last_source))
                return false;
    }
    return true;
}

/* An observer wants the nodes in order of cost, which the heap sorts them into. */
static bool show_expanded(best_first *b, lp_observer *observer)
{
    lp_radix_heap_clear(&b->heap);
    for (size_t i = 0; i < b->expanded.count; i++)
        if (!lp_radix_heap_push(&b->heap, b->expanded.items[i]))
            return false;
    while (lp_radix_heap_take(&b->heap, &b->stack) && LP_RESERVE(&b->batch, b->stack.count)) {
        if (b->stack.count == 0)
            return true;
        for (size_t i = 0; i < b->stack.count; i++)
            b->batch.items[i] = b->stack.items[i].value;
        if (!observer->see_nodes(observer, b->batch.items, b->stack.count, (int64_t)b->heap.last))
            return false;
    }
    return false;
}

static leaper_status expand(best_first *b, lp_run *run, lp_keyed next, leaper_error *error)
{
    lp_result *result = run->result;
    const bool is_resting = lp_is_resting(b->engine.program, lp_node_state(next.value));
    if (is_resting && run->observer && next.key < LP_TOO_DEAR)
        LP_TRY(lp_allocated(LP_PUSH(&b->expanded, next), error));
    if (!is_resting || !lp_is_end(run, next.value))
        return lp_allocated(take_steps(b, next.value, next.key), error);
    if (next.key == LP_TOO_DEAR)
        return LP_REFUSE_COST(error);
    result->cost = (int64_t)next.key;
    /* A route is read from all the nodes that tie, so that it does not depend on the landmarks. */
    run->is_done = !run->problem->wants_all_ends && !run->observer;
    return lp_allocated(LP_PUSH(&result->ends, next.value), error);
}

static int compare_nodes(const void *first, const void *second)
{
    const lp_node a = *(const lp_node *)first;
    const lp_node b = *(const lp_node *)second;
    return (a > b) - (a < b);
}

static leaper_status advance(lp_engine *engine, lp_run *run, leaper_error *error)
{
    enum { AT_A_TIME = 1024 };
    best_first *b = (best_first *)engine;
    lp_result *result = run->result;
    const lp_cost limit =
        run->problem->limit == INT64_MAX ? LP_TOO_DEAR : (lp_cost)run->problem->limit;
    uint64_t count = 0;
    for (; count < AT_A_TIME && !run->is_done; count++) {
        lp_keyed next = {0};
        LP_TRY(lp_allocated(take_next(b, &next), error));
        run->is_done =
            next.key > limit || (result->cost >= 0 && b->heap.last > (lp_cost)result->cost);
        result->was_cut = run->is_done && result->cost < 0 && next.key != UINT64_MAX;
        if (!run->is_done)
            LP_TRY(expand(b, run, next, error));
    }
    b->landmarks.work += b->uses_landmarks ? count : 0;
    run->progress->done += count;
    if (run->is_done && run->observer && result->cost >= 0) {
        lp_sort(result->ends.items, result->ends.count, sizeof *result->ends.items, compare_nodes);
        LP_TRY(lp_allocated(show_expanded(b, run->observer), error));
    }
    return lp_progress_tick(run->progress, count, error);
}

static void release(lp_engine *engine)
{
    best_first *b = (best_first *)engine;
    for (size_t i = 0; i < b->marks.count; i++)
        lp_pages_release(&b->marks.items[i]);
    lp_radix_heap_release(&b->heap);
    lp_landmarks_release(&b->landmarks);
    lp_free(b->marks.items);
    lp_free(b->stack.items);
    lp_free(b->expanded.items);
    lp_free(b->batch.items);
    lp_free(b);
}

lp_engine *lp_best_first_engine(lp_program *program)
{
    static const lp_engine_ops ops = {start, advance, release};
    best_first *b = lp_alloc(1, sizeof *b);
    if (!b)
        return NULL;
    b->engine = (lp_engine){&ops, program};
    b->is_lattice = lp_is_lattice(&program->field->strips);
    return &b->engine;
}
