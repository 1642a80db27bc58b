#include "engine/tiles/plan.h"

/* Rounds down, unlike division. */
static int64_t tile_of(int64_t coordinate)
{
    return (coordinate - lp_modulo(coordinate, LP_TILE_SIDE)) / LP_TILE_SIDE;
}

static int32_t padding(const lp_view *view, int32_t size)
{
    /* A blocking square is at most twice the reach from a landing, and less than the board. */
    const int64_t reach = lp_min(2 * (int64_t)view->piece->leap_reach, size);
    return (int32_t)tile_of(reach + LP_TILE_SIDE) * LP_TILE_SIDE;
}

lp_strips lp_strips_for(const lp_view *view)
{
    const leaper_board *board = view->board;
    /* A spare strip on each side: a shift reads two strips, and a spill may start above. */
    const lp_point pad = {padding(view, board->rows), padding(view, board->cols) + LP_TILE_SIDE};
    int64_t tiles = tile_of(board->rows + 2 * pad.row + LP_TILE_SIDE - 1);
    tiles += lp_modulo(2 - tiles, 4); /* an odd number of cache lines, to spread over cache sets */
    return (lp_strips){(size_t)tile_of(board->cols + 2 * pad.col + LP_TILE_SIDE - 1),
                       (size_t)tiles * LP_TILE_SIDE, pad};
}

static lp_shift shift_of(const lp_strips *strips, leaper_offset offset)
{
    const uint32_t cols = (uint32_t)lp_modulo(offset.col - 1, LP_TILE_SIDE) + 1;
    return (lp_shift){tile_of(offset.col - 1) * (int64_t)strips->height + offset.row, cols,
                      UINT32_C(0x10001) << (LP_TILE_SIDE - cols)};
}

static bool fits(const leaper_board *board, leaper_offset offset)
{
    return lp_abs(offset.row) < board->rows && lp_abs(offset.col) < board->cols;
}

static leaper_offset from_landing(const lp_view *view, const lp_leap *leap, size_t blocking)
{
    return lp_offset_sum(lp_leap_blocking(view->piece, leap)[blocking],
                         lp_offset_times(leap->offset, -1));
}

static bool is_usable(const lp_view *view, const lp_leap *leap)
{
    for (size_t i = 0; i < leap->blocking_count; i++)
        if (!fits(view->board, from_landing(view, leap, i)))
            return false;
    return lp_allows(leap->rule->only, false) && fits(view->board, leap->offset);
}

/* The plan's blocking list has room for all, so pointers into it hold. */
static bool add_leap(lp_plan *plan, const lp_view *view, const lp_strips *strips,
                     const lp_leap *leap)
{
    const leaper_offset offset = lp_offset_times(leap->offset, view->facing);
    lp_shift *blocking = plan->blocking.items + plan->blocking.count;
    for (size_t i = 0; i < leap->blocking_count; i++)
        blocking[i] = shift_of(strips, lp_offset_times(from_landing(view, leap, i), view->facing));
    plan->blocking.count += leap->blocking_count;
    lp_plan_leap planned = {.offset = offset,
                            .back = shift_of(strips, lp_offset_times(offset, -1)),
                            .blocking = blocking,
                            .blocking_count = leap->blocking_count};
    const lp_shift ahead = shift_of(strips, offset);
    for (lp_spot col = 0; col < LP_TILE_SIDE; col++)
        planned.ahead[col] = (int64_t)(lp_shifted(col, &ahead, strips->height) - col);
    return LP_PUSH(&plan->leaps, planned);
}

/* Notes that these rows and columns of a tile can leap into the tile at `tiles` from it. */
static bool add_spill(lp_plan *plan, const lp_strips *strips, leaper_square tiles, uint32_t rows,
                      uint16_t cols)
{
    const int64_t slot = lp_modulo(tiles.row + 1, 3); /* the tile itself is a middle one */
    const int64_t top = tiles.col * (int64_t)(strips->height / LP_TILE_SIDE) + tiles.row - slot;
    size_t i = plan->spills.count;
    while (i > 0 && plan->spills.items[i - 1].tiles != top)
        i--;
    if (i == 0 && !LP_PUSH(&plan->spills, (lp_spill){.tiles = top}))
        return false;
    lp_spill *spill = &plan->spills.items[i ? i - 1 : plan->spills.count - 1];
    spill->cols |= cols;
    spill->rows[slot] |= rows;
    return true;
}

/* A leap carries a tile onto as many as four. */
static bool add_spills(lp_plan *plan, const lp_strips *strips, leaper_offset offset)
{
    const uint32_t near_rows = UINT32_MAX >> 2 * lp_modulo(offset.row, LP_TILE_SIDE);
    const uint16_t near_cols = (uint16_t)(UINT16_MAX >> lp_modulo(offset.col, LP_TILE_SIDE));
    for (int64_t down = 0; down < 2; down++)
        for (int64_t right = 0; right < 2; right++) {
            const uint32_t rows = down ? ~near_rows : near_rows;
            const uint16_t cols = right ? (uint16_t)~near_cols : near_cols;
            const leaper_square tiles = {tile_of(offset.row) + down, tile_of(offset.col) + right};
            if (rows && cols && !add_spill(plan, strips, tiles, rows, cols))
                return false;
        }
    return true;
}

static bool are_alike(const lp_plan_leap *a, const lp_plan_leap *b)
{
    return a->blocking_count == b->blocking_count &&
           memcmp(a->blocking, b->blocking, a->blocking_count * sizeof *a->blocking) == 0;
}

static void chain_alike(lp_plan *plan)
{
    lp_plan_leap *leaps = plan->leaps.items;
    for (size_t i = 0; i < plan->leaps.count; i++)
        for (size_t k = i + 1; k < plan->leaps.count && !leaps[i].next_alike; k++)
            if (are_alike(&leaps[i], &leaps[k])) {
                leaps[i].next_alike = &leaps[k];
                leaps[k].follows_alike = true;
            }
}

bool lp_plan_make(lp_plan *plan, const lp_view *view, const lp_strips *strips)
{
    const leaper_piece *piece = view->piece;
    plan->leaps.count = plan->blocking.count = plan->spills.count = 0;
    if (!LP_RESERVE(&plan->blocking, piece->leap_blocking.count + 1))
        return false;
    for (size_t i = 0; i < piece->leaps.count; i++)
        if (is_usable(view, &piece->leaps.items[i]) &&
            !add_leap(plan, view, strips, &piece->leaps.items[i]))
            return false;
    for (size_t i = 0; i < plan->leaps.count; i++)
        if (!add_spills(plan, strips, plan->leaps.items[i].offset))
            return false;
    chain_alike(plan);
    plan->facing = view->facing;
    return true;
}

void lp_plan_release(lp_plan *plan)
{
    lp_free(plan->leaps.items);
    lp_free(plan->blocking.items);
    lp_free(plan->spills.items);
}

/* Copies one word of each of some rows, which is a piece of four strips. */
static void copy_block(const leaper_board *board, const lp_strips *strips, bool landable,
                       lp_point corner, int32_t end_row, uint16_t *plane)
{
    const int32_t width = (int32_t)lp_min(board->cols - corner.col, 64);
    const uint64_t on_board = UINT64_MAX >> (64 - width);
    const size_t word = (size_t)corner.col / 64;
    uint16_t *out = plane + lp_spot_of(strips, corner) / LP_TILE_SIDE;
    const size_t height = strips->height;
    for (int32_t row = corner.row; row < end_row; row++, out++) {
        const uint64_t open = on_board & ~lp_board_word(board, 0, row, word) &
                              ~(landable ? lp_board_word(board, 1, row, word) : 0);
#pragma GCC unroll 4
        for (int32_t strip = 0; strip < 4; strip++)
            if (strip * LP_TILE_SIDE < width)
                out[(size_t)strip * height] = (uint16_t)(open >> strip * LP_TILE_SIDE);
    }
}

uint16_t *lp_plane_of_board(const leaper_board *board, const lp_strips *strips, bool landable)
{
    enum { BAND = 64 }; /* rows whose words stay in the cache while they are dealt out */
    uint16_t *plane = lp_large_alloc(lp_tile_count(strips), sizeof(lp_tile));
    for (int32_t row = 0; plane && row < board->rows; row += BAND)
        for (int32_t col = 0; col < board->cols; col += 64)
            copy_block(board, strips, landable, (lp_point){row, col},
                       (int32_t)lp_min(row + BAND, board->rows), plane);
    return plane;
}
