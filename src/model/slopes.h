/* A slope is a linear lower bound on cost: a rate for each row and for each column that no step of
 * a piece beats. The steepest of them give the least cost of going anywhere on an empty board. They
 * are the corners of the polygon in which rates . offset <= cost for all steps, so an octile piece
 * gets the octile distance, and a one-way piece gets bounds that are one-way too. */
#ifndef LP_SLOPES_H
#define LP_SLOPES_H
#include "base/memory.h"
#include "model/cost.h"
#include "piece/offset.h"

enum { LP_SLOPE_BITS = 12, LP_MOST_SLOPES = 32 };

/* The rates are in fixed point, with LP_SLOPE_BITS bits after the point, for a terrain of 1. */
typedef struct lp_slope {
    int64_t row, col;
} lp_slope;

typedef struct lp_slopes {
    lp_slope items[LP_MOST_SLOPES];
    size_t count;
} lp_slopes;

typedef struct lp_priced_step {
    leaper_offset offset;
    lp_cost cost;
} lp_priced_step;

/* No offset may be 0,0. There are no slopes if a step is free. */
lp_slopes lp_find_slopes(const lp_priced_step *steps, size_t count);

#endif
