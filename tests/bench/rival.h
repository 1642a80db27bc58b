/* What the programs that leaper is timed against have in common: the board and the pieces. Most
 * are run as  PROGRAM PIECE BOARD (sweep ROW COL | queries | pairs). */
#ifndef BENCH_RIVAL_H
#define BENCH_RIVAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct jump {
    int32_t rows, cols;
    int32_t leg_count;
    int32_t legs[2]; /* as distances in the board's text */
} jump;

typedef struct world {
    char *text; /* of the board file, newlines and all */
    int32_t rows, cols, pitch;
    jump jumps[8];
    int32_t jump_count;
} world;

/* Exits on any failure, as does must_have(). */
world load_world(const char *piece, const char *path);
void *must_have(void *block);
int32_t number_of(const char *text);
/* Reads a line "R1 C1 R2 C2" of standard input. False at its end. */
bool read_query(int32_t query[4]);

/* Returns where the jump lands, or -1. A piece stands on `victim`, unless that is -1. */
static inline int32_t landing_of(const world *w, const jump *j, int32_t row, int32_t col,
                                 int32_t victim)
{
    if ((uint32_t)(row + j->rows) >= (uint32_t)w->rows ||
        (uint32_t)(col + j->cols) >= (uint32_t)w->cols)
        return -1;
    const int32_t from = row * w->pitch + col;
    for (int32_t i = 0; i < j->leg_count; i++)
        if (w->text[from + j->legs[i]] == '#' || from + j->legs[i] == victim)
            return -1;
    const int32_t to = from + j->rows * w->pitch + j->cols;
    return w->text[to] == '.' ? to : -1;
}

#endif
