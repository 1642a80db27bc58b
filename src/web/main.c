/* The program as the page runs it. It has one more command, `setup`, which takes the options of
 * solve and searches nothing: it writes the board and its squares as JSON, or draws them as SVG.
 * So the page needs no reader of its own for a FEN, a grid or a set. */
#include "cli/program.h"
#include "render/pictures.h"
#include "render/record.h"
#include "request/position.h"

static void record_cell(record *row, const leaper_board *board, leaper_square square)
{
    static const char *const kinds[] = {[LEAPER_EMPTY] = "empty",
                                        [LEAPER_WALL] = "wall",
                                        [LEAPER_GAP] = "gap",
                                        [LEAPER_PIECE] = "piece"};
    char label[LEAPER_LABEL_SIZE];
    char printable[LEAPER_NAME_SIZE];
    leaper_board_label(board, square, label);
    leaper_printable(printable, sizeof printable, label);
    record cell = lp_record_open_object(row);
    lp_record_text(&cell, "kind", kinds[leaper_board_kind(board, square)]);
    lp_record_text(&cell, "label", printable);
    lp_record_number(&cell, "terrain", leaper_board_terrain(board, square));
    lp_record_close_object(&cell);
}

static void record_cells(record *r, const leaper_board *board)
{
    lp_record_open_list(r, "cells");
    for (leaper_square at = {0, 0}; at.row < leaper_board_rows(board); at.row++) {
        lp_record_open_list(r, NULL);
        for (at.col = 0; at.col < leaper_board_cols(board); at.col++)
            record_cell(r, board, at);
        lp_record_close_list(r);
    }
    lp_record_close_list(r);
}

/* Pairs of a letter and its rule. */
static void record_rules(record *r, const leaper_game *game)
{
    lp_record_open_list(r, "rules");
    for (char letter[] = "a"; game && *letter <= 'z'; ++*letter) {
        if (!leaper_game_rule(game, letter))
            continue;
        lp_record_open_list(r, NULL);
        lp_record_text(r, NULL, letter);
        lp_record_text(r, NULL, leaper_game_rule(game, letter));
        lp_record_close_list(r);
    }
    lp_record_close_list(r);
}

static void put_setup(context *c)
{
    record r = lp_record_begin(&c->options.style, &c->out);
    record_cells(&r, c->board);
    record_rules(&r, c->game);
    if (c->from)
        lp_record_set(&r, "from", c->from);
    if (c->to)
        lp_record_set(&r, "to", c->to);
    lp_record_open_list(&r, "collect");
    for (size_t i = 0; i < c->stops.count; i++)
        lp_record_square(&r, NULL, c->stops.items[i]);
    lp_record_close_list(&r);
    lp_record_end(&r);
}

static outcome run_setup(context *c)
{
    const char *const *has = c->options.given->last;
    leaper_error error;
    if (!has[OPT_BOARD] && !has[OPT_FEN] && !has[OPT_GAME])
        return MISUSE("no board is given");
    REQUIRE(load_board(c));
    const int64_t rows = leaper_board_rows(c->board);
    const int64_t cols = leaper_board_cols(c->board);
    if (rows == 0 || rows > MOST_UNCROPPED_SIDE || cols > MOST_UNCROPPED_SIDE)
        return FAIL("this page takes boards of up to %dx%d; the command line takes larger ones",
                    MOST_UNCROPPED_SIDE, MOST_UNCROPPED_SIDE);
    REQUIRE(load_objectives(c));
    if (c->stops.count > (size_t)MOST_UNCROPPED_SIDE * MOST_UNCROPPED_SIDE)
        return FAIL("this page takes up to 4,096 stops");
    const canvas on = canvas_of(c, &c->out);
    if (c->options.style.format == AS_SVG)
        return checked(lp_draw_board(&on, c->from, c->to, &error), &error);
    put_setup(c);
    return ANSWERED;
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "setup") == 0)
        return (int)run_program(argc - 1, argv + 1, run_setup);
    return (int)run_program(argc, argv, NULL);
}
