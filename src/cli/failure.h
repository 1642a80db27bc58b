/* The library's errors as the program reports them, with the option that would fix each. */
#ifndef CLI_FAILURE_H
#define CLI_FAILURE_H

#include "cli/report.h"

/* What follows the error's message; often nothing. */
const char *hint_of(const leaper_error *error);

/* Reports the warnings from the one at `first` on, and returns how many there are in all. */
size_t report_warnings(const leaper_warnings *warnings, size_t first);

/* Reports the error if the call that was given it failed. */
static inline outcome checked(leaper_status status, const leaper_error *error)
{
    return status == LEAPER_OK ? ANSWERED : FAIL("%s%s", error->message, hint_of(error));
}

#endif
