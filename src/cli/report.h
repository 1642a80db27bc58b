/* Messages on standard error, and the exit statuses that go with them. */
#ifndef LP_RENDER_REPORT_H
#define LP_RENDER_REPORT_H

#include "base/error.h"
#include "base/memory.h"

typedef enum outcome { ANSWERED, FAILED, MISUSED } outcome;

/* Leaves the calling function unless `call` gives ANSWERED. */
#define REQUIRE(call)                                                                              \
    do {                                                                                           \
        const outcome required = (call);                                                           \
        if (required != ANSWERED)                                                                  \
            return required;                                                                       \
    } while (0)

/* Writes one line, with any control characters in it escaped. */
void report(const char *format, ...) LP_PRINTF(1, 2);

#define FAIL(...) (report(__VA_ARGS__), (outcome)FAILED)
#define MISUSE(...) (report(__VA_ARGS__), (outcome)MISUSED)
#define FAIL_FOR_MEMORY() FAIL("not enough memory")

#endif
