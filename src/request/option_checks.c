/* Options that need each other, and options that exclude each other. */
#include "base/text.h"
#include "request/command.h"

static leaper_status check_rivals(const lp_raw_settings *given, leaper_error *error)
{
    static const option_id rivals[][2] = {
        {OPT_RULE, OPT_BETZA},         {OPT_BOARD, OPT_FEN},       {OPT_PARAM, OPT_BETZA},
        {OPT_COUNTED, OPT_FROM},       {OPT_SUMMARY, OPT_DRAW},    {OPT_EMPTY, OPT_FEN},
        {OPT_MAX_MOVES, OPT_MAX_COST}, {OPT_PUZZLE, OPT_PATH},     {OPT_PUZZLE, OPT_COUNT},
        {OPT_PUZZLE, OPT_ALL_PATHS},   {OPT_RULE, OPT_XBETZA},     {OPT_BETZA, OPT_XBETZA},
        {OPT_PARAM, OPT_XBETZA},       {OPT_HEX, OPT_XBETZA},      {OPT_SOLITAIRE, OPT_COLLECT},
        {OPT_SOLITAIRE, OPT_CAPTURES}, {OPT_CLOSEST, OPT_COLLECT}, {OPT_CLOSEST, OPT_CAPTURES}};
    for (size_t i = 0; i < LP_COUNT(rivals); i++)
        if (given->last[rivals[i][0]] && given->last[rivals[i][1]])
            return LP_MISUSE(error, "--%s and --%s cannot go together",
                             lp_option_table[rivals[i][0]].name,
                             lp_option_table[rivals[i][1]].name);
    return LEAPER_OK;
}

/* A caller's own piece or board is taken as it is. */
static leaper_status check_objects(const lp_raw_settings *given, leaper_error *error)
{
    for (size_t i = 0; i < given->arguments.count; i++) {
        const leaper_setting *setting = &lp_option_table[given->arguments.items[i].option];
        if ((given->piece && lp_same_text(setting->makes, "piece")) ||
            (given->board && lp_same_text(setting->makes, "board")))
            return LP_MISUSE(error, "--%s cannot go with a %s that is given as an object",
                             setting->name, setting->makes);
    }
    return LEAPER_OK;
}

static leaper_status check_needs(const lp_raw_settings *given, leaper_error *error)
{
    const char *const *has = given->last;
    if (has[OPT_SAFE] && !has[OPT_GAME] && !given->command->moves_several)
        return LP_MISUSE(
            error, "--safe needs --game, to know how the pieces attack; or name each with --guard");
    if (has[OPT_IN_ORDER] && !has[OPT_COLLECT])
        return LP_MISUSE(error, "--in-order needs --collect");
    if (has[OPT_SKIP] && !has[OPT_BOARD])
        return LP_MISUSE(error, "--skip leaves out lines of a board file, so it needs --board");
    if (has[OPT_LAYERS] && !has[OPT_BOARD])
        return LP_MISUSE(error, "--layers divides the rows of a board file, so it needs --board");
    if (has[OPT_FEN] && given->command->work_out && !has[OPT_GAME] && !has[OPT_PIECE] &&
        !lp_raw_settings_names_piece(given))
        return LP_MISUSE(
            error,
            "--fen needs --rule or --betza, or --game: a letter does not say how a piece moves");
    if (has[OPT_TERRAIN] && !has[OPT_BOARD])
        return LP_MISUSE(error,
                         "--terrain says what the cells of a board file are, so it needs --board");
    if (has[OPT_PARAM] && !has[OPT_RULE] && !has[OPT_GAME])
        return LP_MISUSE(error, "--param needs a piece that takes it, named by --rule");
    return LEAPER_OK;
}

static leaper_status check_input(const lp_raw_settings *given, leaper_error *error)
{
    const bool is_rule = lp_same_text(given->last[OPT_RULE], "-");
    const bool is_board = lp_same_text(given->last[OPT_BOARD], "-");
    const bool is_stream = given->command == &lp_baekjoon_command ||
                           (given->command == &lp_solve_command && !given->last[OPT_FROM]);
    if ((is_rule || is_board) && !given->input)
        return LP_MISUSE(error, "--%s - reads the request's input, and it has none",
                         is_rule ? "rule" : "board");
    if (is_rule && (is_board || is_stream))
        return LP_MISUSE(error, "standard input cannot hold both the rule and the %s",
                         is_board ? "board" : "queries");
    return LEAPER_OK;
}

static leaper_status check_format(const lp_answer_options *form, leaper_error *error)
{
    const format f = form->format;
    if (form->draw && f != AS_TEXT && !lp_is_picture(f))
        return LP_MISUSE(error, "--draw goes with text, not with another --format");
    if (form->listed_routes && f != AS_TEXT && f != AS_JSON)
        return LP_MISUSE(error, "--all-paths writes text or json");
    if (lp_is_picture(f) && (form->count || form->summary))
        return LP_MISUSE(error, "a picture has no place for --%s",
                         form->count ? "count" : "summary");
    return LEAPER_OK;
}

leaper_status lp_check_options(const lp_raw_settings *given, const lp_answer_options *form,
                               leaper_error *error)
{
    if (given->command->check)
        LP_TRY(given->command->check(given, form, error));
    LP_TRY(check_rivals(given, error));
    LP_TRY(check_objects(given, error));
    LP_TRY(check_needs(given, error));
    LP_TRY(check_input(given, error));
    return check_format(form, error);
}
