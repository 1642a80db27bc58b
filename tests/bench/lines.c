/* The textbook sweep for pieces that move along lines, and for a leaper on a torus: a queue, an
 * array of distances, and each line walked square by square. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rival.h"

typedef struct sweep {
    world w;
    int32_t *distances, *queue;
    int32_t reached;
    int32_t moves; /* of the squares that are being found */
} sweep;

typedef void mover(sweep *s, int32_t row, int32_t col, const jump *j);

static char square_at(const sweep *s, int32_t row, int32_t col)
{
    const bool exists = (uint32_t)row < (uint32_t)s->w.rows && (uint32_t)col < (uint32_t)s->w.cols;
    return (char)(exists ? s->w.text[row * s->w.pitch + col] : '\0');
}

/* Returns the square's distance. */
static int32_t arrive(sweep *s, int32_t row, int32_t col)
{
    const int32_t square = row * s->w.pitch + col;
    if (s->distances[square] < 0) {
        s->distances[square] = s->moves;
        s->queue[s->reached++] = square;
    }
    return s->distances[square];
}

/* A nearer square rides the rest of the line itself. */
static void ride(sweep *s, int32_t row, int32_t col, const jump *j)
{
    while (square_at(s, row += j->rows, col += j->cols) == '.' && arrive(s, row, col) == s->moves)
        continue;
}

/* The same for at most thirty squares. */
static void ride_thirty(sweep *s, int32_t row, int32_t col, const jump *j)
{
    for (int32_t left = 30; left > 0 && square_at(s, row += j->rows, col += j->cols) == '.'; left--)
        if (arrive(s, row, col) < s->moves)
            return;
}

static void ride_to_the_end(sweep *s, int32_t row, int32_t col, int32_t down, int32_t right)
{
    while (square_at(s, row += down, col += right) == '.')
        (void)arrive(s, row, col);
}

static void hop(sweep *s, int32_t row, int32_t col, const jump *j)
{
    while (square_at(s, row += j->rows, col += j->cols) == '.')
        continue;
    if (square_at(s, row, col))
        ride_to_the_end(s, row, col, j->rows, j->cols);
}

static void bend(sweep *s, int32_t row, int32_t col, const jump *j)
{
    if (square_at(s, row += j->rows, col += j->cols) != '.')
        return;
    (void)arrive(s, row, col);
    ride_to_the_end(s, row, col, j->rows, 0);
    ride_to_the_end(s, row, col, 0, j->cols);
}

static void leap_round(sweep *s, int32_t row, int32_t col, const jump *j)
{
    row = (row + j->rows + s->w.rows) % s->w.rows;
    col = (col + j->cols + s->w.cols) % s->w.cols;
    if (square_at(s, row, col) == '.')
        (void)arrive(s, row, col);
}

/* Inlined for each way of moving, as it would be in a program for that one piece. */
__attribute__((always_inline)) static inline void search(sweep *s, mover *move)
{
    for (int32_t head = 0; head < s->reached; head++) {
        const int32_t from = s->queue[head];
        const int32_t row = from / s->w.pitch;
        s->moves = s->distances[from] + 1;
        for (const jump *j = s->w.jumps; j < s->w.jumps + s->w.jump_count; j++)
            move(s, row, from - row * s->w.pitch, j);
    }
}

/* lines LEAPER BOARD (ride | thirty | hop | bend | torus) ROW COL */
int main(int argc, char **argv)
{
    if (argc != 6)
        return 2;
    sweep s = {.w = load_world(argv[1], argv[2])};
    const size_t bytes = (size_t)s.w.rows * (size_t)s.w.pitch * sizeof(int32_t);
    s.distances = memset(must_have(malloc(bytes)), -1, bytes);
    s.queue = must_have(malloc(bytes));
    (void)arrive(&s, number_of(argv[4]), number_of(argv[5]));
    if (strcmp(argv[3], "ride") == 0)
        search(&s, ride);
    else if (strcmp(argv[3], "thirty") == 0)
        search(&s, ride_thirty);
    else if (strcmp(argv[3], "hop") == 0)
        search(&s, hop);
    else if (strcmp(argv[3], "bend") == 0)
        search(&s, bend);
    else
        search(&s, leap_round);
    printf("reached: %d\nfarthest: %d\n", s.reached, s.moves - 1);
    free(s.distances);
    free(s.queue);
    free(s.w.text);
    return fflush(stdout) != 0;
}
