/* A program built on the header of release 1.3. It reads every structure that this release added.
 */
#include <stdio.h>
#include <stdlib.h>

#include "leaper.h"

static leaper_error error;

static void must(leaper_status status)
{
    if (status == LEAPER_OK)
        return;
    printf("%s%s\n", error.message, leaper_hint(&error));
    exit(1);
}

static void play(leaper_board *board, leaper_search *search)
{
    int64_t moves = 0;
    leaper_square closest = {0, 0};
    must(leaper_board_put(board, (leaper_square){0, 4}, "P", LEAPER_SIDE_DEFAULT, &error));
    leaper_search_set_goal(search, LEAPER_ATTACK);
    must(leaper_search_distance(search, (leaper_square){0, 0}, (leaper_square){0, 4}, &moves,
                                &error));
    printf("in range after %d\n", (int)moves);
    must(leaper_board_move(board, (leaper_square){0, 4}, (leaper_square){0, 2}, &error));
    leaper_search_set_goal(search, LEAPER_REACH);
    leaper_search_set_closest(search, true);
    must(leaper_search_distance(search, (leaper_square){0, 0}, (leaper_square){0, 4}, &moves,
                                &error));
    const bool is_closest = leaper_search_closest(search, &closest);
    printf("closest %d, column %d\n", is_closest, (int)closest.col);
}

static void survey(leaper_board *board, leaper_search *search)
{
    const leaper_initial initial = {{0, 0}, {7, 0}};
    leaper_tour *tour = NULL;
    leaper_graph *graph = NULL;
    leaper_map *map = NULL;
    must(leaper_search_tour(search, &(leaper_tour_plan){0}, &tour, &error));
    printf("column %d is cut off from %d\n", (int)tour->square.col, (int)tour->first.col);
    must(leaper_board_take(board, (leaper_square){0, 2}, &error));
    must(leaper_search_attack_graph(search, &graph, &error));
    must(leaper_search_set_initial(search, &initial, 1, &error));
    must(leaper_search_map(search, initial.square, 0, &map, &error));
    printf("%d attacks, farthest %d\n", (int)graph->first[graph->squares],
           (int)leaper_map_farthest(map));
    leaper_map_free(map);
    leaper_graph_free(graph);
    leaper_tour_free(tour);
}

int main(void)
{
    leaper_piece *piece = NULL;
    leaper_board *board = NULL;
    leaper_search *search = NULL;
    const bool has_failed = leaper_board_load("no/such/file", NULL, &board, &error) != LEAPER_OK;
    printf("failed %d, with an errno %d\n", has_failed, error.system_error != 0);
    must(leaper_piece_from_betza("W", &piece, &error));
    must(leaper_board_new(1, 5, &board, &error));
    must(leaper_search_new(piece, board, &search, &error));
    play(board, search);
    survey(board, search);
    leaper_search_free(search);
    leaper_board_free(board);
    leaper_piece_free(piece);
}
