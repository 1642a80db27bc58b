#include "cli/options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "os/threads.h"

/* In the order of `format`. */
static const char format_words[] = "text|json|csv|yaml|svg|png";

/* The word's place among words separated by '|', or -1. */
static int32_t place_among(const char *words, const char *word)
{
    for (int32_t place = 0; *words; place++) {
        const size_t length = strcspn(words, "|");
        if (strlen(word) == length && strncasecmp(words, word, length) == 0)
            return place;
        words += length + (words[length] == '|');
    }
    return -1;
}

/* Gives -1 if the option is not given. */
static outcome read_choice(const arguments *given, option_id option, int32_t *place)
{
    const char *words = value_form(option, given->command);
    const char *value = given->last[option];
    *place = value ? place_among(words, value) : -1;
    if (value && *place < 0)
        return MISUSE("--%s takes %s%s, not '%s'", option_table[option].name, words,
                      option == OPT_FORMAT ? " in this command" : "", value);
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

static const char *format_of_file(const char *path)
{
    const char *dot = path ? strrchr(path, '.') : NULL;
    if (dot && place_among("jsonl|ndjson", dot + 1) >= 0)
        return "json";
    if (dot && place_among("yml", dot + 1) >= 0)
        return "yaml";
    return dot && place_among(format_words, dot + 1) >= 0 ? dot + 1 : "text";
}

static outcome read_format(const arguments *given, format *chosen)
{
    int32_t place = 0;
    REQUIRE(read_choice(given, OPT_FORMAT, &place));
    const command_entry *command = &command_table[given->command];
    const char *word =
        place < 0 ? format_of_file(given->last[OPT_OUTPUT]) : given->last[OPT_FORMAT];
    if (place_among(command->formats, word) < 0)
        return MISUSE("%s cannot write %s, only %s; rename the file or give --format",
                      command->name, word, command->formats);
    *chosen = (format)place_among(format_words, word);
    return ANSWERED;
}

static outcome read_choices(const arguments *given, options *chosen)
{
    int32_t place = 0;
    REQUIRE(read_choice(given, OPT_SIDE, &place));
    chosen->side = place < 0 ? LEAPER_SIDE_DEFAULT : place % 2 ? LEAPER_BLACK : LEAPER_WHITE;
    REQUIRE(read_choice(given, OPT_GOAL, &place));
    chosen->goal = place < 0 ? LEAPER_GOAL_DEFAULT : place ? LEAPER_REACH : LEAPER_CAPTURE;
    REQUIRE(read_choice(given, OPT_WRAP, &place));
    chosen->wrap = (leaper_wrap)(place + 1);
    REQUIRE(read_choice(given, OPT_ORIGIN, &place));
    chosen->style.origin = place > 0;
    REQUIRE(read_choice(given, OPT_NOTATION, &place));
    chosen->style.notation = place < 0 ? LEAPER_ROW_COL : (leaper_notation)place;
    REQUIRE(read_choice(given, OPT_COLOR, &place));
    chosen->style.colouring = place < 0 ? COLOUR_AUTO : (colouring)place;
    return read_format(given, &chosen->style.format);
}

static outcome check_squares(const arguments *given)
{
    const char *const *has = given->last;
    if (given->command == MAP && !has[OPT_FROM])
        return MISUSE("map needs --from");
    if (given->command != SOLVE)
        return ANSWERED;
    if (!has[OPT_FROM] != !has[OPT_TO])
        return MISUSE("--from and --to go together; with neither, queries are read from standard "
                      "input");
    if (!has[OPT_FROM] && has[OPT_BOARD] && strcmp(has[OPT_BOARD], "-") == 0)
        return MISUSE("with --board -, standard input is the board, so give --from and --to");
    return ANSWERED;
}

static outcome check_pairs(const arguments *given)
{
    static const option_id rivals[][2] = {{OPT_RULE, OPT_BETZA},   {OPT_BOARD, OPT_FEN},
                                          {OPT_PARAM, OPT_BETZA},  {OPT_COUNTED, OPT_FROM},
                                          {OPT_SUMMARY, OPT_DRAW}, {OPT_EMPTY, OPT_FEN}};
    const char *const *has = given->last;
    for (size_t i = 0; i < LP_COUNT(rivals); i++)
        if (has[rivals[i][0]] && has[rivals[i][1]])
            return MISUSE("--%s and --%s cannot go together", option_table[rivals[i][0]].name,
                          option_table[rivals[i][1]].name);
    if (has[OPT_FEN] && !has[OPT_RULE] && !has[OPT_BETZA])
        return MISUSE("--fen needs --rule or --betza: a letter does not say how a piece moves");
    if (has[OPT_PARAM] && !has[OPT_RULE])
        return MISUSE("--param needs a plugin, named by --rule");
    return ANSWERED;
}

static outcome check_format(const options *chosen)
{
    const format f = chosen->style.format;
    const bool is_stream = chosen->given->command == SOLVE && !option_value(chosen, OPT_FROM);
    if (chosen->draw && f != AS_TEXT && !is_picture(f))
        return MISUSE("--draw goes with text, not with another --format");
    if (is_picture(f) && is_stream)
        return MISUSE("a picture shows one route, so give --from and --to");
    if (chosen->listed_routes && f != AS_TEXT && f != AS_JSON)
        return MISUSE("--all-paths writes text or json");
    if (is_picture(f) && (chosen->count || option_value(chosen, OPT_SUMMARY)))
        return MISUSE("a picture has no place for --%s", chosen->count ? "count" : "summary");
    return ANSWERED;
}

outcome read_options(const arguments *given, options *chosen)
{
    *chosen = (options){.given = given,
                        .max_moves = -1,
                        .listed_routes = given->last[OPT_ALL_PATHS] ? INT64_MAX : 0,
                        .threads = lp_count_cores(),
                        .path = given->last[OPT_PATH],
                        .count = given->last[OPT_COUNT] || given->last[OPT_MODULO],
                        .draw = given->last[OPT_DRAW]};
    REQUIRE(read_choices(given, chosen));
    REQUIRE(read_number(given, OPT_MAX_MOVES, 0, &chosen->max_moves));
    REQUIRE(read_number(given, OPT_MODULO, 1, &chosen->modulus));
    REQUIRE(read_number(given, OPT_ALL_PATHS, 1, &chosen->listed_routes));
    REQUIRE(read_number(given, OPT_THREADS, 1, &chosen->threads));
    chosen->threads = chosen->threads > LP_MAX_THREADS ? LP_MAX_THREADS : chosen->threads;
    if (given->command == BAEKJOON)
        chosen->goal = LEAPER_CAPTURE;
    REQUIRE(check_squares(given));
    REQUIRE(check_pairs(given));
    return check_format(chosen);
}
