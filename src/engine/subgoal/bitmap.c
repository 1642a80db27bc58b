#include "engine/subgoal/bitmap.h"

#include "model/field.h"

/* 64 squares of a row, and whether the square to the left and to the right of each is floor. */
typedef struct span {
    uint64_t own, left, right;
} span;

static span span_of(uint64_t before, uint64_t own, uint64_t after)
{
    return (span){own, own << 1 | before >> 63, own >> 1 | after << 63};
}

/* A piece that cuts corners turns beside the end of a wall, and any other diagonally off it. */
static uint64_t corners_among(span up, span row, span down, bool cuts_corners)
{
    if (cuts_corners)
        return row.own &
               ((~up.own & (up.left | up.right)) | (~down.own & (down.left | down.right)) |
                (~row.left & (up.left | down.left)) | (~row.right & (up.right | down.right)));
    return row.own & ((up.own & ((row.left & ~up.left) | (row.right & ~up.right))) |
                      (down.own & ((row.left & ~down.left) | (row.right & ~down.right))));
}

static uint64_t corners_in(const lp_bitmap *bitmap, size_t index)
{
    const uint64_t *row = bitmap->floor + index;
    const uint64_t *up = row - bitmap->words[0];
    const uint64_t *down = row + bitmap->words[0];
    return corners_among(span_of(up[-1], up[0], up[1]), span_of(row[-1], row[0], row[1]),
                         span_of(down[-1], down[0], down[1]), bitmap->cuts_corners);
}

int64_t lp_sample_corners(const leaper_board *board, bool cuts_corners)
{
    enum { SAMPLES = 64, STRIDE = 37 };
    const uint64_t inner = UINT64_MAX >> 2 << 1;
    int64_t corners = 0;
    int64_t squares = 1;
    for (int64_t i = 0; i < SAMPLES && board->rows > 2; i++) {
        const int32_t row = (int32_t)(1 + (board->rows - 2) * (2 * i + 1) / SAMPLES / 2);
        const size_t word = (size_t)(i * STRIDE) % board->row_words;
        span spans[3];
        for (int32_t k = 0; k < 3; k++)
            spans[k] = span_of(0, lp_board_of_kinds(board, row + k - 1, word, LP_EMPTY), 0);
        corners += lp_count_bits(corners_among(spans[0], spans[1], spans[2], cuts_corners) & inner);
        squares += lp_count_bits(spans[1].own & inner);
    }
    return 1000 * corners / squares;
}

/* By swapping the two off-diagonal quarters of ever smaller blocks. */
static void transpose(uint64_t block[64])
{
    uint64_t mask = UINT32_MAX;
    for (size_t half = 32; half > 0; half /= 2, mask ^= mask << half)
        for (size_t row = 0; row < 64; row = (row + half + 1) & ~half) {
            const uint64_t swapped = (block[row] >> half ^ block[row + half]) & mask;
            block[row] ^= swapped << half;
            block[row + half] ^= swapped;
        }
}

static void copy_floor(lp_bitmap *bitmap, const uint16_t *plane, const lp_strips *strips)
{
    for (int32_t col = 0; col < strips->cols; col += LP_TILE_SIDE) {
        const uint16_t *in = plane + lp_spot_of(strips, (lp_point){0, col}) / LP_TILE_SIDE;
        uint64_t *out = bitmap->floor + LP_BORDER * bitmap->words[0] + (col + LP_BORDER) / 64;
        for (int32_t row = 0; row < strips->rows; row++, out += bitmap->words[0])
            *out |= (uint64_t)in[row] << col % 64;
    }
}

/* For a block of 64 x 64 squares within the border. */
static void find_stops(lp_bitmap *bitmap, size_t down, size_t across)
{
    uint64_t block[64];
    for (size_t i = 0; i < 64; i++) {
        const size_t index = (down * 64 + i) * bitmap->words[0] + across;
        const uint64_t corners = corners_in(bitmap, index);
        block[i] = bitmap->stops[0][index] = ~bitmap->floor[index] | corners;
        bitmap->corners += (uint64_t)lp_count_bits(corners);
    }
    transpose(block);
    for (size_t i = 0; i < 64; i++)
        bitmap->stops[1][(across * 64 + i) * bitmap->words[1] + down] = block[i];
}

bool lp_bitmap_make(lp_bitmap *bitmap, const uint16_t *plane, const lp_strips *strips,
                    bool cuts_corners)
{
    *bitmap = (lp_bitmap){
        .cuts_corners = cuts_corners,
        .words = {((size_t)strips->cols + 63) / 64 + 2, ((size_t)strips->rows + 63) / 64 + 2}};
    const uint64_t count = (uint64_t)bitmap->words[0] * bitmap->words[1] * 64;
    bitmap->floor = lp_alloc(count, sizeof(uint64_t));
    for (size_t i = 0; i < LP_COUNT(bitmap->stops); i++) {
        bitmap->stops[i] = lp_alloc(count, sizeof(uint64_t));
        if (!bitmap->floor || !bitmap->stops[i])
            return false;
        memset(bitmap->stops[i], UINT8_MAX, (size_t)count * sizeof(uint64_t));
    }
    copy_floor(bitmap, plane, strips);
    for (size_t down = 1; down + 1 < bitmap->words[1]; down++)
        for (size_t across = 1; across + 1 < bitmap->words[0]; across++)
            find_stops(bitmap, down, across);
    return true;
}

void lp_bitmap_release(lp_bitmap *bitmap)
{
    lp_free(bitmap->floor);
    lp_free(bitmap->stops[0]);
    lp_free(bitmap->stops[1]);
    *bitmap = (lp_bitmap){0};
}

static void update_stops(const lp_bitmap *bitmap, size_t row, size_t word)
{
    const size_t index = row * bitmap->words[0] + word;
    const uint64_t stops = ~bitmap->floor[index] | corners_in(bitmap, index);
    for (uint64_t changed = stops ^ bitmap->stops[0][index]; changed;)
        bitmap->stops[1][(word * 64 + lp_take_bit(&changed)) * bitmap->words[1] + row / 64] ^=
            UINT64_C(1) << row % 64;
    bitmap->stops[0][index] = stops;
}

void lp_bitmap_flip(lp_bitmap *bitmap, lp_point point)
{
    const size_t row = (size_t)point.row + LP_BORDER;
    const size_t col = (size_t)point.col + LP_BORDER;
    bitmap->floor[row * bitmap->words[0] + col / 64] ^= UINT64_C(1) << col % 64;
    for (size_t near = row - 1; near <= row + 1; near++)
        for (size_t word = (col - 1) / 64; word <= (col + 1) / 64; word++)
            update_stops(bitmap, near, word);
}
