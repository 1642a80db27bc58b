/* The tile engine's data layout, which kernel_body.h explains, and a leaper's moves in its terms.
 */
#ifndef LP_PLAN_H
#define LP_PLAN_H

#include "model/view.h"

enum { LP_TILE_SIDE = 16, LP_TILE_SQUARES = LP_TILE_SIDE * LP_TILE_SIDE };

typedef struct lp_tile {
    uint16_t rows[LP_TILE_SIDE]; /* bit k of a row is its column k */
} lp_tile;

typedef struct lp_strips {
    size_t count;  /* padding included */
    size_t height; /* of each, in rows, which is also the distance between two in words */
    lp_point pad;  /* where the board's top left square is */
} lp_strips;

/* A square's place in a plane: 16 times its word, plus its bit. So its tile is a spot / 256. */
typedef uint64_t lp_spot;

static inline size_t lp_tile_count(const lp_strips *strips)
{
    return strips->count * strips->height / LP_TILE_SIDE;
}

static inline lp_spot lp_spot_of(const lp_strips *strips, lp_point point)
{
    const size_t col = (size_t)point.col + (size_t)strips->pad.col;
    const size_t row = (size_t)point.row + (size_t)strips->pad.row;
    return (col / LP_TILE_SIDE * strips->height + row) * LP_TILE_SIDE + col % LP_TILE_SIDE;
}

static inline lp_point lp_spot_point(const lp_strips *strips, lp_spot spot)
{
    const uint32_t word = (uint32_t)(spot / LP_TILE_SIDE);
    const uint32_t height = (uint32_t)strips->height;
    return (lp_point){(int32_t)(word % height) - strips->pad.row,
                      (int32_t)((lp_spot)(word / height) * LP_TILE_SIDE + spot % LP_TILE_SIDE) -
                          strips->pad.col};
}

static inline bool lp_plane_has(const uint16_t *plane, lp_spot spot)
{
    return (uint32_t)plane[spot / LP_TILE_SIDE] >> spot % LP_TILE_SIDE & 1;
}

static inline void lp_plane_put(uint16_t *plane, lp_spot spot, bool value)
{
    const uint32_t bit = spot % LP_TILE_SIDE;
    uint16_t *word = &plane[spot / LP_TILE_SIDE];
    *word = (uint16_t)((*word & ~(1U << bit)) | (uint32_t)value << bit);
}

/* An offset: so many words on, and then from 1 to 16 columns to the right. */
typedef struct lp_shift {
    int64_t words;
    uint32_t cols;
    uint32_t factor; /* 2 ^ (16 - cols) in each half: multiplying by it shifts a row both ways */
} lp_shift;

static inline lp_spot lp_shifted(lp_spot spot, const lp_shift *shift, uint64_t height)
{
    const uint64_t col = spot % LP_TILE_SIDE + shift->cols;
    const uint64_t word =
        spot / LP_TILE_SIDE + (uint64_t)shift->words + col / LP_TILE_SIDE * height;
    return word * LP_TILE_SIDE + col % LP_TILE_SIDE;
}

typedef struct lp_plan_leap {
    leaper_offset offset;
    int64_t ahead[LP_TILE_SIDE]; /* what it adds to a spot, by the spot's column in its tile */
    lp_shift back;               /* from its landing to its origin */
    const lp_shift *blocking;    /* from its landing */
    size_t blocking_count;
    /* Leaps with the same blocking squares form a chain, and are tested against them together. The
     * elephant's go in pairs, and a plain leaper's are all one chain. */
    const struct lp_plan_leap *next_alike;
    bool follows_alike;
} lp_plan_leap;

/* Which squares of a tile can leap into three tiles, one above another, of one strip. */
typedef struct lp_spill {
    int64_t tiles; /* from this tile to the top one */
    uint16_t cols;
    uint32_t rows[3]; /* two bits for each row, as vector_rows() gives them */
} lp_spill;

typedef struct lp_plan {
    int32_t facing; /* 0 until it is made */
    LP_LIST(lp_plan_leap) leaps;
    LP_LIST(lp_shift) blocking;
    LP_LIST(lp_spill) spills;
} lp_plan;

lp_strips lp_strips_for(const lp_view *view);

/* Makes the plan for the view's side, from the leaps that need not capture and fit the board. */
bool lp_plan_make(lp_plan *plan, const lp_view *view, const lp_strips *strips);
void lp_plan_release(lp_plan *plan);

/* A new plane of the board's squares that can be landed on, or else of those not occupied. */
uint16_t *lp_plane_of_board(const leaper_board *board, const lp_strips *strips, bool landable);

#endif
