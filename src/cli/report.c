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
