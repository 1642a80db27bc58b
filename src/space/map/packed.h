/* The distances of one tile as bit slices, to which a level of the tile search adds all its squares
 * at once. A square's number is its distance less the tile's least, plus one, or 0 for none. */
#ifndef LP_PACKED_H
#define LP_PACKED_H

#include "model/plane.h"

enum { LP_SLICES = 7, LP_USUAL_SLICES = 4 };

/* It fills a page of one byte for each square, and starts zeroed. */
typedef struct lp_packed_tile {
    int32_t least;
    uint32_t largest; /* of its numbers */
    _Alignas(sizeof(lp_tile)) lp_tile slices[LP_SLICES];
} lp_packed_tile;

/* Free of branches. */
static inline void lp_add_to_slice(lp_tile *restrict slice, const lp_tile *restrict squares,
                                   uint64_t bit)
{
    static const lp_tile masks[] = {
        {{0}},
        {{0xffff, 0xffff, 0xffff, 0xffff, 0xffff, 0xffff, 0xffff, 0xffff, 0xffff, 0xffff, 0xffff,
          0xffff, 0xffff, 0xffff, 0xffff, 0xffff}}};
    for (size_t row = 0; row < LP_TILE_SIDE; row++)
        slice->rows[row] |= squares->rows[row] & masks[bit].rows[row];
}

/* Distances must come in rising order. False if this one is too far from the first. */
static inline bool lp_pack_squares(lp_packed_tile *restrict tile, const lp_tile *restrict squares,
                                   int64_t distance)
{
    const int64_t least = tile->largest ? tile->least : distance;
    const uint64_t number = (uint64_t)(distance - least) + 1;
    if (number >> LP_SLICES || distance >= INT32_MAX)
        return false;
    tile->least = (int32_t)least;
    tile->largest = (uint32_t)number;
#pragma GCC unroll 8
    for (size_t k = 0; k < LP_USUAL_SLICES; k++)
        lp_add_to_slice(&tile->slices[k], squares, number >> k & 1);
    for (size_t k = LP_USUAL_SLICES; number >> k; k++)
        lp_add_to_slice(&tile->slices[k], squares, number >> k & 1);
    return true;
}

/* -1 if the square has none. */
static inline int64_t lp_packed_distance(const lp_packed_tile *tile, size_t index)
{
    int64_t number = 0;
#pragma GCC unroll 8
    for (size_t k = 0; k < LP_SLICES; k++)
        number |= (int64_t)lp_plane_has(tile->slices[k].rows, index) << k;
    return number ? tile->least + number - 1 : -1;
}

/* Gives each distance plus one, and 0 for none, of some rows of the tile. */
void lp_unpack_rows(const lp_packed_tile *tile, size_t first_row, size_t rows,
                    uint32_t out[][LP_TILE_SIDE]);

#endif
