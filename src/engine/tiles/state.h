/* The state of a tile search, and the two modes that advance it. */
#ifndef LP_STATE_H
#define LP_STATE_H

#include "engine/engine.h"
#include "engine/tiles/kernel.h"

typedef struct lp_tiles {
    lp_engine engine;
    lp_strips strips;
    lp_engine_choice choice;
    const lp_kernel *kernel;
    lp_planes_list by_state; /* NULL until a step leads there */
    lp_planes_list made;

    /* Few lines get as long as a limit that is too large to unfold, so at first they are ridden as
     * if they had none. If one might have passed its limit, the search begins again and counts. */
    bool counts_steps, has_overrun;
    bool was_far_from_screen; /* in the stage that was completed last */
    uint64_t counted_tiles;   /* the kernel's work on such lines in this search */

    /* The frontier is either sparse, a list of nodes, or dense, the tiles of some states. */
    int64_t level;
    uint64_t width;
    bool is_dense;
    uint64_t dense_width; /* from which the kernel takes over; raised when it did not pay */
    lp_nodes nodes;
    lp_planes_list active, next;
    lp_bitset woken;     /* tiles, before they are handed to several states */
    lp_tile_list copies; /* of tiles, in the halo */
} lp_tiles;

/* All these fail only for lack of memory, unless they return a status. */

/* Finds or makes a state's planes; NULL without memory. */
lp_state_planes *lp_state_planes_of(lp_tiles *t, uint32_t state);
/* Expands a resting state, and makes the planes of all that its moves pass and end in. */
bool lp_make_ready(lp_tiles *t, lp_state_planes *planes);

/* Square by square. It stops at a target, at the limit or at the dense width, if not before. */
leaper_status lp_advance_sparse(lp_tiles *t, lp_run *run, leaper_error *error);
/* One level, tile by tile. */
bool lp_advance_dense(lp_tiles *t, lp_run *run);
/* Shows a dense frontier to the observer, finds its ends, and measures it. */
bool lp_review_dense(lp_tiles *t, lp_run *run);

#endif
