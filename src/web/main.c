/* The program as the page runs it. Three more words may come before its arguments.
 *
 *   setup     Takes the options of solve and searches nothing: it writes the board and its squares
 *             as JSON, or draws them as SVG. So the page needs no reader of its own for a FEN, a
 *             grid or a set.
 *   answer    Searches once, and writes the answer as a line of JSON and then as SVG.
 *   count     Follows `answer`, with the same arguments, and counts the routes of that search.
 */
#include "cli/program.h"
#include "cli/terminal.h"
#include "render/pictures.h"
#include "render/record.h"
#include "request/request.h"

/* That of the last `answer`. */
static leaper_request *kept;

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
    const leaper_decimal terrain = leaper_board_exact_terrain(board, square);
    lp_record_cost(&cell, "terrain", terrain.units, terrain.places);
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

static leaper_status write_setup(leaper_answer *answer, const canvas *on, leaper_error *error)
{
    const lp_job *job = answer->job;
    if (on->style->format == AS_SVG)
        return lp_draw_board(on, job->from, job->to, error);
    record r = lp_record_begin(on->style, on->out);
    record_cells(&r, job->board);
    record_rules(&r, job->game);
    if (job->from)
        lp_record_set(&r, "from", job->from);
    if (job->to)
        lp_record_set(&r, "to", job->to);
    lp_record_open_list(&r, "collect");
    for (size_t i = 0; i < job->stops.count; i++)
        lp_record_square(&r, NULL, job->stops.items[i]);
    lp_record_close_list(&r);
    lp_record_end(&r);
    return LEAPER_OK;
}

static leaper_status load_setup(lp_job *job, leaper_error *error)
{
    if (!lp_job_value(job, OPT_BOARD) && !lp_job_value(job, OPT_FEN) &&
        !lp_job_value(job, OPT_GAME))
        return LP_MISUSE(error, "no board is given");
    LP_TRY(lp_load_board(job, error));
    const int64_t rows = leaper_board_rows(job->board);
    const int64_t cols = leaper_board_cols(job->board);
    if (rows == 0 || rows > MOST_UNCROPPED_SIDE || cols > MOST_UNCROPPED_SIDE)
        return LP_FAIL(error, LEAPER_OVER_LIMIT,
                       "this page takes boards of up to %dx%d; the command line takes larger ones",
                       MOST_UNCROPPED_SIDE, MOST_UNCROPPED_SIDE);
    LP_TRY(lp_load_position(job, error));
    if (job->stops.count > (size_t)MOST_UNCROPPED_SIDE * MOST_UNCROPPED_SIDE)
        return LP_FAIL(error, LEAPER_OVER_LIMIT, "this page takes up to 4,096 stops");
    return LEAPER_OK;
}

static outcome run_setup(leaper_request **request, output *out)
{
    static lp_command setup;
    setup = lp_board_command;
    setup.check = NULL;
    setup.load = load_setup;
    setup.write = write_setup;
    (*request)->given.command = &setup;
    REQUIRE(load_request(*request));
    return answer_request(*request, out);
}

static leaper_status write_both(leaper_request *request, leaper_answer **answer, output *out,
                                leaper_error *error)
{
    leaper_output described = describe_output(out);
    described.explains = false;
    LP_TRY(leaper_request_unset(request, "format", error));
    LP_TRY(leaper_request_ask(request, answer, error));
    described.format = "json";
    LP_TRY(leaper_answer_write(*answer, &described, error));
    described.format = "svg";
    return leaper_answer_write(*answer, &described, error);
}

static outcome run_answer(leaper_request **request, output *out)
{
    leaper_answer *answer = NULL;
    leaper_error error;
    leaper_request_free(kept);
    kept = *request;
    *request = NULL;
    REQUIRE(load_request(kept));
    const leaper_status status = write_both(kept, &answer, out, &error);
    leaper_answer_free(answer);
    return checked(status, &error);
}

/* If the worker was replaced after `answer`, nothing is kept. */
static outcome run_count(leaper_request **request, output *out)
{
    leaper_request *asked = kept ? kept : *request;
    leaper_error error;
    REQUIRE(checked(leaper_request_set(asked, "count", NULL, &error), &error));
    REQUIRE(checked(leaper_request_set(asked, "format", "json", &error), &error));
    return answer_request(asked, out);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *word;
        request_runner *run;
    } own[] = {{"setup", run_setup}, {"answer", run_answer}, {"count", run_count}};
    for (size_t i = 0; argc > 1 && i < LP_COUNT(own); i++)
        if (strcmp(argv[1], own[i].word) == 0)
            return (int)run_program(argc - 1, argv + 1, own[i].run);
    return (int)run_program(argc, argv, NULL);
}
