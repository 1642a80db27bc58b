/* Reporting a failure to the caller. */
#ifndef LP_ERROR_H
#define LP_ERROR_H

#include "leaper.h"

#define LP_PRINTF(text, first) __attribute__((format(printf, text, first)))

/* Leaves the calling function if `call` fails. Only for functions with nothing to release. */
#define LP_TRY(call)                                                                               \
    do {                                                                                           \
        const leaper_status tried = (call);                                                        \
        if (tried != LEAPER_OK)                                                                    \
            return tried;                                                                          \
    } while (0)

/* Any of the three may be missing: NULL or 0. */
typedef struct lp_place {
    const char *file;
    int64_t line, column;
} lp_place;

#define LP_NOWHERE ((lp_place){NULL, 0, 0})

void lp_describe(leaper_error *error, leaper_status status, lp_place place, const char *format, ...)
    LP_PRINTF(4, 5);

/* Macros, so that the compiler and the analyser see which status comes back. */
#define LP_FAIL_AT(error, status, place, ...)                                                      \
    (lp_describe(error, status, place, __VA_ARGS__), (leaper_status)(status))
#define LP_FAIL(error, status, ...) LP_FAIL_AT(error, status, LP_NOWHERE, __VA_ARGS__)
#define LP_REFUSE(error, place, ...) LP_FAIL_AT(error, LEAPER_BAD_INPUT, place, __VA_ARGS__)
#define LP_MISUSE(error, ...) LP_FAIL(error, LEAPER_BAD_REQUEST, __VA_ARGS__)
#define LP_NO_MEMORY(error) LP_FAIL(error, LEAPER_NO_MEMORY, "not enough memory")

static inline leaper_status lp_allocated(bool succeeded, leaper_error *error)
{
    return succeeded ? LEAPER_OK : LP_NO_MEMORY(error);
}

/* Names the likely fix of a failure that is already described. Returns `status`. */
static inline leaper_status lp_with_hint(leaper_status status, leaper_mend mend,
                                         leaper_error *error)
{
    if (error && status != LEAPER_OK)
        error->mend = mend;
    return status;
}

#define LP_REFUSE_WITH(mend, error, place, ...)                                                    \
    lp_with_hint(LP_REFUSE(error, place, __VA_ARGS__), mend, error)

/* Adds to the message of a failure that is already described. */
void lp_add_hint(leaper_error *error, const char *format, ...) LP_PRINTF(2, 3);

/* Puts a setting's name before the message of a failure, as in "--from: ". Returns `status`. */
leaper_status lp_blame_setting(leaper_status status, const char *name, leaper_error *error);

/* Describes a system call's failure on `file`, from its errno. */
void lp_describe_errno(leaper_error *error, const char *file, int number);

#endif
