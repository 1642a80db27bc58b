#include "model/slopes.h"

#include "base/arith.h"

/* Corners are sought among so many steps, and a dearer step counts as this dear. A slope is then
 * less steep than it could be, but still a bound. */
enum { MOST_PAIRED = 96, DEAREST = 1 << 30, MOST_SHRINKS = 3 };

static int64_t scaled_cost(const lp_priced_step *step)
{
    return (int64_t)(step->cost < DEAREST ? step->cost : DEAREST) << LP_SLOPE_BITS;
}

/* Whether no step beats the rates of slope / divisor. */
static bool is_bound(lp_slope slope, int64_t divisor, const lp_priced_step *steps, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if ((lp_wide)slope.row * steps[i].offset.row + (lp_wide)slope.col * steps[i].offset.col >
            (lp_wide)scaled_cost(&steps[i]) * divisor)
            return false;
    return true;
}

/* Rounding the rates may spoil the bound, which a slightly flatter slope restores. */
static void try_slope(lp_slopes *slopes, lp_slope slope, int64_t divisor,
                      const lp_priced_step *steps, size_t count)
{
    if (slopes->count == LP_MOST_SLOPES || !is_bound(slope, divisor, steps, count))
        return;
    slope = (lp_slope){slope.row / divisor, slope.col / divisor};
    for (int32_t shrinks = 0; !is_bound(slope, 1, steps, count); shrinks++) {
        if (shrinks == MOST_SHRINKS)
            return;
        slope = (lp_slope){slope.row - slope.row / 256, slope.col - slope.col / 256};
    }
    for (size_t i = 0; i < slopes->count; i++)
        if (slopes->items[i].row == slope.row && slopes->items[i].col == slope.col)
            return;
    slopes->items[slopes->count++] = slope;
}

/* The slope that two steps meet exactly, by Cramer's rule. */
static void try_pair(lp_slopes *slopes, const lp_priced_step *a, const lp_priced_step *b,
                     const lp_priced_step *steps, size_t count)
{
    const int64_t determinant =
        (int64_t)a->offset.row * b->offset.col - (int64_t)a->offset.col * b->offset.row;
    const lp_slope slope = {scaled_cost(a) * b->offset.col - scaled_cost(b) * a->offset.col,
                            scaled_cost(b) * a->offset.row - scaled_cost(a) * b->offset.row};
    if (determinant > 0)
        try_slope(slopes, slope, determinant, steps, count);
}

lp_slopes lp_find_slopes(const lp_priced_step *steps, size_t count)
{
    const size_t paired = count < MOST_PAIRED ? count : MOST_PAIRED;
    lp_slopes slopes = {.count = 0};
    for (size_t i = 0; i < count; i++)
        if (steps[i].cost == 0)
            return slopes;
    for (size_t i = 0; i < paired; i++)
        for (size_t k = 0; k < paired; k++)
            try_pair(&slopes, &steps[i], &steps[k], steps, count);
    /* Steps that all lie on one line have no corner, and get the slopes along that line. */
    for (size_t i = 0, corners = slopes.count; i < paired && corners == 0; i++) {
        const leaper_offset way = steps[i].offset;
        const lp_slope along = {scaled_cost(&steps[i]) * way.row, scaled_cost(&steps[i]) * way.col};
        try_slope(&slopes, along, (int64_t)way.row * way.row + (int64_t)way.col * way.col, steps,
                  count);
    }
    return slopes;
}
