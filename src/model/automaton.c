#include "model/automaton.h"

uint32_t lp_add_stage(lp_automaton *automaton, lp_stage stage)
{
    automaton->failed = automaton->failed || !LP_PUSH(&automaton->stages, stage);
    return (uint32_t)automaton->stages.count - 1;
}

void lp_add_arc(lp_automaton *automaton, lp_arc arc)
{
    arc.first_condition = automaton->conditions.count;
    arc.condition_count = 0;
    automaton->failed = automaton->failed || !LP_PUSH(&automaton->arcs, arc);
}

void lp_add_condition(lp_automaton *automaton, lp_condition condition)
{
    automaton->failed = automaton->failed || !LP_PUSH(&automaton->conditions, condition);
    if (!automaton->failed)
        automaton->arcs.items[automaton->arcs.count - 1].condition_count++;
}

void lp_automaton_release(lp_automaton *automaton)
{
    lp_free(automaton->stages.items);
    lp_free(automaton->arcs.items);
    lp_free(automaton->conditions.items);
    *automaton = (lp_automaton){0};
}

static void replace(lp_automaton *automaton, const lp_automaton *by)
{
    lp_automaton_release(automaton);
    *automaton = *by;
}

/* ---- Reversing ---- */

static uint32_t reversed_stage(const lp_automaton *automaton, uint32_t stage)
{
    if (stage < LP_FIRST_STAGE)
        return stage == LP_BEGIN ? LP_END : LP_BEGIN;
    return (uint32_t)automaton->stages.count - 1 - (stage - LP_FIRST_STAGE);
}

static void add_reversed_arc(lp_automaton *back, const lp_automaton *forth, const lp_arc *arc)
{
    lp_arc reversed = *arc;
    reversed.from = reversed_stage(forth, arc->to);
    reversed.to = reversed_stage(forth, arc->from);
    reversed.offset = lp_offset_times(arc->offset, -1);
    reversed.ends_on = forth->stages.items[arc->from].kinds;
    if (arc->toll != LP_NO_TOLL)
        reversed.toll = LP_TOLL_AT_BEGIN;
    lp_add_arc(back, reversed);
    if (forth->stages.items[arc->to].kinds & ~arc->ends_on)
        lp_add_condition(back, (lp_condition){.feature.kinds = arc->ends_on});
    for (size_t i = 0; i < arc->condition_count; i++) {
        lp_condition condition = forth->conditions.items[arc->first_condition + i];
        condition.at = lp_offset_less(condition.at, arc->offset);
        lp_add_condition(back, condition);
    }
}

void lp_automaton_reverse(lp_automaton *automaton)
{
    lp_automaton back = {.failed = automaton->failed};
    for (uint32_t stage = 0; stage < automaton->stages.count && !back.failed; stage++)
        (void)lp_add_stage(&back, automaton->stages.items[reversed_stage(automaton, stage)]);
    for (size_t i = 0; i < automaton->arcs.count && !back.failed; i++)
        add_reversed_arc(&back, automaton, &automaton->arcs.items[i]);
    replace(automaton, &back);
}

/* ---- Unfolding ---- */

/* Enough for a ride of 24 squares, past which riding it is faster. */
enum { MOST_CONDITIONS = 320, MOST_ARCS_TRIED = 1024, UNFOLDED = -1 };

typedef struct unfolder {
    const lp_automaton *folded;
    lp_automaton made;
    int32_t span;
    int32_t numbers[LP_FIRST_STAGE + 3 * LP_MAX_NESTING]; /* of the stages that are kept */
    lp_condition passed[MOST_CONDITIONS];                 /* on the way to the arc in hand */
    size_t tried;
} unfolder;

/* A way through unfolded stages. */
typedef struct way {
    uint32_t from; /* a stage that is kept */
    leaper_offset offset;
    size_t passed;
    int64_t in_line;
} way;

static bool pass(unfolder *u, way *w, lp_condition condition)
{
    if (w->passed == MOST_CONDITIONS || lp_offset_size(condition.at) > u->span)
        return false;
    u->passed[w->passed++] = condition;
    return true;
}

static bool add_way(unfolder *u, const way *w, lp_arc last)
{
    last.from = (uint32_t)u->numbers[w->from];
    last.to = (uint32_t)u->numbers[last.to];
    last.offset = w->offset;
    lp_add_arc(&u->made, last);
    for (const lp_condition *passed = u->passed; passed < u->passed + w->passed; passed++) {
        const bool is_implied = lp_offset_size(lp_offset_less(passed->at, w->offset)) == 0 &&
                                !passed->feature.is_inverted &&
                                !(last.ends_on & ~passed->feature.kinds);
        if (!is_implied)
            lp_add_condition(&u->made, *passed);
    }
    return u->made.conditions.count <= MOST_CONDITIONS;
}

static bool unfold_from(unfolder *u, uint32_t stage, way so_far);

static bool unfold_arc(unfolder *u, const lp_arc *arc, way w)
{
    for (size_t i = 0; i < arc->condition_count; i++) {
        lp_condition condition = u->folded->conditions.items[arc->first_condition + i];
        condition.at = lp_offset_sum(condition.at, w.offset);
        if (!pass(u, &w, condition))
            return false;
    }
    w.offset = lp_offset_sum(w.offset, arc->offset);
    w.in_line = arc->stays_in_line ? w.in_line + 1 : 0;
    if (++u->tried > MOST_ARCS_TRIED || lp_offset_size(w.offset) > u->span)
        return false;
    if (u->numbers[arc->to] != UNFOLDED)
        return add_way(u, &w, *arc);
    const bool is_implied = lp_offset_size(arc->offset) == 0 &&
                            !(u->folded->stages.items[arc->from].kinds & ~arc->ends_on);
    return (is_implied || pass(u, &w, (lp_condition){w.offset, {.kinds = arc->ends_on}, false})) &&
           unfold_from(u, arc->to, w);
}

static bool unfold_from(unfolder *u, uint32_t stage, way so_far)
{
    const bool is_spent = so_far.in_line >= u->folded->stages.items[stage].limit;
    for (size_t i = 0; i < u->folded->arcs.count; i++) {
        const lp_arc *arc = &u->folded->arcs.items[i];
        if (arc->from == stage && !(arc->stays_in_line && is_spent) && !unfold_arc(u, arc, so_far))
            return false;
    }
    return true;
}

static bool loops_without_limit(const lp_automaton *automaton, uint32_t stage)
{
    for (size_t i = 0; i < automaton->arcs.count; i++)
        if (automaton->arcs.items[i].from == stage && automaton->arcs.items[i].to == stage)
            return automaton->stages.items[stage].limit == LEAPER_UNLIMITED;
    return false;
}

void lp_automaton_unfold(lp_automaton *automaton, int32_t span)
{
    if (automaton->failed || automaton->stages.count == LP_FIRST_STAGE)
        return;
    unfolder u = {.folded = automaton, .span = span};
    for (uint32_t stage = 0; stage < automaton->stages.count; stage++)
        u.numbers[stage] = stage < LP_FIRST_STAGE || loops_without_limit(automaton, stage)
                               ? (int32_t)lp_add_stage(&u.made, automaton->stages.items[stage])
                               : UNFOLDED;
    bool fits = true;
    for (uint32_t stage = 0; stage < automaton->stages.count && fits && !u.made.failed; stage++)
        fits = u.numbers[stage] == UNFOLDED || unfold_from(&u, stage, (way){.from = stage});
    if (fits || u.made.failed)
        replace(automaton, &u.made);
    else
        lp_automaton_release(&u.made);
}
