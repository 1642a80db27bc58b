/* What solve finds for one question, and the writing of it. */
#ifndef LP_REQUEST_SOLUTION_H
#define LP_REQUEST_SOLUTION_H

#include "request/command.h"
#include "request/commands/reason_words.h"

typedef struct lp_solution {
    const leaper_set *from, *to;
    int64_t line; /* of a query that was read; else 0 */

    bool is_solved, has_legs;
    int64_t cost;
    leaper_goal goal; /* of the one target, if there is only one */
    bool is_closest;  /* the route goes only as far as this square */
    leaper_square closest;
    leaper_route *route;
    char *count;
    lp_explanation explanation;
    char *why; /* the explanation as a sentence */
} lp_solution;

leaper_status lp_put_solution(const leaper_answer *answer, const lp_solution *solution,
                              const canvas *on, leaper_error *error);

#endif
