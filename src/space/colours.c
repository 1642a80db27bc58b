#include "space/colours.h"

#include "piece/hull.h"

typedef bool aim_test(const void *context, leaper_square aim);

/* An aim is from a start to a target, as white sees it. */
static bool any_aim(const leaper_search *search, aim_test *passes, const void *context)
{
    enum { MOST_PAIRS = 4096 };
    const int64_t facing = search->driver.variant.is_black ? -1 : 1;
    size_t tried = 0;
    for (lp_set_cursor from = {.set = &search->query.starts}; lp_set_next(&from);)
        for (lp_set_cursor to = {.set = &search->query.targets}; lp_set_next(&to);) {
            const leaper_square aim = {(to.square.row - from.square.row) * facing,
                                       (to.square.col - from.square.col) * facing};
            if (++tried > MOST_PAIRS || (aim.row == 0 && aim.col == 0) || passes(context, aim))
                return true;
        }
    return false;
}

static bool may_capture(const leaper_search *search, bool on_the_way)
{
    return on_the_way || !lp_set_is_empty(&search->query.victims);
}

static bool is_in_lattice(const void *lattice, leaper_square aim)
{
    return lp_lattice_has(lattice, aim);
}

bool lp_colours_fit(const leaper_search *search, bool captures_on_the_way)
{
    const lp_strips *strips = lp_search_strips(search);
    lp_lattice colour = search->piece->colours[may_capture(search, captures_on_the_way)];
    if (strips->wrap & LEAPER_WRAP_ROWS)
        lp_lattice_add(&colour, (leaper_offset){strips->rows, 0});
    if (strips->wrap & LEAPER_WRAP_COLS)
        lp_lattice_add(&colour, (leaper_offset){0, strips->cols});
    return any_aim(search, is_in_lattice, &colour);
}

static bool is_in_cone(const void *hull, leaper_square aim)
{
    return lp_hull_edge(hull, aim);
}

leaper_status lp_directions_fit(const leaper_search *search, bool captures_on_the_way, bool *fit,
                                leaper_error *error)
{
    *fit = true;
    if (search->settings.wrap != LEAPER_NO_WRAP || search->piece->has_callback ||
        search->piece->space.has_heading)
        return LEAPER_OK;
    lp_hull hull = {0};
    const bool enough_memory =
        lp_hull_build(&hull, search->piece, may_capture(search, captures_on_the_way));
    *fit = !enough_memory || any_aim(search, is_in_cone, &hull);
    lp_hull_release(&hull);
    return lp_allocated(enough_memory, error);
}
