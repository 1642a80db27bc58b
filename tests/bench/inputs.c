#include "inputs.h"

#include <stdio.h>
#include <stdlib.h>

#include "../support/random.h"

enum { CORRIDOR = -1, SOURCES = -2, DIGITS = -3, TOWN = -4, ROOMS = -5, CLEARING = 4 };

typedef struct board {
    const char *name;
    int rows, cols;
    int walls, gaps; /* in percent */
} board;

typedef struct stream {
    const char *name;
    const board *board;
    int count, most_apart;
} stream;

static const board boards[] = {
    {"cluttered", 4000, 4000, 20, 0}, {"half", 2000, 2000, 10, 0},
    {"janggi", 10, 9, 0, 0},          {"open", 4000, 4000, 0, 0},
    {"gaps", 4000, 4000, 10, 10},     {"corridor", 4000, 4000, CORRIDOR, 0},
    {"hundred", 100, 100, 0, 0},      {"tenth", 1265, 1265, 20, 0},
    {"sparse", 4000, 4000, 1, 0},     {"sources", 4000, 4000, SOURCES, 0},
    {"walled", 1000, 1000, 40, 0},    {"digits", 4000, 4000, DIGITS, 0},
    {"town", 256, 256, TOWN, 0},      {"rooms", 512, 512, ROOMS, 0},
    {"scattered", 512, 512, 10, 0},   {"thousand", 1000, 1000, 20, 0},
    {"bare", 1000, 1000, 0, 0},       {"cube", 62500, 250, 20, 0},
};

static const stream streams[] = {{"far", &boards[1], 20, 2000},
                                 {"many-far", &boards[1], 1000, 2000},
                                 {"near", &boards[0], 500, 20},
                                 {"million", &boards[2], 1000000, 9},
                                 {"town-routes", &boards[12], 900, 256},
                                 {"rooms-routes", &boards[13], 900, 512},
                                 {"scattered-routes", &boards[14], 900, 512},
                                 {"one-route", &boards[1], 1, 2000}};

/* Whether a wall stands in a town of blocks, or among rooms that each open to the north or west. */
static bool is_built_on(int layout, int row, int col)
{
    const int side = layout == TOWN ? 12 : 32;
    dice d = {(uint64_t)(row / side) * 65536 + (uint64_t)(col / side)};
    if (layout == TOWN)
        return chance(&d, 32);
    const bool opens_north = col < side || (row >= side && chance(&d, 50));
    return opens_north ? col % side == 0 : row % side == 0;
}

/* The middle is kept clear, so that a sweep from there is not shut in. */
static char square_of(const board *b, int row, int col)
{
    if (b->walls == CORRIDOR)
        return row % 2 == 0 || col == (row % 4 == 1 ? b->cols - 1 : 0) ? '.' : '#';
    if (b->walls == TOWN || b->walls == ROOMS)
        return is_built_on(b->walls, row, col) ? '#' : '.';
    dice d = {(uint64_t)row * 65536 + (uint64_t)col};
    const int luck = roll(&d, 0, 99);
    if (b->walls == DIGITS)
        return (char)('1' + luck % 9);
    if (b->walls == SOURCES)
        return (char)(luck < 20 ? '#' : roll(&d, 1, 10000) == 1 ? 'S' : '.');
    if (abs(row - b->rows / 2) <= CLEARING && abs(col - b->cols / 2) <= CLEARING)
        return '.';
    return (char)(luck < b->walls ? '#' : luck < b->walls + b->gaps ? '~' : '.');
}

static bool finish(FILE *file)
{
    const bool failed = !file || ferror(file);
    return file && fclose(file) == 0 && !failed;
}

static bool write_board(const board *b)
{
    FILE *file = fopen(b->name, "w");
    for (int row = 0; file && row < b->rows; row++)
        for (int col = 0; col <= b->cols; col++)
            (void)putc(col < b->cols ? square_of(b, row, col) : '\n', file);
    return finish(file);
}

static int near(dice *d, int centre, int apart, int size)
{
    return roll(d, centre < apart ? 0 : centre - apart,
                centre + apart < size ? centre + apart : size - 1);
}

static bool write_stream(const stream *s)
{
    FILE *file = fopen(s->name, "w");
    const board *b = s->board;
    dice d = {1};
    for (int written = 0; file && written < s->count;) {
        const int row = roll(&d, 0, b->rows - 1);
        const int col = roll(&d, 0, b->cols - 1);
        const int to_row = near(&d, row, s->most_apart, b->rows);
        const int to_col = near(&d, col, s->most_apart, b->cols);
        if (square_of(b, row, col) != '.' || square_of(b, to_row, to_col) != '.')
            continue;
        (void)fprintf(file, "%d %d %d %d\n", row, col, to_row, to_col);
        written++;
    }
    return finish(file);
}

bool write_inputs(void)
{
    bool written = true;
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++)
        written = written && write_board(&boards[i]);
    for (size_t i = 0; i < sizeof streams / sizeof *streams; i++)
        written = written && write_stream(&streams[i]);
    FILE *file = fopen("through", "w");
    if (file)
        (void)fputs("0 0 3998 2000\n", file);
    return finish(file) && written;
}
