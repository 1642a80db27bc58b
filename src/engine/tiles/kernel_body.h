/* The tile search: breadth-first search of a leaper, 256 squares at a time.
 *
 * Layout. A plane holds one bit for each square. It is stored in strips 16 columns wide, one
 * 16-bit word for each row and each strip in one piece, with closed padding all round. A tile of
 * 16 x 16 squares is then one 256-bit vector, and so is the tile at any offset from it: load from
 * two neighbouring strips, shift each row, and join them.
 *
 * Algorithm. Whole-board bitboards would cost the whole board at each level, so only the tiles
 * near the frontier are looked at. The frontier is a list of patches, each a tile's new squares.
 * A level has three passes:
 *
 *   wake     Each patch wakes the tiles that its squares can leap into.
 *   pull     For each tile that is awake, and not too far from the target if there are bounds,
 *                new = landable & ~reached & OR over the leaps of
 *                      (reached at the leap's origin & passable at each blocking square).
 *            Older squares have nothing new to give, so `reached` can stand for the frontier.
 *   commit   Only then do the new squares join `reached`, so that none is used a level early.
 *
 * No pass branches on what the board holds, which is where a queue loses most of its time.
 *
 * This file is compiled once for each kind of processor. Its includer defines `vector`, the
 * operations on it, and KERNEL, which goes before every function.
 */
#include "engine/tiles/state.h"

/* Tiles pulled together, to share the reading of the plan. */
enum { BATCH = 4 };

#define EACH_OF_BATCH(i) _Pragma("GCC unroll 4") for (size_t i = 0; (i) < BATCH; (i)++)

KERNEL vector tile_of(const uint16_t *plane, size_t tile)
{
    return vector_load(plane + tile * LP_TILE_SIDE);
}

/* The plane as it is at an offset from each tile. */
KERNEL void tiles_at(const uint16_t *plane, const lp_shift *shift, size_t height,
                     const uint32_t *tiles, vector *seen)
{
    const uint16_t *left = plane + shift->words;
    const uint16_t *right = left + height;
    EACH_OF_BATCH (i)
        seen[i] = vector_join(tile_of(left, tiles[i]), tile_of(right, tiles[i]), shift);
}

/* Adds the squares of each tile that are one such leap from a reached square. */
KERNEL void add_landings(const lp_wave *wave, const lp_plan_leap *leap, const uint32_t *tiles,
                         vector *landings)
{
    vector origins[BATCH];
    tiles_at(wave->reached, &leap->back, wave->strips.height, tiles, origins);
    EACH_OF_BATCH (i)
        landings[i] = vector_or(landings[i], origins[i]);
}

KERNEL void drop_blocked(const lp_wave *wave, const lp_plan_leap *leap, const uint32_t *tiles,
                         vector *landings)
{
    for (size_t k = 0; k < leap->blocking_count; k++) {
        vector clear[BATCH];
        tiles_at(wave->passable, &leap->blocking[k], wave->strips.height, tiles, clear);
        EACH_OF_BATCH (i)
            landings[i] = vector_and(landings[i], clear[i]);
    }
}

KERNEL vector unreached(const lp_wave *wave, size_t tile)
{
    return vector_without(tile_of(wave->landable, tile), tile_of(wave->reached, tile));
}

KERNEL void pull_batch(const lp_wave *wave, const uint32_t *tiles, vector *fresh)
{
    EACH_OF_BATCH (i)
        fresh[i] = vector_zero();
    for (size_t k = 0; k < wave->plan.leaps.count; k++) {
        const lp_plan_leap *leap = &wave->plan.leaps.items[k];
        if (leap->follows_alike)
            continue;
        vector landings[BATCH];
        tiles_at(wave->reached, &leap->back, wave->strips.height, tiles, landings);
        for (const lp_plan_leap *alike = leap->next_alike; alike; alike = alike->next_alike)
            add_landings(wave, alike, tiles, landings);
        drop_blocked(wave, leap, tiles, landings);
        EACH_OF_BATCH (i)
            fresh[i] = vector_or(fresh[i], landings[i]);
    }
    EACH_OF_BATCH (i)
        fresh[i] = vector_and(fresh[i], unreached(wave, tiles[i]));
}

/* The same, and notes for each new square the first leap that lands on it. */
KERNEL void trace_batch(const lp_wave *wave, const uint32_t *tiles, vector *fresh)
{
    vector left[BATCH];
    EACH_OF_BATCH (i)
        left[i] = unreached(wave, tiles[i]);
    for (size_t k = 0; k < wave->plan.leaps.count; k++) {
        const lp_plan_leap *leap = &wave->plan.leaps.items[k];
        vector landings[BATCH];
        tiles_at(wave->reached, &leap->back, wave->strips.height, tiles, landings);
        drop_blocked(wave, leap, tiles, landings);
        EACH_OF_BATCH (i)
            landings[i] = vector_and(landings[i], left[i]);
        EACH_OF_BATCH (i)
            left[i] = vector_without(left[i], landings[i]);
        for (uint64_t bits = k; bits;) {
            lp_tile *slices = wave->arrivals + lp_take_bit(&bits);
            EACH_OF_BATCH (i) {
                uint16_t *slice = slices[tiles[i] * wave->slices].rows;
                vector_store(slice, vector_or(vector_load(slice), landings[i]));
            }
        }
    }
    EACH_OF_BATCH (i)
        fresh[i] = vector_without(unreached(wave, tiles[i]), left[i]);
}

/* Wakes up to three tiles, one above another. */
KERNEL void wake_three(lp_bitset *awake, size_t top, uint64_t which)
{
    lp_bitset_add_word(awake, top / 64, which << top % 64);
    if (top % 64 > 61)
        lp_bitset_add_word(awake, top / 64 + 1, which >> (64 - top % 64));
}

KERNEL void wake(lp_wave *wave)
{
    const lp_patches patches = wave->patches;
    lp_bitset awake = wave->awake;
    for (size_t k = 0; k < wave->plan.spills.count; k++) {
        const lp_spill spill = wave->plan.spills.items[k];
        const vector cols = vector_repeat(spill.cols);
        for (size_t i = 0; i < patches.tiles.count; i++) {
            const uint32_t rows =
                vector_rows(vector_and(vector_load(patches.squares.items[i].rows), cols));
            wake_three(&awake, (size_t)(patches.tiles.items[i] + spill.tiles),
                       (uint64_t)((rows & spill.rows[0]) != 0) |
                           (uint64_t)((rows & spill.rows[1]) != 0) << 1 |
                           (uint64_t)((rows & spill.rows[2]) != 0) << 2);
        }
    }
    wave->awake = awake;
}

/* Replaces the patches' tiles by those that are awake and live. */
KERNEL bool list_awake(lp_wave *wave)
{
    lp_patches *patches = &wave->patches;
    size_t count = 0;
    for (size_t i = 0; i < wave->awake.used_count; i++) {
        const size_t word = wave->awake.used[i];
        uint64_t bits = wave->awake.words[word] & wave->live[word];
        if (!LP_RESERVE(&patches->tiles, count + 64 + BATCH))
            return false;
        lp_bitset_add_word(&wave->used, word, bits);
        while (bits)
            patches->tiles.items[count++] = (uint32_t)(word * 64 + lp_take_bit(&bits));
    }
    lp_bitset_clear(&wave->awake);
    patches->tiles.count = count;
    return true;
}

KERNEL void drop_out_of_bounds(lp_wave *wave)
{
    uint32_t *tiles = wave->patches.tiles.items;
    size_t kept = 0;
    for (size_t i = 0; i < wave->patches.tiles.count; i++) {
        const lp_point corner = lp_spot_point(&wave->strips, (lp_spot)tiles[i] * LP_TILE_SQUARES);
        tiles[kept] = tiles[i];
        kept += lp_bounds_hold(&wave->bounds, corner);
    }
    wave->has_skipped = kept < wave->patches.tiles.count;
    wave->patches.tiles.count = kept;
}

/* Fills up the last batch with a tile that is there already, and makes room for the squares. */
KERNEL bool complete_batches(lp_patches *patches)
{
    size_t count = patches->tiles.count;
    for (; count % BATCH != 0; count++)
        patches->tiles.items[count] = patches->tiles.items[0];
    return LP_RESERVE(&patches->squares, count);
}

/* Keeps the tiles that have new squares, in place. */
KERNEL void pull(lp_wave *wave, bool traces)
{
    const lp_wave copy = *wave; /* which the stores below cannot be taken to change */
    const lp_patches *patches = &copy.patches;
    size_t kept = 0;
    for (size_t first = 0; first < patches->tiles.count; first += BATCH) {
        uint32_t tiles[BATCH];
        vector fresh[BATCH];
        EACH_OF_BATCH (i)
            tiles[i] = patches->tiles.items[first + i];
        if (traces)
            trace_batch(&copy, tiles, fresh);
        else
            pull_batch(&copy, tiles, fresh);
        EACH_OF_BATCH (i) {
            patches->tiles.items[kept] = tiles[i];
            vector_store(patches->squares.items[kept].rows, fresh[i]);
            kept += (size_t)(!vector_is_zero(fresh[i]) & (first + i < patches->tiles.count));
        }
    }
    wave->patches.tiles.count = kept;
}

KERNEL uint64_t count_squares(const lp_tile *tile)
{
    uint64_t words[4];
    memcpy(words, tile, sizeof words);
    const int count = __builtin_popcountll(words[0]) + __builtin_popcountll(words[1]) +
                      __builtin_popcountll(words[2]) + __builtin_popcountll(words[3]);
    return (uint64_t)count;
}

/* A tile with nothing left to reach stops being live. Returns the width of the frontier. */
KERNEL uint64_t commit(lp_wave *wave)
{
    const lp_wave copy = *wave;
    uint64_t width = 0;
    for (size_t i = 0; i < copy.patches.tiles.count; i++) {
        const size_t tile = copy.patches.tiles.items[i];
        const lp_tile *fresh = &copy.patches.squares.items[i];
        const vector reached = vector_or(tile_of(copy.reached, tile), vector_load(fresh->rows));
        const bool is_full = vector_is_zero(vector_without(tile_of(copy.landable, tile), reached));
        vector_store(copy.reached + tile * LP_TILE_SIDE, reached);
        copy.live[tile / 64] &= ~((uint64_t)is_full << tile % 64);
        width += count_squares(fresh);
    }
    return width;
}

KERNEL bool advance_tiles(lp_wave *wave, uint64_t *width)
{
    wake(wave);
    if (!list_awake(wave))
        return false;
    if (wave->is_bounded)
        drop_out_of_bounds(wave);
    if (!complete_batches(&wave->patches))
        return false;
    if (wave->slices)
        pull(wave, true);
    else
        pull(wave, false);
    *width = commit(wave);
    return true;
}
