/* The driver: it keeps a field's programs and engines, picks the engine for a piece, and runs it.
 */
#ifndef LP_DRIVER_H
#define LP_DRIVER_H

#include "engine/subgoal/subgoal.h"
#include "model/moves.h"

typedef enum lp_engine_kind {
    LP_TILE_ENGINE,
    LP_QUEUE_ENGINE,
    LP_DIAL_ENGINE,
    LP_BEST_FIRST_ENGINE,
    LP_ENGINE_KINDS
} lp_engine_kind;

/* What searches in one direction. Each part is made when it is first needed. */
typedef struct lp_machine {
    lp_mover mover;
    lp_program *unfolded;
    lp_engine *engines[LP_ENGINE_KINDS];
} lp_machine;

/* Starts zeroed but for the first four. After a failure it is fit only to be released. */
typedef struct lp_driver {
    const leaper_piece *piece;
    lp_engine_choice choice;
    lp_progress *progress;
    lp_field field;

    lp_variant variant;
    lp_machine machines[2];
    lp_subgoals *subgoals;
    lp_visited targets; /* their tiles only */
    lp_move_log log;    /* of a callback's last observed search forwards */
    lp_landings approaches;
    lp_heuristic aim;
} lp_driver;

void lp_driver_release(lp_driver *driver);

/* Follows a change of one square of the board. */
void lp_driver_update(lp_driver *driver, lp_point point);

/* Sets the side that moves, and whether captures, costs and attacks count. */
void lp_driver_set_variant(lp_driver *driver, lp_variant variant);

/* The interpreter, until the variant changes. NULL without memory. */
lp_mover *lp_driver_mover(lp_driver *driver, lp_direction direction);

/* Lets a callback be searched backwards: logs every move that it can come to make from one of these
 * squares, or with NULL from any empty one, in one of these states. */
leaper_status lp_driver_log_all(lp_driver *driver, const leaper_set *squares,
                                const lp_states *states, leaper_error *error);

/* `observer` may be NULL. It may not be shown the nodes that are on no cheapest route to a target.
 */
leaper_status lp_drive(lp_driver *driver, lp_direction direction, const lp_problem *problem,
                       lp_observer *observer, lp_result *result, leaper_error *error);

/* Solves a forward problem if the subgoal engine suits it, and says so. If there is an observer,
 * the result may get a route in its place. */
leaper_status lp_drive_by_subgoals(lp_driver *driver, const lp_problem *problem,
                                   lp_observer *observer, lp_result *result, bool *is_solved,
                                   leaper_error *error);

/* As lp_drive(), for targets that are known to be `cost` away. It shows the nodes that are nearer.
 */
leaper_status lp_drive_short_of(lp_driver *driver, lp_direction direction,
                                const lp_problem *problem, int64_t cost, lp_observer *observer,
                                leaper_error *error);

#endif
