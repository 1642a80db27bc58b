/* The kernel of the tile search, which takes a step from 256 squares at a time.
 *
 * A tile of a plane is one 256-bit vector, and so is the tile at any offset from it: load from two
 * neighbouring strips, shift each row, and join them. Whole-board bitboards would cost the whole
 * board at each level, so only the tiles near new squares are looked at, in three passes:
 *
 *   wake     Each tile of new squares wakes the tiles that they can step into.
 *   pull     For each tile that is awake,
 *                new = room & ~visited & OR over the steps into the state of
 *                      (visited where the step begins & each plane that it tests).
 *            Older squares have nothing new to give, so all that is visited can stand for the
 *            frontier. A loop then fills the tile by doubling: 1, 2, 4 and 8 steps (a Kogge-Stone
 *            fill).
 *   commit   Only then do the new squares count as visited, so that none is used a level early.
 *
 * No pass branches on what the board holds, which is where a textbook search loses most of its
 * time.
 *
 * This file is compiled once for each kind of processor. Its includer defines `vector`, the
 * operations on it, and PASS and KERNEL, which go before the passes and all other functions.
 */
#include "engine/tiles/kernel.h"

#define EACH_OF_BATCH(i) _Pragma("GCC unroll 4") for (size_t i = 0; (i) < LP_BATCH; (i)++)

/* Some tiles, and the distance between two strips. */
typedef struct batch {
    uint32_t tiles[LP_BATCH];
    size_t height;
} batch;

KERNEL vector tile_of(const uint16_t *plane, size_t tile)
{
    return vector_load(plane + tile * LP_TILE_SIDE);
}

KERNEL void look_through(const lp_shifted_plane *shifted, const batch *b, vector *seen)
{
    const uint16_t *left = shifted->plane + shifted->shift.words;
    const uint16_t *right = left + b->height;
    EACH_OF_BATCH (i)
        seen[i] =
            vector_join(tile_of(left, b->tiles[i]), tile_of(right, b->tiles[i]), &shifted->shift);
}

KERNEL void apply_tests(const lp_shifted_planes *tests, const batch *b, vector *squares)
{
    for (size_t k = 0; k < tests->count; k++) {
        vector passed[LP_BATCH];
        look_through(&tests->items[k], b, passed);
        EACH_OF_BATCH (i)
            squares[i] = vector_and(squares[i], passed[i]);
    }
}

/* Adds the squares that the inlet's steps end on. */
KERNEL void pull_inlet(const lp_inlet *inlet, const batch *b, vector *fresh)
{
    vector ends[LP_BATCH];
    look_through(&inlet->origins.items[0], b, ends);
    for (size_t k = 1; k < inlet->origins.count; k++) {
        vector more[LP_BATCH];
        look_through(&inlet->origins.items[k], b, more);
        EACH_OF_BATCH (i)
            ends[i] = vector_or(ends[i], more[i]);
    }
    apply_tests(&inlet->tests, b, ends);
    EACH_OF_BATCH (i)
        fresh[i] = vector_or(fresh[i], ends[i]);
}

/* Adds the squares that the loop leads to within each tile, from its visited squares and from
 * `fresh`. */
KERNEL void fill(const lp_loop *loop, lp_pace pace, const batch *b, vector *open, vector *fresh)
{
    vector entering[LP_BATCH];
    look_through(&loop->inlet.origins.items[0], b, entering);
    apply_tests(&loop->inlet.tests, b, open);
    EACH_OF_BATCH (i)
        fresh[i] = vector_or(fresh[i], vector_and(entering[i], open[i]));
    for (const lp_tile_shift *tile_shift = loop->tile_shifts;
         pace == LP_FILL && tile_shift < loop->tile_shifts + loop->tile_shift_count; tile_shift++)
        EACH_OF_BATCH (i) {
            fresh[i] =
                vector_or(fresh[i], vector_and(open[i], vector_tile_shift(fresh[i], tile_shift)));
            open[i] = vector_and(open[i], vector_tile_shift(open[i], tile_shift));
        }
}

KERNEL void pull_batch(const lp_state_planes *planes, const batch *b, vector *fresh)
{
    vector open[LP_BATCH];
    EACH_OF_BATCH (i)
        fresh[i] = vector_zero();
    for (size_t k = 0; k < planes->inlets.count && planes->pace != LP_STEP; k++)
        pull_inlet(&planes->inlets.items[k], b, fresh);
    EACH_OF_BATCH (i) {
        open[i] = vector_without(tile_of(planes->room, b->tiles[i]),
                                 tile_of(planes->visited.plane, b->tiles[i]));
        fresh[i] = vector_and(fresh[i], open[i]);
    }
    if (planes->loop)
        fill(planes->loop, planes->pace, b, open, fresh);
}

PASS void pull(lp_state_planes *planes, size_t height)
{
    const lp_state_planes copy = *planes; /* which the stores below cannot be taken to alias */
    const lp_tile_list *list = &copy.newest;
    size_t kept = 0;
    for (size_t first = 0; first < list->tiles.count; first += LP_BATCH) {
        batch b = {.height = height};
        vector fresh[LP_BATCH];
        EACH_OF_BATCH (i)
            b.tiles[i] = list->tiles.items[first + i];
        pull_batch(&copy, &b, fresh);
        EACH_OF_BATCH (i) {
            list->tiles.items[kept] = b.tiles[i];
            vector_store(list->squares.items[kept].rows, fresh[i]);
            kept += (size_t)(!vector_is_zero(fresh[i]) & (first + i < list->tiles.count));
        }
    }
    planes->newest.tiles.count = kept;
}

KERNEL uint64_t is_any(uint32_t bits)
{
    return ((uint64_t)bits + UINT32_MAX) >> 32;
}

/* Wakes up to three tiles, one above another. */
KERNEL void wake_three(lp_bitset *awake, size_t top, uint64_t which)
{
    lp_bitset_add_word(awake, top / 64, which << top % 64);
    if (top % 64 > 61)
        lp_bitset_add_word(awake, top / 64 + 1, which >> (64 - top % 64));
}

PASS void wake(const lp_tile_list *given, const lp_spills *spills, lp_bitset *tiles)
{
    const lp_tile_list list = *given;
    lp_bitset awake = *tiles;
    for (size_t k = 0; k < spills->count; k++) {
        const lp_spill spill = spills->items[k];
        const vector cols = vector_repeat(spill.cols);
        for (size_t i = 0; i < list.tiles.count; i++) {
            const uint32_t rows =
                vector_rows(vector_and(vector_load(list.squares.items[i].rows), cols));
            wake_three(&awake, (size_t)(list.tiles.items[i] + spill.tiles),
                       is_any(rows & spill.rows[0]) + 2 * is_any(rows & spill.rows[1]) +
                           4 * is_any(rows & spill.rows[2]));
        }
    }
    *tiles = awake;
}

KERNEL uint64_t count_squares(const lp_tile *tile)
{
    uint64_t words[4];
    memcpy(words, tile, sizeof words);
    const int count = __builtin_popcountll(words[0]) + __builtin_popcountll(words[1]) +
                      __builtin_popcountll(words[2]) + __builtin_popcountll(words[3]);
    return (uint64_t)count;
}

/* A tile with nothing left to reach stops being live. */
PASS void commit(lp_state_planes *planes)
{
    const lp_state_planes copy = *planes;
    uint64_t width = 0;
    for (size_t i = 0; i < copy.newest.tiles.count; i++) {
        const size_t tile = copy.newest.tiles.items[i];
        const lp_tile *fresh = &copy.newest.squares.items[i];
        const vector visited =
            vector_or(tile_of(copy.visited.plane, tile), vector_load(fresh->rows));
        const bool is_full = vector_is_zero(vector_without(tile_of(copy.room, tile), visited));
        vector_store(copy.visited.plane + tile * LP_TILE_SIDE, visited);
        copy.live[tile / 64] &= ~((uint64_t)is_full << tile % 64);
        width += count_squares(fresh);
    }
    planes->newest.width = width;
}

static const lp_kernel kernel = {wake, pull, commit};
