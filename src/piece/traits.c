#include "piece/traits.h"

#include "base/arith.h"
#include "base/limits.h"

static void add_colour(leaper_piece *piece, leaper_only only, leaper_offset offset)
{
    if (lp_allows(only, false))
        lp_lattice_add(&piece->colours[0], offset);
    lp_lattice_add(&piece->colours[1], offset);
}

static void study_move(leaper_piece *piece, const leaper_move *rule)
{
    int64_t reach = 0;
    for (const leaper_part *part = rule->first; part; part = part->then) {
        reach += lp_min(part->repeat, LP_MAX_SIDE) * lp_offset_size(part->offset);
        piece->rides |= part->repeat > 1;
        if (!piece->is_leaper)
            add_colour(piece, rule->only, part->offset);
    }
    piece->reach = lp_max(piece->reach, reach >= LP_MAX_SIDE ? LEAPER_UNLIMITED : reach);
}

static void study_leaps(leaper_piece *piece)
{
    int64_t reach = 0;
    for (size_t i = 0; i < piece->leaps.count; i++) {
        const lp_leap *leap = &piece->leaps.items[i];
        add_colour(piece, leap->rule->only, leap->offset);
        reach = lp_max(reach, lp_offset_size(leap->offset));
        for (size_t axis = 0; axis < LP_AXES; axis++) {
            const int64_t way = lp_along(axis, leap->offset.row, leap->offset.col);
            piece->speeds[axis][way > 0] = lp_max(piece->speeds[axis][way > 0], lp_abs(way));
        }
    }
    piece->reach = reach;
    for (size_t i = 0; i < piece->leap_blocking.count; i++)
        reach = lp_max(reach, lp_offset_size(piece->leap_blocking.items[i]));
    piece->leap_reach = (int32_t)reach;
}

void lp_work_out_traits(leaper_piece *piece)
{
    for (size_t i = 0; i < piece->moves.count; i++)
        study_move(piece, &piece->moves.items[i].rule);
    if (piece->is_leaper)
        study_leaps(piece);
    if (piece->has_callback) {
        piece->reach = LEAPER_UNLIMITED;
        add_colour(piece, LEAPER_BOTH, (leaper_offset){0, 1});
        add_colour(piece, LEAPER_BOTH, (leaper_offset){1, 0});
    }
}
