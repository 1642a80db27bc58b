/* Random pieces and positions, in a form of the tests' own that shares nothing with the library. */
#ifndef TEST_MODEL_H
#define TEST_MODEL_H

#include "random.h"
#include "support.h"

enum { MODEL_SIDE = 70, MODEL_SQUARES = MODEL_SIDE * MODEL_SIDE, ENDLESS = 1 << 30 };

typedef struct pair {
    int row, col;
} pair;

typedef struct model_part {
    pair offset, blocking[3];
    int blocking_count, repeat;
    leaper_hop hop;
    bool as_legs; /* written with `legs`, which means the same */
} model_part;

typedef enum model_symmetry { NONE, MIRROR, ROTATE, ALL } model_symmetry;

typedef struct model_move {
    model_part parts[3];
    int part_count;
    model_symmetry symmetry;
    leaper_only only;
    bool from_zone, within_zone, never_over_x, never_takes_x;
} model_move;

typedef struct model {
    model_move moves[4];
    int move_count;
    bool has_zone;
    pair zone_low, zone_high;

    int rows, cols;
    char labels[MODEL_SIDE][MODEL_SIDE];
    leaper_wrap wrap;

    bool is_black, has_target, captures;
    pair start, target;
} model;

typedef struct recipe {
    int least_side, most_side, reach;
    bool whole_format, wraps; /* without the first, only leapers and lame leapers */
} recipe;

void random_piece(model *m, dice *d, recipe r);
/* A piece and a board. */
void random_model(model *m, dice *d, recipe r);
void random_query(model *m, dice *d);

/* Valid until the next call. */
const char *model_yaml(const model *m);
game model_game(const model *m);
/* Gives the search the model's side and goal. */
void model_pose(const model *m, game g);

static inline leaper_square square_of(pair p)
{
    return at(p.row, p.col);
}

#endif
