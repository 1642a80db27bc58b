/* libtcod's A* on the octile piece's moves.  Usage: tcod BOARD < QUERIES
 *
 * It prints each route's number of steps. libtcod adds floats and does not promise the cheapest
 * route, so its answers are not compared. */
#include <libtcod/path.h>
#include <stdio.h>
#include <stdlib.h>

#include "rival.h"

static bool is_open(const world *w, int col, int row)
{
    return w->text[row * w->pitch + col] == '.';
}

static float step_cost(int from_col, int from_row, int col, int row, void *w)
{
    return is_open(w, col, row) && is_open(w, from_col, row) && is_open(w, col, from_row) ? 1 : 0;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    world w = load_world("king", argv[1]);
    TCOD_path_t path =
        must_have(TCOD_path_new_using_function(w.cols, w.rows, step_cost, &w, 1.4142F));
    for (int32_t q[4]; read_query(q);)
        printf("%d\n", TCOD_path_compute(path, q[1], q[0], q[3], q[2]) ? TCOD_path_size(path) : -1);
    TCOD_path_delete(path);
    free(w.text);
    return 0;
}
