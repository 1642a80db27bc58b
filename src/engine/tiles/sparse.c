/* The tile engine's other mode: square by square, on the same planes. It wins where the frontier
 * is so thin, as in a corridor, that a tile would hold only a square or two of it. */
#include "engine/tiles/state.h"

/* A run of small levels ends when its queue is so long, so that it stays in the cache. */
enum { LONGEST_QUEUE = 1024 };

static inline void visit(lp_state_planes *planes, lp_spot spot)
{
    lp_plane_add(planes->visited.plane, spot);
    (void)lp_bitset_add(&planes->visited.tiles, lp_tile_at(spot));
}

/* ---- Through the stages of a move ---- */

static bool ride(lp_tiles *t, lp_state_planes *planes, lp_spot at, int64_t left);

/* `left` is how many more steps may stay in the line that this one is taken from. */
static bool take(lp_tiles *t, const lp_step *step, lp_spot from, int64_t left)
{
    const lp_program *program = t->engine.program;
    lp_state_planes *planes = t->by_state.items[step->to];
    lp_spot to = 0;
    if (!lp_take_step(&t->strips, step, from, &to))
        return true;
    t->has_overrun |= left < 0 && !step->stays_in_line;
    if (!lp_is_resting(program, step->to))
        return ride(t, planes, to,
                    step->stays_in_line ? left - 1 : program->states.items[step->to].limit);
    if (lp_plane_has(planes->visited.plane, to))
        return true;
    visit(planes, to);
    return LP_PUSH(&t->nodes, lp_node_of(step->to, to));
}

/* Takes the loop once, or over a whole run that is visited already. Runs are joined as they are
 * met, like the paths of a union-find. Returns the number of steps, or 0 if the loop is blocked. */
static int64_t loop_on(const lp_strips *strips, const lp_state_planes *planes, const lp_step *loop,
                       lp_spot *at)
{
    uint16_t *run = planes->runs ? &planes->runs[*at] : NULL;
    if (!run || *run == 0) {
        const bool is_open = lp_take_step(strips, loop, *at, at);
        if (run)
            *run = is_open;
        return is_open;
    }
    const int64_t steps = *run;
    const lp_point point = lp_spot_point(strips, *at);
    *at = lp_spot_of(strips, lp_point_after(strips, point, loop->offset, steps));
    if (steps + planes->runs[*at] <= UINT16_MAX)
        *run = (uint16_t)(steps + planes->runs[*at]);
    return steps;
}

/* Goes along a stage from one square. What is visited has been left by every other step already.
 * But this ride may have more steps left than that one had, so in a line with a limit it goes on.
 */
static bool ride(lp_tiles *t, lp_state_planes *planes, lp_spot at, int64_t left)
{
    const lp_state *state = &t->engine.program->states.items[planes->state];
    const lp_step *end = state->loop ? state->loop : state->steps + state->step_count;
    const bool counts = t->counts_steps && state->limit != LEAPER_UNLIMITED;
    if (counts && !planes->runs &&
        !(planes->runs =
              lp_alloc(lp_tile_count(&t->strips), LP_TILE_SQUARES * sizeof *planes->runs)))
        return false;
    for (;;) {
        const bool may_go_on = left > 0 || !counts;
        const bool is_new = !lp_plane_has(planes->visited.plane, at);
        if (!is_new && !counts)
            return true;
        visit(planes, at);
        for (const lp_step *step = state->steps; step < end; step++)
            if ((step->stays_in_line ? may_go_on : is_new) && !take(t, step, at, left))
                return false;
        const int64_t steps =
            state->loop && may_go_on ? loop_on(&t->strips, planes, state->loop, &at) : 0;
        if (steps == 0 || (counts && steps > left))
            return true;
        left -= steps;
    }
}

/* ---- Levels ---- */

/* The levels follow one another in the queue. Both functions expand it from `*head` on, and leave
 * that where the latest level begins. */

static leaper_status take_level(lp_tiles *t, const lp_run *run, size_t *head, leaper_error *error)
{
    for (const size_t end = t->nodes.count; *head < end; ++*head) {
        const lp_node node = t->nodes.items[*head];
        LP_TRY(lp_allocated(lp_make_ready(t, t->by_state.items[lp_node_state(node)]), error));
        const lp_state *state = &t->engine.program->states.items[lp_node_state(node)];
        for (size_t i = 0; i < state->step_count; i++)
            LP_TRY(lp_allocated(take(t, &state->steps[i], lp_node_spot(node), LEAPER_UNLIMITED),
                                error));
        LP_TRY(lp_progress_tick(run->progress, 1, error)); /* one level can be most of the board */
    }
    t->level++;
    return LEAPER_OK;
}

static bool only_leaps(const lp_tiles *t)
{
    return t->engine.program->resting_states == 1 && !t->engine.program->has_stages &&
           !t->strips.wrap;
}

/* Adds the new squares that one square leaps to, and returns the end of them. */
static inline lp_node *leap_from(const lp_state *state, lp_state_planes *planes, lp_spot from,
                                 lp_node *out)
{
    const uint16_t *visited = planes->visited.plane;
    for (const lp_step *step = state->steps, *end = step + state->step_count; step < end; step++) {
        const lp_spot to = lp_spot_ahead(step->ahead, from);
        if (lp_plane_has(step->ends_on, to) && !lp_plane_has(visited, to) &&
            (step->test_count == 0 || lp_step_passes(step, from))) {
            visit(planes, to);
            *out++ = to;
        }
    }
    return out;
}

/* For a program that only leaps: up to so many levels, until one comes into a tile with a target.
 */
__attribute__((noinline)) static bool leap_levels(lp_tiles *t, const lp_bitset *target_tiles,
                                                  int64_t levels, size_t *head)
{
    const lp_state state = t->engine.program->states.items[0];
    lp_state_planes *planes = t->by_state.items[0];
    const size_t most = t->dense_width < LONGEST_QUEUE ? (size_t)t->dense_width - 1 : LONGEST_QUEUE;
    if (!LP_RESERVE(&t->nodes, LONGEST_QUEUE + (t->nodes.count + most) * state.step_count))
        return false;
    lp_node *next = t->nodes.items;
    lp_node *tail = next + t->nodes.count;
    const lp_node *const full = next + LONGEST_QUEUE;
    int64_t left = levels;
    for (bool goes_on = true; goes_on;) {
        for (const lp_node *end = tail; next < end; next++)
            tail = leap_from(&state, planes, *next, tail);
        goes_on = --left > 0 && tail < full && (size_t)(tail - next) - 1 < most;
        for (const lp_node *node = next; goes_on && target_tiles && node < tail; node++)
            goes_on = !lp_bitset_has(target_tiles, lp_tile_at(*node));
    }
    t->level += levels - left;
    t->nodes.count = (size_t)(tail - t->nodes.items);
    *head = (size_t)(next - t->nodes.items);
    return true;
}

static bool review(lp_run *run, const lp_nodes *level, int64_t cost)
{
    for (size_t i = 0; i < level->count; i++)
        if (lp_is_end(run, level->items[i]) && !LP_PUSH(&run->result->ends, level->items[i]))
            return false;
    return !run->observer ||
           run->observer->see_nodes(run->observer, level->items, level->count, cost);
}

leaper_status lp_advance_sparse(lp_tiles *t, lp_run *run, leaper_error *error)
{
    const int64_t levels = run->observer ? 1 : lp_min(run->problem->limit, run->horizon) - t->level;
    size_t head = 0;
    if (only_leaps(t) && t->nodes.count < LONGEST_QUEUE)
        LP_TRY(lp_allocated(lp_make_ready(t, t->by_state.items[0]) &&
                                leap_levels(t, run->target_tiles, levels, &head),
                            error));
    else
        LP_TRY(take_level(t, run, &head, error));
    run->progress->done += head - (size_t)t->width;
    t->width = t->nodes.count -= head;
    memmove(t->nodes.items, t->nodes.items + head, t->nodes.count * sizeof *t->nodes.items);
    LP_TRY(lp_allocated(review(run, &t->nodes, t->level), error));
    return lp_progress_tick(run->progress, head, error);
}
