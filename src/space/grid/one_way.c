#include "space/grid/one_way.h"

#include "space/grid/edges.h"

enum { MOST_STATES = 256, MOST_CELLS = 1 << 24, ORDERS = 8 };

/* A square's line, and its place in that line, in the order of the pass. */
typedef struct rank {
    int64_t line, place;
} rank;

typedef struct reading_order {
    bool is_by_columns, reverses_lines, reverses_places;
} reading_order;

/* The places of a line on which walks wait, from `first` to just before `end`. */
typedef struct extent {
    int64_t first, end;
} extent;

typedef struct pass {
    lp_space *space;
    const lp_program *program;
    lp_walk_count *walks;
    reading_order order;
    rank size;
    size_t states;
    int64_t depth; /* of the ring of lines; a power of two */
    size_t *slots; /* by line of the ring, place and state: a count's slot plus one, or 0 */
    extent *extents;
    LP_LIST(rank) starts; /* that are still ahead, the nearest last */
} pass;

/* ---- The order ---- */

static rank rank_of_offset(reading_order order, leaper_offset offset)
{
    const int64_t line = order.is_by_columns ? offset.col : offset.row;
    const int64_t place = order.is_by_columns ? offset.row : offset.col;
    return (rank){order.reverses_lines ? -line : line, order.reverses_places ? -place : place};
}

/* Turns rows and columns, as lines and places, into a rank, and a rank back into them. */
static rank reflected(const pass *p, rank at)
{
    return (rank){p->order.reverses_lines ? p->size.line - 1 - at.line : at.line,
                  p->order.reverses_places ? p->size.place - 1 - at.place : at.place};
}

static lp_point point_at(const pass *p, rank at)
{
    at = reflected(p, at);
    return lp_point_at(p->order.is_by_columns ? (leaper_square){at.place, at.line}
                                              : (leaper_square){at.line, at.place});
}

/* The most lines that a step crosses, or -1 if one does not lead on in this order. Within a square,
 * states are taken by their numbers. */
static int64_t lines_crossed(const lp_program *program, reading_order order)
{
    int64_t most = 0;
    for (size_t number = 0; number < program->states.count; number++) {
        const lp_state *state = &program->states.items[number];
        for (const lp_step *step = state->steps; step < state->steps + state->step_count; step++) {
            const rank ahead = rank_of_offset(order, step->offset);
            const int64_t onward = ahead.line    ? ahead.line
                                   : ahead.place ? ahead.place
                                                 : (int64_t)step->to - (int64_t)number;
            if (onward <= 0)
                return -1;
            most = lp_max(most, ahead.line);
        }
    }
    return most;
}

static bool choose_order(pass *p)
{
    const lp_strips *strips = &p->program->field->strips;
    for (uint32_t i = 0; i < ORDERS; i++) {
        p->order = (reading_order){i & 4, i & 2, i & 1};
        p->size = p->order.is_by_columns ? (rank){strips->cols, strips->rows}
                                         : (rank){strips->rows, strips->cols};
        const int64_t most = lines_crossed(p->program, p->order);
        p->depth = INT64_C(1) << lp_bit_length((uint64_t)lp_max(most, 1));
        if (most >= 0 && p->depth * p->size.place * (int64_t)p->states <= MOST_CELLS)
            return true;
    }
    return false;
}

/* ---- The pass ---- */

static size_t *slots_at(const pass *p, rank at)
{
    return p->slots + (size_t)((at.line & (p->depth - 1)) * p->size.place + at.place) * p->states;
}

/* Finds or makes the count of a state on a square. */
static inline bool slot_for(const pass *p, rank at, uint32_t state, size_t *slot)
{
    size_t *known = slots_at(p, at) + state;
    if (*known) {
        *slot = *known - 1;
        return true;
    }
    extent *waiting = &p->extents[at.line & (p->depth - 1)];
    waiting->first = waiting->end ? lp_min(waiting->first, at.place) : at.place;
    waiting->end = lp_max(waiting->end, at.place + 1);
    if (!lp_bigcount_new(p->walks->counts, 0, slot))
        return false;
    *known = *slot + 1;
    return true;
}

static bool pass_on(const pass *p, rank at, lp_node node, size_t slot)
{
    const lp_state *state = &p->program->states.items[lp_node_state(node)];
    lp_walk_count *walks = p->walks;
    for (const lp_step *step = state->steps; step < state->steps + state->step_count; step++) {
        const rank ahead = rank_of_offset(p->order, step->offset);
        lp_spot to = 0;
        size_t sum = 0;
        if (!lp_take_step(&p->program->field->strips, step, lp_node_spot(node), &to))
            continue;
        if (!slot_for(p, (rank){at.line + ahead.line, at.place + ahead.place}, step->to, &sum) ||
            !lp_bigcount_add(walks->counts, sum, slot))
            return false;
    }
    return true;
}

static bool visit(const pass *p, rank at)
{
    lp_walk_count *walks = p->walks;
    size_t *slots = slots_at(p, at);
    const lp_point point = point_at(p, at);
    const lp_spot spot = lp_spot_of(&p->program->field->strips, point);
    const bool is_target = lp_set_has(&p->space->query->targets, lp_square_at(point));
    for (uint32_t state = 0; state < p->states; state++) {
        if (slots[state] == 0)
            continue;
        const size_t slot = slots[state] - 1;
        const lp_vertex vertex = {lp_node_of(state, spot)};
        const bool is_end =
            is_target && lp_is_resting(p->program, state) && lp_space_is_goal(p->space, vertex);
        if (is_end &&
            (!LP_PUSH(&walks->ends, vertex) || !lp_bigcount_add(walks->counts, walks->total, slot)))
            return false;
        slots[state] = 0;
        if (!pass_on(p, at, vertex.id, slot) || !lp_bigcount_drop(walks->counts, slot))
            return false;
    }
    return true;
}

/* Adds one walk for each start on the line. */
static bool seed_line(pass *p, int64_t line)
{
    const lp_states *states = lp_start_states(p->space);
    lp_bigcounts *counts = p->walks->counts;
    size_t one = 0;
    if (!lp_bigcount_new(counts, 1, &one))
        return false;
    for (; p->starts.count && p->starts.items[p->starts.count - 1].line == line; p->starts.count--)
        for (size_t i = 0, sum = 0; i < states->list.count; i++)
            if (!slot_for(p, p->starts.items[p->starts.count - 1], states->list.items[i], &sum) ||
                !lp_bigcount_add(counts, sum, one))
                return false;
    return lp_bigcount_drop(counts, one);
}

static int by_falling_line(const void *first, const void *second)
{
    const rank *a = first;
    const rank *b = second;
    return (a->line < b->line) - (a->line > b->line);
}

static bool list_starts(pass *p)
{
    for (lp_set_cursor at = {.set = &p->space->query->starts}; lp_set_next(&at);) {
        const rank start = p->order.is_by_columns ? (rank){at.square.col, at.square.row}
                                                  : (rank){at.square.row, at.square.col};
        if (!LP_PUSH(&p->starts, reflected(p, start)))
            return false;
    }
    lp_sort(p->starts.items, p->starts.count, sizeof *p->starts.items, by_falling_line);
    return true;
}

static leaper_status run_pass(pass *p, leaper_error *error)
{
    lp_progress *progress = &p->space->context->progress;
    p->slots = lp_alloc((uint64_t)(p->depth * p->size.place) * p->states, sizeof *p->slots);
    p->extents = lp_alloc((uint64_t)p->depth, sizeof *p->extents);
    LP_TRY(lp_allocated(p->slots && p->extents && list_starts(p), error));
    progress->total = (uint64_t)p->size.line;
    for (int64_t line = 0; line < p->size.line; line++) {
        extent *waiting = &p->extents[line & (p->depth - 1)];
        progress->done = (uint64_t)line;
        LP_TRY(lp_allocated(seed_line(p, line), error));
        for (int64_t place = waiting->first; place < waiting->end; place++) {
            LP_TRY(lp_allocated(visit(p, (rank){line, place}), error));
            LP_TRY(lp_progress_tick(progress, p->walks->counts->width, error));
        }
        *waiting = (extent){0};
    }
    return LEAPER_OK;
}

leaper_status lp_grid_count_one_way(lp_space *space, lp_walk_count *walks, leaper_error *error)
{
    lp_driver *driver = &((lp_grid *)space)->driver;
    lp_edge_kind kind = LP_MOVES;
    LP_TRY(lp_grid_best_edges(space, &kind, error));
    if (kind != LP_STEPS || !lp_is_lattice(&driver->field.strips) ||
        driver->piece->states > MOST_STATES || driver->piece->teleports)
        return LEAPER_OK;
    const lp_mover *mover = lp_driver_mover(driver, LP_FORWARD);
    LP_TRY(lp_allocated(mover, error));
    for (uint32_t state = 0; state < driver->piece->states; state++)
        LP_TRY(lp_allocated(lp_program_expand(mover->program, state), error));
    pass p = {.space = space,
              .program = mover->program,
              .walks = walks,
              .states = mover->program->states.count};
    walks->is_counted = choose_order(&p);
    const leaper_status status = walks->is_counted ? run_pass(&p, error) : LEAPER_OK;
    lp_free(p.slots);
    lp_free(p.extents);
    lp_free(p.starts.items);
    return status;
}
