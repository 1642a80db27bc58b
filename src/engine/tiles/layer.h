/* What the tile engine keeps for one state of the program. */
#ifndef LP_LAYER_H
#define LP_LAYER_H

#include "engine/observer.h"
#include "model/marks.h"

typedef struct lp_layer lp_layer;

/* A plane, as it is at an offset from a tile. */
typedef struct lp_window {
    const uint16_t *plane;
    lp_shift shift;
} lp_window;

typedef LP_LIST(lp_window) lp_windows;

/* Steps into a layer that have the same tests, seen from where they end. The elephant's go in
 * pairs, and a plain leaper's are all one. */
typedef struct lp_inlet {
    lp_windows origins; /* the marks where each begins */
    lp_windows tests;
} lp_inlet;

/* Which squares of a tile can step into three tiles, one above another, of one strip. */
typedef struct lp_spill {
    int64_t tiles; /* from this tile to the top one */
    uint16_t cols;
    uint32_t rows[3]; /* two bits for each row, as vector_rows() gives them */
} lp_spill;

typedef LP_LIST(lp_spill) lp_spills;
typedef LP_LIST(lp_layer *) lp_layers;

/* An offset within a tile. */
typedef struct lp_slide {
    int32_t rows, cols;
    /* The rows as byte shuffles: where in the same half of the tile each byte comes from, or where
     * in the other; 0x80 for nowhere. */
    uint8_t from_same_half[sizeof(lp_tile)], from_other_half[sizeof(lp_tile)];
} lp_slide;

/* A step from a layer into itself. */
typedef struct lp_loop {
    lp_inlet inlet;
    leaper_offset offset;
    lp_spills spills;
    lp_slide slides[4]; /* by 1, 2, 4 and 8 steps */
    size_t slide_count; /* of those that stay within a tile */
} lp_loop;

struct lp_layer {
    uint32_t state;
    lp_marks marks; /* where the search has been in this state */
    const uint16_t *room;
    bool is_ready; /* a resting state's: all that its steps lead to has a layer */

    /* Once steps are counted, by spot: so many steps on are known to be open and marked. */
    uint16_t *runs;

    /* For the kernel. */
    bool is_planned; /* a resting state's: its steps and its stages' are among the inlets */
    bool is_listed;  /* among the layers that the level in hand may reach */
    LP_LIST(lp_inlet) inlets;
    lp_loop *loop;
    lp_spills spills;     /* of its other steps, but for those that go no farther than the loop */
    lp_layers followers;  /* where they lead */
    lp_layers successors; /* the resting layers that its moves end in */
    uint64_t *live;       /* tiles on the board, and perhaps not yet wholly marked */
    lp_bitset awake;      /* tiles to be looked at in this level */
    lp_patches patches;   /* its newest squares */
};

/* NULL without memory. */
lp_layer *lp_layer_new(const lp_program *program, uint32_t state);
void lp_layer_free(lp_layer *layer);

/* Costs what the last search explored, not the board. */
void lp_layer_clear(lp_layer *layer, const lp_strips *strips);

/* Gives the layer what the kernel needs, unless it has it. Fails only for lack of memory. */
bool lp_layer_equip(lp_layer *layer, const lp_strips *strips);

/* Adds it unless it is there. Fails only for lack of memory. */
bool lp_layers_add(lp_layers *layers, lp_layer *layer);

#endif
