/* Random pieces and positions, in a form of the tests' own that shares nothing with the library. */
#ifndef TEST_MODEL_H
#define TEST_MODEL_H

#include "random.h"
#include "support.h"

enum { MODEL_SIDE = 70, MODEL_SQUARES = MODEL_SIDE * MODEL_SIDE, MODEL_STATES = 48 };
enum { ENDLESS = 1 << 30 };

typedef struct pair {
    int row, col;
} pair;

typedef struct model_part {
    pair offset, blocking[3];
    int layer, blocking_layers[3];
    int blocking_count, repeat;
    leaper_hop hop;
    bool slides;
    bool as_legs; /* written with `legs`, which means the same */
} model_part;

typedef enum model_symmetry { NONE, MIRROR, ROTATE, ALL, CUBE } model_symmetry;

typedef struct model_move {
    model_part parts[3];
    int part_count; /* 0 if it stays on its square */
    model_symmetry symmetry;
    leaper_only only;
    bool from_zone, within_zone, never_over_x, never_takes_x;
    int when, becomes; /* states; -1 for any, and for the same */
    bool becomes_any, to_zone;
    const char *onto;
    int turn; /* quarters to the right */
    int uses; /* 0 for no limit */
    bool has_cost, costs_by_step;
    int cost;
    const char *starts_on, *teleport; /* a teleport has no parts */
    bool climbs;
    int least_climb, most_climb;
} model_move;

typedef struct model {
    model_move moves[4];
    int move_count;
    int named, headings, states; /* the last with uses too */
    bool is_callback;
    bool has_zone;
    pair zone_low, zone_high;

    leaper_hex hex;
    int layers; /* into which the rows are divided; 0 for a flat board */
    int rows, cols;
    char labels[MODEL_SIDE][MODEL_SIDE];
    /* Where a position differs from its labels: '.' for an empty square, '!' for a piece that may
     * be captured, and otherwise 0. */
    char shown[MODEL_SIDE][MODEL_SIDE];
    char floors[MODEL_SIDE][MODEL_SIDE]; /* the label under a piece that was put there, or 0 */
    bool is_fen, has_terrain;
    int terrains[MODEL_SIDE][MODEL_SIDE];
    leaper_wrap wrap;

    leaper_side side;
    leaper_goal goal;
    int max_moves;                                          /* -1 for no limit */
    int start_named, start_heading, end_named, end_heading; /* from 1; 0 if not given */
    bool has_target;
    pair start, target;
    pair more_starts[2], more_targets[2];
    int more_start_count, more_target_count;
} model;

typedef struct recipe {
    int least_side, most_side, reach;
    bool whole_format, wraps; /* without the first, only leapers and lame leapers */
    bool callback;            /* a plugin of leaps, with up to MODEL_STATES states */
    bool costs;
    bool memory; /* states, turns, uses, slides and onto */
    bool shapes; /* hexagons and layers */
    bool ground; /* starts_on, teleport and climb */
} recipe;

void random_piece(model *m, dice *d, recipe r);
/* Adds moves across layers, teleports and climbs to such a piece, as its board allows. */
void random_extras(model *m, dice *d, recipe r);
/* A piece and a board. */
void random_model(model *m, dice *d, recipe r);
void random_query(model *m, dice *d);

/* Gives the query up to two more starts, of the first one's side, and targets. */
void random_sets(model *m, dice *d);

leaper_side model_side_on(const model *m, pair square);
bool model_is_start(const model *m, pair square);
bool model_is_target(const model *m, pair square);
bool model_has_costs(const model *m);
bool model_climbs(const model *m);

static inline int model_layer_rows(const model *m)
{
    return m->layers ? m->rows / m->layers : m->rows;
}

/* What the manual makes of the side and the goal, given or not. */
bool model_is_black(const model *m);
bool model_captures(const model *m, pair target);
bool model_is_own(const model *m, pair square);
/* A target, but not one of the mover's own pieces that is to be captured. */
bool model_can_end_on(const model *m, pair square);

typedef struct model_state {
    int named, heading;
    int used[2]; /* only the first two moves can be limited */
} model_state;

extern const char *const model_headings[];

model_state model_unpack(const model *m, int state);
int model_pack(const model *m, model_state state);
bool model_starts_in(const model *m, int state);
bool model_ends_in(const model *m, int state);
/* The state that the library describes so. */
int model_state_of(const model *m, const char *text);

static inline bool model_is_open(const model_move *move, int named)
{
    return move->when < 0 || move->when == named;
}

/* One of a move's images: so many turns, then perhaps a mirror, and before both a turn of the cube.
 */
typedef struct model_image {
    int turns;
    bool mirrors;
    int swap; /* the layers change places with nothing, the rows or the columns */
    bool is_upside_down;
} model_image;

static inline int model_ways(const model *m, const model_move *move)
{
    const int turns = m->hex ? 6 : 4;
    return (int[]){1, 2, turns, 2 * turns, 48}[move->symmetry];
}

static inline model_image model_image_of(const model *m, const model_move *move, int way)
{
    const int turns = move->symmetry == MIRROR ? 1 : m->hex ? 6 : 4;
    return (model_image){way % turns, way / turns % 2, way / turns / 2 % 3, way >= 24};
}

/* Valid until the next call. */
const char *model_yaml(const model *m);
/* A callback's model and relay must outlive the piece. */
leaper_piece *model_piece(const model *m, relay *callback);
/* A callback's model must outlive the game. */
game model_game(const model *m);
/* Gives the search the model's side, goal and limit. */
void model_pose(const model *m, game g);

static inline bool same_pair(pair a, pair b)
{
    return a.row == b.row && a.col == b.col;
}

static inline pair next_square(const model *m, pair p)
{
    return p.col + 1 < m->cols ? (pair){p.row, p.col + 1} : (pair){p.row + 1, 0};
}

#define EACH_SQUARE(m, p)                                                                          \
    for (pair p = {0, 0}; (p).row < (m)->rows; (p) = next_square(m, p)) /* NOLINT: it declares */

static inline pair pair_of(leaper_square square)
{
    return (pair){(int)square.row, (int)square.col};
}

static inline leaper_square square_of(pair p)
{
    return at(p.row, p.col);
}

#endif
