/* The stages of a move are taken in turn, each from all the nodes at which it is entered. A line
 * ends at another entry of its own stage that is no dearer, since the line from there covers all
 * that it would. So a stage passes each square about once, and a chain of rides costs the sum of
 * its parts, not their product. */
#include "model/moves.h"

#include "model/host_moves.h"

#define NOTHING_SOUGHT UINT64_MAX

static bool is_too_steep(const lp_mover *mover, const lp_entry *end)
{
    const lp_field *field = mover->program->field;
    const lp_point ends[] = {
        lp_spot_point(&field->strips, lp_node_spot(mover->entries.items[0].node)),
        lp_spot_point(&field->strips, lp_node_spot(end->node))};
    const bool is_backward = mover->program->variant.is_backward;
    return !lp_can_climb(field->board, end->step->climber, ends[is_backward], ends[!is_backward]);
}

static bool land(lp_mover *mover, const lp_entry *end)
{
    const bool stays = end->came_from == 0 && lp_offset_size(end->step->offset) == 0;
    if (!stays && lp_node_spot(end->node) == lp_node_spot(mover->entries.items[0].node))
        return true;
    if (end->step->climber && is_too_steep(mover, end))
        return true;
    if (end->node == mover->sought && (!mover->found.step || end->cost < mover->found.cost))
        mover->found = *end;
    return LP_PUSH(&mover->landings, (lp_landing){end->node, end->cost});
}

/* Only after a line can two ways meet, and only a line's own start stands for all ways there. */
static bool may_meet(const lp_mover *mover, const lp_entry *entry)
{
    return mover->program->has_two_lines && entry->came_from != 0 && entry->in_line == 0;
}

static bool enter(lp_mover *mover, const lp_entry *entry)
{
    if (lp_is_resting(mover->program, lp_node_state(entry->node)))
        return land(mover, entry);
    if (!may_meet(mover, entry))
        return LP_PUSH(&mover->entries, *entry);
    const size_t known = (size_t)lp_hash_map_get(&mover->entered, entry->node);
    if (known && entry->cost < mover->entries.items[known - 1].cost)
        mover->entries.items[known - 1] = *entry;
    return known || (LP_PUSH(&mover->entries, *entry) &&
                     lp_hash_map_set(&mover->entered, entry->node, mover->entries.count));
}

static bool is_taken_over(const lp_mover *mover, lp_node node, lp_cost cost)
{
    const size_t rival = (size_t)lp_hash_map_get(&mover->entered, node);
    return rival && mover->entries.items[rival - 1].cost <= cost;
}

/* Rides from one entry, and takes every other step from each square on the way. */
static bool follow(lp_mover *mover, size_t index)
{
    const lp_strips *strips = &mover->program->field->strips;
    const lp_entry entry = mover->entries.items[index];
    const uint32_t number = lp_node_state(entry.node);
    const lp_state *state = &mover->program->states.items[number];
    const lp_step *end = state->loop ? state->loop : state->steps + state->step_count;
    lp_spot at = lp_node_spot(entry.node);
    const lp_terrain *terrain = &mover->program->field->terrain;
    lp_cost cost = entry.cost;
    for (int64_t in_line = entry.in_line;; in_line++) {
        lp_spot to = 0;
        for (const lp_step *step = state->steps; step < end; step++)
            if ((!step->stays_in_line || in_line < state->limit) &&
                lp_take_step(strips, step, at, &to) &&
                !enter(mover, &(lp_entry){lp_node_of(step->to, to),
                                          lp_add_costs(cost, lp_step_cost(terrain, step, at, to)),
                                          index, step->stays_in_line ? in_line + 1 : 0, step, at}))
                return false;
        if (!state->loop || in_line >= state->limit || !lp_take_step(strips, state->loop, at, &to))
            return true;
        cost = lp_add_costs(cost, lp_step_cost(terrain, state->loop, at, to));
        at = to;
        if (at == lp_node_spot(entry.node) || is_taken_over(mover, lp_node_of(number, at), cost))
            return true;
    }
}

/* Takes a hub's steps from one of its squares. */
static bool leave_hub(lp_mover *mover, size_t index, lp_spot at)
{
    const lp_field *field = mover->program->field;
    const lp_entry entry = mover->entries.items[index];
    const lp_state *state = &mover->program->states.items[lp_node_state(entry.node)];
    lp_spot to = 0;
    for (const lp_step *step = state->steps; step < state->steps + state->step_count; step++)
        if (lp_take_step(&field->strips, step, at, &to) &&
            !land(mover,
                  &(lp_entry){lp_node_of(step->to, to),
                              lp_add_costs(entry.cost, lp_step_cost(&field->terrain, step, at, to)),
                              index, 0, step, lp_node_spot(entry.node)}))
            return false;
    return true;
}

static bool teleport(lp_mover *mover, size_t index)
{
    const lp_field *field = mover->program->field;
    const lp_entry entry = mover->entries.items[index];
    const uint32_t label = lp_field_floor(field, lp_node_point(&field->strips, entry.node));
    /* While a guard is asked, the square of its prey shows another label than the board has. */
    const lp_spot prey = field->label ? lp_spot_of(&field->strips, field->relabelled) : 0;
    bool is_useful = true;
    if (mover->spent && !lp_offer_hub(&mover->hubs, lp_node_of(lp_node_state(entry.node), label),
                                      lp_add_costs(*mover->spent, entry.cost), &is_useful))
        return false;
    if (!is_useful)
        return true;
    const lp_spots *squares = lp_hub_squares(&mover->hubs, field, label);
    for (size_t i = 0; squares && i < squares->count; i++)
        if (squares->items[i] != prey && !leave_hub(mover, index, squares->items[i]))
            return false;
    return squares && (!prey || lp_field_floor(field, field->relabelled) != label ||
                       leave_hub(mover, index, prey));
}

static bool interpret(lp_mover *mover, lp_node from, lp_node sought)
{
    mover->entries.count = 0;
    mover->sought = sought;
    mover->found.step = NULL;
    lp_hash_map_clear(&mover->entered);
    if (!lp_program_expand(mover->program, lp_node_state(from)) ||
        !LP_PUSH(&mover->entries, (lp_entry){.node = from}))
        return false;
    for (size_t i = 0; i < mover->entries.count; i++) {
        const bool is_hub =
            mover->program->states.items[lp_node_state(mover->entries.items[i].node)].is_hub;
        if (is_hub && mover->skips_teleports)
            continue;
        if (!(is_hub ? teleport : follow)(mover, i))
            return false;
    }
    return true;
}

leaper_status lp_moves_from(lp_mover *mover, lp_node node, leaper_error *error)
{
    const lp_program *program = mover->program;
    mover->landings.count = 0;
    if (!program->piece->has_callback)
        return lp_allocated(interpret(mover, node, NOTHING_SOUGHT), error);
    if (program->variant.is_backward)
        return lp_allocated(lp_recall_moves(mover->log, node, &mover->landings), error);
    return lp_ask_plugin(program, node, &mover->landings, error);
}

static int compare_landings(const void *first, const void *second)
{
    const lp_landing *a = first;
    const lp_landing *b = second;
    return a->node != b->node ? (a->node > b->node) - (a->node < b->node)
                              : (a->cost > b->cost) - (a->cost < b->cost);
}

void lp_keep_distinct(lp_landings *landings)
{
    size_t kept = 0;
    lp_sort(landings->items, landings->count, sizeof *landings->items, compare_landings);
    for (size_t i = 0; i < landings->count; i++)
        if (kept == 0 || landings->items[kept - 1].node != landings->items[i].node)
            landings->items[kept++] = landings->items[i];
    landings->count = kept;
}

/* Adds a step's blocking squares, and where it ends unless that is the move's end. */
static bool trace_step(const lp_program *program, const lp_step *step, lp_spot from,
                       lp_squares *legs)
{
    const lp_strips *strips = &program->field->strips;
    for (const lp_test *test = step->tests; test < step->tests + step->test_count; test++)
        if (test->is_leg &&
            !LP_PUSH(legs, lp_square_at(lp_spot_point(
                               strips, lp_folded(strips, lp_spot_ahead(&test->ahead, from))))))
            return false;
    return lp_is_resting(program, step->to) || lp_offset_size(step->offset) == 0 ||
           LP_PUSH(legs, lp_square_at(lp_spot_point(strips, lp_step_end(strips, step, from))));
}

/* It recurses no deeper than a move has stages. */
static bool trace_entry(const lp_mover *mover, const lp_entry *entry, lp_squares *legs)
{
    if (!entry->step)
        return true;
    const lp_program *program = mover->program;
    const lp_entry *before = &mover->entries.items[entry->came_from];
    const lp_step *loop = program->states.items[lp_node_state(before->node)].loop;
    if (!trace_entry(mover, before, legs))
        return false;
    for (lp_spot at = lp_node_spot(before->node); at != entry->left;
         at = lp_step_end(&program->field->strips, loop, at))
        if (!trace_step(program, loop, at, legs))
            return false;
    return trace_step(program, entry->step, entry->left, legs);
}

bool lp_trace_move(lp_mover *mover, lp_node from, lp_node to, lp_squares *legs, bool *teleports)
{
    mover->landings.count = 0;
    if (mover->program->piece->has_callback)
        return true;
    if (!interpret(mover, from, to))
        return false;
    const lp_node last_stage = mover->entries.items[mover->found.came_from].node;
    *teleports = mover->program->states.items[lp_node_state(last_stage)].is_hub;
    return trace_entry(mover, &mover->found, legs);
}

void lp_mover_release(lp_mover *mover)
{
    lp_hubs_release(&mover->hubs);
    lp_free(mover->landings.items);
    lp_free(mover->entries.items);
    lp_hash_map_release(&mover->entered);
    *mover = (lp_mover){0};
}

void lp_mover_free_program(lp_mover *mover)
{
    lp_program_free(mover->program);
    lp_mover_release(mover);
}
