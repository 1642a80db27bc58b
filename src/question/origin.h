/* What a route of several pieces says beyond leaper.h. */
#ifndef LP_ORIGIN_H
#define LP_ORIGIN_H

#include "leaper.h"

/* Where a move, counted from 1, begins. That need not be where the one before ended. */
leaper_square lp_route_origin(const leaper_route *route, int64_t move);

#endif
