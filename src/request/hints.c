/* The words for each likely fix, and the setting that carries it out. */
#include "request/hints.h"

#include "base/text.h"

typedef struct fix {
    const char *words;
    option_id option;
    const char *value; /* NULL if that is up to the user */
} fix;

static const fix fixes[] = {
    [LEAPER_NO_MEND] = {"", OPTION_COUNT, NULL},
    [LEAPER_MEND_SPACES] = {"; if spaces are floor, add --empty ' '", OPT_EMPTY, " "},
    [LEAPER_MEND_FLOOR] = {"; if that stands for floor, name it with --empty", OPT_EMPTY, NULL},
    [LEAPER_MEND_COUNTED] = {"; if the first number counts the queries, add --counted", OPT_COUNTED,
                             ""},
    [LEAPER_MEND_JANGGI] = {", or add --notation janggi", OPT_NOTATION, "janggi"},
    [LEAPER_MEND_LIMIT] = {"; limit it with --max-moves", OPT_MAX_MOVES, NULL},
    [LEAPER_MEND_MODULUS] = {"; use --modulo to count modulo a number", OPT_MODULO, NULL},
    [LEAPER_MEND_LEGEND] = {"; say what it means with --terrain, such as 'numbers' or '-1=wall'",
                            OPT_TERRAIN, NULL},
    [LEAPER_MEND_MAX_COST] = {"; use --max-cost", OPT_MAX_COST, NULL},
    [LEAPER_MEND_SKIP] = {"; --skip 1 leaves a first line out, and --skip 0 keeps it", OPT_SKIP,
                          NULL},
    [LEAPER_MEND_RANGE] = {"; write a range as a..z, or use --terrain, such as 'a-z=empty'",
                           OPT_TERRAIN, NULL},
    [LEAPER_MEND_ONES] = {"; if 1 is floor, name it with --empty, and if not, add --terrain 1=wall",
                          OPT_TERRAIN, "1=wall"},
    [LEAPER_MEND_ICCS] = {"; for ranks that count from 0, add --notation iccs", OPT_NOTATION,
                          "iccs"},
    [LEAPER_MEND_USI] = {", or add --notation usi", OPT_NOTATION, "usi"},
    [LEAPER_MEND_GAME] = {"; name it with --game, such as --game chess", OPT_GAME, NULL},
    [LEAPER_MEND_XBETZA] = {"; the string is valid XBetza, which --xbetza or the key xbetza reads",
                            OPT_XBETZA, NULL},
    [LEAPER_MEND_EMPTY] = {"; name the characters that stand for floor with --empty", OPT_EMPTY,
                           NULL},
    [LEAPER_MEND_ELSE] = {"; say what such cells are with --terrain, such as 'else=wall'",
                          OPT_TERRAIN, "else=wall"},
};

const char *leaper_hint(const leaper_error *error)
{
    return (size_t)error->mend < LP_COUNT(fixes) ? fixes[error->mend].words : "";
}

lp_fix lp_fix_of(const leaper_error *error)
{
    const fix *f = &fixes[error->mend];
    return (lp_fix){f->option == OPTION_COUNT ? NULL : lp_option_table[f->option].name, f->value};
}

void lp_record_advice(record *r, const char *explanation, lp_fix f)
{
    if (!r->out->tree && !(r->out->output && r->out->output->omits_grid))
        return;
    if (explanation)
        lp_record_text(r, "explanation", explanation);
    lp_record_fix(r, f);
}

void lp_record_fix(record *r, lp_fix f)
{
    if (f.setting)
        lp_record_text(r, "fix_setting", f.setting);
    if (f.value)
        lp_record_text(r, "fix_value", f.value);
}

/* A setting that repeats, or lists characters, can always be given more. */
static bool is_given(const lp_raw_settings *given, const fix *f)
{
    const char *value = f->option == OPTION_COUNT ? NULL : given->last[f->option];
    if (!value)
        return false;
    if (f->value)
        return strstr(value, f->value);
    return !lp_option_table[f->option].repeats && f->option != OPT_EMPTY;
}

leaper_status lp_drop_given_fix(const lp_raw_settings *given, leaper_status status,
                                leaper_error *error)
{
    if (status != LEAPER_OK && error && is_given(given, &fixes[error->mend]))
        error->mend = LEAPER_NO_MEND;
    return status;
}
