#include "space/grid/hub_edges.h"

#include <assert.h>

/* A teleport from one resting state. Its two stages are numbered after all resting states. */
typedef struct teleport {
    lp_mover *mover;
    const lp_field *field;
    uint32_t origin;
    const lp_state *hub; /* NULL if the state has no teleport */
} teleport;

static teleport teleport_from(lp_mover *mover, uint32_t origin)
{
    const lp_state *states = mover->program->states.items;
    teleport t = {mover, mover->program->field, origin, NULL};
    for (uint32_t i = 0; i < states[origin].stage_count; i++)
        if (states[states[origin].first_stage + i].is_hub)
            t.hub = &states[states[origin].first_stage + i];
    return t;
}

static uint32_t label_at(const teleport *t, lp_spot spot)
{
    return lp_field_floor(t->field, lp_spot_point(&t->field->strips, spot));
}

/* The place of a square in its hub's list, which is in reading order. */
static size_t place_in(const lp_strips *strips, const lp_spots *squares, lp_spot spot)
{
    const lp_point sought = lp_spot_point(strips, spot);
    size_t low = 0;
    for (size_t high = squares->count - 1; low < high;) {
        const size_t middle = (low + high) / 2;
        const lp_point at = lp_spot_point(strips, squares->items[middle]);
        if (at.row < sought.row || (at.row == sought.row && at.col < sought.col))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Adds the step to the hub's next square, or to the one before. */
static bool ride_on(const teleport *t, lp_spot from, bool is_onward, lp_cost cost, lp_edges *edges)
{
    const lp_spots *squares = lp_hub_squares(&t->mover->hubs, t->field, label_at(t, from));
    if (!squares)
        return false;
    const size_t place = place_in(&t->field->strips, squares, from) + (is_onward ? 1 : SIZE_MAX);
    const uint32_t stage = t->mover->program->resting_states + 2 * t->origin + is_onward;
    return place >= squares->count ||
           LP_PUSH(edges, (lp_edge){{lp_node_of(stage, squares->items[place])}, cost});
}

static bool leave_hub(const teleport *t, lp_spot at, lp_edges *edges)
{
    lp_spot to = 0;
    assert(t->hub);
    for (const lp_step *step = t->hub->steps; step < t->hub->steps + t->hub->step_count; step++)
        if (lp_take_step(&t->field->strips, step, at, &to) &&
            !LP_PUSH(edges, (lp_edge){{lp_node_of(step->to, to)},
                                      lp_step_cost(&t->field->terrain, step, at, to)}))
            return false;
    return true;
}

/* What it costs to enter the hub from a square, or LP_TOO_DEAR if the piece cannot. */
static lp_cost entry_cost(const teleport *t, lp_spot from)
{
    const lp_state *states = t->mover->program->states.items;
    const lp_state *origin = &states[t->origin];
    lp_spot to = 0;
    for (const lp_step *step = origin->steps; step < origin->steps + origin->step_count; step++)
        if (&states[step->to] == t->hub && lp_take_step(&t->field->strips, step, from, &to))
            return lp_step_cost(&t->field->terrain, step, from, to);
    return LP_TOO_DEAR;
}

/* Whether a teleport makes the same move, and is no dearer. */
static bool is_teleport_too(const teleport *t, lp_spot from, lp_cost entry, lp_landing move)
{
    const lp_spot end = lp_node_spot(move.node);
    lp_spot to = 0;
    if (entry == LP_TOO_DEAR || end == from || label_at(t, end) != label_at(t, from))
        return false;
    for (const lp_step *step = t->hub->steps; step < t->hub->steps + t->hub->step_count; step++)
        if (step->to == lp_node_state(move.node) && lp_take_step(&t->field->strips, step, end, &to))
            return lp_add_costs(entry, lp_step_cost(&t->field->terrain, step, end, to)) <=
                   move.cost;
    return false;
}

static leaper_status leave_square(lp_mover *mover, lp_node node, lp_edges *edges,
                                  leaper_error *error)
{
    const lp_spot from = lp_node_spot(node);
    mover->skips_teleports = true;
    const leaper_status status = lp_moves_from(mover, node, error);
    mover->skips_teleports = false;
    LP_TRY(status);
    lp_keep_distinct(&mover->landings);
    const teleport t = teleport_from(mover, lp_node_state(node));
    const lp_cost entry = entry_cost(&t, from);
    for (size_t i = 0; i < mover->landings.count; i++) {
        const lp_landing move = mover->landings.items[i];
        if (!is_teleport_too(&t, from, entry, move))
            LP_TRY(lp_allocated(LP_PUSH(edges, (lp_edge){{move.node}, move.cost}), error));
    }
    if (entry == LP_TOO_DEAR)
        return LEAPER_OK;
    return lp_allocated(
        ride_on(&t, from, false, entry, edges) && ride_on(&t, from, true, entry, edges), error);
}

leaper_status lp_list_hub_edges(lp_mover *mover, lp_node node, lp_edges *edges, leaper_error *error)
{
    if (lp_is_resting(mover->program, lp_node_state(node)))
        return leave_square(mover, node, edges, error);
    const uint32_t stage = lp_node_state(node) - mover->program->resting_states;
    const teleport t = teleport_from(mover, stage / 2);
    const lp_spot at = lp_node_spot(node);
    return lp_allocated(leave_hub(&t, at, edges) && ride_on(&t, at, stage % 2, 0, edges), error);
}
