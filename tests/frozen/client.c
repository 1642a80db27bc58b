/* A program as it was written for the first library. It prints what depends on the layout of a
 * struct or the value of a constant, and must never change. */
#include <stdio.h>

#include "leaper.h"

static void print_move(const leaper_move *move)
{
    const leaper_part *part = move->first;
    printf("move %d,%d blocked at %d,%d then %jd cannon %d, only capture %d, %s\n",
           part->offset.row, part->offset.col, part->blocking[0].row, part->blocking[0].col,
           (intmax_t)part->then->repeat, part->then->hop == LEAPER_CANNON,
           move->only == LEAPER_ONLY_CAPTURE, move->never_takes);
}

static void print_analysis(const leaper_analysis *a)
{
    printf("graph %jd %jd, %jd to %jd, %.2f, %jd of %jd, diameter %jd to %jd,%jd, %.2f, %jd %d "
           "%jd/%jd\n",
           (intmax_t)a->squares, (intmax_t)a->moves, (intmax_t)a->least_mobility,
           (intmax_t)a->most_mobility, a->mean_mobility, (intmax_t)a->components,
           (intmax_t)a->component_sizes[0], (intmax_t)a->diameter, (intmax_t)a->diameter_to.row,
           (intmax_t)a->diameter_to.col, a->mean_distance, (intmax_t)a->dead_ends, a->reversible,
           (intmax_t)a->share_numerator, (intmax_t)a->share_denominator);
}

static bool ask(leaper_search *search, leaper_error *error)
{
    const leaper_square from = {0, 0};
    const leaper_square to = {0, 1};
    leaper_analysis *analysis = NULL;
    leaper_reason reason = LEAPER_REACHABLE;
    int64_t moves = 0;
    leaper_search_set_goal(search, LEAPER_REACH);
    leaper_search_set_side(search, LEAPER_BLACK);
    if (leaper_search_set_wrap(search, LEAPER_WRAP_COLS, error) ||
        leaper_search_explain(search, from, to, &reason, error) ||
        leaper_search_analyze(search, &analysis, error))
        return false;
    print_analysis(analysis);
    leaper_analysis_free(analysis);
    const leaper_status status =
        leaper_search_distance(search, from, (leaper_square){9, 9}, &moves, error);
    printf("colour-bound %d, bad input %d %d\n", reason == LEAPER_COLOUR_BOUND,
           status == LEAPER_BAD_INPUT, error->status == status && error->message[0] == '9');
    return true;
}

int main(void)
{
    static const char rule[] = "betza: F\nmoves: [{legs: [[1, 0], [1, 1]], only: capture, "
                               "never_takes: k, then: {offset: [0, 1], hop: cannon, repeat: 3}}]";
    leaper_input *input = NULL;
    leaper_piece *piece = NULL;
    leaper_board *board = NULL;
    leaper_search *search = NULL;
    leaper_error error;
    const bool answered =
        !leaper_input_from_memory(rule, sizeof rule - 1, "rule", &input, &error) &&
        !leaper_piece_read(input, &piece, &error) && !leaper_board_new(4, 6, &board, &error) &&
        !leaper_board_set(board, (leaper_square){2, 2}, LEAPER_GAP, &error) &&
        !leaper_search_new(piece, board, &search, &error) && ask(search, &error);
    if (answered)
        print_move(leaper_piece_move(piece, 4));
    leaper_search_free(search);
    leaper_board_free(board);
    leaper_piece_free(piece);
    leaper_input_free(input);
    return !answered;
}
