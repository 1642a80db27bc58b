#include "cli/context.h"

#include <stdlib.h>
#include <unistd.h>

#include "render/progress_line.h"

enum { JUDGE_ROWS = 10, JUDGE_COLS = 9 };

static outcome add_param(leaper_loader *loader, const char *text)
{
    const char *equals = strchr(text, '=');
    if (!equals || equals == text)
        return MISUSE("--param takes KEY=VALUE, not '%s'", text);
    char *key = strndup(text, (size_t)(equals - text));
    if (!key)
        return FAIL_FOR_MEMORY();
    leaper_error error;
    const leaper_status status = leaper_loader_set_param(loader, key, equals + 1, &error);
    free(key);
    return checked(status, &error);
}

outcome load_loader(context *c)
{
    const arguments *given = c->options.given;
    leaper_error error;
    REQUIRE(checked(leaper_loader_new(&c->loader, &error), &error));
    leaper_loader_allow_plugins(c->loader, true);
    for (size_t i = 0; i < given->count; i++)
        if (given->all[i].option == OPT_PARAM)
            REQUIRE(add_param(c->loader, given->all[i].value));
    return ANSWERED;
}

outcome load_piece(context *c)
{
    const char *rule = option_value(&c->options, OPT_RULE);
    const char *betza = option_value(&c->options, OPT_BETZA);
    leaper_error error;
    if (betza)
        return checked(leaper_piece_from_betza(betza, &c->piece, &error), &error);
    if (!rule)
        return checked(leaper_piece_default(&c->piece, &error), &error);
    REQUIRE(load_loader(c));
    return checked(leaper_loader_load(c->loader, rule, &c->piece, &error), &error);
}

static leaper_status make_board(context *c, leaper_error *error)
{
    const char *board = option_value(&c->options, OPT_BOARD);
    const char *empty = option_value(&c->options, OPT_EMPTY);
    const char *fen = option_value(&c->options, OPT_FEN);
    if (c->options.given->command == BAEKJOON)
        return leaper_board_new(JUDGE_ROWS, JUDGE_COLS, &c->board, error);
    if (fen)
        return leaper_board_from_fen(fen, &c->board, error);
    if (!board)
        return leaper_board_new(leaper_piece_rows(c->piece), leaper_piece_cols(c->piece), &c->board,
                                error);
    if (strcmp(board, "-") != 0)
        return leaper_board_load(board, empty, &c->board, error);
    leaper_input *input = NULL;
    leaper_status status = leaper_input_from_fd(STDIN_FILENO, "standard input", &input, error);
    if (status == LEAPER_OK)
        status = leaper_board_read(input, empty, &c->board, error);
    leaper_input_free(input);
    return status;
}

/* Unless --notation is given, squares are printed the way that --from was typed. */
static outcome read_square(context *c, option_id option, const char *name, leaper_square *square)
{
    leaper_notation notation = c->options.style.notation;
    leaper_error error;
    if (!name)
        return ANSWERED;
    if (leaper_square_parse(c->board, name, c->options.style.origin, &notation, square, &error))
        return FAIL("--%s: %s%s", option_table[option].name, error.message, mend_of(&error));
    if (option == OPT_FROM && !option_value(&c->options, OPT_NOTATION))
        c->options.style.notation = notation;
    return ANSWERED;
}

static outcome change_squares(context *c)
{
    const arguments *given = c->options.given;
    for (size_t i = 0; i < given->count; i++) {
        const argument *change = &given->all[i];
        if (change->option != OPT_BLOCK && change->option != OPT_GAP)
            continue;
        const leaper_kind kind = change->option == OPT_BLOCK ? LEAPER_WALL : LEAPER_GAP;
        leaper_square square = {0, 0};
        leaper_error error;
        REQUIRE(read_square(c, change->option, change->value, &square));
        REQUIRE(checked(leaper_board_set(c->board, square, kind, &error), &error));
    }
    return ANSWERED;
}

leaper_status new_search(const context *c, leaper_search **search, leaper_error *error)
{
    const leaper_status status = leaper_search_new(c->piece, c->board, search, error);
    if (status != LEAPER_OK)
        return status;
    leaper_search_set_goal(*search, c->options.goal);
    leaper_search_set_side(*search, c->options.side);
    leaper_search_set_max_moves(*search, c->options.max_moves);
    leaper_search_set_threads(*search, (int32_t)c->options.threads);
    return leaper_search_set_wrap(*search, c->options.wrap, error);
}

outcome load_search(context *c)
{
    leaper_error error;
    REQUIRE(load_piece(c));
    REQUIRE(checked(make_board(c, &error), &error));
    c->options.style.board = c->board;
    REQUIRE(checked(leaper_notation_check(c->board, c->options.style.notation, &error), &error));
    REQUIRE(read_square(c, OPT_FROM, option_value(&c->options, OPT_FROM), &c->from));
    REQUIRE(read_square(c, OPT_TO, option_value(&c->options, OPT_TO), &c->to));
    REQUIRE(change_squares(c));
    REQUIRE(checked(new_search(c, &c->search, &error), &error));
    leaper_search_set_progress(c->search, progress_of_search, NULL);
    return ANSWERED;
}

void context_release(context *c)
{
    leaper_search_free(c->search);
    leaper_board_free(c->board);
    leaper_piece_free(c->piece);
    leaper_loader_free(c->loader);
}
