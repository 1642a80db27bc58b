/* A slope is a linear lower bound on cost: a rate along each axis of the frame that no step of a
 * piece beats. The steepest of them give the least cost of going anywhere on an empty board. They
 * are the corners of the polygon in which rates . step <= cost for all steps, so an octile piece
 * gets the octile distance, and a one-way piece gets bounds that are one-way too.
 *
 * Layers, and an axis that wraps, are folded: the rate is for a step in either direction, and
 * multiplies the gap between two places, the short way round. */
#ifndef LP_SLOPES_H
#define LP_SLOPES_H
#include "base/memory.h"
#include "model/cost.h"
#include "model/frame.h"

enum { LP_SLOPE_BITS = 12, LP_MOST_SLOPES = 32 };

/* The rates are in fixed point, with LP_SLOPE_BITS bits after the point, for a terrain of 1. */
typedef lp_vector lp_slope;

typedef struct lp_slopes {
    lp_slope items[LP_MOST_SLOPES];
    size_t count;
} lp_slopes;

typedef struct lp_priced_step {
    lp_vector vector;
    lp_cost cost;
} lp_priced_step;

typedef LP_LIST(lp_priced_step) lp_priced_steps;

/* Adds a step of a compiled piece, and its images along the axes that wrap. Fails only for lack of
 * memory. */
bool lp_add_priced_step(lp_priced_steps *steps, const lp_strips *strips, leaper_offset offset,
                        lp_cost cost);

/* There are no slopes if a step is free. */
lp_slopes lp_find_slopes(const lp_priced_steps *steps, const lp_strips *strips);

#endif
