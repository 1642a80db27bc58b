/* A level of the tile search. A stage's visited squares last for the whole search, so a line
 * crosses each square once. The stages of the frontier's states are completed in their order, each
 * until its loop wakes no more tiles, and then the resting states take their new squares together.
 */
#include "engine/tiles/plan.h"
#include "engine/tiles/state.h"

static bool plan_steps(lp_tiles *t, lp_state_planes *origin, uint32_t number)
{
    const lp_program *program = t->engine.program;
    const lp_state *state = &program->states.items[number];
    for (size_t i = state->step_count; i-- > 0;) {
        lp_state_planes *into = t->by_state.items[state->steps[i].to];
        if (!lp_plan_step(program->field, &state->steps[i], t->by_state.items[number], into) ||
            (lp_is_resting(program, into->state) && !lp_planes_list_add(&origin->successors, into)))
            return false;
    }
    return true;
}

static bool plan(lp_tiles *t, lp_state_planes *planes)
{
    if (planes->is_planned)
        return true;
    if (!lp_make_ready(t, planes) || !lp_bitset_prepare(&t->woken, lp_tile_count(&t->strips)) ||
        !plan_steps(t, planes, planes->state))
        return false;
    const lp_state *state = &t->engine.program->states.items[planes->state];
    for (uint32_t i = 0; i < state->stage_count; i++)
        if (!plan_steps(t, planes, state->first_stage + i))
            return false;
    planes->is_planned = true;
    return true;
}

/* ---- Boards that wrap ---- */

static bool is_near_edge(int32_t first, int32_t size, int32_t halo)
{
    return halo && (first < halo || first + LP_TILE_SIDE > size - halo);
}

static bool copy_square(lp_tiles *t, lp_state_planes *planes, lp_point point)
{
    lp_spot copies[LP_MOST_COPIES];
    for (size_t i = lp_halo_copies(&t->strips, point, copies); i-- > 0;) {
        (void)lp_visited_add(&planes->visited, copies[i]);
        if (!lp_tile_list_add(&t->copies, copies[i]))
            return false;
    }
    return true;
}

/* Copies a state's new squares into its halo, from where they step onto the other side. */
static bool copy_to_halo(lp_tiles *t, lp_state_planes *planes)
{
    const lp_strips *strips = &t->strips;
    t->copies.tiles.count = 0;
    for (size_t i = 0; i < planes->newest.tiles.count; i++) {
        const lp_point corner =
            lp_spot_point(strips, (lp_spot)planes->newest.tiles.items[i] * LP_TILE_SQUARES);
        if (!is_near_edge(corner.row % strips->layer_rows, strips->layer_rows, strips->halo.row) &&
            !is_near_edge(corner.col, strips->cols, strips->halo.col))
            continue;
        uint64_t spots[LP_TILE_SQUARES];
        const uint64_t *end = lp_list_tile(&planes->newest.squares.items[i], 0, spots);
        for (const uint64_t *spot = spots; spot < end; spot++)
            if (!copy_square(t, planes,
                             (lp_point){corner.row + (int32_t)(*spot / LP_TILE_SIDE),
                                        corner.col + (int32_t)(*spot % LP_TILE_SIDE)}))
                return false;
    }
    return true;
}

/* ---- A level ---- */

static void wake_dependents(const lp_state_planes *planes, const lp_bitset *tiles)
{
    for (size_t k = 0; k < planes->dependents.count; k++) {
        lp_bitset awake = planes->dependents.items[k]->awake;
        for (size_t i = 0; i < tiles->used_count; i++)
            lp_bitset_add_word(&awake, (size_t)tiles->used[i], tiles->words[tiles->used[i]]);
        planes->dependents.items[k]->awake = awake;
    }
}

static void spill(const lp_tiles *t, const lp_state_planes *planes, const lp_spills *spills,
                  lp_bitset *awake)
{
    t->kernel->wake(&planes->newest, spills, awake);
    if (t->copies.tiles.count)
        t->kernel->wake(&t->copies, spills, awake);
}

/* All dependents are woken alike, which costs less than telling them apart would save. */
static bool wake(lp_tiles *t, lp_state_planes *planes)
{
    if (t->strips.wrap && !copy_to_halo(t, planes))
        return false;
    if (planes->loop)
        spill(t, planes, &planes->loop->spills, &planes->awake);
    if (planes->dependents.count == 1) {
        spill(t, planes, &planes->spills, &planes->dependents.items[0]->awake);
        return true;
    }
    spill(t, planes, &planes->spills, &t->woken);
    wake_dependents(planes, &t->woken);
    lp_bitset_clear(&t->woken);
    return true;
}

/* Replaces the state's tiles by its tiles that are awake and live. */
static bool list_awake(lp_state_planes *planes)
{
    const lp_bitset awake = planes->awake;
    lp_bitset used = planes->visited.tiles;
    lp_tile_list *list = &planes->newest;
    size_t count = 0;
    for (size_t i = 0; i < awake.used_count; i++) {
        const size_t word = (size_t)awake.used[i];
        uint64_t bits = awake.words[word] & planes->live[word];
        if (!LP_RESERVE(&list->tiles, count + 64 + LP_BATCH))
            return false;
        awake.words[word] = 0;
        lp_bitset_add_word(&used, word, bits);
        while (bits)
            list->tiles.items[count++] = (uint32_t)(word * 64 + lp_take_bit(&bits));
    }
    planes->awake.used_count = 0;
    planes->visited.tiles = used;
    list->tiles.count = count;
    return true;
}

static void drop_out_of_bounds(const lp_tiles *t, lp_run *run, lp_tile_list *list)
{
    const lp_strips strips = t->strips;
    const lp_heuristic aim = *run->aim;
    const int64_t left = (run->horizon - t->level) * (1 << LP_SLOPE_BITS);
    uint32_t *tiles = list->tiles.items;
    size_t kept = 0;
    const size_t count = list->tiles.count;
    for (size_t i = 0; i < count && !aim.strips; i++) {
        const lp_point corner = lp_plane_place(&strips, (lp_spot)tiles[i] * LP_TILE_SQUARES);
        tiles[kept] = tiles[i];
        kept += lp_lattice_bound(&aim, corner) <= left;
    }
    for (size_t i = 0; i < count && aim.strips; i++) {
        const lp_point corner = lp_spot_point(&strips, (lp_spot)tiles[i] * LP_TILE_SQUARES);
        tiles[kept] = tiles[i];
        kept += lp_slope_bound(run->aim, corner) <= left;
    }
    run->has_skipped |= kept < list->tiles.count;
    list->tiles.count = kept;
}

static bool pull(lp_tiles *t, lp_run *run, lp_state_planes *planes)
{
    lp_tile_list *list = &planes->newest;
    if (!list_awake(planes))
        return false;
    if (run->horizon != INT64_MAX)
        drop_out_of_bounds(t, run, list);
    size_t count = list->tiles.count;
    for (; count % LP_BATCH != 0; count++)
        list->tiles.items[count] = list->tiles.items[0];
    if (!LP_RESERVE(&list->squares, count))
        return false;
    t->kernel->pull(planes, t->strips.height);
    return true;
}

/* The stage behind a hop's screen, which counts against the same limit; else NULL. */
static lp_state_planes *stage_behind(const lp_tiles *t, const lp_state_planes *stage)
{
    const lp_state *state = &t->engine.program->states.items[stage->state];
    for (size_t i = 0; i < state->step_count; i++)
        if (state->steps[i].stays_in_line && state->steps[i].to != stage->state)
            return t->by_state.items[state->steps[i].to];
    return NULL;
}

/* A round takes a line at most one tile farther, and a hop's two stages share their limit. A long
 * way to a screen matters only if the hop then gets somewhere new. */
static bool complete_stage(lp_tiles *t, lp_run *run, lp_state_planes *stage)
{
    const int64_t limit = t->engine.program->states.items[stage->state].limit;
    const bool seeks_screen = limit != LEAPER_UNLIMITED && stage_behind(t, stage);
    bool is_long = t->was_far_from_screen;
    for (int64_t round = 1; stage->awake.used_count; round++) {
        is_long |= 2 * (round * LP_TILE_SIDE + 1) >= limit;
        if (stage->loop)
            wake_dependents(stage, &stage->awake);
        if (!pull(t, run, stage))
            return false;
        t->kernel->commit(stage);
        t->has_overrun |= is_long && !seeks_screen && stage->newest.width > 0;
        if (!wake(t, stage))
            return false;
    }
    t->was_far_from_screen = is_long && seeks_screen;
    return true;
}

/* The stages of a line each take one step at once. A step may stay in its tile. */
static bool step_together(lp_tiles *t, lp_run *run, lp_state_planes *const *line, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (line[i]->loop)
            wake_dependents(line[i], &line[i]->awake);
        if (!pull(t, run, line[i]))
            return false;
    }
    for (size_t i = 0; i < count; i++) {
        t->kernel->commit(line[i]);
        for (size_t k = 0; line[i]->loop && k < line[i]->newest.tiles.count; k++)
            (void)lp_bitset_add(&line[i]->awake, line[i]->newest.tiles.items[k]);
        if (!wake(t, line[i]))
            return false;
    }
    return true;
}

/* A line whose limit binds goes one step a round. A ride of this level may have more steps left on
 * a square than an earlier one had, so the line's visited squares last for one level only. */
static bool count_line(lp_tiles *t, lp_run *run, lp_state_planes *const *line, size_t count)
{
    const int64_t limit = t->engine.program->states.items[line[0]->state].limit;
    for (size_t i = 0; i < count; i++) {
        lp_free(line[i]->runs); /* the other mode makes them again if it needs them */
        line[i]->runs = NULL;
        lp_state_planes_clear(line[i], &t->strips);
        line[i]->pace = LP_ENTER_AND_STEP;
    }
    for (int64_t steps = 0;
         steps <= limit && (line[0]->awake.used_count || line[count - 1]->awake.used_count);
         steps++) {
        if (!step_together(t, run, line, count))
            return false;
        line[0]->pace = LP_STEP;
        t->counted_tiles += line[0]->newest.tiles.count;
    }
    for (size_t i = 0; i < count; i++)
        wake_dependents(line[i], &line[i]->awake);
    for (size_t i = 0; i < count; i++)
        lp_bitset_clear(&line[i]->awake);
    return true;
}

static bool pass_stage(lp_tiles *t, lp_run *run, lp_state_planes *stage)
{
    if (!t->counts_steps || t->engine.program->states.items[stage->state].limit == LEAPER_UNLIMITED)
        return complete_stage(t, run, stage);
    lp_state_planes *const line[] = {stage, stage_behind(t, stage)};
    return stage->awake.used_count == 0 || count_line(t, run, line, line[1] ? 2 : 1);
}

/* Carries a resting state's frontier through its stages, up to the last step of each move. */
static bool carry_frontier(lp_tiles *t, lp_run *run, lp_state_planes *planes)
{
    if (!plan(t, planes) || !wake(t, planes))
        return false;
    planes->newest.tiles.count = 0;
    const lp_state *state = &t->engine.program->states.items[planes->state];
    for (uint32_t i = 0; i < state->stage_count; i++)
        if (!pass_stage(t, run, t->by_state.items[state->first_stage + i]))
            return false;
    for (size_t i = 0; i < planes->successors.count; i++) {
        lp_state_planes *successor = planes->successors.items[i];
        if (!successor->is_listed && !LP_PUSH(&t->next, successor))
            return false;
        successor->is_listed = true;
    }
    return true;
}

bool lp_advance_dense(lp_tiles *t, lp_run *run)
{
    t->level++;
    t->next.count = 0;
    for (size_t i = 0; i < t->active.count; i++)
        if (!carry_frontier(t, run, t->active.items[i]))
            return false;
    for (size_t i = 0; i < t->next.count; i++)
        if (!pull(t, run, t->next.items[i]))
            return false;
    t->active.count = 0;
    for (size_t i = 0; i < t->next.count; i++) {
        lp_state_planes *planes = t->next.items[i];
        planes->is_listed = false;
        t->kernel->commit(planes);
        if (planes->newest.width && !LP_PUSH(&t->active, planes))
            return false;
    }
    return lp_review_dense(t, run);
}

static bool collect_ends(lp_run *run, const lp_state_planes *planes, size_t item)
{
    lp_nodes *ends = &run->result->ends;
    const lp_spot first = (lp_spot)planes->newest.tiles.items[item] * LP_TILE_SQUARES;
    const lp_point corner = lp_spot_point(run->strips, first);
    const leaper_set *targets = lp_targets_in(run->problem, planes->state);
    lp_tile hit = planes->newest.squares.items[item];
    for (int32_t row = 0; row < LP_TILE_SIDE; row++) {
        const lp_chunk squares = {corner.row + row, corner.col - corner.col % 64,
                                  (uint64_t)hit.rows[row] << corner.col % 64};
        if (squares.bits)
            hit.rows[row] = (uint16_t)(lp_set_share(targets, squares) >> corner.col % 64);
    }
    if (!LP_RESERVE(ends, ends->count + LP_TILE_SQUARES))
        return false;
    ends->count =
        (size_t)(lp_list_tile(&hit, lp_node_of(planes->state, first), ends->items + ends->count) -
                 ends->items);
    return true;
}

static bool find_ends(lp_run *run, const lp_state_planes *planes)
{
    const lp_bitset target_tiles = *run->target_tiles;
    const lp_tile_list list = planes->newest;
    for (size_t i = 0; i < list.tiles.count; i++)
        if (lp_bitset_has(&target_tiles, list.tiles.items[i]) &&
            (run->problem->wants_all_ends || !run->result->ends.count) &&
            !collect_ends(run, planes, i))
            return false;
    return true;
}

bool lp_review_dense(lp_tiles *t, lp_run *run)
{
    lp_observer *observer = run->observer;
    t->width = 0;
    for (size_t i = 0; i < t->active.count; i++) {
        const lp_state_planes *planes = t->active.items[i];
        const bool may_end = run->target_tiles && run->problem->target_states->has[planes->state];
        t->width += planes->newest.width;
        if ((observer &&
             !observer->see_tiles(observer, planes->state, &planes->newest, t->level)) ||
            (may_end && !find_ends(run, planes)))
            return false;
    }
    return true;
}
