/* The one level loop, with its limit, its progress and its cancelling. */
#ifndef LP_DRIVER_H
#define LP_DRIVER_H

#include "question/search.h"

/* Is shown each frontier that is not empty, from level 0 on. The target is in none of them. */
typedef leaper_status lp_consumer(void *context, lp_engine *engine, leaper_error *error);

typedef struct lp_run {
    lp_consumer *consume; /* may be NULL */
    void *context;
    bool traces; /* whether the engine is to remember parents */
    /* The distance, if an earlier run found it. The consumer may then not be shown the squares that
     * are on no shortest route. */
    int64_t known_moves;

    int64_t moves; /* to the target, or -1 */
    bool was_cut;  /* by the limit on moves */
} lp_run;

/* Searches the query that was posed last. */
leaper_status lp_drive(leaper_search *search, lp_run *run, leaper_error *error);

#endif
