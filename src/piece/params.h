/* The values that a user gives to a piece's parameters. */
#ifndef LP_PARAMS_H
#define LP_PARAMS_H

#include "base/memory.h"

typedef struct lp_param {
    char *key, *value;
} lp_param;

typedef LP_LIST(lp_param) lp_params;

#endif
