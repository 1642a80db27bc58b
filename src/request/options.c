#include "request/options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "os/threads.h"

/* A word that an option takes, and what it stands for. A list of them ends with NULL. */
typedef struct choice {
    const char *word;
    int32_t value;
} choice;

static const choice formats[] = {{"text", AS_TEXT}, {"json", AS_JSON}, {"csv", AS_CSV},
                                 {"yaml", AS_YAML}, {"svg", AS_SVG},   {"png", AS_PNG},
                                 {NULL, 0}};
static const choice other_extensions[] = {
    {"jsonl", AS_JSON}, {"ndjson", AS_JSON}, {"yml", AS_YAML}, {NULL, 0}};
static const choice sides[] = {{"white", LEAPER_WHITE},
                               {"black", LEAPER_BLACK},
                               {"cho", LEAPER_WHITE},
                               {"han", LEAPER_BLACK},
                               {"sente", LEAPER_WHITE},
                               {"gote", LEAPER_BLACK},
                               {NULL, 0}};
static const choice goals[] = {{"capture", LEAPER_CAPTURE}, {"reach", LEAPER_REACH}, {NULL, 0}};
static const choice wraps[] = {
    {"cols", LEAPER_WRAP_COLS}, {"rows", LEAPER_WRAP_ROWS}, {"both", LEAPER_WRAP_BOTH}, {NULL, 0}};
static const choice origins[] = {{"0", 0}, {"1", 1}, {NULL, 0}};
static const choice notations[] = {{"rc", LEAPER_ROW_COL},    {"algebraic", LEAPER_ALGEBRAIC},
                                   {"janggi", LEAPER_JANGGI}, {"iccs", LEAPER_ICCS},
                                   {"usi", LEAPER_USI},       {NULL, 0}};
static const choice colourings[] = {
    {"auto", COLOUR_AUTO}, {"always", COLOUR_ALWAYS}, {"never", COLOUR_NEVER}, {NULL, 0}};

/* Leaves `*value` alone if the word is not among them. */
static bool look_up(const choice *choices, const char *word, int32_t *value)
{
    for (; choices->word; choices++)
        if (lp_is_word(lp_span_of(word), choices->word)) {
            *value = choices->value;
            return true;
        }
    return false;
}

static outcome refuse_choice(const arguments *given, option_id option)
{
    return MISUSE("--%s takes %s%s, not '%s'", option_table[option].name,
                  value_form(option, given->command),
                  option == OPT_FORMAT ? " in this command" : "", given->last[option]);
}

/* Gives 0, which is every enumeration's default, if the option is not given. */
static outcome read_choice(const arguments *given, option_id option, const choice *choices,
                           int32_t *value)
{
    *value = 0;
    if (given->last[option] && !look_up(choices, given->last[option], value))
        return refuse_choice(given, option);
    return ANSWERED;
}

/* Leaves `*number` alone if the option is not given, or given bare. */
static outcome read_number(const arguments *given, option_id option, int64_t least, int64_t *number)
{
    const char *value = given->last[option];
    if (!value || !*value)
        return ANSWERED;
    char *end = NULL;
    errno = 0;
    *number = strtoll(value, &end, 10);
    if (errno != 0 || *end || *number < least)
        return MISUSE("--%s takes a whole number from %jd to 2^63 - 1, not '%s'",
                      option_table[option].name, (intmax_t)least, value);
    return ANSWERED;
}

static outcome read_skip(const char *value, int64_t skip[2])
{
    const lp_span text = lp_span_of(value ? value : "0");
    const char *comma = strchr(text.begin, ',');
    if (!lp_parse_integer((lp_span){text.begin, comma ? comma : text.end}, &skip[0]) ||
        (comma && !lp_parse_integer(lp_trim((lp_span){comma + 1, text.end}), &skip[1])) ||
        skip[0] < 0 || skip[1] < 0)
        return MISUSE("--skip takes LINES or LINES,COLUMNS, such as 1,1, not '%s'", value);
    return ANSWERED;
}

static void warn_of_extension(const char *extension, const char *possible)
{
    static const char *const foreign[] = {"pdf",  "ps",   "eps",  "jpg", "jpeg", "gif", "bmp",
                                          "webp", "tif",  "tiff", "pgm", "ppm",  "htm", "html",
                                          "xml",  "tex",  "tsv",  "xls", "xlsx", "ods", "doc",
                                          "docx", "pptx", "gz",   "zip"};
    for (size_t i = 0; i < LP_COUNT(foreign); i++)
        if (lp_is_word(lp_span_of(extension), foreign[i]))
            report(
                "warning: there is no format .%s, so the file gets plain text; --format takes %s",
                extension, possible);
}

static outcome read_format(const arguments *given, format *chosen)
{
    const command_entry *command = &command_table[given->command];
    const char *dot = given->last[OPT_OUTPUT] ? strrchr(given->last[OPT_OUTPUT], '.') : NULL;
    int32_t value = AS_TEXT;
    REQUIRE(read_choice(given, OPT_FORMAT, formats, &value));
    if (!given->last[OPT_FORMAT] && dot && !look_up(formats, dot + 1, &value))
        if (!look_up(other_extensions, dot + 1, &value))
            warn_of_extension(dot + 1, command->formats);
    *chosen = (format)value;
    const choice *named = formats;
    while (named->value != value)
        named++;
    if (strstr(command->formats, named->word))
        return ANSWERED;
    if (given->last[OPT_FORMAT])
        return refuse_choice(given, OPT_FORMAT);
    return MISUSE("%s cannot write %s, only %s; rename the file or give --format", command->name,
                  named->word, command->formats);
}

static outcome read_choices(const arguments *given, options *chosen)
{
    int32_t value = 0;
    REQUIRE(read_choice(given, OPT_SIDE, sides, &value));
    chosen->side = (leaper_side)value;
    REQUIRE(read_choice(given, OPT_GOAL, goals, &value));
    chosen->goal = (leaper_goal)value;
    REQUIRE(read_choice(given, OPT_WRAP, wraps, &value));
    chosen->wrap = (leaper_wrap)value;
    REQUIRE(read_choice(given, OPT_ORIGIN, origins, &value));
    chosen->style.origin = value;
    REQUIRE(read_choice(given, OPT_NOTATION, notations, &value));
    chosen->style.notation = (leaper_notation)value;
    REQUIRE(read_choice(given, OPT_COLOR, colourings, &value));
    chosen->style.colouring = (colouring)value;
    return read_format(given, &chosen->style.format);
}

outcome read_options(const arguments *given, options *chosen)
{
    *chosen = (options){.given = given,
                        .max_moves = -1,
                        .max_cost = -1,
                        .exactly = -1,
                        .listed_routes = given->last[OPT_ALL_PATHS] ? INT64_MAX : 0,
                        .threads = lp_count_cores(),
                        .path = given->last[OPT_PATH],
                        .count = given->last[OPT_COUNT] || given->last[OPT_MODULO],
                        .draw = given->last[OPT_DRAW] || given->last[OPT_PUZZLE]};
    REQUIRE(read_choices(given, chosen));
    REQUIRE(read_skip(given->last[OPT_SKIP], chosen->skip));
    REQUIRE(read_number(given, OPT_MAX_MOVES, 0, &chosen->max_moves));
    REQUIRE(read_number(given, OPT_MAX_COST, 0, &chosen->max_cost));
    REQUIRE(read_number(given, OPT_EXACTLY, 0, &chosen->exactly));
    REQUIRE(read_number(given, OPT_MODULO, 1, &chosen->modulus));
    REQUIRE(read_number(given, OPT_ALL_PATHS, 1, &chosen->listed_routes));
    REQUIRE(read_number(given, OPT_THREADS, 1, &chosen->threads));
    chosen->threads = chosen->threads > LP_MAX_THREADS ? LP_MAX_THREADS : chosen->threads;
    if (given->command == BAEKJOON)
        chosen->goal = LEAPER_CAPTURE;
    return ANSWERED;
}
