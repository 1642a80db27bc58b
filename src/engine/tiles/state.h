/* The state of a tile search, and the two gaits that advance it. */
#ifndef LP_STATE_H
#define LP_STATE_H

#include "base/bitset.h"
#include "engine/bounds.h"
#include "engine/tiles/plan.h"

/* The frontier's squares, tile by tile. */
typedef struct lp_patches {
    LP_LIST(uint32_t) tiles;
    LP_LIST(lp_tile) squares; /* its count is not kept; it is that of `tiles` */
} lp_patches;

typedef LP_LIST(lp_spot) lp_spots;

typedef struct lp_wave {
    lp_strips strips;
    lp_plan plan;

    uint16_t *reached;
    uint16_t *passable;
    uint16_t *landable; /* the same plane, on a board without gaps */

    /* Sets of tiles. */
    uint64_t *live;  /* on the board, and perhaps not yet wholly reached */
    lp_bitset used;  /* where the search may have written */
    lp_bitset awake; /* to be looked at in this level */

    /* For routes: bit k of the leap that first came to a square is in its tile's k-th slice. */
    lp_tile *arrivals;
    size_t slices; /* for each tile; 0 unless this search traces */

    bool is_bounded;
    lp_bounds bounds; /* of the tiles worth looking at in this level */
    bool has_skipped;

    lp_patches patches; /* the frontier, when the kernel is at work */
    lp_spots spots;     /* and when the walk is */
} lp_wave;

/* When a walk hands back: at the latest after so many levels, at this width, or on coming to a spot
 * in the range that holds the ways in to the target. */
typedef struct lp_walk_limits {
    int64_t levels;
    uint64_t width;
    int64_t first_watched, last_watched;
} lp_walk_limits;

/* Returns the number of levels that it walked, or 0 without memory. */
int64_t lp_walk(lp_wave *wave, const lp_walk_limits *limits);

/* Replaces the patches by those of the next level, and gives their width. Fails without memory. */
typedef bool lp_kernel(lp_wave *wave, uint64_t *width);
lp_kernel lp_kernel_portable, lp_kernel_avx2;

#if defined(__x86_64__)
#define LP_WITH_AVX2 1
#endif

#endif
