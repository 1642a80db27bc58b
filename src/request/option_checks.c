/* Options that need each other, and options that exclude each other. */
#include <string.h>

#include "request/options.h"

static outcome check_squares(const arguments *given)
{
    const char *const *has = given->last;
    if (given->command == MAP && !has[OPT_FROM] == !has[OPT_TO])
        return MISUSE("map needs --from or --to, and not both");
    if (given->command == MAP && has[OPT_FROM] && has[OPT_GOAL])
        return MISUSE("map takes no --goal without --to; see 'leaper map --help'");
    if (given->command == WALKS && (!has[OPT_FROM] || !has[OPT_TO]))
        return MISUSE("walks needs --from and --to");
    if (given->command == MOVES && !has[OPT_FROM])
        return MISUSE("moves needs --from");
    if (given->command != SOLVE)
        return ANSWERED;
    if (has[OPT_FROM] ? !has[OPT_TO] && !has[OPT_COLLECT] : has[OPT_TO] != NULL)
        return MISUSE("--from and --to go together; with neither, queries are read from standard "
                      "input");
    if (!has[OPT_FROM] && has[OPT_BOARD] && strcmp(has[OPT_BOARD], "-") == 0)
        return MISUSE("with --board -, standard input is the board, so give --from and --to");
    return ANSWERED;
}

static outcome check_pairs(const arguments *given)
{
    static const option_id rivals[][2] = {
        {OPT_RULE, OPT_BETZA},         {OPT_BOARD, OPT_FEN},    {OPT_PARAM, OPT_BETZA},
        {OPT_COUNTED, OPT_FROM},       {OPT_SUMMARY, OPT_DRAW}, {OPT_EMPTY, OPT_FEN},
        {OPT_MAX_MOVES, OPT_MAX_COST}, {OPT_PUZZLE, OPT_PATH},  {OPT_PUZZLE, OPT_COUNT},
        {OPT_PUZZLE, OPT_ALL_PATHS}};
    const char *const *has = given->last;
    for (size_t i = 0; i < LP_COUNT(rivals); i++)
        if (has[rivals[i][0]] && has[rivals[i][1]])
            return MISUSE("--%s and --%s cannot go together", option_table[rivals[i][0]].name,
                          option_table[rivals[i][1]].name);
    if (given->command == BOARD && !has[OPT_BOARD] && !has[OPT_FEN] && !has[OPT_GAME])
        return MISUSE("board needs --board, --fen or --game");
    if (has[OPT_SAFE] && !has[OPT_GAME])
        return MISUSE(
            "--safe needs --game, to know how the pieces attack; or name each with --guard");
    if (has[OPT_IN_ORDER] && !has[OPT_COLLECT])
        return MISUSE("--in-order needs --collect");
    if (has[OPT_SKIP] && !has[OPT_BOARD])
        return MISUSE("--skip leaves out lines of a board file, so it needs --board");
    if (has[OPT_FEN] && given->command != BOARD && !has[OPT_GAME] && !has[OPT_RULE] &&
        !has[OPT_BETZA])
        return MISUSE(
            "--fen needs --rule or --betza, or --game: a letter does not say how a piece moves");
    if (has[OPT_TERRAIN] && !has[OPT_BOARD])
        return MISUSE("--terrain says what the cells of a board file are, so it needs --board");
    if (has[OPT_PARAM] && !has[OPT_RULE] && !has[OPT_GAME])
        return MISUSE("--param needs a piece that takes it, named by --rule");
    return ANSWERED;
}

static outcome check_format(const options *chosen)
{
    const format f = chosen->style.format;
    const bool is_stream = chosen->given->command == SOLVE && !option_value(chosen, OPT_FROM);
    if (chosen->draw && f != AS_TEXT && !lp_is_picture(f))
        return MISUSE("--draw goes with text, not with another --format");
    if (lp_is_picture(f) && is_stream)
        return MISUSE("a picture shows one route, so give --from and --to");
    if (chosen->listed_routes && f != AS_TEXT && f != AS_JSON)
        return MISUSE("--all-paths writes text or json");
    if (lp_is_picture(f) && (chosen->count || option_value(chosen, OPT_SUMMARY)))
        return MISUSE("a picture has no place for --%s", chosen->count ? "count" : "summary");
    return ANSWERED;
}

outcome check_options(const options *chosen)
{
    REQUIRE(check_squares(chosen->given));
    REQUIRE(check_pairs(chosen->given));
    return check_format(chosen);
}
