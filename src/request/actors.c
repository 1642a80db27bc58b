/* The settings of arrange: which pieces move and how, and the goal. */
#include "request/actors.h"

#include "base/unicode.h"
#include "board/labels.h"
#include "piece/yaml/values.h"

/* ---- --piece ---- */

static leaper_status read_entry(const char *entry, lp_named_rule *named, leaper_error *error)
{
    const char *equals = strchr(entry + 1, '=');
    if (!equals || !equals[1])
        return LP_MISUSE(error, "--piece takes LABELS=RULE, such as Nn=knight, not '%s'", entry);
    named->rule = equals + 1;
    const lp_item item = {.shape = LP_SCALAR, .text = {entry, equals}};
    return lp_read_labels(&item, "--piece", &named->labels, error);
}

leaper_status lp_read_named_rules(lp_job *job, leaper_error *error)
{
    for (size_t i = 0; i < job->given.arguments.count; i++) {
        if (job->given.arguments.items[i].option != OPT_PIECE)
            continue;
        LP_TRY(lp_allocated(LP_PUSH(&job->named_rules, (lp_named_rule){0}), error));
        LP_TRY(read_entry(job->given.arguments.items[i].value,
                          &job->named_rules.items[job->named_rules.count - 1], error));
    }
    return LEAPER_OK;
}

static leaper_status add_piece_cells(const char *labels, leaper_legend *legend, leaper_error *error)
{
    for (lp_span rest = lp_span_of(labels ? labels : ""); lp_length(rest);) {
        char entry[LEAPER_LABEL_SIZE + sizeof "=piece"] = "";
        (void)lp_put_code_point(entry, lp_take_symbol(&rest));
        memcpy(entry + strlen(entry), "=piece", sizeof "=piece");
        LP_TRY(lp_blame_setting(leaper_legend_add(legend, entry, error), "piece", error));
    }
    return LEAPER_OK;
}

leaper_status lp_name_piece_cells(const lp_job *job, leaper_legend *legend, leaper_error *error)
{
    for (size_t i = 0; i < job->named_rules.count; i++)
        LP_TRY(add_piece_cells(job->named_rules.items[i].labels, legend, error));
    return LEAPER_OK;
}

/* The rule of the last --piece that names the label, or NULL. */
static const char *find_named_rule(const lp_job *job, uint32_t label)
{
    for (size_t i = job->named_rules.count; i > 0; i--) {
        const lp_named_rule *named = &job->named_rules.items[i - 1];
        if (named->labels && lp_has_symbol(named->labels, label))
            return named->rule;
    }
    return NULL;
}

/* ---- Actors ---- */

static leaper_status load_rule(lp_job *job, const char *name, const leaper_piece **piece,
                               leaper_error *error)
{
    *piece = NULL;
    if (!name)
        return LEAPER_OK;
    LP_TRY(lp_load_loaders(job, error));
    LP_TRY(lp_rule_cache_load(job->rules, job->rules->plain_loader, name, lp_job_hex(job), piece,
                              error));
    if (job->piece && (*piece)->hex != job->piece->hex)
        return LP_REFUSE(error, LP_NOWHERE,
                         "%s and %s must both move on squares, or both on hexagons of one layout",
                         (*piece)->name, job->piece->name);
    if (job->options.hex && !(*piece)->hex)
        return LP_REFUSE(error, LP_NOWHERE,
                         "--hex is for pieces on hexagons, and %s moves on squares",
                         (*piece)->name);
    job->piece = job->piece ? job->piece : *piece;
    return LEAPER_OK;
}

/* Loads the rule of each --piece, and lets it correct or refuse the reading of the board. */
static leaper_status fit_named_rules(lp_job *job, leaper_error *error)
{
    for (size_t i = 0; i < job->named_rules.count; i++) {
        const leaper_piece *piece = NULL;
        LP_TRY(load_rule(job, job->named_rules.items[i].rule, &piece, error));
        if (job->own_board)
            LP_TRY(lp_open_portals(job, piece, error));
        LP_TRY(lp_check_board_for_piece(job, piece, error));
    }
    return LEAPER_OK;
}

/* `common` is the rule of the pieces that no --piece names, or NULL. */
static leaper_status find_rules(lp_job *job, const leaper_piece *common, lp_actor *actor,
                                leaper_error *error)
{
    const char *name = find_named_rule(job, lp_board_label(job->board, actor->at));
    const lp_job_guard marked = lp_marked_label(job->board, lp_square_at(actor->at));
    if (!name && !common && job->game) {
        LP_TRY(load_rule(job, leaper_game_rule(job->game, marked.label), &actor->rule, error));
        return load_rule(job, leaper_game_attack(job->game, marked.label), &actor->attack, error);
    }
    actor->rule = common;
    if (name)
        LP_TRY(load_rule(job, name, &actor->rule, error));
    actor->attack = actor->rule;
    return LEAPER_OK;
}

static leaper_status check_mover(const lp_job *job, const lp_actor *actor, leaper_error *error)
{
    if (actor->rule->lands_by_label)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "%s has a move with 'onto', which arrange does not take", actor->rule->name);
    if (job->board->file.has_long_piece &&
        lp_board_label(job->board, actor->at) == lp_plain_label(LEAPER_PIECE))
        return LP_REFUSE(error, ((lp_place){job->board->file.name, 0, 0}),
                         "a piece that moves needs a cell of one character, to be its label");
    return LEAPER_OK;
}

enum { FROM, COLLECT, CAPTURES, PIECES, SCRATCH, SETS };

static leaper_status add_actor(lp_job *job, const leaper_piece *common, leaper_square square,
                               const leaper_set sets[SETS], leaper_error *error)
{
    lp_arrangement *puzzle = &job->puzzle;
    lp_actor actor = {.at = lp_point_at(square),
                      .side = leaper_board_side(job->board, square),
                      .must_be_captured = lp_set_has(&sets[COLLECT], square)};
    LP_TRY(find_rules(job, common, &actor, error));
    actor.is_capturable = actor.must_be_captured || lp_set_has(&sets[CAPTURES], square);
    if (actor.is_capturable || (lp_job_value(job, OPT_FROM) && !lp_set_has(&sets[FROM], square)))
        actor.rule = NULL;
    actor.is_capturable |= puzzle->is_solitaire && actor.rule;
    actor.attack = puzzle->is_safe && actor.side ? actor.attack : NULL;
    if (actor.rule)
        LP_TRY(check_mover(job, &actor, error));
    if (!actor.rule && !actor.attack && !actor.is_capturable)
        return LEAPER_OK;
    if (puzzle->actors.count == LP_MAX_ACTORS)
        return LP_FAIL(error, LEAPER_OVER_LIMIT,
                       "arrange takes at most %d pieces that move, attack or can be captured",
                       LP_MAX_ACTORS);
    return lp_allocated(LP_PUSH(&puzzle->actors, actor), error);
}

/* A rectangle names its pieces, and "enemy" the black ones. */
static leaper_status read_pieces(lp_job *job, option_id option, leaper_set *set,
                                 leaper_set sets[SETS], leaper_error *error)
{
    const char *text = lp_job_value(job, option);
    lp_set_clear(&sets[SCRATCH]);
    if (!text)
        return LEAPER_OK;
    LP_TRY(lp_parse_set(job, option, text, set, &sets[SCRATCH], error));
    for (lp_set_cursor at = {.set = set}; lp_set_next(&at);) {
        char name[LEAPER_NAME_SIZE];
        if (option == OPT_CAPTURES || lp_set_has(&sets[PIECES], at.square))
            continue;
        (void)leaper_square_name(job->board, at.square, job->options.origin, job->options.notation,
                                 name);
        return LP_REFUSE(error, LP_NOWHERE, "--%s: there is no piece on %s",
                         lp_option_table[option].name, name);
    }
    return lp_allocated(lp_set_unite(set, &sets[SCRATCH]), error);
}

static leaper_status find_actors(lp_job *job, leaper_set sets[SETS], leaper_error *error)
{
    const leaper_piece *common = job->piece;
    bool has_mover = false;
    if (common)
        LP_TRY(lp_check_board_for_piece(job, common, error));
    LP_TRY(fit_named_rules(job, error));
    LP_TRY(lp_allocated(lp_list_pieces(job->board, &sets[PIECES]), error));
    LP_TRY(read_pieces(job, OPT_FROM, &sets[FROM], sets, error));
    LP_TRY(read_pieces(job, OPT_COLLECT, &sets[COLLECT], sets, error));
    LP_TRY(read_pieces(job, OPT_CAPTURES, &sets[CAPTURES], sets, error));
    for (lp_set_cursor at = {.set = &sets[PIECES]}; lp_set_next(&at);)
        LP_TRY(add_actor(job, common, at.square, sets, error));
    for (size_t i = 0; i < job->puzzle.actors.count; i++)
        has_mover |= job->puzzle.actors.items[i].rule != NULL;
    return has_mover ? LEAPER_OK
                     : LP_REFUSE(error, LP_NOWHERE,
                                 "no piece on the board can move; say how each does with --piece");
}

leaper_status lp_load_actors(lp_job *job, leaper_error *error)
{
    const lp_search_options *options = &job->options;
    const int64_t squares = (int64_t)job->board->rows * job->board->cols;
    if (squares == 0 || squares > LP_MAX_ARRANGED_SQUARES)
        return LP_FAIL(error, LEAPER_OVER_LIMIT, "arrange takes a board of at most %d squares",
                       LP_MAX_ARRANGED_SQUARES);
    job->puzzle = (lp_arrangement){.board = job->board,
                                   .wrap = options->wrap,
                                   .is_solitaire = lp_job_value(job, OPT_SOLITAIRE),
                                   .is_safe = lp_job_value(job, OPT_SAFE),
                                   .limit = options->max_cost,
                                   .limits_moves = options->max_moves >= 0};
    if (options->max_cost.units < 0)
        job->puzzle.limit =
            (leaper_decimal){options->max_moves < 0 ? INT64_MAX : options->max_moves, 0};
    if (job->puzzle.is_safe && !lp_board_has_sides(job->board))
        return LP_REFUSE(error, LP_NOWHERE, "--safe needs pieces with sides, from --fen or --game");
    leaper_set sets[SETS] = {0};
    const leaper_status status = find_actors(job, sets, error);
    for (size_t i = 0; i < SETS; i++)
        lp_set_release(&sets[i]);
    return status;
}
