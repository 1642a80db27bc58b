/* A game loop, which makes one flow field a frame.
 * Usage: frames BETZA BOARD FRAMES LIMIT (next | plain) */
#include <stdio.h>
#include <string.h>

#include "leaper.h"
#include "rival.h"

static bool run_frames(leaper_search *search, const leaper_set *to, int32_t frames, uint32_t flags)
{
    for (int32_t frame = 0; frame < frames; frame++) {
        leaper_map *map = NULL;
        if (leaper_search_map_to(search, to, flags, &map, NULL))
            return false;
        if (frame == 0)
            printf("%jd\n", (intmax_t)leaper_map_reached(map));
        leaper_map_free(map);
    }
    return true;
}

int main(int argc, char **argv)
{
    leaper_piece *piece = NULL;
    leaper_board *board = NULL;
    leaper_search *search = NULL;
    leaper_set *to = NULL;
    bool works =
        argc == 6 && !leaper_piece_from_betza(argv[1], &piece, NULL) &&
        !leaper_board_load(argv[2], NULL, &board, NULL) &&
        !leaper_search_new(piece, board, &search, NULL) && !leaper_set_new(&to, NULL) &&
        !leaper_set_add(
            to, (leaper_square){leaper_board_rows(board) / 2, leaper_board_cols(board) / 2}, NULL);
    if (works) {
        leaper_search_set_max_moves(search, number_of(argv[4]));
        works = run_frames(search, to, number_of(argv[3]),
                           strcmp(argv[5], "next") == 0 ? LEAPER_MAP_NEXT : 0);
    }
    leaper_set_free(to);
    leaper_search_free(search);
    leaper_board_free(board);
    leaper_piece_free(piece);
    return !works;
}
