/* The one interpreter of moves: where a piece can go from a square, exactly. */
#ifndef LP_MOVES_H
#define LP_MOVES_H

#include "base/bitset.h"
#include "model/view.h"

/* A square where one part of a move could stop. */
typedef struct lp_stop {
    lp_point point;
    size_t began; /* the index of the stop where that part began */
} lp_stop;

typedef LP_LIST(lp_point) lp_points;

/* Starts zeroed but for the view, and serves one size of board. */
typedef struct lp_mover {
    const lp_view *view;
    lp_nodes landings; /* of the last call; one that can be made in two ways stands twice */

    /* Optional: squares whose own moves the search takes no later than these. A ride ends there,
     * which keeps a search linear but drops landings, so counting must leave it NULL. */
    const lp_bitset *settled;

    LP_LIST(lp_stop) stops;
    lp_bitset corners; /* where the current part begins */
} lp_mover;

leaper_status lp_moves_from(lp_mover *mover, lp_node node, leaper_error *error);

/* The same, sorted and with each landing once. */
leaper_status lp_distinct_moves_from(lp_mover *mover, lp_node node, leaper_error *error);

/* Adds the squares that one way of moving between two squares passes, hops or needs clear. A
 * plugin's callback has none. */
bool lp_trace_move(lp_mover *mover, lp_point from, lp_point to, lp_points *legs);

void lp_mover_release(lp_mover *mover);

int lp_compare_nodes(const void *first, const void *second);

#endif
