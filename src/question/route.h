#ifndef LP_ROUTE_H
#define LP_ROUTE_H

#include "model/view.h"

struct leaper_route {
    int64_t moves;
    leaper_square top_left; /* what the points count from */
    lp_point *points;       /* one more than the moves */
    LP_LIST(leaper_square) legs;
    size_t *legs_after; /* how many legs the first so many moves have; NULL if not asked for */
};

#endif
