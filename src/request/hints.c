/* The words for each likely fix. */
#include "base/memory.h"
#include "leaper.h"

const char *leaper_hint(const leaper_error *error)
{
    static const char *const hints[] = {
        [LEAPER_NO_MEND] = "",
        [LEAPER_MEND_SPACES] = "; if spaces are floor, add --empty ' '",
        [LEAPER_MEND_FLOOR] = "; if that stands for floor, name it with --empty",
        [LEAPER_MEND_COUNTED] = "; if the first number counts the queries, add --counted",
        [LEAPER_MEND_JANGGI] = ", or add --notation janggi",
        [LEAPER_MEND_LIMIT] = "; limit it with --max-moves",
        [LEAPER_MEND_MODULUS] = "; use --modulo to count modulo a number",
        [LEAPER_MEND_LEGEND] = "; say what it means with --terrain, such as 'numbers' or '-1=wall'",
        [LEAPER_MEND_MAX_COST] = "; use --max-cost",
        [LEAPER_MEND_SKIP] = "; --skip 1 leaves a first line out, and --skip 0 keeps it",
        [LEAPER_MEND_RANGE] = "; write a range as a..z, or use --terrain, such as 'a-z=empty'",
        [LEAPER_MEND_ONES] =
            "; if 1 is floor, name it with --empty, and if not, add --terrain 1=wall",
        [LEAPER_MEND_ICCS] = "; for ranks that count from 0, add --notation iccs",
        [LEAPER_MEND_USI] = ", or add --notation usi",
        [LEAPER_MEND_GAME] = "; name it with --game, such as --game chess",
        [LEAPER_MEND_XBETZA] =
            "; the string is valid XBetza, which --xbetza or the key xbetza reads",
        [LEAPER_MEND_EMPTY] = "; name the characters that stand for floor with --empty",
        [LEAPER_MEND_ELSE] = "; say what such cells are with --terrain, such as 'else=wall'",
    };
    return (size_t)error->mend < LP_COUNT(hints) ? hints[error->mend] : "";
}
