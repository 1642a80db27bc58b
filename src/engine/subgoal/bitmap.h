/* The floor and its corners as bitmaps, in which a scan along a row or a column takes 64 squares at
 * a time. A corner is a square of floor at which a shortest route may have to turn round a wall. */
#ifndef LP_BITMAP_H
#define LP_BITMAP_H

#include "model/plane.h"

/* Walls lie all round the board, so many squares deep. */
enum { LP_BORDER = 64 };

typedef struct lp_bitmap {
    bool cuts_corners;
    size_t words[2];    /* in a row, and in a column */
    uint64_t *floor;    /* by row */
    uint64_t *stops[2]; /* walls and corners, by row and by column */
    uint64_t corners;   /* how many there were when it was made */
} lp_bitmap;

/* Release it even after a failure, which is for lack of memory. */
bool lp_bitmap_make(lp_bitmap *bitmap, const uint16_t *plane, const lp_strips *strips,
                    bool cuts_corners);
void lp_bitmap_release(lp_bitmap *bitmap);

/* Turns a square from floor into wall, or back. */
void lp_bitmap_flip(lp_bitmap *bitmap, lp_point point);

/* About how many of 1,000 squares of the board are corners, judged by a sample. */
int64_t lp_sample_corners(const leaper_board *board, bool cuts_corners);

static inline bool lp_bitmap_has(const lp_bitmap *bitmap, const uint64_t *bits, lp_point point)
{
    const size_t row = (size_t)point.row + LP_BORDER;
    const size_t col = (size_t)point.col + LP_BORDER;
    return bits[row * bitmap->words[0] + col / 64] >> col % 64 & 1;
}

static inline bool lp_is_floor(const lp_bitmap *bitmap, lp_point point)
{
    return lp_bitmap_has(bitmap, bitmap->floor, point);
}

/* For a square of floor. */
static inline bool lp_is_corner(const lp_bitmap *bitmap, lp_point point)
{
    return lp_bitmap_has(bitmap, bitmap->stops[0], point);
}

/* How many steps along a row or a column lead to the next wall or corner. If that is more than
 * `most`, so is the result. */
__attribute__((always_inline)) static inline int32_t lp_scan(const lp_bitmap *bitmap, lp_point from,
                                                             leaper_offset way, int32_t most)
{
    const bool is_column = way.row != 0;
    const size_t line = (size_t)(is_column ? from.col : from.row) + LP_BORDER;
    const uint32_t place = (uint32_t)((is_column ? from.row : from.col) + LP_BORDER);
    const uint64_t *word = bitmap->stops[is_column] + line * bitmap->words[is_column] + place / 64;
    if (way.row + way.col > 0) {
        uint64_t bits = *word & ~UINT64_C(1) << place % 64;
        int32_t passed = -(int32_t)(place % 64);
        for (; !bits && passed <= most; passed += 64)
            bits = *++word;
        return bits ? passed + (int32_t)lp_take_bit(&bits) : passed;
    }
    uint64_t bits = *word & ((UINT64_C(1) << place % 64) - 1);
    int32_t passed = (int32_t)(place % 64) - 63;
    for (; !bits && passed <= most; passed += 64)
        bits = *--word;
    return bits ? passed + 64 - (int32_t)lp_bit_length(bits) : passed;
}

#endif
