/* Reporting progress, and hearing of cancellation, every so often. */
#ifndef LP_PROGRESS_H
#define LP_PROGRESS_H

#include "base/error.h"

typedef struct lp_progress {
    leaper_progress *report; /* may be NULL */
    void *context;
    uint64_t done, total;
    uint64_t effort; /* since the last report, in squares looked at */
} lp_progress;

static inline leaper_status lp_progress_tick(lp_progress *progress, uint64_t effort,
                                             leaper_error *error)
{
    enum { EFFORT_PER_REPORT = 1 << 16 };
    progress->effort += effort;
    if (progress->effort < EFFORT_PER_REPORT)
        return LEAPER_OK;
    progress->effort = 0;
    if (progress->report && !progress->report(progress->context, progress->done, progress->total))
        return LP_FAIL(error, LEAPER_CANCELLED, "cancelled");
    return LEAPER_OK;
}

#endif
