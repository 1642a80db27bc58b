/* The space in which a vertex is a node, a square in a state, so that the engines can search it. */
#ifndef LP_GRID_H
#define LP_GRID_H

#include "engine/distances.h"
#include "engine/driver.h"
#include "space/attacks.h"
#include "space/grid/ends.h"

/* The part of the infinite board that a grid stands for. */
typedef struct lp_window {
    const leaper_board *board;
    leaper_square top_left;
    int64_t margin; /* squares on each side that are no part of a map */
} lp_window;

typedef struct lp_grid {
    lp_space space; /* its query is in the window's coordinates */
    lp_window window;
    lp_driver driver; /* zeroed until it is needed */
    lp_result result;
    lp_distances spent, left;
    bool knows_left;
    lp_attack_ends ends;

    lp_attacks *attacks;
    lp_query attacked; /* whose attacks the driver's field shows */
    bool knows_attacks;
} lp_grid;

/* The grid must stay where it is. Its window is the context's whole board. */
void lp_grid_init(lp_grid *grid, lp_context *context, lp_attacks *attacks);
void lp_grid_release(lp_grid *grid);

/* Follows a change of one square. */
void lp_grid_update(lp_grid *grid, lp_point point);
/* Frees all that was made for the window's board. */
void lp_grid_forget_board(lp_grid *grid);

/* Where the query needs positions, the grid gets the nearest that it can: it then has every move
 * that any of them has, and perhaps more. */
leaper_status lp_grid_open(lp_grid *grid, const lp_query *query, leaper_error *error);

#endif
