/* Messages on standard error, and the exit statuses that go with them. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "base/error.h"

typedef enum exit_code { ANSWERED, FAILED, MISUSED } exit_code;

/* Leaves the calling function unless `call` gives ANSWERED. */
#define REQUIRE(call)                                                                              \
    do {                                                                                           \
        const exit_code required = (call);                                                         \
        if (required != ANSWERED)                                                                  \
            return required;                                                                       \
    } while (0)

/* Writes one line, with any control characters in it escaped. */
void report(const char *format, ...) LP_PRINTF(1, 2);

#define FAIL(...) (report(__VA_ARGS__), (exit_code)FAILED)
#define MISUSE(...) (report(__VA_ARGS__), (exit_code)MISUSED)
#define FAIL_FOR_MEMORY() FAIL("not enough memory")

/* Reports the warnings from the one at `first` on, and returns how many there are in all. */
size_t report_warnings(const leaper_warnings *warnings, size_t first);

/* Reports the error if the call that was given it failed. */
static inline exit_code checked(leaper_status status, const leaper_error *error)
{
    if (status == LEAPER_OK)
        return ANSWERED;
    report("%s%s", error->message, leaper_hint(error));
    return status == LEAPER_BAD_REQUEST ? MISUSED : FAILED;
}

#endif
