/* What the tile engine keeps for one state of the program. */
#ifndef LP_STATE_PLANES_H
#define LP_STATE_PLANES_H

#include "engine/observer.h"
#include "model/visited.h"

typedef struct lp_state_planes lp_state_planes;

/* A plane, as it is at an offset from a tile. */
typedef struct lp_shifted_plane {
    const uint16_t *plane;
    lp_shift shift;
} lp_shifted_plane;

typedef LP_LIST(lp_shifted_plane) lp_shifted_planes;

/* Steps into a state that have the same tests, seen from where they end. The elephant's go in
 * pairs, and a plain leaper's are all one. */
typedef struct lp_inlet {
    lp_shifted_planes origins; /* the visited squares where each begins */
    lp_shifted_planes tests;
} lp_inlet;

/* Which squares of a tile can step into three tiles, one above another, of one strip. */
typedef struct lp_spill {
    int64_t tiles; /* from this tile to the top one */
    uint16_t cols;
    uint32_t rows[3]; /* two bits for each row, as vector_rows() gives them */
} lp_spill;

typedef LP_LIST(lp_spill) lp_spills;
typedef LP_LIST(lp_state_planes *) lp_planes_list;

/* An offset within a tile. */
typedef struct lp_tile_shift {
    int32_t rows, cols;
    /* The rows as byte shuffles: where in the same half of the tile each byte comes from, or where
     * in the other; 0x80 for nowhere. */
    uint8_t from_same_half[sizeof(lp_tile)], from_other_half[sizeof(lp_tile)];
} lp_tile_shift;

/* A step from a state into itself. */
typedef struct lp_loop {
    lp_inlet inlet;
    leaper_offset offset;
    lp_spills spills;
    lp_tile_shift tile_shifts[4]; /* by 1, 2, 4 and 8 steps */
    size_t tile_shift_count;      /* of those that stay within a tile */
} lp_loop;

/* What one pull does for a state with a loop. */
typedef enum lp_pace {
    LP_FILL,           /* it takes the inlets, and rides the loop as far as the tile goes */
    LP_ENTER_AND_STEP, /* it takes the inlets, and the loop once */
    LP_STEP            /* it only takes the loop once */
} lp_pace;

struct lp_state_planes {
    uint32_t state;
    lp_visited visited; /* where the search has been in this state */
    const uint16_t *room;
    bool is_ready; /* a resting state's: all that its steps lead to has its planes */

    /* Once steps are counted, by spot: so many steps on are known to be open and visited. */
    uint16_t *runs;

    /* For the kernel. */
    bool is_planned; /* a resting state's: its steps and its stages' are among the inlets */
    bool is_listed;  /* among the states that the level in hand may reach */
    LP_LIST(lp_inlet) inlets;
    lp_loop *loop;
    lp_pace pace;
    lp_spills spills; /* of its other steps, but for those that go no farther than the loop */
    lp_planes_list dependents; /* where they lead */
    lp_planes_list successors; /* the resting states that its moves end in */
    uint64_t *live;            /* tiles on the board, and perhaps not yet wholly visited */
    lp_bitset awake;           /* tiles to be looked at in this level */
    lp_tile_list newest;       /* its newest squares */
};

/* NULL without memory. */
lp_state_planes *lp_state_planes_new(const lp_program *program, uint32_t state);
void lp_state_planes_free(lp_state_planes *planes);

/* Costs what the last search explored, not the board. */
void lp_state_planes_clear(lp_state_planes *planes, const lp_strips *strips);

/* Gives the state what the kernel needs, unless it has it. Fails only for lack of memory. */
bool lp_state_planes_equip(lp_state_planes *planes, const lp_strips *strips);

/* Adds it unless it is there. Fails only for lack of memory. */
bool lp_planes_list_add(lp_planes_list *list, lp_state_planes *planes);

#endif
