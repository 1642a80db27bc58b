#include "engine/tiles/plan.h"

static bool add_shifted(lp_shifted_planes *list, const lp_strips *strips, const uint16_t *plane,
                        leaper_offset offset)
{
    return LP_PUSH(list, (lp_shifted_plane){plane, lp_shift_of(strips, offset)});
}

/* A step, as it ends on the squares of one phase. */
typedef struct arrival {
    const lp_strips *strips;
    const lp_step *step;
    uint32_t phase;
    const uint16_t *squares; /* of that phase; NULL if the step is the same in both */
} arrival;

/* Where a square that is counted from the step's beginning lies in the plane, seen from its end. */
static leaper_offset seen_from_end(const arrival *a, leaper_offset at)
{
    return lp_plane_offset(a->strips, lp_offset_less(at, a->step->offset), a->phase);
}

/* The state's room is tested in any case. */
static bool list_tests(lp_shifted_planes *tests, const arrival *a, const lp_state_planes *into)
{
    const lp_step *step = a->step;
    for (uint32_t i = 0; i < step->test_count; i++)
        if (!add_shifted(tests, a->strips, step->tests[i].plane,
                         seen_from_end(a, step->tests[i].at)))
            return false;
    return (!a->squares || add_shifted(tests, a->strips, a->squares, (leaper_offset){0, 0})) &&
           (step->ends_on == into->room ||
            add_shifted(tests, a->strips, step->ends_on, (leaper_offset){0, 0}));
}

static bool are_alike(const lp_shifted_planes *a, const lp_shifted_planes *b)
{
    for (size_t i = 0; i < a->count && a->count == b->count; i++)
        if (a->items[i].plane != b->items[i].plane ||
            a->items[i].shift.words != b->items[i].shift.words ||
            a->items[i].shift.cols != b->items[i].shift.cols)
            return false;
    return a->count == b->count;
}

/* Finds or adds the inlet with the step's tests. NULL without memory. */
static lp_inlet *inlet_for(const arrival *a, lp_state_planes *into)
{
    lp_shifted_planes tests = {0};
    const bool is_listed = list_tests(&tests, a, into);
    size_t i = 0;
    while (is_listed && i < into->inlets.count && !are_alike(&into->inlets.items[i].tests, &tests))
        i++;
    const bool is_known = is_listed && i < into->inlets.count;
    if (is_listed && !is_known && LP_PUSH(&into->inlets, (lp_inlet){.tests = tests}))
        return &into->inlets.items[i];
    lp_free(tests.items);
    return is_known ? &into->inlets.items[i] : NULL;
}

static lp_tile_shift tile_shift_of(leaper_offset offset)
{
    enum { HALF = sizeof(lp_tile) / 2, NOWHERE = 0x80 };
    lp_tile_shift tile_shift = {.rows = offset.row, .cols = offset.col};
    for (int32_t byte = 0; byte < 2 * HALF; byte++) {
        const int32_t source = byte - 2 * offset.row;
        const bool exists = source >= 0 && source < 2 * HALF;
        const bool is_near = source / HALF == byte / HALF;
        tile_shift.from_same_half[byte] = (uint8_t)(exists && is_near ? source % HALF : NOWHERE);
        tile_shift.from_other_half[byte] = (uint8_t)(exists && !is_near ? source % HALF : NOWHERE);
    }
    return tile_shift;
}

/* Notes that these rows and columns of a tile can step into the tile at `tiles` from it. */
static bool add_spill(lp_spills *spills, const lp_strips *strips, leaper_square tiles,
                      uint32_t rows, uint16_t cols)
{
    const int64_t slot = lp_modulo(tiles.row + 1, 3); /* the tile itself is a middle one */
    const int64_t top = tiles.col * (strips->height / LP_TILE_SIDE) + tiles.row - slot;
    size_t i = spills->count;
    while (i > 0 && spills->items[i - 1].tiles != top)
        i--;
    if (i == 0 && !LP_PUSH(spills, (lp_spill){.tiles = top}))
        return false;
    lp_spill *spill = &spills->items[i ? i - 1 : spills->count - 1];
    spill->cols |= cols;
    spill->rows[slot] |= rows;
    return true;
}

/* A step carries a tile onto as many as four, of which it may be one itself. */
static bool add_spills(lp_spills *spills, const lp_strips *strips, leaper_offset offset,
                       bool with_itself)
{
    const uint32_t near_rows = UINT32_MAX >> 2 * lp_modulo(offset.row, LP_TILE_SIDE);
    const uint16_t near_cols = (uint16_t)(UINT16_MAX >> lp_modulo(offset.col, LP_TILE_SIDE));
    for (int64_t down = 0; down < 2; down++)
        for (int64_t right = 0; right < 2; right++) {
            const uint32_t rows = down ? ~near_rows : near_rows;
            const uint16_t cols = right ? (uint16_t)~near_cols : near_cols;
            const leaper_square tiles = {lp_floor_divide(offset.row, LP_TILE_SIDE) + down,
                                         lp_floor_divide(offset.col, LP_TILE_SIDE) + right};
            if (rows && cols && (with_itself || tiles.row || tiles.col) &&
                !add_spill(spills, strips, tiles, rows, cols))
                return false;
        }
    return true;
}

static bool plan_loop(const arrival *a, leaper_offset offset, lp_state_planes *planes)
{
    const lp_strips *strips = a->strips;
    lp_loop *loop = planes->loop = lp_alloc(1, sizeof *loop);
    if (!loop)
        return false;
    loop->offset = offset;
    for (leaper_offset stride = offset; lp_offset_size(stride) < LP_TILE_SIDE &&
                                        loop->tile_shift_count < LP_COUNT(loop->tile_shifts);
         stride = lp_offset_times(stride, 2))
        loop->tile_shifts[loop->tile_shift_count++] = tile_shift_of(stride);
    /* A loop has filled its own tile, except from squares that are then copied into the halo. */
    return list_tests(&loop->inlet.tests, a, planes) &&
           add_shifted(&loop->inlet.origins, strips, planes->visited.plane,
                       lp_offset_times(offset, -1)) &&
           add_spills(&loop->spills, strips, offset, strips->wrap != LEAPER_NO_WRAP);
}

/* A loop that differs between the phases cannot fill a tile by doubling, and is an inlet. */
static bool plan_arrival(const arrival *a, lp_state_planes *from, lp_state_planes *into)
{
    const lp_strips *strips = a->strips;
    const leaper_offset offset = lp_offset_times(seen_from_end(a, (leaper_offset){0, 0}), -1);
    if (from == into && a->step->stays_in_line && !a->squares)
        return plan_loop(a, offset, into);
    const bool goes_with_loop =
        from->loop && (lp_offset_size(offset) == 0 ||
                       lp_offset_size(lp_offset_less(offset, from->loop->offset)) == 0);
    lp_inlet *inlet = inlet_for(a, into);
    return inlet &&
           add_shifted(&inlet->origins, strips, from->visited.plane, lp_offset_times(offset, -1)) &&
           (goes_with_loop || add_spills(&from->spills, strips, offset, true)) &&
           lp_planes_list_add(&from->dependents, into) && lp_state_planes_equip(into, strips);
}

static bool depends_on_phase(const lp_strips *strips, leaper_offset offset)
{
    return lp_offset_size(lp_offset_less(lp_plane_offset(strips, offset, 0),
                                         lp_plane_offset(strips, offset, 1))) != 0;
}

bool lp_plan_step(lp_field *field, const lp_step *step, lp_state_planes *from,
                  lp_state_planes *into)
{
    bool has_phases = depends_on_phase(&field->strips, step->offset);
    for (uint32_t i = 0; i < step->test_count; i++)
        has_phases |= depends_on_phase(&field->strips, step->tests[i].at);
    if (!has_phases)
        return plan_arrival(&(arrival){&field->strips, step, 0, NULL}, from, into);
    for (uint32_t phase = 0; phase < 2; phase++) {
        const uint16_t *squares =
            lp_field_plane_of(field, (lp_feature){.is_odd = true, .is_inverted = phase == 0});
        if (!squares || !plan_arrival(&(arrival){&field->strips, step, phase, squares}, from, into))
            return false;
    }
    return true;
}
