/* The engine for small terrains, where a move's cost depends only on the square that it lands on:
 * Dial's algorithm, with a ring of one bucket for each cost.
 *
 * The first step that touches a square is then the cheapest way to it, so no square is queued
 * twice. It waits in the ring for as long as its terrain says, and is then expanded. Forwards, a
 * square's cost is the time at which its wait ends. Backwards, the terrain is paid by the move
 * that leaves it, so its cost is the time at which the wait begins.
 *
 * One byte for each square says all that a step needs: its wait, or that it is closed or touched.
 * The bytes of a tile are 0 until a step first leads into it. */
#include "engine/engine.h"

enum { RING = UINT8_MAX + 1, CLOSED = UINT8_MAX, GROUP = 64, DEAREST_STEP = 1 << 20 };

typedef struct dial {
    lp_engine engine;
    uint8_t *waits;   /* by spot */
    lp_bitset filled; /* the tiles that have their waits */
    bool is_plain;    /* no step has tests, and all end on the same squares */
    lp_nodes ring[RING];
    lp_nodes fresh; /* backwards: what the bucket in hand has touched */
    uint64_t time;
} dial;

bool lp_dial_accepts(const lp_program *program)
{
    const lp_terrain *terrain = &program->field->terrain;
    return program->uniform_cost > 0 && program->uniform_cost <= DEAREST_STEP &&
           program->resting_states == 1 && !program->has_stages && !lp_needs_interpreter(program) &&
           !program->field->strips.wrap && terrain->bytes && terrain->unit < CLOSED &&
           terrain->least > 0;
}

static void fill_row(uint8_t *restrict waits, const uint8_t *restrict stored, uint16_t open,
                     uint8_t unit)
{
    for (size_t col = 0; col < LP_TILE_SIDE; col++)
        waits[col] = stored[col] ? (uint8_t)(stored[col] - 1) : unit;
    for (uint64_t closed = (uint16_t)~open; closed;)
        waits[lp_take_bit(&closed)] = CLOSED;
}

__attribute__((noinline)) static void fill_tile(dial *d, size_t tile)
{
    const lp_program *program = d->engine.program;
    const lp_terrain *terrain = &program->field->terrain;
    const uint16_t *open =
        d->is_plain ? program->states.items[0].steps[0].ends_on : program->resting_room;
    if (!lp_bitset_add(&d->filled, tile))
        return;
    for (size_t row = tile * LP_TILE_SIDE; row < (tile + 1) * LP_TILE_SIDE; row++)
        fill_row(d->waits + row * LP_TILE_SIDE, terrain->bytes + row * LP_TILE_SIDE, open[row],
                 (uint8_t)terrain->unit);
}

/* What the inner loop reads of the engine, as a copy that its stores cannot be taken to alias. */
typedef struct cursor {
    uint8_t *waits;
    lp_nodes *ring;
    lp_nodes *fresh; /* NULL forwards */
    uint64_t time;
} cursor;

static cursor cursor_of(dial *d)
{
    return (cursor){d->waits, d->ring, d->engine.program->variant.is_backward ? &d->fresh : NULL,
                    d->time};
}

static inline bool touch(cursor c, lp_spot spot, uint8_t wait)
{
    lp_nodes *bucket = &c.ring[(c.time + wait) % RING];
    if (!LP_RESERVE(bucket, bucket->count + 1))
        return false;
    const lp_nodes before = *bucket;
    bucket->count = before.count + 1;
    c.waits[spot] = CLOSED;
    before.items[before.count] = spot;
    return !c.fresh || LP_PUSH(c.fresh, spot);
}

/* Up to 64 nodes take a step together, with a bit each. The first loop neither branches nor stores,
 * so its reads need not wait for each other. */
__attribute__((always_inline)) static inline bool take_step(dial *d, lp_step step, lp_nodes from,
                                                            bool is_plain)
{
    static const lp_strips unwrapped = {0};
    const cursor c = cursor_of(d);
    uint64_t able = 0;
#pragma GCC unroll 4
    for (size_t i = from.count; i-- > 0;)
        able = 2 * able + (c.waits[lp_step_end(&unwrapped, &step, from.items[i])] < CLOSED);
    while (able) {
        const lp_spot spot = from.items[lp_take_bit(&able)];
        const lp_spot to = lp_step_end(&unwrapped, &step, spot);
        if (__builtin_expect(c.waits[to] == 0, false))
            fill_tile(d, lp_tile_at(to));
        const uint8_t wait = c.waits[to];
        const bool passes =
            is_plain || (lp_plane_has(step.ends_on, to) && lp_step_passes(&step, spot));
        if (passes && wait != CLOSED && !touch(c, to, wait))
            return false;
    }
    return true;
}

static bool expand(dial *d, const lp_nodes *bucket)
{
    const lp_state *state = &d->engine.program->states.items[0];
    d->fresh.count = 0;
    for (size_t first = 0; first < bucket->count; first += GROUP) {
        const lp_nodes group = {bucket->items + first,
                                bucket->count - first < GROUP ? bucket->count - first : GROUP, 0};
        for (const lp_step *step = state->steps; step < state->steps + state->step_count; step++)
            if (!(d->is_plain ? take_step(d, *step, group, true)
                              : take_step(d, *step, group, false)))
                return false;
    }
    return true;
}

/* Hands over the nodes whose cost is the present time. */
static bool report(const dial *d, lp_run *run, const lp_nodes *nodes)
{
    const int64_t cost = (int64_t)(d->time * d->engine.program->uniform_cost);
    lp_result *result = run->result;
    run->is_done = result->was_cut = nodes->count && cost > run->problem->limit;
    if (run->is_done || nodes->count == 0)
        return true;
    for (size_t i = 0; run->target_tiles && i < nodes->count; i++)
        if (lp_is_end(run, nodes->items[i]) && !LP_PUSH(&result->ends, nodes->items[i]))
            return false;
    run->is_done = result->ends.count > 0;
    result->cost = run->is_done ? cost : -1;
    run->progress->done += nodes->count;
    return !run->observer ||
           run->observer->see_nodes(run->observer, nodes->items, nodes->count, cost);
}

static bool prepare(dial *d, const lp_strips *strips)
{
    for (lp_bitset_cursor tile = {.set = &d->filled}; lp_bitset_next(&tile);)
        memset(d->waits + tile.index * LP_TILE_SQUARES, 0, LP_TILE_SQUARES);
    if (!d->waits)
        d->waits = lp_large_alloc(lp_tile_count(strips), LP_TILE_SQUARES);
    if (!d->waits || !lp_program_expand(d->engine.program, 0) ||
        !lp_bitset_prepare(&d->filled, lp_tile_count(strips)))
        return false;
    const lp_state *state = &d->engine.program->states.items[0];
    d->is_plain = state->step_count > 0;
    for (size_t i = 0; i < state->step_count; i++)
        d->is_plain &=
            state->steps[i].test_count == 0 && state->steps[i].ends_on == state->steps[0].ends_on;
    for (size_t i = 0; i < RING; i++)
        d->ring[i].count = 0;
    d->time = d->fresh.count = 0;
    return true;
}

static bool start(lp_engine *engine, lp_run *run)
{
    dial *d = (dial *)engine;
    const lp_program *program = engine->program;
    const bool is_backward = program->variant.is_backward;
    if (!prepare(d, run->strips))
        return false;
    for (lp_set_cursor at = {.set = run->problem->sources};
         run->problem->source_states->list.count && lp_set_next(&at);) {
        const lp_spot spot = lp_spot_of(run->strips, lp_point_at(at.square));
        const uint8_t wait =
            is_backward ? (uint8_t)lp_terrain_at(&program->field->terrain, spot) : 0;
        fill_tile(d, lp_tile_at(spot));
        if (!touch(cursor_of(d), spot, wait))
            return false;
    }
    return !is_backward || report(d, run, &d->fresh);
}

static bool take_bucket(dial *d, lp_run *run, const lp_nodes *bucket)
{
    const bool is_backward = d->engine.program->variant.is_backward;
    if (!is_backward && !report(d, run, bucket))
        return false;
    if (run->is_done)
        return true;
    return expand(d, bucket) && (!is_backward || report(d, run, &d->fresh));
}

/* The next bucket that has no memory takes that of an emptied one, which is still in the cache. */
static void pass_memory_on(dial *d, lp_nodes *bucket)
{
    const lp_nodes emptied = {bucket->items, 0, bucket->capacity};
    uint64_t time = d->time + 1;
    *bucket = (lp_nodes){0};
    while (d->ring[time % RING].items)
        time++;
    d->ring[time % RING] = emptied;
}

static leaper_status advance(lp_engine *engine, lp_run *run, leaper_error *error)
{
    dial *d = (dial *)engine;
    const uint64_t last = d->time + RING - 1;
    while (d->ring[d->time % RING].count == 0 && d->time < last)
        d->time++;
    run->is_done = d->time == last;
    if (run->is_done)
        return LEAPER_OK;
    lp_nodes *bucket = &d->ring[d->time % RING];
    const size_t count = bucket->count;
    LP_TRY(lp_allocated(take_bucket(d, run, bucket), error));
    pass_memory_on(d, bucket);
    return lp_progress_tick(run->progress, count, error);
}

static void release(lp_engine *engine)
{
    dial *d = (dial *)engine;
    for (size_t i = 0; i < RING; i++)
        lp_free(d->ring[i].items);
    lp_bitset_release(&d->filled);
    lp_large_free(d->waits);
    lp_free(d->fresh.items);
    lp_free(d);
}

lp_engine *lp_dial_engine(lp_program *program)
{
    static const lp_engine_ops ops = {start, advance, release};
    dial *d = lp_alloc(1, sizeof *d);
    if (d)
        d->engine = (lp_engine){&ops, program};
    return d ? &d->engine : NULL;
}
