/* The manual's rules for stops, captures and guards, as a plain search of all positions. */
#ifndef TEST_POSITION_ORACLE_H
#define TEST_POSITION_ORACLE_H

#include "oracle.h"

enum { PUZZLE_SIDE = 6, PUZZLE_STOPS = 4, PUZZLE_CAPTURES = 3, MOST_PUZZLE_MOVES = 2048 };

typedef struct puzzle {
    model m;
    model guard; /* how the pieces labelled x attack */
    bool has_guards;
    pair stops[PUZZLE_STOPS], captures[PUZZLE_CAPTURES];
    int stop_count, capture_count;
    bool in_order;
    bool captures_all;       /* whatever `captures` lists */
    const pair *only_target; /* NULL, or the one on which a route may end; the others just stand */
    int scale;               /* of costs, or 0 for 1 */
    int initial[PUZZLE_SIDE][PUZZLE_SIDE]; /* what starts begin with, in those units */
} puzzle;

typedef struct position {
    node at;
    char label;        /* the mover's own */
    bool was_put;      /* on the board, so the floor under it can be read */
    uint64_t captured; /* a bit for each square */
    int collected;     /* a bit for each stop */
    uint64_t waiting;  /* a bit for each start whose piece stays there, as on a FEN */
} position;

typedef struct position_move {
    position to;
    int cost;
} position_move;

typedef struct solution {
    bool is_too_large; /* to be searched here, and the rest then means nothing */
    int cost;          /* whatever the limit; -1 if there is no route */
    uint64_t routes;   /* if no move is free */
    int reached[PUZZLE_SIDE][PUZZLE_SIDE]; /* with no target and no stop: the map */
} solution;

void random_puzzle(puzzle *p, dice *d, recipe r);

position puzzle_start(const puzzle *p, node start);
bool puzzle_is_done(const puzzle *p, position now);
/* Lists the legal moves, and returns how many they are. */
int puzzle_moves(const puzzle *p, position now, position_move moves[MOST_PUZZLE_MOVES]);
/* Whether the guard on `post` could capture the piece. */
bool puzzle_attacks(const puzzle *p, position now, pair post);
solution puzzle_solve(const puzzle *p);

#endif
