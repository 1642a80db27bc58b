/* Sets of squares, as callers make and name them. */
#include "base/limits.h"
#include "base/unicode.h"
#include "board/square.h"

leaper_status leaper_set_new(leaper_set **set, leaper_error *error)
{
    *set = lp_alloc(1, sizeof **set);
    return lp_allocated(*set, error);
}

void leaper_set_free(leaper_set *set)
{
    if (set)
        lp_set_release(set);
    lp_free(set);
}

void leaper_set_clear(leaper_set *set)
{
    lp_set_clear(set);
}

leaper_status leaper_set_add(leaper_set *set, leaper_square square, leaper_error *error)
{
    return lp_allocated(lp_set_add(set, square), error);
}

/* Adds what was built apart, in reading order, and releases it. */
static leaper_status merge(leaper_set *set, leaper_set *more, bool is_whole, leaper_error *error)
{
    is_whole = is_whole && lp_set_unite(set, more);
    lp_set_release(more);
    return lp_allocated(is_whole, error);
}

static bool add_run(leaper_set *set, int64_t row, int64_t first, int64_t last)
{
    for (int64_t col = first - (first & 63); col <= last; col += 64)
        if (!lp_set_add_chunk(
                set,
                (lp_chunk){row, col, lp_bit_range(lp_max(first - col, 0), lp_min(last - col, 63))}))
            return false;
    return true;
}

leaper_status leaper_set_add_rectangle(leaper_set *set, leaper_square corner,
                                       leaper_square opposite, leaper_error *error)
{
    const leaper_square low = {lp_min(corner.row, opposite.row), lp_min(corner.col, opposite.col)};
    const leaper_square high = {lp_max(corner.row, opposite.row), lp_max(corner.col, opposite.col)};
    if ((lp_wide)high.row - low.row >= LP_MAX_SIDE || (lp_wide)high.col - low.col >= LP_MAX_SIDE ||
        lp_max(high.row, high.col) > LP_MAX_COORDINATE)
        return LP_FAIL(error, LEAPER_OVER_LIMIT,
                       "a rectangle has at most " LP_MAX_SIDE_TEXT
                       " rows and columns, within \u00B1" LP_MAX_COORDINATE_TEXT);
    leaper_set more = {0};
    bool is_whole = true;
    for (int64_t row = low.row; row <= high.row && is_whole; row++)
        is_whole = add_run(&more, row, low.col, high.col);
    return merge(set, &more, is_whole, error);
}

leaper_status leaper_set_add_empty(leaper_set *set, const leaper_set *region,
                                   const leaper_board *board, const leaper_set *also,
                                   leaper_error *error)
{
    if (lp_set_is_empty(region))
        return LEAPER_OK;
    if (lp_board_is_infinite(board))
        return lp_refuse_infinite("a set of squares", error);
    LP_TRY(lp_board_check_set(board, region, error));
    leaper_set more = {0};
    bool is_whole = true;
    for (size_t i = 0; i < region->chunks.count && is_whole; i++) {
        lp_chunk empty = lp_chunk_of_kinds(board, region->chunks.items[i], 1 << LEAPER_EMPTY);
        empty.bits |= also ? lp_set_share(also, region->chunks.items[i]) : 0;
        is_whole = lp_set_add_chunk(&more, empty);
    }
    return merge(set, &more, is_whole, error);
}

int64_t leaper_set_count(const leaper_set *set)
{
    return (int64_t)lp_set_count(set);
}

bool leaper_set_has(const leaper_set *set, leaper_square square)
{
    return lp_set_has(set, square);
}

bool leaper_set_first(const leaper_set *set, leaper_square *square)
{
    if (!lp_set_is_empty(set))
        *square = lp_set_first(set);
    return !lp_set_is_empty(set);
}

bool leaper_set_next(const leaper_set *set, leaper_square *square)
{
    lp_set_cursor cursor = lp_set_cursor_after(set, *square);
    const bool has_next = lp_set_next(&cursor);
    if (has_next)
        *square = cursor.square;
    return has_next;
}
