#include "request/options.h"

#include <errno.h>
#include <stdlib.h>

#include "base/arith.h"
#include "base/fixed_point.h"
#include "os/threads.h"
#include "piece/geometry.h"
#include "request/command.h"

/* A word that an option takes, and what it stands for. A list of them ends with NULL. */
typedef struct choice {
    const char *word;
    int32_t value;
} choice;

static const choice formats[] = {{"text", AS_TEXT}, {"json", AS_JSON}, {"csv", AS_CSV},
                                 {"yaml", AS_YAML}, {"svg", AS_SVG},   {"png", AS_PNG},
                                 {NULL, 0}};
static const choice sides[] = {{"white", LEAPER_WHITE},
                               {"black", LEAPER_BLACK},
                               {"cho", LEAPER_WHITE},
                               {"han", LEAPER_BLACK},
                               {"sente", LEAPER_WHITE},
                               {"gote", LEAPER_BLACK},
                               {NULL, 0}};
static const choice goals[] = {
    {"capture", LEAPER_CAPTURE}, {"reach", LEAPER_REACH}, {"attack", LEAPER_ATTACK}, {NULL, 0}};
static const choice wraps[] = {
    {"cols", LEAPER_WRAP_COLS}, {"rows", LEAPER_WRAP_ROWS}, {"both", LEAPER_WRAP_BOTH}, {NULL, 0}};
static const choice origins[] = {{"0", 0}, {"1", 1}, {NULL, 0}};
static const choice notations[] = {{"rc", LEAPER_ROW_COL},
                                   {"algebraic", LEAPER_ALGEBRAIC},
                                   {"janggi", LEAPER_JANGGI},
                                   {"iccs", LEAPER_ICCS},
                                   {"usi", LEAPER_USI},
                                   {"xy", LEAPER_XY},
                                   {NULL, 0}};
static const choice colourings[] = {
    {"auto", COLOUR_AUTO}, {"always", COLOUR_ALWAYS}, {"never", COLOUR_NEVER}, {NULL, 0}};

/* It keeps the first failure, so that values can be read one after another. */
typedef struct reader {
    const lp_raw_settings *given;
    leaper_status status;
    leaper_error *error;
} reader;

static const choice *look_up(const choice *choices, const char *word)
{
    while (choices->word && !lp_is_word(lp_span_of(word), choices->word))
        choices++;
    return choices->word ? choices : NULL;
}

/* Gives 0, which is every enumeration's default, if the option is not given. */
static int32_t read_choice(reader *r, option_id option, const choice *choices)
{
    const char *word = r->given->last[option];
    const choice *chosen = word ? look_up(choices, word) : NULL;
    if (word && !chosen && r->status == LEAPER_OK)
        r->status = LP_MISUSE(r->error, "--%s takes %s, not '%s'", lp_option_table[option].name,
                              lp_option_table[option].value, word);
    return chosen ? chosen->value : 0;
}

/* Gives `usual` if the option is not given, or given bare. */
static int64_t read_number(reader *r, option_id option, int64_t least, int64_t usual)
{
    const char *value = r->given->last[option];
    if (!value || !*value)
        return usual;
    char *end = NULL;
    errno = 0;
    const int64_t number = strtoll(value, &end, 10);
    if ((errno != 0 || *end || number < least) && r->status == LEAPER_OK)
        r->status = LP_MISUSE(r->error, "--%s takes a whole number from %jd to 2^63 - 1, not '%s'",
                              lp_option_table[option].name, (intmax_t)least, value);
    return number;
}

static leaper_hex read_hex(reader *r)
{
    const char *word = r->given->last[OPT_HEX];
    for (size_t i = 0; word && lp_hex_words[i]; i++)
        if (lp_is_word(lp_span_of(word), lp_hex_words[i]))
            return (leaper_hex)(LEAPER_ODD_R + i);
    if (word && r->status == LEAPER_OK)
        r->status = LP_MISUSE(
            r->error, "--hex takes odd-r, even-r, axial-r, odd-q, even-q or axial-q, not '%s'",
            word);
    return LEAPER_NO_HEX;
}

static void read_max_cost(reader *r, lp_search_options *options)
{
    const char *value = r->given->last[OPT_MAX_COST];
    options->has_rounded_limit = false;
    options->max_cost = (leaper_decimal){-1, 0};
    if (!value || r->status != LEAPER_OK)
        return;
    const bool is_number = lp_parse_decimal(lp_trim(lp_span_of(value)), &options->max_cost,
                                            &options->has_rounded_limit);
    if (!is_number || options->max_cost.units < 0)
        r->status =
            LP_MISUSE(r->error, "--max-cost takes a number from 0, such as 12.5, not '%s'", value);
}

static leaper_status read_skip(const char *value, int64_t skip[2], leaper_error *error)
{
    const lp_span text = lp_span_of(value ? value : "0");
    const char *comma = strchr(text.begin, ',');
    skip[1] = 0;
    if (!lp_parse_integer((lp_span){text.begin, comma ? comma : text.end}, &skip[0]) ||
        (comma && !lp_parse_integer(lp_trim((lp_span){comma + 1, text.end}), &skip[1])) ||
        skip[0] < 0 || skip[1] < 0)
        return LP_MISUSE(error, "--skip takes LINES or LINES,COLUMNS, such as 1,1, not '%s'",
                         value);
    return LEAPER_OK;
}

leaper_status lp_read_side(const char *word, leaper_side *side, leaper_error *error)
{
    const lp_raw_settings given = {.last = {[OPT_SIDE] = word}};
    reader r = {&given, LEAPER_OK, error};
    *side = (leaper_side)read_choice(&r, OPT_SIDE, sides);
    return r.status;
}

leaper_status lp_read_format(const lp_command *command, const char *name, format *chosen,
                             leaper_error *error)
{
    const choice *named = look_up(formats, name);
    if (!named || !strstr(command->about.formats, named->word))
        return LP_MISUSE(error, "--format takes %s in this command, not '%s'",
                         command->about.formats, name);
    *chosen = (format)named->value;
    return LEAPER_OK;
}

static void read_title(reader *r, lp_answer_options *form)
{
    enum { LONGEST = 150 };
    const char *title = r->given->last[OPT_TITLE];
    if (title && strlen(title) > LONGEST && r->status == LEAPER_OK)
        r->status = LP_MISUSE(r->error, "--title takes at most %d bytes", LONGEST);
    if (title)
        leaper_printable(form->title, sizeof form->title, title);
}

static void read_form(reader *r, lp_answer_options *form)
{
    const char *const *has = r->given->last;
    *form = (lp_answer_options){.has_format = has[OPT_FORMAT],
                                .closed = has[OPT_CLOSED],
                                .path = has[OPT_PATH],
                                .count = has[OPT_COUNT] || has[OPT_MODULO],
                                .summary = has[OPT_SUMMARY],
                                .draw = has[OPT_DRAW] || has[OPT_PUZZLE],
                                .puzzle = has[OPT_PUZZLE]};
    form->colouring = (colouring)read_choice(r, OPT_COLOR, colourings);
    form->exactly = read_number(r, OPT_EXACTLY, 0, -1);
    form->seed = read_number(r, OPT_SEED, 0, 0);
    form->modulus = read_number(r, OPT_MODULO, 1, 0);
    form->listed_routes = read_number(r, OPT_ALL_PATHS, 1, has[OPT_ALL_PATHS] ? INT64_MAX : 0);
    read_title(r, form);
    if (form->has_format && r->status == LEAPER_OK)
        r->status = lp_read_format(r->given->command, has[OPT_FORMAT], &form->format, r->error);
}

leaper_status lp_read_options(const lp_raw_settings *given, lp_search_options *options,
                              lp_answer_options *form, leaper_error *error)
{
    reader r = {given, read_skip(given->last[OPT_SKIP], options->skip, error), error};
    options->side = (leaper_side)read_choice(&r, OPT_SIDE, sides);
    options->goal = (leaper_goal)read_choice(&r, OPT_GOAL, goals);
    options->wrap = (leaper_wrap)read_choice(&r, OPT_WRAP, wraps);
    options->hex = read_hex(&r);
    options->layers = read_number(&r, OPT_LAYERS, 1, 0);
    options->origin = read_choice(&r, OPT_ORIGIN, origins);
    options->notation = (leaper_notation)read_choice(&r, OPT_NOTATION, notations);
    options->max_moves = read_number(&r, OPT_MAX_MOVES, 0, -1);
    read_max_cost(&r, options);
    options->threads = lp_min(read_number(&r, OPT_THREADS, 1, lp_count_cores()), LP_MAX_THREADS);
    read_form(&r, form);
    return r.status;
}
