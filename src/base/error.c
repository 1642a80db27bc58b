#undef _GNU_SOURCE /* with it, glibc has a strerror_r() that is not that of POSIX */

#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A long path loses its head, so that the cause always has room. */
static size_t write_place(char *out, size_t size, lp_place place)
{
    enum { LONGEST_PATH = 300 };
    if (!place.file)
        return 0;
    const size_t length = strlen(place.file);
    const size_t cut = length > LONGEST_PATH ? length - LONGEST_PATH : 0;
    char numbers[48] = "";
    if (place.line > 0 && place.column > 0)
        (void)snprintf(numbers, sizeof numbers, ":%jd:%jd", (intmax_t)place.line,
                       (intmax_t)place.column);
    else if (place.line > 0)
        (void)snprintf(numbers, sizeof numbers, ":%jd", (intmax_t)place.line);
    return (size_t)snprintf(out, size, "%s%s%s: ", cut ? "..." : "", place.file + cut, numbers);
}

void lp_describe(leaper_error *error, leaper_status status, lp_place place, const char *format, ...)
{
    if (!error)
        return;
    char text[sizeof error->message];
    const size_t used = write_place(text, sizeof text, place);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text + used, sizeof text - used, format, arguments);
    va_end(arguments);
    *error = (leaper_error){.status = status, .line = place.line, .column = place.column};
    leaper_printable(error->message, sizeof error->message, text);
}

void lp_add_hint(leaper_error *error, const char *format, ...)
{
    if (!error)
        return;
    const size_t used = strlen(error->message);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    va_end(arguments);
}

leaper_status lp_blame_setting(leaper_status status, const char *name, leaper_error *error)
{
    if (!error || status == LEAPER_OK)
        return status;
    char cause[sizeof error->message];
    memcpy(cause, error->message, sizeof cause);
    error->message[0] = '\0';
    lp_add_hint(error, "--%s: %s", name, cause);
    return status;
}

void lp_describe_errno(leaper_error *error, const char *file, int number)
{
    char cause[128] = "this is a folder (a directory), not a file";
    if (number != EISDIR && strerror_r(number, cause, sizeof cause) != 0)
        (void)snprintf(cause, sizeof cause, "system error %d", number);
    lp_describe(error, LEAPER_IO_ERROR, (lp_place){file, 0, 0}, "%s", cause);
    if (error)
        error->system_error = number;
}
