/* A game loop, which makes one map or flow field a frame. It keeps only a summary, or the
 * distances, or also next squares. It may read the distances as an array, or all the next squares.
 * Usage: frames BETZA BOARD FRAMES LIMIT (summary | plain | array | next | every) */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "leaper.h"
#include "rival.h"

/* `out` has room for a square for each square. */
static bool read_map(const leaper_map *map, const char *mode, void *out)
{
    leaper_square next;
    for (int64_t i = 0; strcmp(mode, "next") == 0 && i <= leaper_map_farthest(map); i++)
        (void)leaper_map_next(map, (leaper_square){i, i}, &next);
    if (strcmp(mode, "array") == 0)
        return leaper_map_distances(map, out);
    return strcmp(mode, "every") != 0 || leaper_map_next_squares(map, out);
}

static bool run_frames(leaper_search *search, const leaper_set *middle, int32_t frames,
                       const char *mode, void *out)
{
    const bool has_next = strcmp(mode, "next") == 0 || strcmp(mode, "every") == 0;
    const uint32_t flags =
        (has_next ? LEAPER_MAP_NEXT : 0) | (strcmp(mode, "summary") == 0 ? LEAPER_MAP_SUMMARY : 0);
    bool works = true;
    for (int32_t frame = 0; frame < frames && works; frame++) {
        leaper_map *map = NULL;
        works = !(has_next ? leaper_search_map_to : leaper_search_map_from)(search, middle, flags,
                                                                            &map, NULL) &&
                read_map(map, mode, out);
        if (works && frame == 0)
            printf("reached: %jd\nfarthest: %jd\n", (intmax_t)leaper_map_reached(map),
                   (intmax_t)leaper_map_farthest(map));
        leaper_map_free(map);
    }
    return works;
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
        const size_t squares = (size_t)(leaper_board_rows(board) * leaper_board_cols(board));
        void *out = must_have(calloc(squares, sizeof(leaper_square)));
        works = run_frames(search, to, number_of(argv[3]), argv[5], out);
        free(out);
    }
    leaper_set_free(to);
    leaper_search_free(search);
    leaper_board_free(board);
    leaper_piece_free(piece);
    return !works;
}
