#include "cli/failure.h"

const char *mend_of(const leaper_error *error)
{
    static const char *const mends[] = {
        [LEAPER_NO_MEND] = "",
        [LEAPER_MEND_SPACES] = "; if spaces are floor, add --empty ' '",
        [LEAPER_MEND_FLOOR] = "; if that stands for floor, name it with --empty",
        [LEAPER_MEND_COUNTED] = "; if the first number counts the queries, add --counted",
        [LEAPER_MEND_JANGGI] = ", or add --notation janggi",
        [LEAPER_MEND_LIMIT] = "; limit it with --max-moves",
        [LEAPER_MEND_MODULUS] = "; use --modulo, or install GMP and build again",
        [LEAPER_MEND_LEGEND] = "; say what it means with --terrain, such as 'numbers' or '-1=wall'",
        [LEAPER_MEND_MAX_COST] = "; use --max-cost",
    };
    return mends[error->mend];
}

size_t report_warnings(const leaper_warnings *warnings, size_t first)
{
    for (const leaper_error *warning; (warning = leaper_warning(warnings, first)); first++)
        report("warning: %s%s", warning->message, mend_of(warning));
    return first;
}
