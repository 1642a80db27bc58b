#include "request/job.h"

#include "base/fixed_point.h"
#include "board/board.h"
#include "loader/loader.h"
#include "piece/yaml/read.h"
#include "request/actors.h"

static bool loads_same_rules(const lp_job *earlier, const lp_raw_settings *given)
{
    return earlier && lp_same_text(lp_job_value(earlier, OPT_GAME), given->last[OPT_GAME]) &&
           lp_raw_settings_agree_on(&earlier->given, given, OPT_PARAM);
}

lp_job *lp_job_new(const lp_raw_settings *given, const lp_search_options *options,
                   const lp_job *earlier)
{
    lp_job *job = lp_alloc(1, sizeof *job);
    if (!job)
        return NULL;
    atomic_init(&job->users, 1);
    job->options = *options;
    job->board_version = given->board ? given->board->version : 0;
    if (loads_same_rules(earlier, given)) {
        job->rules = earlier->rules;
        atomic_fetch_add(&job->rules->users, 1);
    } else {
        job->rules = lp_rule_cache_new();
    }
    if (lp_raw_settings_copy(&job->given, given) && job->rules)
        return job;
    lp_job_leave(job);
    return NULL;
}

void lp_job_leave(lp_job *job)
{
    if (!job || atomic_fetch_sub(&job->users, 1) > 1)
        return;
    lp_free(job->guards.items);
    lp_free(job->stops.items);
    lp_free(job->initial.items);
    for (size_t i = 0; i < job->named_rules.count; i++)
        lp_free(job->named_rules.items[i].labels);
    lp_free(job->named_rules.items);
    lp_free(job->puzzle.actors.items);
    lp_free(job->puzzle.goal.items);
    leaper_set_free(job->captures);
    leaper_set_free(job->from);
    leaper_set_free(job->to);
    leaper_board_free(job->own_board);
    leaper_piece_free(job->own_piece);
    lp_rule_cache_leave(job->rules);
    lp_warnings_release(&job->warnings);
    lp_raw_settings_release(&job->given);
    lp_free(job);
}

/* ---- The piece ---- */

static leaper_status add_param(leaper_loader *loader, const char *text, leaper_error *error)
{
    const char *equals = strchr(text, '=');
    if (!equals || equals == text)
        return LP_MISUSE(error, "--param takes KEY=VALUE, not '%s'", text);
    char *key = lp_copy_text(text, (size_t)(equals - text));
    const leaper_status status =
        key ? leaper_loader_set_param(loader, key, equals + 1, error) : LP_NO_MEMORY(error);
    lp_free(key);
    return status;
}

leaper_status lp_load_loaders(lp_job *job, leaper_error *error)
{
    const lp_raw_settings *given = &job->given;
    if (job->rules->loader)
        return LEAPER_OK;
    LP_TRY(leaper_loader_new(&job->rules->loader, error));
    LP_TRY(leaper_loader_new(&job->rules->plain_loader, error));
    job->rules->loader->kept_files = job->rules->plain_loader->kept_files = given->kept_files;
    leaper_loader_allow_plugins(job->rules->loader, given->allows_plugins);
    leaper_loader_allow_plugins(job->rules->plain_loader, given->allows_plugins);
    for (size_t i = 0; i < given->arguments.count; i++)
        if (given->arguments.items[i].option == OPT_PARAM)
            LP_TRY(add_param(job->rules->loader, given->arguments.items[i].value, error));
    return LEAPER_OK;
}

static leaper_status make_piece(lp_job *job, leaper_error *error)
{
    const char *rule = lp_job_value(job, OPT_RULE);
    const char *betza = lp_job_value(job, OPT_BETZA);
    if (betza)
        return leaper_piece_from_hex_betza(betza, job->options.hex, &job->own_piece, error);
    if (lp_job_value(job, OPT_XBETZA))
        return leaper_piece_from_xbetza(lp_job_value(job, OPT_XBETZA), &job->own_piece, error);
    if (!rule && job->game)
        LP_TRY(lp_find_game_rule(job, &rule, error));
    if (!rule)
        return leaper_piece_default(&job->own_piece, error);
    LP_TRY(lp_load_loaders(job, error));
    if (!lp_same_text(lp_job_value(job, OPT_RULE), "-"))
        return lp_rule_cache_load(job->rules, job->rules->loader, rule, job->options.hex,
                                  &job->piece, error);
    return lp_read_rule(job->given.input, &job->rules->loader->params, job->options.hex,
                        &job->own_piece, error);
}

leaper_status lp_load_piece(lp_job *job, leaper_error *error)
{
    job->piece = job->given.piece;
    if (job->piece)
        return LEAPER_OK;
    LP_TRY(make_piece(job, error));
    if (job->own_piece)
        job->piece = job->own_piece;
    if (job->options.hex && !leaper_piece_hex(job->piece))
        return LP_REFUSE(
            error, LP_NOWHERE,
            "--hex is for pieces on hexagons, and %s moves on squares; use --betza, a rule file "
            "with the key 'hex', or hex-wazir, hex-king, hex-knight, hex-rook, hex-bishop or "
            "hex-queen",
            leaper_piece_name(job->piece));
    return lp_add_warnings(&job->warnings, leaper_piece_warnings(job->piece), error);
}

/* ---- The board ---- */

static leaper_status fill_legend(const lp_job *job, leaper_legend *legend, leaper_error *error)
{
    const lp_raw_settings *given = &job->given;
    LP_TRY(lp_name_piece_cells(job, legend, error));
    for (size_t i = 0; i < given->arguments.count; i++)
        if (given->arguments.items[i].option == OPT_TERRAIN)
            LP_TRY(
                lp_blame_setting(leaper_legend_add(legend, given->arguments.items[i].value, error),
                                 "terrain", error));
    leaper_legend_set_hex(legend, lp_job_hex(job));
    leaper_legend_set_layers(legend, job->options.layers);
    if (given->last[OPT_SKIP])
        LP_TRY(leaper_legend_set_skip(legend, job->options.skip[0], job->options.skip[1], error));
    return leaper_legend_set_empty(legend, given->last[OPT_EMPTY], error);
}

static leaper_status make_board(lp_job *job, leaper_legend *legend, leaper_error *error)
{
    const char *board = lp_job_value(job, OPT_BOARD);
    const char *fen = lp_job_value(job, OPT_FEN);
    LP_TRY(fill_legend(job, legend, error));
    if (fen || (!board && job->game))
        return lp_read_fen(fen ? fen : "startpos", job->game ? leaper_game_start(job->game) : NULL,
                           &job->own_board, error);
    if (!board && leaper_piece_layers(job->piece))
        return leaper_board_new_layered(leaper_piece_layers(job->piece),
                                        leaper_piece_rows(job->piece),
                                        leaper_piece_cols(job->piece), &job->own_board, error);
    if (!board)
        return leaper_board_new(leaper_piece_rows(job->piece), leaper_piece_cols(job->piece),
                                &job->own_board, error);
    if (strcmp(board, "-") != 0)
        return leaper_board_load_with(board, legend, &job->own_board, error);
    return leaper_board_read_with(job->given.input, legend, &job->own_board, error);
}

leaper_status lp_read_board_file(const lp_job *job, const char *path, leaper_board **board,
                                 leaper_error *error)
{
    leaper_legend *legend = NULL;
    LP_TRY(leaper_legend_new(&legend, error));
    leaper_status status = fill_legend(job, legend, error);
    if (status == LEAPER_OK)
        status = leaper_board_load_with(path, legend, board, error);
    leaper_legend_free(legend);
    return status;
}

static leaper_status load_own_board(lp_job *job, leaper_error *error)
{
    leaper_legend *legend = NULL;
    LP_TRY(leaper_legend_new(&legend, error));
    const leaper_status status = make_board(job, legend, error);
    leaper_legend_free(legend);
    LP_TRY(status);
    job->board = job->own_board;
    if (job->game)
        LP_TRY(leaper_game_give_sides(job->game, job->own_board, error));
    return lp_put_pieces(job, error);
}

static leaper_status add_board_warnings(lp_job *job, leaper_error *error)
{
    const leaper_warnings *warnings = leaper_board_warnings(job->own_board);
    for (size_t i = 0; i < warnings->list.count; i++) {
        const leaper_error *warning = &warnings->list.items[i];
        if (warning->mend != LEAPER_MEND_EMPTY || lp_lacks_floor(job))
            LP_TRY(lp_allocated(LP_PUSH(&job->warnings.list, *warning), error));
    }
    return LEAPER_OK;
}

/* ---- Both ---- */

/* The piece may tell the size of the board, unless a game's board tells the piece. */
static leaper_status load_piece_and_board(lp_job *job, bool needs_piece, leaper_error *error)
{
    LP_TRY(lp_load_game(job, error));
    if (lp_raw_settings_names_piece(&job->given) || (needs_piece && !job->game))
        LP_TRY(lp_load_piece(job, error));
    job->board = job->given.board;
    if (!job->board)
        LP_TRY(load_own_board(job, error));
    if (job->game)
        LP_TRY(lp_check_palaces(job, error));
    LP_TRY(leaper_notation_check(job->board, job->options.notation, error));
    if (needs_piece && !job->piece)
        LP_TRY(lp_load_piece(job, error));
    if (job->piece && job->own_board)
        LP_TRY(lp_open_portals(job, job->piece, error));
    return lp_load_squares(job, error);
}

leaper_status lp_load_ground(lp_job *job, bool needs_piece, leaper_error *error)
{
    /* The warnings about a file may explain why a square was not found in it. */
    const leaper_status status = load_piece_and_board(job, needs_piece, error);
    if (job->own_board)
        LP_TRY(add_board_warnings(job, error));
    LP_TRY(status);
    if (job->options.has_rounded_limit)
        LP_TRY(lp_warn(&job->warnings, error, LEAPER_NO_MEND, LP_NOWHERE,
                       "--max-cost " LP_ROUNDED_TEXT));
    return LEAPER_OK;
}

static leaper_status load(lp_job *job, bool needs_piece, leaper_error *error)
{
    LP_TRY(lp_load_ground(job, needs_piece, error));
    if (job->game)
        LP_TRY(lp_warn_of_shogi_side(job, error));
    LP_TRY(lp_load_position(job, error));
    return job->piece ? lp_check_board_for_piece(job, job->piece, error) : LEAPER_OK;
}

leaper_status lp_load_board(lp_job *job, leaper_error *error)
{
    return load(job, false, error);
}

leaper_status lp_load_all(lp_job *job, leaper_error *error)
{
    return load(job, true, error);
}

bool lp_job_board_has_changed(const lp_job *job)
{
    return job->given.board && job->given.board->version != job->board_version;
}

/* ---- The search ---- */

/* A change of any of these settings would make a search drop all that it has prepared. */
static leaper_status make_search(const lp_job *job, leaper_search **search, leaper_error *error)
{
    LP_TRY(leaper_search_new(job->piece, job->board, search, error));
    LP_TRY(leaper_search_set_states(*search, lp_job_value(job, OPT_STATE),
                                    lp_job_value(job, OPT_END_STATE), error));
    LP_TRY(leaper_search_set_wrap(*search, job->options.wrap, error));
    for (size_t i = 0; i < job->guards.count; i++)
        LP_TRY(leaper_search_add_guard(*search, job->guards.items[i].label,
                                       job->guards.items[i].piece, error));
    return LEAPER_OK;
}

static bool have_same_guards(const lp_job *a, const lp_job *b)
{
    for (size_t i = 0; i < a->guards.count && i < b->guards.count; i++)
        if (a->guards.items[i].piece != b->guards.items[i].piece ||
            strcmp(a->guards.items[i].label, b->guards.items[i].label) != 0)
            return false;
    return a->guards.count == b->guards.count;
}

bool lp_job_can_hand_on_search(const lp_job *job, const lp_job *next)
{
    static const option_id lasting[] = {OPT_STATE, OPT_END_STATE, OPT_WRAP};
    for (size_t i = 0; i < LP_COUNT(lasting); i++)
        if (!lp_raw_settings_agree_on(&job->given, &next->given, lasting[i]))
            return false;
    return job->piece == next->piece && job->board == next->board && have_same_guards(job, next);
}

static void set_limit(const lp_job *job, leaper_search *search)
{
    if (job->options.max_cost.units >= 0)
        leaper_search_set_exact_max_cost(search, job->options.max_cost);
    else
        leaper_search_set_max_moves(search, job->options.max_moves);
}

leaper_status lp_job_search(const lp_job *job, leaper_search **search, leaper_error *error)
{
    const lp_search_options *options = &job->options;
    if (!*search)
        LP_TRY(make_search(job, search, error));
    leaper_search_set_goal(*search, options->goal);
    leaper_search_set_closest(*search, lp_job_value(job, OPT_CLOSEST));
    leaper_search_set_side(*search, options->side);
    set_limit(job, *search);
    leaper_search_allow(*search, UINT32_MAX);
    leaper_search_set_threads(*search, (int32_t)options->threads);
    LP_TRY(leaper_search_set_initial(*search, job->initial.items, job->initial.count, error));
    LP_TRY(leaper_search_set_collect(*search, job->stops.items, job->stops.count,
                                     lp_job_value(job, OPT_IN_ORDER), error));
    return leaper_search_set_captures(*search, job->captures, error);
}
