/* Moves that a search has seen, listed by where they end. A callback cannot be asked how one comes
 * to a square, so this stands for its backward program. */
#ifndef LP_MOVE_LOG_H
#define LP_MOVE_LOG_H

#include "model/landing.h"

typedef struct lp_logged_move {
    lp_node from, to;
    lp_cost cost;
    size_t earlier; /* the place of the move before that ends on the same node, plus one */
} lp_logged_move;

/* Starts zeroed, and serves one shape of planes. */
typedef struct lp_move_log {
    LP_LIST(lp_logged_move) moves;
    LP_LIST(size_t *)
    latest; /* by state and spot: the place of the last move to end there, plus one */
} lp_move_log;

/* These fail only for lack of memory. */
bool lp_log_move(lp_move_log *log, const lp_strips *strips, lp_node from, lp_landing to);
/* Adds where each move that ends on the node began, in the order in which they were logged. */
bool lp_recall_moves(const lp_move_log *log, lp_node to, lp_landings *origins);

bool lp_has_logged_move(const lp_move_log *log, lp_node to);
void lp_move_log_clear(lp_move_log *log);
void lp_move_log_release(lp_move_log *log);

#endif
