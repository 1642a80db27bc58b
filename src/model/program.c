#include "model/program.h"

#include <assert.h>

#include "model/compile.h"
#include "piece/transitions.h"

/* A move's automaton, bound to the field's planes. Its steps lead to stages, not yet to states. */
struct lp_routine {
    lp_automaton automaton;
    lp_step *steps; /* one for each arc */
    lp_ahead *aheads;
    lp_test *tests; /* one for each condition */
};

static const uint16_t *plane_of_kinds(const lp_program *program, uint32_t kinds)
{
    return lp_field_plane_of(program->field, (lp_feature){.kinds = kinds});
}

static bool bind_tests(const lp_program *program, lp_routine *routine)
{
    for (size_t i = 0; i < routine->automaton.conditions.count; i++) {
        lp_condition condition = routine->automaton.conditions.items[i];
        condition.feature.has_halo = true;
        routine->tests[i] = (lp_test){lp_field_plane_of(program->field, condition.feature),
                                      lp_ahead_of(&program->field->strips, condition.at),
                                      condition.at, condition.is_leg};
        if (!routine->tests[i].plane)
            return false;
    }
    return true;
}

static bool bind(const lp_program *program, const leaper_move *rule, lp_routine *routine)
{
    const lp_automaton *automaton = &routine->automaton;
    const lp_strips *strips = &program->field->strips;
    if (automaton->failed || !(routine->steps = lp_alloc(automaton->arcs.count, sizeof(lp_step))) ||
        !(routine->aheads = lp_alloc(automaton->arcs.count, sizeof *routine->aheads)) ||
        !(routine->tests = lp_alloc(automaton->conditions.count, sizeof(lp_test))))
        return false;
    for (size_t i = 0; i < automaton->arcs.count; i++) {
        const lp_arc *arc = &automaton->arcs.items[i];
        routine->aheads[i] = lp_ahead_of(strips, arc->offset);
        routine->steps[i] = (lp_step){.ahead = &routine->aheads[i],
                                      .ends_on = plane_of_kinds(program, arc->ends_on),
                                      .tests = routine->tests + arc->first_condition,
                                      .test_count = (uint32_t)arc->condition_count,
                                      .to = arc->to,
                                      .cost = arc->cost,
                                      .toll = arc->toll,
                                      .offset = arc->offset,
                                      .climber = rule->climbs && arc->to == LP_END ? rule : NULL,
                                      .stays_in_line = arc->stays_in_line};
        if (!routine->steps[i].ends_on)
            return false;
    }
    return bind_tests(program, routine);
}

static void note_traits(lp_program *program, const lp_automaton *automaton)
{
    size_t lines = 0;
    program->has_stages |= automaton->stages.count > LP_FIRST_STAGE;
    for (size_t i = 0; i < automaton->arcs.count; i++) {
        const lp_arc *arc = &automaton->arcs.items[i];
        program->has_limited_lines |=
            arc->stays_in_line && automaton->stages.items[arc->from].limit != LEAPER_UNLIMITED;
        lines += !arc->stays_in_line && lp_offset_size(arc->offset) == 0;
    }
    program->has_two_lines |= lines > 1;
}

static lp_cost uniform_cost(const lp_program *program)
{
    const lp_arc *first = NULL;
    for (size_t i = 0; i < program->routine_count; i++) {
        const lp_automaton *automaton = &program->routines[i].automaton;
        for (size_t k = 0; k < automaton->arcs.count; k++) {
            const lp_arc *arc = &automaton->arcs.items[k];
            first = first ? first : arc;
            if (arc->cost != first->cost || arc->toll != first->toll)
                return 0;
        }
    }
    return first ? first->cost : 0;
}

static bool find_slopes(lp_program *program)
{
    const lp_strips *strips = &program->field->strips;
    lp_priced_steps steps = {0};
    bool enough_memory = true;
    if (program->needs_origins || program->variant.has_costs == program->variant.is_unfolded)
        return true;
    for (size_t i = 0; i < program->routine_count; i++) {
        const lp_automaton *automaton = &program->routines[i].automaton;
        for (size_t k = 0; k < automaton->arcs.count && enough_memory; k++)
            enough_memory = lp_add_priced_step(&steps, strips, automaton->arcs.items[k].offset,
                                               automaton->arcs.items[k].cost);
    }
    program->slopes = lp_find_slopes(&steps, strips);
    lp_free(steps.items);
    return enough_memory;
}

static bool compile(lp_program *program)
{
    const leaper_piece *piece = program->piece;
    const lp_variant variant = program->variant;
    lp_setting setting = {piece, &program->field->strips, variant, LP_UP,
                          lp_price_places(piece, program->field->board)};
    for (size_t i = 0; i < program->routine_count; i++) {
        const lp_move *move = &piece->moves.items[i % piece->moves.count];
        lp_automaton *automaton = &program->routines[i].automaton;
        setting.heading = (uint32_t)(i / piece->moves.count);
        *automaton = lp_compile_move(move, &setting);
        program->needs_origins |= lp_needs_its_origin(move, &setting);
        if (variant.is_backward)
            lp_automaton_reverse(automaton);
        if (variant.is_unfolded)
            lp_automaton_unfold(automaton, (int32_t)lp_min(piece->span, LP_LAYER_ROWS / 4 - 1));
        if (!bind(program, &move->rule, &program->routines[i]))
            return false;
        note_traits(program, automaton);
    }
    program->uniform_cost = uniform_cost(program);
    program->resting_room = plane_of_kinds(program, lp_resting_kinds(&setting));
    return program->resting_room && find_slopes(program);
}

static bool bind_callback(lp_program *program)
{
    const lp_feature safe = {.is_attacked = true, .is_inverted = true};
    if (program->variant.avoids_attacks)
        program->safe = lp_field_plane_of(program->field, safe);
    return program->safe || !program->variant.avoids_attacks;
}

lp_program *lp_program_new(const leaper_piece *piece, lp_field *field, lp_variant variant)
{
    lp_program *program = lp_alloc(1, sizeof *program);
    if (!program)
        return NULL;
    *program = (lp_program){
        .piece = piece, .field = field, .variant = variant, .resting_states = piece->states};
    program->routine_count = piece->moves.count * lp_heading_count(&piece->space);
    program->routines = lp_alloc(program->routine_count, sizeof *program->routines);
    if (program->routines && LP_EXTEND(&program->states, piece->states) &&
        (piece->has_callback ? bind_callback(program) : compile(program)) &&
        (!variant.has_costs ||
         lp_terrain_prepare(&field->terrain, piece->climbs ? NULL : field->board, &field->strips)))
        return program;
    lp_program_free(program);
    return NULL;
}

void lp_program_free(lp_program *program)
{
    if (!program)
        return;
    for (size_t i = 0; program->routines && i < program->routine_count; i++) {
        lp_automaton_release(&program->routines[i].automaton);
        lp_free(program->routines[i].steps);
        lp_free(program->routines[i].aheads);
        lp_free(program->routines[i].tests);
    }
    for (size_t i = 0; i < program->states.count; i++)
        lp_free(program->states.items[i].steps);
    lp_free(program->states.items);
    lp_free(program->routines);
    lp_free(program);
}

/* ---- Expanding a state ---- */

typedef LP_LIST(lp_step) step_list;

/* One use of a routine: where its stages are among the states, and where it leads. */
typedef struct call {
    const lp_program *program;
    const lp_routine *routine;
    uint32_t first_stage;
    lp_state_list next_states;
} call;

static bool copy_landing(const call *c, size_t arc, uint32_t state, step_list *steps)
{
    const uint32_t kinds = c->routine->automaton.arcs.items[arc].ends_on;
    lp_step step = c->routine->steps[arc];
    step.to = state;
    if (kinds & LP_VICTIM && !c->program->variant.is_end_state[state]) {
        if (kinds == LP_VICTIM)
            return true;
        step.ends_on = plane_of_kinds(c->program, kinds & ~(uint32_t)LP_VICTIM);
    }
    return step.ends_on && LP_PUSH(steps, step);
}

/* Copies the routine's steps from one stage: its loop, or else the others. */
static bool copy_steps(const call *c, uint32_t stage, bool loop, step_list *steps)
{
    bool enough_memory = true;
    for (size_t i = 0; i < c->routine->automaton.arcs.count && enough_memory; i++) {
        lp_step step = c->routine->steps[i];
        if (c->routine->automaton.arcs.items[i].from != stage || (step.to == stage) != loop)
            continue;
        for (size_t k = 0; step.to == LP_END && k < c->next_states.count && enough_memory; k++)
            enough_memory = copy_landing(c, i, c->next_states.items[k], steps);
        if (step.to != LP_END) {
            step.to += c->first_stage - LP_FIRST_STAGE;
            enough_memory = LP_PUSH(steps, step);
        }
    }
    return enough_memory;
}

static bool add_stage(lp_program *program, const call *c, uint32_t stage)
{
    const lp_stage *about = &c->routine->automaton.stages.items[stage];
    step_list steps = {0};
    bool enough_memory = LP_RESERVE(&steps, 1) && copy_steps(c, stage, false, &steps);
    const size_t exits = steps.count;
    enough_memory = enough_memory && copy_steps(c, stage, true, &steps);
    const lp_state state = {.steps = steps.items,
                            .step_count = steps.count,
                            .loop = steps.count > exits ? &steps.items[exits] : NULL,
                            .limit = about->limit,
                            .is_hub = about->is_hub,
                            .room = enough_memory ? plane_of_kinds(program, about->kinds) : NULL};
    if (state.room && program->states.count >> (64 - LP_SPOT_BITS) == 0 &&
        LP_PUSH(&program->states, state))
        return true;
    lp_free(steps.items);
    return false;
}

/* Adds the stages and the steps of one move from a state, or else to it. */
static bool add_call(lp_program *program, call *c, size_t move, uint32_t state, step_list *steps)
{
    const leaper_piece *piece = program->piece;
    const bool is_backward = program->variant.is_backward;
    if (!(is_backward ? lp_states_before : lp_states_after)(piece, &piece->moves.items[move], state,
                                                            &c->next_states))
        return false;
    if (c->next_states.count == 0)
        return true;
    const lp_state_parts before =
        lp_unpack_state(&piece->space, is_backward ? c->next_states.items[0] : state);
    c->routine = &program->routines[before.heading * piece->moves.count + move];
    c->first_stage = (uint32_t)program->states.count;
    for (uint32_t stage = LP_FIRST_STAGE; stage < c->routine->automaton.stages.count; stage++)
        if (!add_stage(program, c, stage))
            return false;
    return copy_steps(c, LP_BEGIN, false, steps);
}

bool lp_program_expand(lp_program *program, uint32_t state)
{
    assert(lp_is_resting(program, state));
    if (program->states.items[state].steps)
        return true;
    const uint32_t first_stage = (uint32_t)program->states.count;
    step_list steps = {0};
    bool enough_memory = LP_RESERVE(&steps, 1);
    call c = {.program = program};
    for (size_t move = 0; move < program->piece->moves.count && enough_memory; move++)
        enough_memory = add_call(program, &c, move, state, &steps);
    lp_free(c.next_states.items);
    if (!enough_memory) {
        lp_free(steps.items);
        return false;
    }
    program->states.items[state] =
        (lp_state){.steps = steps.items,
                   .step_count = steps.count,
                   .limit = LEAPER_UNLIMITED,
                   .room = program->resting_room,
                   .first_stage = first_stage,
                   .stage_count = (uint32_t)program->states.count - first_stage};
    return true;
}
