#include "engine/tiles/state.h"

lp_layer *lp_layer_of(lp_tiles *t, uint32_t state)
{
    if (!LP_EXTEND(&t->by_state, (size_t)state + 1) || !LP_RESERVE(&t->made, t->made.count + 1))
        return NULL;
    lp_layer **slot = &t->by_state.items[state];
    if (!*slot && (*slot = lp_layer_new(t->engine.program, state)) != NULL)
        t->made.items[t->made.count++] = *slot;
    return *slot;
}

static bool make_successors(lp_tiles *t, uint32_t number)
{
    const lp_state *state = &t->engine.program->states.items[number];
    for (size_t i = 0; i < state->step_count; i++)
        if (!lp_layer_of(t, state->steps[i].to))
            return false;
    return true;
}

bool lp_make_ready(lp_tiles *t, lp_layer *layer)
{
    if (layer->is_ready)
        return true;
    if (!lp_program_expand(t->engine.program, layer->state) || !make_successors(t, layer->state))
        return false;
    const lp_state *state = &t->engine.program->states.items[layer->state];
    for (uint32_t stage = state->first_stage; stage < state->first_stage + state->stage_count;
         stage++)
        if (!lp_layer_of(t, stage) || !make_successors(t, stage))
            return false;
    layer->is_ready = true;
    return true;
}
