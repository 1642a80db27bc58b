/* The space of the infinite board: distances by arithmetic, and all else by a grid in a window. */
#ifndef LP_WINDOW_H
#define LP_WINDOW_H

#include "space/grid/grid.h"

typedef struct lp_infinite {
    lp_space space;
    lp_grid *grid;
    leaper_board *board; /* of the grid's window */
    lp_query shifted;    /* the query in that */
} lp_infinite;

void lp_infinite_init(lp_infinite *infinite, lp_grid *grid);
void lp_infinite_release(lp_infinite *infinite);

/* With no target, the window holds all that the limit allows. With one, it is opened when a search
 * needs it. */
leaper_status lp_infinite_open(lp_infinite *infinite, const lp_query *query, leaper_error *error);

#endif
