/* The tile engine's other gait: square by square, on the same planes. It wins where the frontier
 * is so thin, as in a corridor, that a tile would hold only a square or two of it. */
#include "search/tiles/wave.h"

static inline lp_spot shifted(lp_spot spot, const lp_shift *shift, uint64_t height)
{
    const uint64_t col = spot % LP_TILE_SIDE + shift->right;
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

bool lp_walk(lp_wave *wave)
{
    const lp_plan_leap *leaps = wave->plan.leaps.items;
    const size_t leap_count = wave->plan.leaps.count;
    const uint64_t height = wave->strips.height;
    lp_spots next = wave->next_spots;
    bool enough_memory = true;
    next.count = 0;
    for (size_t i = 0; i < wave->spots.count; i++) {
        const lp_spot from = wave->spots.items[i];
        enough_memory = LP_RESERVE(&next, next.count + leap_count);
        for (size_t k = 0; k < leap_count && enough_memory; k++) {
            const lp_spot to = shifted(from, &leaps[k].ahead, height);
            if (!lp_plane_has(wave->landable, to) || lp_plane_has(wave->reached, to) ||
                is_blocked(wave, &leaps[k], to))
                continue;
            arrive(wave, to, k);
            next.items[next.count++] = to;
        }
        if (!enough_memory)
            break;
    }
    wave->next_spots = wave->spots;
    wave->spots = next;
    return enough_memory;
}
