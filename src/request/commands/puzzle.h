/* A question drawn without its answer, with its task in words. */
#ifndef LP_PUZZLE_H
#define LP_PUZZLE_H

#include "request/command.h"

typedef struct lp_puzzle {
    const leaper_answer *answer;
    const leaper_set *from, *to; /* either may be NULL */
    const leaper_route *route;   /* it is not shown */
    leaper_goal goal;
} lp_puzzle;

leaper_status lp_put_puzzle(const lp_puzzle *puzzle, const canvas *on, leaper_error *error);

#endif
