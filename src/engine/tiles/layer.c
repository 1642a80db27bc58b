#include "engine/tiles/layer.h"

lp_layer *lp_layer_new(const lp_program *program, uint32_t state)
{
    const lp_strips *strips = &program->field->strips;
    const lp_state *about = &program->states.items[state];
    lp_layer *layer = lp_alloc(1, sizeof *layer);
    if (!layer)
        return NULL;
    layer->state = state;
    layer->room = lp_is_resting(program, state) ? program->resting_room : about->room;
    if (lp_marks_prepare(&layer->marks, strips))
        return layer;
    lp_layer_free(layer);
    return NULL;
}

static void release_inlet(const lp_inlet *inlet)
{
    lp_free(inlet->origins.items);
    lp_free(inlet->tests.items);
}

void lp_layer_free(lp_layer *layer)
{
    for (size_t i = 0; i < layer->inlets.count; i++)
        release_inlet(&layer->inlets.items[i]);
    if (layer->loop) {
        release_inlet(&layer->loop->inlet);
        lp_free(layer->loop->spills.items);
    }
    lp_marks_release(&layer->marks);
    lp_bitset_release(&layer->awake);
    lp_free(layer->runs);
    lp_free(layer->inlets.items);
    lp_free(layer->loop);
    lp_free(layer->spills.items);
    lp_free(layer->followers.items);
    lp_free(layer->successors.items);
    lp_free(layer->live);
    lp_free(layer->patches.tiles.items);
    lp_free(layer->patches.squares.items);
    lp_free(layer);
}

static void add_run(uint64_t *words, size_t first, size_t last)
{
    for (size_t word = first / 64; word <= last / 64; word++)
        words[word] |= lp_bit_range(word == first / 64 ? (int64_t)(first % 64) : 0,
                                    word == last / 64 ? (int64_t)(last % 64) : 63);
}

void lp_layer_clear(lp_layer *layer, const lp_strips *strips)
{
    const lp_bitset *used = &layer->marks.tiles;
    for (lp_bitset_cursor at = {.set = used}; layer->runs && lp_bitset_next(&at);)
        memset(layer->runs + at.index * LP_TILE_SQUARES, 0, LP_TILE_SQUARES * sizeof *layer->runs);
    /* This also makes the tiles of a halo live, which have no room and so do no harm. */
    for (size_t i = 0; layer->live && i < used->used_count; i++)
        layer->live[used->used[i]] |= used->words[used->used[i]];
    (void)lp_marks_prepare(&layer->marks, strips); /* only empties */
    layer->patches.tiles.count = 0;
}

bool lp_layer_equip(lp_layer *layer, const lp_strips *strips)
{
    if (layer->live)
        return true;
    if (!lp_bitset_prepare(&layer->awake, lp_tile_count(strips)) ||
        !(layer->live = lp_alloc(lp_tile_count(strips) / 64 + 2, sizeof *layer->live)))
        return false;
    for (int32_t col = 0; col < strips->cols; col += LP_TILE_SIDE)
        add_run(layer->live, lp_tile_at(lp_spot_of(strips, (lp_point){0, col})),
                lp_tile_at(lp_spot_of(strips, (lp_point){strips->rows - 1, col})));
    return true;
}

bool lp_layers_add(lp_layers *layers, lp_layer *layer)
{
    for (size_t i = 0; i < layers->count; i++)
        if (layers->items[i] == layer)
            return true;
    return LP_PUSH(layers, layer);
}
