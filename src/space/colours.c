#include "space/colours.h"

#include "piece/hull.h"

typedef bool aim_test(const void *context, leaper_square aim);

/* An aim is from one square to another, as white sees it. */
static bool any_aim(const lp_query *query, const leaper_set *starts, const leaper_set *ends,
                    aim_test *passes, const void *context)
{
    enum { MOST_PAIRS = 4096 };
    const int64_t facing = query->is_black ? -1 : 1;
    size_t tried = 0;
    for (lp_set_cursor from = {.set = starts}; lp_set_next(&from);)
        for (lp_set_cursor to = {.set = ends}; lp_set_next(&to);) {
            const leaper_square aim = {(to.square.row - from.square.row) * facing,
                                       (to.square.col - from.square.col) * facing};
            if (++tried > MOST_PAIRS || (aim.row == 0 && aim.col == 0) || passes(context, aim))
                return true;
        }
    return false;
}

static bool may_capture(const lp_query *query)
{
    return !lp_set_is_empty(&query->victims) || !lp_set_is_empty(&query->capturable);
}

static bool is_in_lattice(const void *lattice, leaper_square aim)
{
    return lp_lattice_has(lattice, aim);
}

bool lp_colours_fit(const lp_scratch *scratch, const lp_query *query, const leaper_set *from,
                    const leaper_set *to)
{
    lp_lattice colour = scratch->piece->colours[may_capture(query)];
    if (scratch->wrap & LEAPER_WRAP_ROWS)
        lp_lattice_add(&colour, (leaper_offset){scratch->board->rows, 0});
    if (scratch->wrap & LEAPER_WRAP_COLS)
        lp_lattice_add(&colour, (leaper_offset){0, scratch->board->cols});
    return any_aim(query, from, to, is_in_lattice, &colour);
}

static bool is_in_cone(const void *hull, leaper_square aim)
{
    return lp_hull_edge(hull, aim);
}

leaper_status lp_directions_fit(const lp_scratch *scratch, const lp_query *query,
                                const leaper_set *from, const leaper_set *to, bool *fit,
                                leaper_error *error)
{
    const leaper_piece *piece = scratch->piece;
    *fit = true;
    if (scratch->wrap || piece->has_callback || piece->teleports || piece->space.has_heading)
        return LEAPER_OK;
    lp_hull hull = {0};
    const bool enough_memory = lp_hull_build(&hull, piece, may_capture(query));
    *fit = !enough_memory || any_aim(query, from, to, is_in_cone, &hull);
    lp_hull_release(&hull);
    return lp_allocated(enough_memory, error);
}
