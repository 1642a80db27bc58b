#include "space/positions/held_karp.h"

static lp_cost least_left(const lp_cost *legs, size_t count, const lp_cost *table, size_t done)
{
    uint64_t left = ~done & ((UINT64_C(1) << count) - 1);
    lp_cost least = left ? LP_NO_WAY : legs[count];
    while (left) {
        const size_t next = lp_take_bit(&left);
        const lp_cost cost =
            lp_add_ways(legs[next], table[(done | (size_t)1 << next) * count + next]);
        least = cost < least ? cost : least;
    }
    return least;
}

leaper_status lp_held_karp(lp_leg_costs legs, size_t count, lp_cost **table, lp_progress *progress,
                           leaper_error *error)
{
    *table = lp_alloc((uint64_t)count << count, sizeof **table);
    LP_TRY(lp_allocated(*table, error));
    for (size_t done = (size_t)1 << count; done-- > 1;) {
        for (uint64_t lasts = done; lasts;) {
            const size_t last = lp_take_bit(&lasts);
            (*table)[done * count + last] = least_left(legs[last], count, *table, done);
        }
        LP_TRY(lp_progress_tick(progress, count, error));
    }
    return LEAPER_OK;
}
