/* A plane holds one bit for each square. It is stored in strips 16 columns wide, one 16-bit word
 * for each row and each strip in one piece, with padding all round. A tile of 16 x 16 squares is
 * then 32 bytes in a row, and no step from the board needs a check of its bounds.
 *
 * On a board that wraps, a plane may have a halo: the padding along each joined edge repeats the
 * squares of the opposite side. */
#ifndef LP_PLANE_H
#define LP_PLANE_H

#include "base/arith.h"
#include "board/board.h"
#include "piece/offset.h"

enum { LP_TILE_SIDE = 16, LP_TILE_SQUARES = LP_TILE_SIDE * LP_TILE_SIDE };

typedef struct lp_tile {
    uint16_t rows[LP_TILE_SIDE]; /* bit k of a row is its column k */
} lp_tile;

/* The shape of all planes of one search. */
typedef struct lp_strips {
    int32_t rows, cols; /* of the board */
    leaper_wrap wrap;
    lp_point halo;       /* its depth; 0 along an edge that is not joined */
    lp_point pad;        /* where the board's top left square is */
    uint32_t count;      /* padding included */
    uint32_t height;     /* of each, in rows, which is also the distance between two in words */
    uint64_t reciprocal; /* of the height in tiles, times 2^42: multiplying by it divides */
} lp_strips;

/* For steps whose squares all lie within `span` of where they begin. */
lp_strips lp_strips_for(const leaper_board *board, leaper_wrap wrap, int32_t span);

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

static inline lp_spot lp_spot_of(const lp_strips *strips, lp_point point)
{
    const uint64_t col = (uint64_t)((int64_t)point.col + strips->pad.col);
    const uint64_t row = (uint64_t)((int64_t)point.row + strips->pad.row);
    return (col / LP_TILE_SIDE * strips->height + row) * LP_TILE_SIDE + col % LP_TILE_SIDE;
}

enum { LP_RECIPROCAL_BITS = 42 };

static inline lp_point lp_spot_point(const lp_strips *strips, lp_spot spot)
{
    const uint64_t strip = spot / LP_TILE_SQUARES * strips->reciprocal >> LP_RECIPROCAL_BITS;
    return (lp_point){(int32_t)(spot / LP_TILE_SIDE - strip * strips->height) - strips->pad.row,
                      (int32_t)(strip * LP_TILE_SIDE + spot % LP_TILE_SIDE) - strips->pad.col};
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

/* An offset with the same effect that stays within the padding: the short way round a board that
 * wraps, and else no farther than just off the board. */
leaper_offset lp_fit_offset(const lp_strips *strips, leaper_offset offset);
lp_shift lp_shift_of(const lp_strips *strips, leaper_offset offset);

static inline lp_spot lp_shifted(const lp_strips *strips, lp_spot spot, const lp_shift *shift)
{
    const uint64_t carry = (spot % LP_TILE_SIDE + shift->cols) & LP_TILE_SIDE;
    return spot + (uint64_t)shift->words * LP_TILE_SIDE + shift->cols +
           carry * (strips->height - 1);
}

/* Where so many steps lead, across any joined edge. It may be off the board. */
lp_point lp_point_after(const lp_strips *strips, lp_point point, leaper_offset step, int64_t steps);
/* The spot of the board that one of the halo stands for; any other, as it is. */
lp_spot lp_folded(const lp_strips *strips, lp_spot spot);

enum { LP_MOST_COPIES = 8 };

/* Lists the spots of the halo that stand for a square, and returns how many. */
size_t lp_halo_copies(const lp_strips *strips, lp_point point, lp_spot copies[LP_MOST_COPIES]);

#endif
