/* The textbook A* for the octile piece, with a binary heap.  Usage: octile BOARD < QUERIES */
#include <stdio.h>
#include <stdlib.h>

#include "rival.h"

enum { STRAIGHT = 10000, DIAGONAL = 14142 };

typedef struct square {
    uint32_t cost;
    uint32_t query; /* that last came to it */
    bool is_closed;
} square;

typedef struct finder {
    world w;
    square *squares;
    uint64_t *heap; /* of estimates, each with its square in the low half */
    size_t count;
    uint32_t query;
    int32_t goal_row, goal_col;
} finder;

static void push(finder *f, uint64_t entry)
{
    size_t hole = f->count++;
    while (hole > 0 && entry < f->heap[(hole - 1) / 2]) {
        f->heap[hole] = f->heap[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    f->heap[hole] = entry;
}

static int32_t pop(finder *f)
{
    const uint64_t least = f->heap[0];
    const uint64_t last = f->heap[--f->count];
    size_t hole = 0;
    while (2 * hole + 1 < f->count) {
        const size_t child = 2 * hole + 1 + (f->heap[2 * hole + 2] < f->heap[2 * hole + 1]);
        if (last <= f->heap[child])
            break;
        f->heap[hole] = f->heap[child];
        hole = child;
    }
    f->heap[hole] = last;
    return (int32_t)(least & UINT32_MAX);
}

static void offer(finder *f, int32_t place, uint32_t cost, int32_t row, int32_t col)
{
    square *s = &f->squares[place];
    if (s->query == f->query && s->cost <= cost)
        return;
    *s = (square){cost, f->query, false};
    const int32_t down = abs(row - f->goal_row);
    const int32_t across = abs(col - f->goal_col);
    const int32_t both = down < across ? down : across;
    const uint32_t left = (uint32_t)(STRAIGHT * (down + across - 2 * both) + DIAGONAL * both);
    push(f, (uint64_t)(cost + left) << 32 | (uint64_t)place);
}

static void expand(finder *f, int32_t place)
{
    const world *w = &f->w;
    const int32_t row = place / w->pitch;
    const int32_t col = place % w->pitch;
    for (const jump *j = w->jumps; j < w->jumps + w->jump_count; j++) {
        const int32_t to = landing_of(w, j, row, col, -1);
        const bool is_diagonal = j->rows && j->cols;
        if (to >= 0 &&
            (!is_diagonal || (w->text[place + j->cols] == '.' && w->text[to - j->cols] == '.')))
            offer(f, to, f->squares[place].cost + (is_diagonal ? DIAGONAL : STRAIGHT),
                  row + j->rows, col + j->cols);
    }
}

static double find(finder *f, int32_t row, int32_t col)
{
    f->query++;
    f->count = 0;
    offer(f, row * f->w.pitch + col, 0, row, col);
    while (f->count) {
        const int32_t place = pop(f);
        if (place == f->goal_row * f->w.pitch + f->goal_col)
            return (double)f->squares[place].cost / STRAIGHT;
        if (!f->squares[place].is_closed)
            expand(f, place);
        f->squares[place].is_closed = true;
    }
    return -1;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    finder f = {.w = load_world("king", argv[1])};
    const size_t size = (size_t)f.w.rows * (size_t)f.w.pitch;
    f.squares = must_have(calloc(size, sizeof *f.squares));
    f.heap = must_have(calloc(8 * size, sizeof *f.heap));
    for (int32_t query[4]; read_query(query);) {
        f.goal_row = query[2];
        f.goal_col = query[3];
        printf("%.10g\n", find(&f, query[0], query[1]));
    }
    free(f.squares);
    free(f.heap);
    free(f.w.text);
    return 0;
}
