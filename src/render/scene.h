/* What a picture shows, apart from how: a rectangle of squares, marks on some, and arrows. */
#ifndef LP_RENDER_SCENE_H
#define LP_RENDER_SCENE_H

#include "render/sink.h"
#include "render/style.h"

/* Where a picture goes, and what all pictures of a search have in common. */
typedef struct canvas {
    sink *out;
    const style *style;
    const leaper_piece *piece;
    leaper_side side;
    leaper_wrap wrap;
    leaper_hex hex;
    bool has_costs;
    int32_t places; /* of its costs */
    leaper_style look;
    bool is_puzzle;
    /* Of a picture that is part of a sheet: about how many pixels its squares span. Otherwise 0. */
    int64_t span;
    const char *aim;   /* in place of "to" in the title of a route; may be NULL */
    const char *title; /* in place of a picture's own; NULL, or outside a sheet empty, keeps that */
    const leaper_set *attacked; /* may be NULL */
    const leaper_square *stops; /* to collect */
    size_t stop_count;
} canvas;

enum {
    MARK_START = 1 << 0,
    MARK_MOVE_END = 1 << 1, /* where a numbered move ends */
    MARK_TARGET = 1 << 2,
    MARK_LEG = 1 << 3,
    /* The rest are for a diagram of moves. */
    MARK_MOVES = 1 << 4,
    MARK_CAPTURES = 1 << 5,
    MARK_HOP_MOVES = 1 << 6,
    MARK_HOP_CAPTURES = 1 << 7,
    MARK_RIDE = 1 << 8,
    MARK_ZONED = 1 << 9,
    /* These three are for a position. */
    MARK_TAKEN = 1 << 10,
    MARK_TO_COLLECT = 1 << 11,
    MARK_ATTACKED = 1 << 12,
    MARK_REACHED = 1 << 13,  /* by one of the moves from a square */
    MARK_OBSTACLE = 1 << 14, /* in a diagram: what ends a slide */
    MARK_FACING = 1 << 15,   /* the start of a piece that has a heading */
    MARK_HEADING = 1 << 16,  /* on a route: up, and in the next three bits right, down and left */
    MARK_PLAIN_LANDING = MARK_MOVES | MARK_CAPTURES,
    MARK_HOP_LANDING = MARK_HOP_MOVES | MARK_HOP_CAPTURES,
    MARK_LANDING = MARK_PLAIN_LANDING | MARK_HOP_LANDING
};

typedef struct mark {
    leaper_square square;
    uint32_t flags;
    int64_t number; /* of the move that ends there */
} mark;

typedef enum stroke {
    STROKE_ROUTE,
    STROKE_LEAP,
    STROKE_RIDE,
    STROKE_ENDLESS,
    STROKE_HOP,
    STROKE_TELEPORT
} stroke;

/* An arrow is a run of these, from one with `begins` to the next. */
typedef struct bend {
    leaper_square square;
    stroke stroke;
    bool begins;
} bend;

/* Starts zeroed but for the canvas. After a lack of memory it stays `broken`. */
typedef struct scene {
    const canvas *canvas;
    const leaper_board *board; /* NULL in a diagram, whose squares are offsets */
    const leaper_map *map;     /* NULL but in a heat map */
    /* By square, from 0, or -1: its place on the tour, or else its component. Often NULL. */
    const int64_t *numbers;
    const leaper_route *tour;
    const leaper_route *solution;       /* of several pieces, to be animated; usually NULL */
    const leaper_set *starts, *targets; /* either may be NULL */
    leaper_square top_left;
    int64_t rows, cols;          /* the rows of all its layers */
    int64_t layers, first_layer; /* how many, or 0, and the number that the first is shown with */
    leaper_hex hex;
    bool is_cropped;
    char title[200];

    /* Of a diagram. */
    size_t state;
    uint32_t heading; /* quarter turns to the right from up */
    uint32_t turns;   /* a bit for each leaper_turn that some move makes */

    LP_LIST(mark) marks;
    LP_LIST(bend) bends;
    bool broken;

    /* What its squares hold, found when it is made ready. */
    int64_t least_terrain, most_terrain; /* in units */
    int32_t terrain_places;
    bool has_labels; /* its empty squares differ in their labels */

    struct scene_square *squares; /* one row of them */
    int64_t *distances;
} scene;

typedef struct scene_square {
    leaper_square square;
    leaper_kind kind;
    uint32_t flags;
    int64_t number; /* of the last move that ends there, or a map's distance, or the scene's own
                       plus 1; else -1 */
    int64_t earlier[2];
    size_t earlier_count; /* of other moves that end there, of which the first are kept */
} scene_square;

void lp_scene_mark(scene *s, leaper_square square, uint32_t flags, int64_t number);
void lp_scene_bend(scene *s, leaper_square square, stroke line, bool begins);

/* Makes a finished scene ready for the renderers. Fails only for lack of memory. */
bool lp_scene_prepare(scene *s);
void lp_scene_release(scene *s);

/* For the renderers. `row` counts from the scene's top. */
const scene_square *lp_scene_row(const scene *s, int64_t row);
/* The numbers of the moves that end on a square, such as "2" or "0,4"; "" for none. */
void lp_scene_numbers(const scene *s, const scene_square *square, char text[LEAPER_NAME_SIZE]);
/* What an empty square shows where nothing else is: its label, or else its terrain, and in a puzzle
 * both. Often "". */
void lp_scene_caption(const scene *s, leaper_square square, char text[LEAPER_NAME_SIZE]);
/* What stands beside a row, or above a column. */
void lp_scene_coordinate(const scene *s, bool of_row, int64_t index, char text[LEAPER_NAME_SIZE]);
size_t lp_scene_coordinate_width(const scene *s, bool of_rows);

#endif
