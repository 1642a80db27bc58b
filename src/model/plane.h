/* A plane holds one bit for each square. It is stored in strips 16 columns wide, one 16-bit word
 * for each row and each strip in one piece, with padding all round. A tile of 16 x 16 squares is
 * then 32 bytes in a row, and no step from the board needs a check of its bounds.
 *
 * On a board that wraps, a plane may have a halo: the padding along each joined edge repeats the
 * squares of the opposite side. Layers lie one below another, with padding between them. */
#ifndef LP_PLANE_H
#define LP_PLANE_H

#include "base/arith.h"
#include "board/board.h"
#include "piece/geometry.h"

enum { LP_TILE_SIDE = 16, LP_TILE_SQUARES = LP_TILE_SIDE * LP_TILE_SIDE };

typedef struct lp_tile {
    uint16_t rows[LP_TILE_SIDE]; /* bit k of a row is its column k */
} lp_tile;

/* The shape of all planes of one search. */
typedef struct lp_strips {
    int32_t rows, cols; /* of the board */
    leaper_wrap wrap;
    leaper_hex hex;
    int32_t layers, layer_rows; /* a flat board is one layer */
    int32_t pitch;       /* rows of the plane from one layer to the next; 0 if nothing needs them */
    lp_point halo;       /* its depth; 0 along an edge that is not joined */
    lp_point pad;        /* where the board's top left square is */
    uint32_t count;      /* padding included */
    uint32_t height;     /* of each, in rows, which is also the distance between two in words */
    uint64_t reciprocal; /* of the height in tiles, times 2^42: multiplying by it divides */
} lp_strips;

/* How a board is joined and laid out, and how far a step's squares may lie from where it begins. */
typedef struct lp_shape {
    leaper_wrap wrap;
    leaper_hex hex;
    int32_t span, layer_span;
} lp_shape;

lp_strips lp_strips_for(const leaper_board *board, lp_shape shape);

/* Whether a step changes the row and the column by its offset and no more, wherever it begins. */
static inline bool lp_is_lattice(const lp_strips *strips)
{
    return !strips->wrap && !strips->pitch && !lp_is_staggered(strips->hex);
}

static inline size_t lp_tile_count(const lp_strips *strips)
{
    return (size_t)strips->count * (strips->height / LP_TILE_SIDE);
}

/* A zeroed plane, for lp_large_free(). */
static inline uint16_t *lp_plane_new(const lp_strips *strips)
{
    return lp_large_alloc(lp_tile_count(strips), sizeof(lp_tile));
}

/* A square's place in a plane: 16 times its word, plus its bit. So its tile is a spot / 256. */
typedef uint64_t lp_spot;

static inline size_t lp_tile_at(lp_spot spot)
{
    return (size_t)(spot / LP_TILE_SQUARES);
}

/* A place is a row and a column of the plane, counted from the board's top left square. It differs
 * from a point only by the padding between layers. */
static inline int64_t lp_plane_row(const lp_strips *strips, int32_t row)
{
    return strips->pitch ? row / strips->layer_rows * strips->pitch + row % strips->layer_rows
                         : row;
}

static inline lp_spot lp_spot_at_place(const lp_strips *strips, int64_t row, int64_t col)
{
    const uint64_t across = (uint64_t)(col + strips->pad.col);
    const uint64_t down = (uint64_t)(row + strips->pad.row);
    return (across / LP_TILE_SIDE * strips->height + down) * LP_TILE_SIDE + across % LP_TILE_SIDE;
}

static inline lp_spot lp_spot_of(const lp_strips *strips, lp_point point)
{
    return lp_spot_at_place(strips, lp_plane_row(strips, point.row), point.col);
}

enum { LP_RECIPROCAL_BITS = 42 };

static inline lp_point lp_plane_place(const lp_strips *strips, lp_spot spot)
{
    const uint64_t strip = spot / LP_TILE_SQUARES * strips->reciprocal >> LP_RECIPROCAL_BITS;
    return (lp_point){(int32_t)(spot / LP_TILE_SIDE - strip * strips->height) - strips->pad.row,
                      (int32_t)(strip * LP_TILE_SIDE + spot % LP_TILE_SIDE) - strips->pad.col};
}

static inline lp_point lp_spot_point(const lp_strips *strips, lp_spot spot)
{
    lp_point point = lp_plane_place(strips, spot);
    if (strips->pitch)
        point.row = point.row / strips->pitch * strips->layer_rows + point.row % strips->pitch;
    return point;
}

/* See geometry.h. Padding comes in whole tiles, so it changes no phase. */
static inline uint32_t lp_phase_at(const lp_strips *strips, lp_spot spot)
{
    return (uint32_t)(lp_has_flat_tops(strips->hex) ? spot : spot / LP_TILE_SIDE) & 1;
}

static inline bool lp_plane_has(const uint16_t *plane, lp_spot spot)
{
    return (uint32_t)plane[spot / LP_TILE_SIDE] >> spot % LP_TILE_SIDE & 1;
}

static inline void lp_plane_add(uint16_t *plane, lp_spot spot)
{
    plane[spot / LP_TILE_SIDE] |= (uint16_t)(1U << spot % LP_TILE_SIDE);
}

static inline void lp_plane_put(uint16_t *plane, lp_spot spot, bool value)
{
    const uint32_t bit = spot % LP_TILE_SIDE;
    uint16_t *word = &plane[spot / LP_TILE_SIDE];
    *word = (uint16_t)((*word & ~(1U << bit)) | (uint32_t)value << bit);
}

/* Stores 64 squares of each of some rows, from a column that is a multiple of 64, as far as the
 * board goes. */
void lp_plane_put_words(uint16_t *plane, const lp_strips *strips, lp_point first,
                        const uint64_t *words, int32_t rows);

/* Writes `first` plus the spot within the tile for each of its squares, and returns the end. */
uint64_t *lp_list_tile(const lp_tile *tile, uint64_t first, uint64_t *out);

/* An offset: so many words on, and then from 1 to 16 columns to the right. */
typedef struct lp_shift {
    int64_t words;
    uint32_t cols;
    uint32_t factor; /* 2 ^ (16 - cols) in each half: multiplying by it shifts a row both ways */
} lp_shift;

/* The offsets of a compiled piece keep their layers in the high part of their rows, so that they
 * can be added and negated like any others. */
enum { LP_LAYER_ROWS = 1 << 16 };

static inline lp_vector lp_unpack_offset(leaper_offset offset)
{
    const int64_t layer = lp_floor_divide(offset.row + LP_LAYER_ROWS / 2, LP_LAYER_ROWS);
    return (lp_vector){offset.row - layer * LP_LAYER_ROWS, offset.col, layer};
}

/* What such an offset does in the plane, from a square of this phase. It stays within the padding:
 * it goes the short way round a board that wraps, and else no farther than just off the board. */
leaper_offset lp_plane_offset(const lp_strips *strips, leaper_offset offset, uint32_t phase);
/* For an offset in the plane. */
lp_shift lp_shift_of(const lp_strips *strips, leaper_offset offset);

/* What an offset adds to a spot. That depends only on its column, and on whether its row is odd. */
typedef struct lp_ahead {
    int64_t by_spot[2 * LP_TILE_SIDE];
} lp_ahead;

lp_ahead lp_ahead_of(const lp_strips *strips, leaper_offset offset);

static inline lp_spot lp_spot_ahead(const lp_ahead *ahead, lp_spot spot)
{
    return spot + (lp_spot)ahead->by_spot[spot % LP_COUNT(ahead->by_spot)];
}

/* Where so many steps lead, across any joined edge. It is -1,-1 off the board. */
lp_point lp_point_after(const lp_strips *strips, lp_point point, leaper_offset offset,
                        int64_t steps);
/* The spot of the board that one of the halo stands for; any other, as it is. */
lp_spot lp_folded(const lp_strips *strips, lp_spot spot);

enum { LP_MOST_COPIES = 8 };

/* Lists the spots of the halo that stand for a square, and returns how many. */
size_t lp_halo_copies(const lp_strips *strips, lp_point point, lp_spot copies[LP_MOST_COPIES]);

#endif
