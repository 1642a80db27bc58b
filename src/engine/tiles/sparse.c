/* The tile engine's other gait: square by square, on the same planes. It wins where the frontier
 * is so thin, as in a corridor, that a tile would hold only a square or two of it. It is also the
 * only one that can count the steps of a line. */
#include "engine/tiles/state.h"

/* It also hands back when its queue is so long, so that it stays in the cache. */
enum { MOST_SPENT = 1024 };

typedef struct walker {
    const lp_strips *strips;
    const lp_program *program;
    lp_layer *const *layers;
    lp_nodes *queue;
} walker;

static inline void mark(lp_layer *layer, lp_spot spot)
{
    lp_plane_add(layer->marks.plane, spot);
    (void)lp_bitset_add(&layer->marks.tiles, lp_tile_at(spot));
}

static bool ride(const walker *w, lp_layer *layer, lp_spot at, int64_t left);

/* `left` is how many more steps may stay in the line that this one is taken from. */
static inline bool take(const walker *w, const lp_step *step, lp_spot from, int64_t left)
{
    const lp_spot to = lp_step_end(w->strips, step, from);
    if (!lp_plane_has(step->ends_on, to))
        return true;
    lp_layer *layer = w->layers[step->to];
    if (!lp_is_resting(w->program, step->to))
        return !lp_step_passes(w->strips, step, from) ||
               ride(w, layer, to,
                    step->stays_in_line ? left - 1 : w->program->states.items[step->to].limit);
    if (lp_plane_has(layer->marks.plane, to) || !lp_step_passes(w->strips, step, from))
        return true;
    mark(layer, to);
    return LP_PUSH(w->queue, lp_node_of(step->to, to));
}

static lp_spot run_on(const walker *w, const lp_step *loop, lp_spot from, int64_t steps)
{
    const lp_point point = lp_spot_point(w->strips, from);
    return lp_wrapped_spot(w->strips, point.row + steps * loop->offset.row,
                           point.col + steps * loop->offset.col);
}

/* Takes the loop once, or over a whole run that is marked already. Runs are joined as they are
 * met, like the paths of a union-find. Returns the number of steps, or 0 if the loop is blocked. */
static int64_t loop_on(const walker *w, const lp_layer *layer, const lp_step *loop, lp_spot *at)
{
    uint16_t *run = layer->runs ? &layer->runs[*at] : NULL;
    if (!run || *run == 0) {
        const bool is_open = lp_take_step(w->strips, loop, *at, at);
        if (run)
            *run = is_open;
        return is_open;
    }
    const int64_t steps = *run;
    *at = run_on(w, loop, *at, steps);
    if (steps + layer->runs[*at] <= UINT16_MAX)
        *run = (uint16_t)(steps + layer->runs[*at]);
    return steps;
}

/* Goes along a stage from one square. What is marked has been left by every other step already. But
 * this ride may have more steps left than that one had, so in a line with a limit it goes on. */
static bool ride(const walker *w, lp_layer *layer, lp_spot at, int64_t left)
{
    const lp_state *state = &w->program->states.items[layer->state];
    const lp_step *end = state->loop ? state->loop : state->steps + state->step_count;
    for (;;) {
        const bool is_new = !lp_plane_has(layer->marks.plane, at);
        if (!is_new && state->limit == LEAPER_UNLIMITED)
            return true;
        mark(layer, at);
        for (const lp_step *step = state->steps; step < end; step++)
            if ((step->stays_in_line ? left > 0 : is_new) && !take(w, step, at, left))
                return false;
        const int64_t steps = state->loop && left > 0 ? loop_on(w, layer, state->loop, &at) : 0;
        if (steps == 0 || steps > left)
            return true;
        left -= steps;
    }
}

static inline bool expand(lp_tiles *t, walker *w, lp_node node)
{
    const uint32_t number = lp_node_state(node);
    if (!w->layers[number]->is_ready) {
        if (!lp_make_ready(t, w->layers[number]))
            return false;
        w->layers = t->by_state.items;
    }
    const lp_state *state = &w->program->states.items[number];
    for (const lp_step *step = state->steps, *end = step + state->step_count; step < end; step++)
        if (!take(w, step, lp_node_spot(node), LEAPER_UNLIMITED))
            return false;
    return true;
}

static inline bool review(lp_run *run, const lp_node *nodes, size_t count, int64_t level)
{
    for (size_t i = 0; i < count; i++)
        if (lp_is_end(run, nodes[i]) && !LP_PUSH(&run->result->ends, nodes[i]))
            return false;
    return !run->observer || run->observer->see_nodes(run->observer, nodes, count, level);
}

/* The levels follow one another in the queue; the latest begins at `head`. */
leaper_status lp_advance_sparse(lp_tiles *t, lp_run *run, leaper_error *error)
{
    lp_nodes *queue = &t->nodes;
    walker w = {&t->strips, t->engine.program, t->by_state.items, queue};
    const int64_t limit = lp_min(run->problem->limit, run->horizon);
    size_t head = 0;
    do {
        for (const size_t end = queue->count; head < end;) {
            if (!expand(t, &w, queue->items[head++]))
                return LP_NO_MEMORY(error);
            if (head % MOST_SPENT == 0) /* one level can be most of the board */
                LP_TRY(lp_progress_tick(run->progress, MOST_SPENT, error));
        }
        if (!review(run, queue->items + head, queue->count - head, ++t->level))
            return LP_NO_MEMORY(error);
    } while (queue->count < MOST_SPENT && queue->count - head - 1 < t->dense_width - 1 &&
             t->level < limit && !run->result->ends.count);
    run->progress->done += head - (size_t)t->width;
    t->width = queue->count -= head;
    memmove(queue->items, queue->items + head, queue->count * sizeof *queue->items);
    return LEAPER_OK;
}
