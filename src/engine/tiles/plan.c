#include "engine/tiles/plan.h"

static bool add_window(lp_windows *windows, const lp_strips *strips, const uint16_t *plane,
                       leaper_offset offset)
{
    return LP_PUSH(windows, (lp_window){plane, lp_shift_of(strips, offset)});
}

/* The layer's room is tested in any case. */
static bool list_tests(lp_windows *tests, const lp_strips *strips, const lp_step *step,
                       const lp_layer *into)
{
    for (uint32_t i = 0; i < step->test_count; i++)
        if (!add_window(tests, strips, step->tests[i].plane,
                        lp_offset_less(step->tests[i].at, step->offset)))
            return false;
    return step->ends_on == into->room ||
           add_window(tests, strips, step->ends_on, (leaper_offset){0, 0});
}

static bool are_alike(const lp_windows *a, const lp_windows *b)
{
    for (size_t i = 0; i < a->count && a->count == b->count; i++)
        if (a->items[i].plane != b->items[i].plane ||
            a->items[i].shift.words != b->items[i].shift.words ||
            a->items[i].shift.cols != b->items[i].shift.cols)
            return false;
    return a->count == b->count;
}

/* Finds or adds the inlet with the step's tests. NULL without memory. */
static lp_inlet *inlet_for(const lp_strips *strips, const lp_step *step, lp_layer *into)
{
    lp_windows tests = {0};
    lp_inlet *found = NULL;
    if (list_tests(&tests, strips, step, into)) {
        for (size_t i = 0; i < into->inlets.count && !found; i++)
            found = are_alike(&into->inlets.items[i].tests, &tests) ? &into->inlets.items[i] : NULL;
        if (!found && LP_PUSH(&into->inlets, (lp_inlet){.tests = tests}))
            return &into->inlets.items[into->inlets.count - 1];
    }
    lp_free(tests.items);
    return found;
}

static lp_slide slide_of(leaper_offset offset)
{
    enum { HALF = sizeof(lp_tile) / 2, NOWHERE = 0x80 };
    lp_slide slide = {.rows = offset.row, .cols = offset.col};
    for (int32_t byte = 0; byte < 2 * HALF; byte++) {
        const int32_t source = byte - 2 * offset.row;
        const bool exists = source >= 0 && source < 2 * HALF;
        const bool is_near = source / HALF == byte / HALF;
        slide.from_same_half[byte] = (uint8_t)(exists && is_near ? source % HALF : NOWHERE);
        slide.from_other_half[byte] = (uint8_t)(exists && !is_near ? source % HALF : NOWHERE);
    }
    return slide;
}

/* Returns the loop's inlet, or NULL without memory. */
static lp_inlet *add_loop(const lp_strips *strips, const lp_step *step, lp_layer *layer)
{
    lp_loop *loop = layer->loop = lp_alloc(1, sizeof *loop);
    if (!loop || !list_tests(&loop->inlet.tests, strips, step, layer))
        return NULL;
    for (leaper_offset offset = lp_fit_offset(strips, step->offset);
         lp_offset_size(offset) < LP_TILE_SIDE && loop->slide_count < LP_COUNT(loop->slides);
         offset = lp_offset_times(offset, 2))
        loop->slides[loop->slide_count++] = slide_of(offset);
    return &loop->inlet;
}

/* Notes that these rows and columns of a tile can step into the tile at `tiles` from it. */
static bool add_spill(const lp_strips *strips, lp_layer *from, lp_layer *into, leaper_square tiles,
                      uint32_t rows, uint16_t cols)
{
    const int64_t slot = lp_modulo(tiles.row + 1, 3); /* the tile itself is a middle one */
    const int64_t top = tiles.col * (strips->height / LP_TILE_SIDE) + tiles.row - slot;
    size_t i = from->spills.count;
    while (i > 0 &&
           (from->spills.items[i - 1].tiles != top || from->spills.items[i - 1].into != into))
        i--;
    if (i == 0 && !LP_PUSH(&from->spills, (lp_spill){.into = into, .tiles = top}))
        return false;
    lp_spill *spill = &from->spills.items[i ? i - 1 : from->spills.count - 1];
    spill->cols |= cols;
    spill->rows[slot] |= rows;
    return true;
}

/* A step carries a tile onto as many as four. A loop has filled its own. */
static bool add_spills(const lp_strips *strips, leaper_offset offset, lp_layer *from,
                       lp_layer *into, bool is_loop)
{
    const uint32_t near_rows = UINT32_MAX >> 2 * lp_modulo(offset.row, LP_TILE_SIDE);
    const uint16_t near_cols = (uint16_t)(UINT16_MAX >> lp_modulo(offset.col, LP_TILE_SIDE));
    for (int64_t down = 0; down < 2; down++)
        for (int64_t right = 0; right < 2; right++) {
            const uint32_t rows = down ? ~near_rows : near_rows;
            const uint16_t cols = right ? (uint16_t)~near_cols : near_cols;
            const leaper_square tiles = {lp_floor_divide(offset.row, LP_TILE_SIDE) + down,
                                         lp_floor_divide(offset.col, LP_TILE_SIDE) + right};
            /* A copy in the halo has not, if its tile is partly on the board. */
            const bool is_filled = is_loop && !strips->wrap && tiles.row == 0 && tiles.col == 0;
            if (rows && cols && !is_filled && !add_spill(strips, from, into, tiles, rows, cols))
                return false;
        }
    return true;
}

bool lp_plan_step(const lp_strips *strips, const lp_step *step, lp_layer *from, lp_layer *into)
{
    const bool is_loop = from == into && step->stays_in_line;
    const leaper_offset offset = lp_fit_offset(strips, step->offset);
    lp_inlet *inlet = is_loop ? add_loop(strips, step, into) : inlet_for(strips, step, into);
    return inlet &&
           add_window(&inlet->origins, strips, from->marks.plane, lp_offset_times(offset, -1)) &&
           add_spills(strips, offset, from, into, is_loop) && lp_layer_equip(into, strips);
}
