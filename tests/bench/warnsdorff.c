/* An open tour by Warnsdorff's rule: always go to the square with the fewest ways on. It prints the
 * tour as leaper does, as far as it gets.  Usage: warnsdorff PIECE BOARD */
#include <stdio.h>
#include <stdlib.h>

#include "rival.h"

static int32_t ways_on(const world *w, int32_t at)
{
    int32_t ways = 0;
    for (int32_t i = 0; i < w->jump_count; i++)
        ways += landing_of(w, &w->jumps[i], at / w->pitch, at % w->pitch, -1) >= 0;
    return ways;
}

/* Ties go to the square farthest from the centre, without which it fails on large boards. */
static int32_t next_square(const world *w, int32_t at)
{
    int32_t best = -1;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < w->jump_count; i++) {
        const int32_t to = landing_of(w, &w->jumps[i], at / w->pitch, at % w->pitch, -1);
        if (to < 0)
            continue;
        const int64_t down = 2 * (to / w->pitch) - w->rows + 1;
        const int64_t across = 2 * (to % w->pitch) - w->cols + 1;
        const int64_t rank = ((int64_t)ways_on(w, to) << 40) - down * down - across * across;
        best = rank < least ? to : best;
        least = rank < least ? rank : least;
    }
    return best;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const world w = load_world(argv[1], argv[2]);
    int32_t *path = must_have(calloc((size_t)w.rows * (size_t)w.cols, sizeof *path));
    int32_t count = 0;
    for (int32_t at = 0; at >= 0; at = next_square(&w, at)) {
        w.text[at] = 'v';
        path[count++] = at;
    }
    printf("%d\npath:", count - 1);
    for (int32_t i = 0; i < count; i++)
        printf(" %d,%d", path[i] / w.pitch, path[i] % w.pitch);
    printf("\n");
    free(path);
    free(w.text);
    return 0;
}
