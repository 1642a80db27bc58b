#include "space/colours.h"

#include "piece/hull.h"

typedef bool aim_test(const void *context, leaper_square aim);

/* A square's row and column within its layer. */
static leaper_square flattened(const leaper_board *board, leaper_square square)
{
    return (leaper_square){board->layers ? square.row % lp_layer_rows(board) : square.row,
                           square.col};
}

leaper_square lp_aim_of(const lp_scratch *scratch, const lp_query *query, leaper_square from,
                        leaper_square to)
{
    const leaper_hex hex =
        lp_layout_from(scratch->piece->hex, query == &scratch->shifted ? scratch->space.top_left
                                                                       : (leaper_square){0, 0});
    const leaper_square aim =
        lp_offset_between(hex, flattened(scratch->board, from), flattened(scratch->board, to));
    return query->is_black ? (leaper_square){-aim.row, -aim.col} : aim;
}

static bool any_aim(const lp_scratch *scratch, const lp_query *query, const leaper_set *starts,
                    const leaper_set *ends, aim_test *passes, const void *context)
{
    enum { MOST_PAIRS = 4096 };
    size_t tried = 0;
    for (lp_set_cursor from = {.set = starts}; lp_set_next(&from);)
        for (lp_set_cursor to = {.set = ends}; lp_set_next(&to);) {
            const leaper_square aim = lp_aim_of(scratch, query, from.square, to.square);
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

/* The offset that goes once round the board. */
static leaper_offset lap(const lp_scratch *scratch, int64_t rows, int64_t cols)
{
    const leaper_square way =
        lp_offset_between(scratch->piece->hex, (leaper_square){0, 0}, (leaper_square){rows, cols});
    return (leaper_offset){(int32_t)way.row, (int32_t)way.col};
}

bool lp_colours_fit(const lp_scratch *scratch, const lp_query *query, const leaper_set *from,
                    const leaper_set *to)
{
    lp_lattice colour = scratch->piece->colours[may_capture(query)];
    if (scratch->wrap & LEAPER_WRAP_ROWS)
        lp_lattice_add(&colour, lap(scratch, lp_layer_rows(scratch->board), 0));
    if (scratch->wrap & LEAPER_WRAP_COLS)
        lp_lattice_add(&colour, lap(scratch, 0, scratch->board->cols));
    return any_aim(scratch, query, from, to, is_in_lattice, &colour);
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
    *fit = !enough_memory || any_aim(scratch, query, from, to, is_in_cone, &hull);
    lp_hull_release(&hull);
    return lp_allocated(enough_memory, error);
}
