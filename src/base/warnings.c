#include "base/warnings.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_KEPT = 8 };

leaper_status lp_warn(leaper_warnings *warnings, leaper_error *error, leaper_mend mend,
                      lp_place place, const char *format, ...)
{
    if (warnings->list.count >= MOST_KEPT)
        return LEAPER_OK;
    leaper_error warning;
    char text[sizeof warning.message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    lp_describe(&warning, LEAPER_OK, place, "%s", text);
    warning.mend = mend;
    return lp_allocated(LP_PUSH(&warnings->list, warning), error);
}

leaper_status lp_add_warnings(leaper_warnings *warnings, const leaper_warnings *more,
                              leaper_error *error)
{
    for (size_t i = 0; i < more->list.count; i++)
        LP_TRY(lp_allocated(LP_PUSH(&warnings->list, more->list.items[i]), error));
    return LEAPER_OK;
}

const leaper_error *leaper_warning(const leaper_warnings *warnings, size_t index)
{
    return index < warnings->list.count ? &warnings->list.items[index] : NULL;
}
