/* The settings that make a position: the game, squares to collect, captures and guards. */
#include "base/text.h"
#include "board/set.h"
#include "request/job.h"

leaper_status lp_load_game(lp_job *job, leaper_error *error)
{
    const char *name = lp_job_value(job, OPT_GAME);
    if (!name)
        return LEAPER_OK;
    LP_TRY(lp_load_loaders(job, error));
    if (!job->rules->game)
        LP_TRY(leaper_loader_load_game(job->rules->plain_loader, name, &job->rules->game, error));
    job->game = job->rules->game;
    if (!leaper_game_start(job->game) && !lp_job_value(job, OPT_FEN) &&
        !lp_job_value(job, OPT_BOARD) && !job->given.board)
        return LP_REFUSE(error, LP_NOWHERE, "%s has no start; give --fen or --board",
                         leaper_game_name(job->game));
    return LEAPER_OK;
}

static bool is_in_palace(const leaper_board *board, leaper_square square)
{
    const int64_t top = leaper_board_side(board, square) == LEAPER_BLACK ? 0 : 7;
    return square.row >= top && square.row <= top + 2 && square.col >= 3 && square.col <= 5;
}

leaper_status lp_check_palaces(lp_job *job, leaper_error *error)
{
    const leaper_board *board = job->board;
    const leaper_style look = leaper_game_style(job->game);
    if ((look != LEAPER_JANGGI_STYLE && look != LEAPER_XIANGQI_STYLE) ||
        leaper_board_rows(board) != 10 || leaper_board_cols(board) != 9)
        return LEAPER_OK;
    for (leaper_square at = {0, 0}; at.row < 10; at.row++)
        for (at.col = 0; at.col < 9; at.col++) {
            char label[LEAPER_LABEL_SIZE];
            leaper_board_label(board, at, label);
            if (lp_lower(*label) == 'k' && !is_in_palace(board, at))
                return lp_warn(&job->warnings, error, LEAPER_NO_MEND, LP_NOWHERE,
                               "the general '%s' is outside its palace, so the position is "
                               "probably upside down; upper-case pieces belong at the bottom",
                               label);
        }
    return LEAPER_OK;
}

lp_job_guard lp_marked_label(const leaper_board *board, leaper_square square)
{
    lp_job_guard marked = {"+", NULL};
    leaper_board_label(board, square, marked.label + leaper_board_is_promoted(board, square));
    return marked;
}

static bool is_marked(const char *label)
{
    return label[0] == '+' && label[1];
}

static leaper_status find_rule_of(const lp_job *job, const leaper_set *starts, const char **rule,
                                  leaper_error *error)
{
    *rule = NULL;
    for (lp_set_cursor at = {.set = starts}; lp_set_next(&at);) {
        const lp_job_guard marked = lp_marked_label(job->board, at.square);
        const char *own = leaper_game_rule(job->game, marked.label);
        if (!own && is_marked(marked.label))
            return LP_REFUSE(error, LP_NOWHERE,
                             "%s has no promoted piece '%s'; add that key to its pieces, or say "
                             "how it moves with --rule or --betza",
                             leaper_game_name(job->game), marked.label);
        if (!own)
            return LP_REFUSE(
                error, LP_NOWHERE,
                "no piece of %s stands on the start; say how it moves with --rule or --betza",
                leaper_game_name(job->game));
        if (*rule && strcmp(*rule, own) != 0)
            return LP_REFUSE(error, LP_NOWHERE,
                             "the starts hold a %s and a %s; name those of one kind", *rule, own);
        *rule = own;
    }
    if (!*rule)
        return LP_MISUSE(error, "with --game, the piece is the one on --from; without that, give "
                                "--rule or --betza");
    return LEAPER_OK;
}

leaper_status lp_find_game_rule(lp_job *job, const char **rule, leaper_error *error)
{
    const char *text = lp_job_value(job, OPT_FROM);
    leaper_set starts = {0};
    leaper_set regions = {0};
    leaper_status status =
        text ? lp_parse_set(job, OPT_FROM, text, &starts, &regions, error) : LEAPER_OK;
    if (status == LEAPER_OK)
        status = leaper_set_add_empty(&starts, &regions, job->board, NULL, error);
    if (status == LEAPER_OK)
        status = find_rule_of(job, &starts, rule, error);
    lp_set_release(&starts);
    lp_set_release(&regions);
    return status;
}

/* ---- Guards ---- */

static leaper_status add_guard(lp_job *job, lp_span label, const char *rule, leaper_error *error)
{
    if (lp_length(label) >= sizeof job->guards.items->label)
        return LP_MISUSE(error, "--guard takes LABEL=RULE, with a label of one character");
    LP_TRY(lp_allocated(LP_PUSH(&job->guards, (lp_job_guard){{0}, NULL}), error));
    lp_job_guard *added = &job->guards.items[job->guards.count - 1];
    memcpy(added->label, label.begin, lp_length(label));
    LP_TRY(lp_load_loaders(job, error));
    return lp_rule_cache_load(job->rules, job->rules->plain_loader, rule, lp_job_hex(job),
                              &added->piece, error);
}

/* Among the first so many. */
static bool is_guard(const lp_job *job, size_t count, const char *label)
{
    size_t i = 0;
    while (i < count && strcmp(job->guards.items[i].label, label) != 0)
        i++;
    return i < count;
}

static leaper_status add_enemies(lp_job *job, leaper_set *enemies, leaper_error *error)
{
    const size_t given = job->guards.count;
    lp_set_clear(enemies);
    LP_TRY(lp_parse_set(job, OPT_SAFE, "enemy", enemies, NULL, error));
    for (lp_set_cursor at = {.set = enemies}; lp_set_next(&at);) {
        const lp_job_guard marked = lp_marked_label(job->board, at.square);
        const char *label = marked.label;
        const char *rule = leaper_game_attack(job->game, label);
        if (is_guard(job, job->guards.count, label) ||
            (is_marked(label) && is_guard(job, given, label + 1)))
            continue;
        if (!rule)
            return LP_REFUSE(error, LP_NOWHERE,
                             "%s has no piece '%s'; say how it attacks with --guard %s=RULE",
                             leaper_game_name(job->game), label, label);
        LP_TRY(add_guard(job, lp_span_of(label), rule, error));
    }
    return LEAPER_OK;
}

static leaper_status load_guards(lp_job *job, leaper_set *scratch, leaper_error *error)
{
    for (size_t i = 0; i < job->given.arguments.count; i++) {
        const char *value = job->given.arguments.items[i].value;
        if (job->given.arguments.items[i].option != OPT_GUARD)
            continue;
        const char *equals = strchr(value + 1, '=');
        if (!equals || !equals[1])
            return LP_MISUSE(error, "--guard takes LABEL=RULE, such as Z=knight, not '%s'", value);
        LP_TRY(add_guard(job, (lp_span){value, equals}, equals + 1, error));
    }
    return lp_job_value(job, OPT_SAFE) ? add_enemies(job, scratch, error) : LEAPER_OK;
}

/* ---- Squares to collect ---- */

/* The whole set tells which squares are stops, and its items their order. */
static leaper_status load_stops(lp_job *job, const char *text, leaper_set scratch[3],
                                leaper_error *error)
{
    enum { MOST_READ = 1 << 17 }; /* past every limit, so the search refuses them */
    const leaper_set *whole = &scratch[0];
    LP_TRY(lp_allocated(LP_RESERVE(&job->stops, 1), error));
    if (leaper_set_item_length(text))
        LP_TRY(lp_read_squares(job, OPT_COLLECT, lp_span_of(text), job->from, scratch, error));
    for (size_t length = 0; (length = leaper_set_item_length(text)); text += length) {
        const lp_span item = {text, text + length};
        if (lp_is_word(lp_trim(item), "except"))
            break;
        LP_TRY(lp_read_squares(job, OPT_COLLECT, item, job->from, scratch + 1, error));
        for (lp_set_cursor at = {.set = &scratch[1]};
             job->stops.count < MOST_READ && lp_set_next(&at);)
            if (lp_set_has(whole, at.square) && !LP_PUSH(&job->stops, at.square))
                return LP_NO_MEMORY(error);
    }
    if (job->stops.count || !leaper_set_item_length(lp_job_value(job, OPT_COLLECT)))
        return LEAPER_OK;
    return lp_warn(&job->warnings, error, LEAPER_NO_MEND, LP_NOWHERE,
                   "--collect names no square; a rectangle holds only its empty squares, so name "
                   "pieces one by one or by label, as @p");
}

static leaper_status read_position(lp_job *job, leaper_set scratch[3], leaper_error *error)
{
    const char *captures = lp_job_value(job, OPT_CAPTURES);
    const char *stops = lp_job_value(job, OPT_COLLECT);
    if (stops)
        LP_TRY(load_stops(job, stops, scratch, error));
    if (captures) {
        LP_TRY(leaper_set_new(&job->captures, error));
        LP_TRY(lp_parse_set(job, OPT_CAPTURES, captures, job->captures, NULL, error));
    }
    return load_guards(job, &scratch[0], error);
}

leaper_status lp_load_position(lp_job *job, leaper_error *error)
{
    leaper_set scratch[3] = {0};
    const leaper_status status = read_position(job, scratch, error);
    for (size_t i = 0; i < LP_COUNT(scratch); i++)
        lp_set_release(&scratch[i]);
    return status;
}
