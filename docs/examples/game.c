/* A few turns of a grid game. A monster follows the flow field to the hero, round a swamp, and the
 * hero builds a wall in its way. Build it with
 *
 *     cc game.c $(pkg-config --cflags --libs leaper) -o game
 */
#include <stdio.h>

#include <leaper.h>

enum { ROWS = 3, COLS = 5, TURNS = 8 };

typedef struct game {
    leaper_piece *monster;
    leaper_board *board;
    leaper_search *search;
    leaper_set *hero;
    leaper_error error;
} game;

static bool set_up(game *g)
{
    static const int32_t terrains[ROWS * COLS] = {
        1, 1, 1, 1, 1, /* a road */
        1, 9, 9, 4, 1, /* the swamp */
        2, 2, 2, 2, 2, /* a wood */
    };
    return !leaper_piece_from_betza("W", &g->monster, &g->error) &&
           !leaper_board_from_arrays(ROWS, COLS, NULL, terrains, &g->board, &g->error) &&
           !leaper_search_new(g->monster, g->board, &g->search, &g->error) &&
           !leaper_set_new(&g->hero, &g->error) &&
           !leaper_set_add(g->hero, (leaper_square){1, 4}, &g->error);
}

static bool play(game *g)
{
    leaper_square monster = {1, 0};
    for (int32_t turn = 1; turn <= TURNS; turn++) {
        leaper_map *flow = NULL;
        if ((turn == 3 &&
             leaper_board_set(g->board, (leaper_square){0, 2}, LEAPER_WALL, &g->error)) ||
            leaper_search_map_to(g->search, g->hero, LEAPER_MAP_NEXT, &flow, &g->error))
            return false;
        if (leaper_map_next(flow, monster, &monster))
            printf("to %d,%d, with %d left to pay\n", (int)monster.row, (int)monster.col,
                   (int)leaper_map_distance(flow, monster));
        leaper_map_free(flow);
    }
    return true;
}

int main(void)
{
    game g = {0};
    const bool played = set_up(&g) && play(&g);
    if (!played)
        (void)fprintf(stderr, "game: %s\n", g.error.message);
    leaper_set_free(g.hero);
    leaper_search_free(g.search);
    leaper_board_free(g.board);
    leaper_piece_free(g.monster);
    return !played;
}
