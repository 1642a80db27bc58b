#include "cli/report.h"

#include <stdarg.h>
#include <stdio.h>

#include "cli/progress_line.h"

void report(const char *format, ...)
{
    char raw[2048];
    char safe[sizeof raw];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    leaper_printable(safe, sizeof safe, raw);
    progress_clear();
    (void)fprintf(stderr, "leaper: %s\n", safe); /* if this fails there is nobody left to tell */
}

size_t report_warnings(const leaper_warnings *warnings, size_t first)
{
    for (const leaper_error *warning; (warning = leaper_warning(warnings, first)); first++)
        report("warning: %s%s", warning->message, leaper_hint(warning));
    return first;
}
