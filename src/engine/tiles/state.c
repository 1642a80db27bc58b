#include "engine/tiles/state.h"

lp_state_planes *lp_state_planes_of(lp_tiles *t, uint32_t state)
{
    if (!LP_EXTEND(&t->by_state, (size_t)state + 1) || !LP_RESERVE(&t->made, t->made.count + 1))
        return NULL;
    lp_state_planes **slot = &t->by_state.items[state];
    if (!*slot && (*slot = lp_state_planes_new(t->engine.program, state)) != NULL)
        t->made.items[t->made.count++] = *slot;
    return *slot;
}

static bool make_successors(lp_tiles *t, uint32_t number)
{
    const lp_state *state = &t->engine.program->states.items[number];
    for (size_t i = 0; i < state->step_count; i++)
        if (!lp_state_planes_of(t, state->steps[i].to))
            return false;
    return true;
}

bool lp_make_ready(lp_tiles *t, lp_state_planes *planes)
{
    if (planes->is_ready)
        return true;
    if (!lp_program_expand(t->engine.program, planes->state) || !make_successors(t, planes->state))
        return false;
    const lp_state *state = &t->engine.program->states.items[planes->state];
    for (uint32_t stage = state->first_stage; stage < state->first_stage + state->stage_count;
         stage++)
        if (!lp_state_planes_of(t, stage) || !make_successors(t, stage))
            return false;
    planes->is_ready = true;
    return true;
}
