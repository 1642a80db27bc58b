/* A program as it was written for the library of 1.1. It prints what depends on the layout of a
 * struct or the value of a constant that is new there, and must never change. */
#include <stdio.h>

#include "leaper.h"

static void print_moves(const leaper_piece *piece)
{
    const leaper_move *move = leaper_piece_move(piece, 0);
    const leaper_move *other = leaper_piece_move(piece, 1);
    printf("slides %d, cost %jd %jd, uses %jd, to %s, onto %s, ", move->first->slides,
           (intmax_t)move->cost, (intmax_t)other->step_cost, (intmax_t)move->uses, move->to,
           move->onto);
    printf("when %zu %u, becomes %zu %u, left %d, first %d\n", move->when_count, move->when[0],
           move->becomes_count, move->becomes[0], move->turn == LEAPER_TURN_LEFT,
           move->is_first_only);
}

static bool read_piece(leaper_error *error)
{
    static const char rule[] =
        "states: [a, b, c]\nzones: {z: [[0, 0]]}\nmoves:\n"
        "- {offset: [-1, 0], repeat: until-blocked, cost: 7, uses: 2, to: z, onto: x, when: b,\n"
        "   becomes: c, turn: left}\n- {offset: [1, 0], step_cost: 3}\n";
    leaper_input *input = NULL;
    leaper_piece *piece = NULL;
    const bool loaded = !leaper_input_from_memory(rule, sizeof rule - 1, "rule", &input, error) &&
                        !leaper_piece_read(input, &piece, error);
    if (loaded)
        print_moves(piece);
    leaper_piece_free(piece);
    leaper_input_free(input);
    return loaded;
}

static bool ask(leaper_search *search, const leaper_board *board, leaper_set *sets[3],
                leaper_error *error)
{
    leaper_naming naming = {.notation = LEAPER_ICCS, .side = LEAPER_BLACK};
    leaper_reason reason = LEAPER_REACHABLE;
    leaper_map *flow = NULL;
    leaper_square next = {0, 0};
    if (leaper_set_parse(board, "a0", &naming, sets[0], NULL, error) ||
        leaper_set_parse(board, "enemy", &naming, sets[2], NULL, error) ||
        leaper_set_add(sets[1], (leaper_square){0, 3}, error) ||
        leaper_search_explain_between(search, sets[0], sets[1], &reason, error) ||
        leaper_search_map_to(search, sets[1], LEAPER_MAP_NEXT, &flow, error))
        return false;
    const bool goes_on = leaper_map_next(flow, (leaper_square){0, 2}, &next);
    printf("enemies %jd, needs capture %d, next %d %jd\n", (intmax_t)leaper_set_count(sets[2]),
           reason == LEAPER_NEEDS_CAPTURE, goes_on, (intmax_t)next.col);
    leaper_map_free(flow);
    return true;
}

int main(void)
{
    leaper_piece *piece = NULL;
    leaper_board *board = NULL;
    leaper_search *search = NULL;
    leaper_set *sets[3] = {NULL, NULL, NULL};
    leaper_error error;
    const bool is_refused = leaper_board_from_fen("startpos", &board, &error) != LEAPER_OK;
    printf("mend %d\n", is_refused && error.mend == LEAPER_MEND_GAME);
    bool answered = read_piece(&error) && !leaper_piece_from_betza("W", &piece, &error) &&
                    !leaper_board_from_fen("Kp2", &board, &error) &&
                    !leaper_search_new(piece, board, &search, &error);
    for (size_t i = 0; i < 3; i++)
        answered = answered && !leaper_set_new(&sets[i], &error);
    answered = answered && ask(search, board, sets, &error);
    for (size_t i = 0; i < 3; i++)
        leaper_set_free(sets[i]);
    leaper_search_free(search);
    leaper_board_free(board);
    leaper_piece_free(piece);
    return !answered;
}
