/* The landmarks of one program, and when and where the next is placed.
 *
 * A landmark costs one sweep. So the first is added only after searches have done as much work as a
 * sweep, and each further one after an eighth as much again. A single route never pays for any. */
#ifndef LP_LANDMARKS_H
#define LP_LANDMARKS_H
#include "engine/heuristic.h"

/* Starts zeroed. */
typedef struct lp_landmarks {
    lp_landmark_costs *costs; /* by spot; NULL until the first is placed */
    size_t count;
    bool is_reversible;     /* every move can be undone at the same cost */
    uint64_t work;          /* nodes expanded since the last was placed */
    uint64_t board_version; /* that they are for */
    leaper_set cleared;     /* the squares whose pieces were lifted then */
} lp_landmarks;

/* Drops them if the board has changed. Returns whether they can serve the field's query. */
bool lp_landmarks_apply(lp_landmarks *landmarks, const lp_program *program);

/* Whether another is worth its sweep. If so, this gives its spot, and the caller fills in the costs
 * of landmark `count` and then counts it. Without memory for them there are simply none. */
bool lp_plan_landmark(lp_landmarks *landmarks, const lp_program *program, lp_spot source,
                      lp_spot *spot);

void lp_landmarks_release(lp_landmarks *landmarks);

#endif
