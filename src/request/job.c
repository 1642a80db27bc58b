#include "request/job.h"

#include <stdlib.h>
#include <unistd.h>

#include "cli/progress_line.h"
#include "request/position.h"
#include "request/squares.h"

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

static outcome make_piece(context *c)
{
    const char *rule = option_value(&c->options, OPT_RULE);
    const char *betza = option_value(&c->options, OPT_BETZA);
    leaper_error error;
    if (betza)
        return checked(leaper_piece_from_betza(betza, &c->piece, &error), &error);
    if (!rule && c->game)
        REQUIRE(find_game_rule(c, &rule));
    if (!rule)
        return checked(leaper_piece_default(&c->piece, &error), &error);
    REQUIRE(load_loader(c));
    return checked(leaper_loader_load(c->loader, rule, &c->piece, &error), &error);
}

outcome load_piece(context *c)
{
    REQUIRE(make_piece(c));
    (void)report_warnings(leaper_piece_warnings(c->piece), 0);
    return ANSWERED;
}

static outcome load_legend(context *c)
{
    const arguments *given = c->options.given;
    leaper_error error;
    REQUIRE(checked(leaper_legend_new(&c->legend, &error), &error));
    for (size_t i = 0; i < given->count; i++)
        if (given->all[i].option == OPT_TERRAIN &&
            leaper_legend_add(c->legend, given->all[i].value, &error))
            return FAIL("--terrain: %s", error.message);
    if (given->last[OPT_SKIP])
        REQUIRE(checked(
            leaper_legend_set_skip(c->legend, c->options.skip[0], c->options.skip[1], &error),
            &error));
    return checked(leaper_legend_set_empty(c->legend, given->last[OPT_EMPTY], &error), &error);
}

static leaper_status make_board(context *c, leaper_error *error)
{
    const char *board = option_value(&c->options, OPT_BOARD);
    const char *fen = option_value(&c->options, OPT_FEN);
    if (c->options.given->command == BAEKJOON)
        return leaper_board_new(JUDGE_ROWS, JUDGE_COLS, &c->board, error);
    if (fen || (!board && c->game))
        return leaper_board_from_fen(fen ? fen : leaper_game_start(c->game), &c->board, error);
    if (!board)
        return leaper_board_new(leaper_piece_rows(c->piece), leaper_piece_cols(c->piece), &c->board,
                                error);
    if (strcmp(board, "-") != 0)
        return leaper_board_load_with(board, c->legend, &c->board, error);
    leaper_input *input = NULL;
    leaper_status status = leaper_input_from_fd(STDIN_FILENO, "standard input", &input, error);
    if (status == LEAPER_OK)
        status = leaper_board_read_with(input, c->legend, &c->board, error);
    leaper_input_free(input);
    return status;
}

leaper_status new_search(const context *c, leaper_search **search, leaper_error *error)
{
    const leaper_status status = leaper_search_new(c->piece, c->board, search, error);
    if (status != LEAPER_OK)
        return status;
    leaper_search_set_goal(*search, c->options.goal);
    leaper_search_set_side(*search, c->options.side);
    leaper_search_set_max_moves(*search, c->options.max_moves);
    if (c->options.max_cost >= 0)
        leaper_search_set_max_cost(*search, c->options.max_cost);
    leaper_search_set_threads(*search, (int32_t)c->options.threads);
    LP_TRY(leaper_search_set_states(*search, option_value(&c->options, OPT_STATE),
                                    option_value(&c->options, OPT_END_STATE), error));
    LP_TRY(set_objectives(c, *search, error));
    return leaper_search_set_wrap(*search, c->options.wrap, error);
}

outcome load_board(context *c)
{
    leaper_error error;
    REQUIRE(load_game(c));
    REQUIRE(load_legend(c));
    REQUIRE(checked(make_board(c, &error), &error));
    (void)report_warnings(leaper_board_warnings(c->board), 0);
    c->options.style.board = c->board;
    if (c->game)
        REQUIRE(checked(leaper_game_give_sides(c->game, c->board, &error), &error));
    REQUIRE(checked(leaper_notation_check(c->board, c->options.style.notation, &error), &error));
    return load_squares(c);
}

outcome load_search(context *c)
{
    leaper_error error;
    /* A game's board tells the piece, and otherwise the piece may tell the board. */
    const bool has_game = option_value(&c->options, OPT_GAME);
    REQUIRE(has_game ? load_board(c) : load_piece(c));
    REQUIRE(has_game ? load_piece(c) : load_board(c));
    REQUIRE(load_objectives(c));
    REQUIRE(checked(new_search(c, &c->search, &error), &error));
    leaper_search_set_progress(c->search, progress_of_search, NULL);
    if (!c->guards.count || !c->from ||
        !(c->options.draw || lp_is_picture(c->options.style.format)))
        return ANSWERED;
    REQUIRE(checked(leaper_set_new(&c->attacked, &error), &error));
    return checked(leaper_search_attacked(c->search, c->from, c->attacked, &error), &error);
}

void context_release(context *c)
{
    leaper_search_free(c->search);
    for (size_t i = 0; i < c->guards.count; i++)
        leaper_piece_free(c->guards.items[i].piece);
    lp_free(c->guards.items);
    lp_free(c->stops.items);
    leaper_set_free(c->captures);
    leaper_set_free(c->attacked);
    leaper_game_free(c->game);
    leaper_loader_free(c->plain_loader);
    leaper_set_free(c->from);
    leaper_set_free(c->to);
    leaper_legend_free(c->legend);
    leaper_board_free(c->board);
    leaper_piece_free(c->piece);
    leaper_loader_free(c->loader);
}
