/* What a reader has to say about input that it accepts. */
#ifndef LP_WARNINGS_H
#define LP_WARNINGS_H

#include "base/error.h"
#include "base/memory.h"

/* Starts zeroed. Only the first few are kept. */
struct leaper_warnings {
    LP_LIST(leaper_error) list;
};

/* Fails only for lack of memory. */
leaper_status lp_warn(leaper_warnings *warnings, leaper_error *error, leaper_mend mend,
                      lp_place place, const char *format, ...) LP_PRINTF(5, 6);

/* Adds all those of another list. */
leaper_status lp_add_warnings(leaper_warnings *warnings, const leaper_warnings *more,
                              leaper_error *error);

static inline void lp_warnings_release(leaper_warnings *warnings)
{
    lp_free(warnings->list.items);
}

#endif
