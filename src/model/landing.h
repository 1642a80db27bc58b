/* Where one move ends, and what it costs. */
#ifndef LP_LANDING_H
#define LP_LANDING_H

#include "model/program.h"

typedef struct lp_landing {
    lp_node node;
    lp_cost cost;
} lp_landing;

typedef LP_LIST(lp_landing) lp_landings;

#endif
