/* Reporting progress, and hearing of cancellation, every so often. */
#ifndef LP_PROGRESS_H
#define LP_PROGRESS_H

#include "base/error.h"

typedef struct lp_meter {
    leaper_progress *report; /* may be NULL */
    void *context;
    uint64_t done, total;
    uint64_t effort; /* since the last report, in squares looked at */
} lp_meter;

static inline leaper_status lp_meter_tick(lp_meter *meter, uint64_t effort, leaper_error *error)
{
    enum { EFFORT_PER_REPORT = 1 << 16 };
    meter->effort += effort;
    if (meter->effort < EFFORT_PER_REPORT)
        return LEAPER_OK;
    meter->effort = 0;
    if (meter->report && !meter->report(meter->context, meter->done, meter->total))
        return LP_FAIL(error, LEAPER_CANCELLED, "cancelled");
    return LEAPER_OK;
}

#endif
