/* The nodes on which a grid's routes end. To attack, those are also the nodes one move before a
 * capture, which one look back from each victim finds. */
#ifndef LP_ENDS_H
#define LP_ENDS_H

#include "model/landing.h"
#include "space/ops.h"

/* Starts zeroed. */
typedef struct lp_attack_ends {
    bool is_current; /* for the grid's query */
    leaper_set squares;
    lp_states states;
    leaper_set *by_state;
} lp_attack_ends;

struct lp_grid;

/* The problem of the grid's query. Without `has_targets` it is a sweep. A callback's
 * moves must have been logged if the query attacks. */
leaper_status lp_grid_problem(struct lp_grid *grid, lp_direction direction, bool has_targets,
                              lp_problem *problem, leaper_error *error);

/* Fills an empty list with the nodes on which a sweep begins, each with its initial value. */
leaper_status lp_grid_seeds(struct lp_grid *grid, lp_direction direction, lp_landings *seeds,
                            leaper_error *error);

void lp_attack_ends_release(lp_attack_ends *ends);

#endif
