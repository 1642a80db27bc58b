/* The tile engine's other gait: square by square, on the same planes. It wins where the frontier
 * is so thin, as in a corridor, that a tile would hold only a square or two of it. */
#include "engine/tiles/state.h"

/* A walk also ends when so many spots are spent, so that its queue stays in the cache. */
enum { MOST_SPENT = 1024 };

static bool is_blocked(const lp_wave *wave, const lp_plan_leap *leap, lp_spot landing)
{
    for (size_t i = 0; i < leap->blocking_count; i++)
        if (!lp_plane_has(wave->passable,
                          lp_shifted(landing, &leap->blocking[i], wave->strips.height)))
            return true;
    return false;
}

static void arrive(lp_wave *wave, lp_spot spot, size_t leap)
{
    const size_t tile = spot / LP_TILE_SQUARES;
    lp_plane_put(wave->reached, spot, true);
    (void)lp_bitset_add(&wave->used, tile);
    for (size_t k = 0; k < wave->slices; k++)
        lp_plane_put(wave->arrivals[tile * wave->slices + k].rows, spot % LP_TILE_SQUARES,
                     leap >> k & 1);
}

/* Adds the new squares that one square leaps to, and returns the end of them. */
static inline lp_spot *leap_from(lp_wave *wave, lp_spot from, lp_spot *out)
{
    const uint16_t *landable = wave->landable;
    const uint16_t *reached = wave->reached;
    const lp_plan_leap *leaps = wave->plan.leaps.items;
    const size_t count = wave->plan.leaps.count;
    for (size_t k = 0; k < count; k++) {
        const lp_spot to = from + (lp_spot)leaps[k].ahead[from % LP_TILE_SIDE];
        if (lp_plane_has(landable, to) && !lp_plane_has(reached, to) &&
            !is_blocked(wave, &leaps[k], to)) {
            arrive(wave, to, k);
            *out++ = to;
        }
    }
    return out;
}

static bool is_watched(const lp_walk_limits *limits, const lp_spot *spot, const lp_spot *end)
{
    for (; spot < end; spot++)
        if ((int64_t)*spot >= limits->first_watched && (int64_t)*spot <= limits->last_watched)
            return true;
    return false;
}

/* The levels follow one another in `spots`, from `head` to `tail`. */
int64_t lp_walk(lp_wave *wave, const lp_walk_limits *limits)
{
    lp_spots *spots = &wave->spots;
    size_t head = 0;
    size_t tail = spots->count;
    int64_t levels = 0;
    do {
        for (const size_t end = tail; head < end; head++) {
            if (!LP_RESERVE(spots, tail + wave->plan.leaps.count))
                return 0;
            tail =
                (size_t)(leap_from(wave, spots->items[head], spots->items + tail) - spots->items);
        }
    } while (++levels < limits->levels && head < tail && tail - head < limits->width &&
             head < MOST_SPENT && !is_watched(limits, spots->items + head, spots->items + tail));
    spots->count = tail - head;
    memmove(spots->items, spots->items + head, spots->count * sizeof *spots->items);
    return levels;
}
