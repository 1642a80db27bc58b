/* Costs, which add up without overflowing. */
#ifndef LP_COST_H
#define LP_COST_H

#include "base/error.h"

/* At most 10^18 for one step, and LP_TOO_DEAR for any sum that an answer cannot hold. */
typedef uint64_t lp_cost;

#define LP_TOO_DEAR ((lp_cost)INT64_MAX + 1)

#define LP_REFUSE_COST(error)                                                                      \
    LP_FAIL(error, LEAPER_OVER_LIMIT, "a cost is past the limit of 2^63 - 1")

static inline lp_cost lp_add_costs(lp_cost sum, lp_cost more)
{
    return more >= LP_TOO_DEAR - sum ? LP_TOO_DEAR : sum + more;
}

/* The square whose terrain a step's cost is multiplied by. */
typedef enum lp_toll { LP_NO_TOLL, LP_TOLL_AT_END, LP_TOLL_AT_BEGIN } lp_toll;

#endif
