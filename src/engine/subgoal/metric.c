#include "engine/subgoal/metric.h"

/* Sets of a square's neighbours, with a bit for each square of a block of 3 x 3. */
enum { ORTHOGONAL = 0252, DIAGONAL = 0505 };

static uint32_t bit_of(leaper_offset offset)
{
    return lp_offset_size(offset) == 1 ? 1U << ((offset.row + 1) * 3 + offset.col + 1) : 0;
}

/* The neighbours that must be clear for the step, or UINT32_MAX if it tests anything else. */
static uint32_t legs_of(const lp_step *step)
{
    uint32_t legs = 0;
    for (const lp_test *test = step->tests; test < step->tests + step->test_count; test++)
        legs |= test->is_leg && bit_of(test->at) ? bit_of(test->at) : UINT32_MAX;
    return legs;
}

static uint32_t squares_beside(leaper_offset diagonal)
{
    return bit_of((leaper_offset){diagonal.row, 0}) | bit_of((leaper_offset){0, diagonal.col});
}

static bool fits(const lp_metric *metric, const lp_step *step)
{
    if (bit_of(step->offset) & ORTHOGONAL)
        return step->cost == metric->straight && step->test_count == 0;
    return bit_of(step->offset) && step->cost == metric->diagonal &&
           legs_of(step) == (metric->cuts_corners ? 0 : squares_beside(step->offset));
}

/* The metric that the last steps of each kind suggest. */
static lp_metric guess_metric(const lp_state *state)
{
    lp_metric metric = {0};
    for (const lp_step *step = state->steps; step < state->steps + state->step_count; step++)
        if (bit_of(step->offset) & ORTHOGONAL)
            metric.straight = (uint32_t)step->cost;
        else
            metric = (lp_metric){metric.straight, (uint32_t)step->cost, true, !step->test_count};
    if (!metric.has_diagonals)
        metric.diagonal = 2 * metric.straight;
    return metric;
}

bool lp_find_metric(const lp_program *program, lp_metric *metric)
{
    const lp_state *state = &program->states.items[0];
    const lp_strips *strips = &program->field->strips;
    uint32_t neighbours = 0;
    *metric = guess_metric(state);
    for (const lp_step *step = state->steps; step < state->steps + state->step_count; step++) {
        if (step->to != 0 || step->ends_on != program->resting_room || !fits(metric, step))
            return false;
        neighbours |= bit_of(step->offset);
    }
    /* An edge's cost is kept in 32 bits. */
    return neighbours == (metric->has_diagonals ? ORTHOGONAL | DIAGONAL : ORTHOGONAL) &&
           metric->straight > 0 && metric->diagonal >= metric->straight &&
           metric->diagonal - metric->straight <= metric->straight &&
           metric->diagonal * lp_max(strips->rows, strips->cols) <= INT32_MAX;
}
