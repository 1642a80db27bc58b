#include "space/map/packed.h"

_Static_assert(sizeof(lp_packed_tile) <= LP_TILE_SQUARES, "it must fit its page");

#define BITS(n)                                                                                    \
    {                                                                                              \
        (n) & 1, (n) >> 1 & 1, (n) >> 2 & 1, (n) >> 3 & 1, (n) >> 4 & 1, (n) >> 5 & 1,             \
            (n) >> 6 & 1, (n) >> 7                                                                 \
    }
#define BITS_4(n) BITS(n), BITS((n) + 1), BITS((n) + 2), BITS((n) + 3)
#define BITS_16(n) BITS_4(n), BITS_4((n) + 4), BITS_4((n) + 8), BITS_4((n) + 12)
#define BITS_64(n) BITS_16(n), BITS_16((n) + 16), BITS_16((n) + 32), BITS_16((n) + 48)

/* A byte for each of eight bits. */
static uint64_t spread(uint8_t bits)
{
    static const uint8_t bytes[256][8] = {BITS_64(0), BITS_64(64), BITS_64(128), BITS_64(192)};
    uint64_t word = 0;
    memcpy(&word, bytes[bits], sizeof word);
    return word;
}

/* It is inlined for each number of slices, so that its loop is unrolled. */
__attribute__((always_inline)) static inline void
gather_row(const lp_packed_tile *tile, size_t row, size_t slices, uint8_t numbers[LP_TILE_SIDE])
{
    uint64_t left = 0;
    uint64_t right = 0;
#pragma GCC unroll 8
    for (size_t k = slices; k-- > 0;) {
        const size_t bits = tile->slices[k].rows[row];
        left = 2 * left + spread((uint8_t)bits);
        right = 2 * right + spread((uint8_t)(bits >> 8));
    }
    memcpy(numbers, &left, sizeof left);
    memcpy(numbers + sizeof left, &right, sizeof right);
}

void lp_unpack_rows(const lp_packed_tile *tile, size_t first_row, size_t rows,
                    uint32_t out[][LP_TILE_SIDE])
{
    const uint32_t least = (uint32_t)tile->least;
    uint8_t numbers[LP_TILE_SIDE][LP_TILE_SIDE];
    for (size_t row = 0; row < rows; row++)
        if (tile->largest >> LP_USUAL_SLICES)
            gather_row(tile, first_row + row, LP_SLICES, numbers[row]);
        else
            gather_row(tile, first_row + row, LP_USUAL_SLICES, numbers[row]);
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < LP_TILE_SIDE; col++)
            out[row][col] = numbers[row][col] ? least + numbers[row][col] : 0;
}
