#include "model/slopes.h"

/* Corners are sought among so many steps, and a dearer step counts as this dear. A slope is then
 * less steep than it could be, but still a bound. */
enum { MOST_PAIRED = 96, DEAREST = 1 << 30, MOST_SHRINKS = 3 };

static bool add_step(lp_priced_steps *steps, lp_priced_step step)
{
    for (size_t i = 0; i < steps->count && i < MOST_PAIRED; i++) {
        const lp_priced_step *known = &steps->items[i];
        if (known->cost <= step.cost && lp_same_vector(known->vector, step.vector))
            return true;
    }
    return LP_PUSH(steps, step);
}

bool lp_add_priced_step(lp_priced_steps *steps, const lp_strips *strips, leaper_offset offset,
                        lp_cost cost)
{
    const lp_vector step = lp_frame_of_step(strips->hex, offset);
    for (uint32_t mirrors = 0; mirrors <= LEAPER_WRAP_BOTH && !lp_is_zero(step); mirrors++) {
        const lp_vector image = {mirrors & LEAPER_WRAP_ROWS ? -step.row : step.row,
                                 mirrors & LEAPER_WRAP_COLS ? -step.col : step.col,
                                 lp_abs(step.layer)};
        if ((mirrors & strips->wrap) == mirrors && !add_step(steps, (lp_priced_step){image, cost}))
            return false;
    }
    return true;
}

static int64_t scaled_cost(const lp_priced_step *step)
{
    return (int64_t)(step->cost < DEAREST ? step->cost : DEAREST) << LP_SLOPE_BITS;
}

/* Whether no step beats the rates of slope / divisor within a layer. */
static bool is_bound(lp_slope slope, int64_t divisor, const lp_priced_steps *steps)
{
    for (const lp_priced_step *step = steps->items; step < steps->items + steps->count; step++)
        if ((lp_wide)slope.row * step->vector.row + (lp_wide)slope.col * step->vector.col >
            (lp_wide)scaled_cost(step) * divisor)
            return false;
    return true;
}

/* The rate for layers is what the steps between them have left to pay. */
static void add_slope(lp_slopes *slopes, lp_slope slope, const lp_priced_steps *steps)
{
    int64_t rate = INT64_MAX;
    for (const lp_priced_step *step = steps->items; step < steps->items + steps->count; step++)
        if (step->vector.layer)
            rate = lp_min(rate,
                          (scaled_cost(step) - lp_dot(slope, step->vector)) / step->vector.layer);
    slope.layer = rate == INT64_MAX ? 0 : rate;
    for (size_t i = 0; i < slopes->count; i++)
        if (lp_same_vector(slopes->items[i], slope))
            return;
    if (slopes->count < LP_MOST_SLOPES && !lp_is_zero(slope))
        slopes->items[slopes->count++] = slope;
}

/* Rounding the rates may spoil the bound, which a slightly flatter slope restores. */
static void try_slope(lp_slopes *slopes, lp_slope slope, int64_t divisor,
                      const lp_priced_steps *steps)
{
    if (divisor <= 0 || !is_bound(slope, divisor, steps))
        return;
    slope = (lp_slope){slope.row / divisor, slope.col / divisor, 0};
    for (int32_t shrinks = 0; !is_bound(slope, 1, steps); shrinks++) {
        if (shrinks == MOST_SHRINKS)
            return;
        slope = (lp_slope){slope.row - slope.row / 256, slope.col - slope.col / 256, 0};
    }
    add_slope(slopes, slope, steps);
}

/* The slope that two steps meet exactly, by Cramer's rule. */
static void try_pair(lp_slopes *slopes, const lp_priced_step *a, const lp_priced_step *b,
                     const lp_priced_steps *steps)
{
    const lp_slope slope = {scaled_cost(a) * b->vector.col - scaled_cost(b) * a->vector.col,
                            scaled_cost(b) * a->vector.row - scaled_cost(a) * b->vector.row, 0};
    try_slope(slopes, slope, a->vector.row * b->vector.col - a->vector.col * b->vector.row, steps);
}

/* A gap is never negative, so a folded axis needs only the rates that are not. */
static void drop_mirror_images(lp_slopes *slopes, leaper_wrap wrap)
{
    size_t kept = 0;
    for (size_t i = 0; i < slopes->count; i++) {
        const lp_slope slope = slopes->items[i];
        const bool is_image = (wrap & LEAPER_WRAP_ROWS && slope.row < 0) ||
                              (wrap & LEAPER_WRAP_COLS && slope.col < 0);
        if (!is_image)
            slopes->items[kept++] = slope;
    }
    slopes->count = kept;
}

lp_slopes lp_find_slopes(const lp_priced_steps *steps, const lp_strips *strips)
{
    const size_t paired = steps->count < MOST_PAIRED ? steps->count : MOST_PAIRED;
    lp_slopes slopes = {.count = 0};
    if (steps->count == 0)
        return slopes;
    for (size_t i = 0; i < steps->count; i++)
        if (steps->items[i].cost == 0)
            return slopes;
    for (size_t i = 0; i < paired; i++)
        for (size_t k = 0; k < paired; k++)
            try_pair(&slopes, &steps->items[i], &steps->items[k], steps);
    /* Steps that all lie on one line have no corner, and get the slopes along that line. */
    for (size_t i = 0, corners = slopes.count; i < paired && corners == 0; i++) {
        const lp_vector way = steps->items[i].vector;
        const int64_t cost = scaled_cost(&steps->items[i]);
        try_slope(&slopes, (lp_slope){cost * way.row, cost * way.col, 0},
                  way.row * way.row + way.col * way.col, steps);
    }
    add_slope(&slopes, (lp_slope){0, 0, 0}, steps);
    drop_mirror_images(&slopes, strips->wrap);
    return slopes;
}
