/* The kernel for any processor. The compiler maps each half of a tile to whatever 128-bit vectors
 * there are (SSE2, NEON), or to plain words. The comments here define the operations. */
#include "engine/tiles/kernel.h"

#define PASS static
#define KERNEL static inline __attribute__((always_inline))

typedef uint16_t half __attribute__((vector_size(16)));

/* The 16 rows of a tile. */
typedef struct vector {
    half top, bottom;
} vector;

KERNEL vector vector_load(const uint16_t *rows)
{
    vector v;
    memcpy(&v.top, rows, sizeof v.top);
    memcpy(&v.bottom, rows + LP_TILE_SIDE / 2, sizeof v.bottom);
    return v;
}

KERNEL void vector_store(uint16_t *rows, vector v)
{
    memcpy(rows, &v.top, sizeof v.top);
    memcpy(rows + LP_TILE_SIDE / 2, &v.bottom, sizeof v.bottom);
}

KERNEL vector vector_zero(void)
{
    return (vector){{0}, {0}};
}

/* The same row 16 times. */
KERNEL vector vector_repeat(uint16_t row)
{
    const half rows = {row, row, row, row, row, row, row, row};
    return (vector){rows, rows};
}

KERNEL vector vector_or(vector a, vector b)
{
    return (vector){a.top | b.top, a.bottom | b.bottom};
}

KERNEL vector vector_and(vector a, vector b)
{
    return (vector){a.top & b.top, a.bottom & b.bottom};
}

KERNEL vector vector_without(vector a, vector b)
{
    return (vector){a.top & ~b.top, a.bottom & ~b.bottom};
}

/* The 16 columns that begin `shift->cols` into `left` and run on into `right`. C has no shift by a
 * whole word, so that one is made in two steps. */
KERNEL vector vector_join(vector left, vector right, const lp_shift *shift)
{
    const uint16_t down = (uint16_t)(shift->cols - 1);
    const uint16_t up = (uint16_t)(LP_TILE_SIDE - shift->cols);
    return (vector){left.top >> 1 >> down | right.top << up,
                    left.bottom >> 1 >> down | right.bottom << up};
}

/* The squares moved down and to the right within the tile. Those that leave it are lost. */
KERNEL vector vector_tile_shift(vector v, const lp_tile_shift *tile_shift)
{
    if (tile_shift->rows) {
        uint16_t padded[3 * LP_TILE_SIDE] = {0};
        vector_store(padded + LP_TILE_SIDE, v);
        v = vector_load(padded + LP_TILE_SIDE - tile_shift->rows);
    }
    const uint16_t by = (uint16_t)lp_abs(tile_shift->cols);
    return tile_shift->cols > 0 ? (vector){v.top << by, v.bottom << by}
                                : (vector){v.top >> by, v.bottom >> by};
}

KERNEL uint64_t fold(half rows)
{
    uint64_t words[2];
    memcpy(words, &rows, sizeof words);
    return words[0] | words[1];
}

KERNEL bool vector_is_zero(vector v)
{
    return fold(v.top | v.bottom) == 0;
}

KERNEL uint32_t half_rows(half rows)
{
    const half weights = {0x3, 0xC, 0x30, 0xC0, 0x300, 0xC00, 0x3000, 0xC000};
    uint64_t bits = fold((half)(rows != 0) & weights);
    bits |= bits >> 32;
    return (uint16_t)(bits | bits >> 16);
}

/* Bits 2k and 2k + 1 are set if row k has any square. */
KERNEL uint32_t vector_rows(vector v)
{
    return half_rows(v.top) | half_rows(v.bottom) << 16;
}

#include "engine/tiles/kernel_body.h"

const lp_kernel *lp_portable_kernel(void)
{
    return &kernel;
}
