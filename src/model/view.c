#include "model/view.h"

bool lp_view_entry(const lp_view *view, const lp_leap *leap, lp_point *from)
{
    return lp_view_step(view, view->target, lp_offset_times(leap->offset, -1), from) &&
           lp_view_kind(view, *from) == LEAPER_EMPTY &&
           lp_view_may_land(view, view->target, leap->rule->only, leap->rule->never_takes) &&
           lp_view_is_clear(view, *from, lp_leap_blocking(view->piece, leap), leap->blocking_count);
}

bool lp_view_in_zone(const lp_view *view, lp_point point, const lp_zone *zone)
{
    if (!zone)
        return true;
    const lp_point own = lp_view_own(view, point);
    for (size_t i = 0; i < zone->areas.count; i++) {
        const lp_rectangle *r = &zone->areas.items[i];
        if (own.row >= r->top && own.row <= r->bottom && own.col >= r->left && own.col <= r->right)
            return true;
    }
    return lp_hash_map_get(&zone->squares, lp_zone_key(own.row, own.col)) != 0;
}

bool lp_view_colour_fits(const lp_view *view)
{
    lp_lattice colour = view->piece->colours[view->captures];
    if (view->wrap & LEAPER_WRAP_ROWS)
        lp_lattice_add(&colour, (leaper_offset){view->board->rows, 0});
    if (view->wrap & LEAPER_WRAP_COLS)
        lp_lattice_add(&colour, (leaper_offset){0, view->board->cols});
    return lp_lattice_has(&colour, lp_view_aim(view, view->start));
}
