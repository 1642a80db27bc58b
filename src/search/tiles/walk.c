/* The tile engine's other gait: square by square, on the same planes. It wins where the frontier
 * is so thin, as in a corridor, that a tile would hold only a square or two of it. */
#include "search/tiles/wave.h"

static inline lp_spot shifted(lp_spot spot, const lp_shift *shift, uint64_t height)
{
    const uint64_t col = spot % LP_TILE_SIDE + shift->cols;
    const uint64_t word =
        spot / LP_TILE_SIDE + (uint64_t)shift->words + col / LP_TILE_SIDE * height;
    return word * LP_TILE_SIDE + col % LP_TILE_SIDE;
}

static bool is_blocked(const lp_wave *wave, const lp_plan_leap *leap, lp_spot landing)
{
    for (size_t i = 0; i < leap->blocking_count; i++)
        if (!lp_plane_has(wave->passable,
                          shifted(landing, &leap->blocking[i], wave->strips.height)))
            return true;
    return false;
}

static void arrive(lp_wave *wave, lp_spot spot, size_t leap)
{
    const size_t tile = spot / LP_TILE_SQUARES;
    lp_plane_put(wave->reached, spot, true);
    (void)lp_marks_add(&wave->used, tile);
    for (size_t k = 0; k < wave->slices; k++)
        lp_plane_put(wave->arrivals[tile * wave->slices + k].rows, spot % LP_TILE_SQUARES,
                     leap >> k & 1);
}

/* Adds the new squares that one square leaps to. `out` has room for all. */
static size_t leap_from(lp_wave *wave, lp_spot from, lp_spot *out)
{
    const uint16_t *landable = wave->landable;
    const uint16_t *reached = wave->reached;
    const uint64_t height = wave->strips.height;
    const lp_plan_leap *leaps = wave->plan.leaps.items;
    size_t count = 0;
    for (size_t k = 0, leap_count = wave->plan.leaps.count; k < leap_count; k++) {
        const lp_spot to = shifted(from, &leaps[k].ahead, height);
        if (!lp_plane_has(landable, to) || lp_plane_has(reached, to) ||
            is_blocked(wave, &leaps[k], to))
            continue;
        arrive(wave, to, k);
        out[count++] = to;
    }
    return count;
}

bool lp_walk(lp_wave *wave)
{
    const lp_spots *spots = wave->spots;
    lp_spots *next = &wave->spot_lists[spots == wave->spot_lists];
    size_t count = 0;
    for (size_t i = 0; i < spots->count; i++) {
        if (!LP_RESERVE(next, count + wave->plan.leaps.count + 1))
            return false;
        count += leap_from(wave, spots->items[i], next->items + count);
    }
    next->count = count;
    wave->spots = next;
    return true;
}
