#include "engine/tiles/state_planes.h"

lp_state_planes *lp_state_planes_new(const lp_program *program, uint32_t state)
{
    const lp_strips *strips = &program->field->strips;
    const lp_state *about = &program->states.items[state];
    lp_state_planes *planes = lp_alloc(1, sizeof *planes);
    if (!planes)
        return NULL;
    planes->state = state;
    planes->room = lp_is_resting(program, state) ? program->resting_room : about->room;
    if (lp_visited_prepare(&planes->visited, strips))
        return planes;
    lp_state_planes_free(planes);
    return NULL;
}

static void release_inlet(const lp_inlet *inlet)
{
    lp_free(inlet->origins.items);
    lp_free(inlet->tests.items);
}

void lp_state_planes_free(lp_state_planes *planes)
{
    for (size_t i = 0; i < planes->inlets.count; i++)
        release_inlet(&planes->inlets.items[i]);
    if (planes->loop) {
        release_inlet(&planes->loop->inlet);
        lp_free(planes->loop->spills.items);
    }
    lp_visited_release(&planes->visited);
    lp_bitset_release(&planes->awake);
    lp_free(planes->runs);
    lp_free(planes->inlets.items);
    lp_free(planes->loop);
    lp_free(planes->spills.items);
    lp_free(planes->dependents.items);
    lp_free(planes->successors.items);
    lp_free(planes->live);
    lp_free(planes->newest.tiles.items);
    lp_free(planes->newest.squares.items);
    lp_free(planes);
}

static void add_run(uint64_t *words, size_t first, size_t last)
{
    for (size_t word = first / 64; word <= last / 64; word++)
        words[word] |= lp_bit_range(word == first / 64 ? (int64_t)(first % 64) : 0,
                                    word == last / 64 ? (int64_t)(last % 64) : 63);
}

void lp_state_planes_clear(lp_state_planes *planes, const lp_strips *strips)
{
    const lp_bitset *used = &planes->visited.tiles;
    for (lp_bitset_cursor at = {.set = used}; planes->runs && lp_bitset_next(&at);)
        memset(planes->runs + at.index * LP_TILE_SQUARES, 0,
               LP_TILE_SQUARES * sizeof *planes->runs);
    /* This also makes the tiles of a halo live, which have no room and so do no harm. */
    for (size_t i = 0; planes->live && i < used->used_count; i++)
        planes->live[used->used[i]] |= used->words[used->used[i]];
    (void)lp_visited_prepare(&planes->visited, strips); /* only empties */
    planes->newest.tiles.count = 0;
}

bool lp_state_planes_equip(lp_state_planes *planes, const lp_strips *strips)
{
    if (planes->live)
        return true;
    if (!lp_bitset_prepare(&planes->awake, lp_tile_count(strips)) ||
        !(planes->live = lp_alloc(lp_tile_count(strips) / 64 + 2, sizeof *planes->live)))
        return false;
    for (int32_t col = 0; col < strips->cols; col += LP_TILE_SIDE)
        add_run(planes->live, lp_tile_at(lp_spot_of(strips, (lp_point){0, col})),
                lp_tile_at(lp_spot_of(strips, (lp_point){strips->rows - 1, col})));
    return true;
}

bool lp_planes_list_add(lp_planes_list *list, lp_state_planes *planes)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == planes)
            return true;
    return LP_PUSH(list, planes);
}
