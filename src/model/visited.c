#include "model/visited.h"

bool lp_visited_prepare(lp_visited *marks, const lp_strips *strips)
{
    if (!marks->plane)
        marks->plane = lp_plane_new(strips);
    for (lp_bitset_cursor at = {.set = &marks->tiles}; lp_bitset_next(&at);)
        memset(marks->plane + at.index * LP_TILE_SIDE, 0, sizeof(lp_tile));
    return marks->plane && lp_bitset_prepare(&marks->tiles, lp_tile_count(strips));
}

void lp_visited_release(lp_visited *marks)
{
    lp_large_free(marks->plane);
    lp_bitset_release(&marks->tiles);
    marks->plane = NULL;
}

uint32_t lp_visited_add_tile(lp_visited *marks, size_t tile, lp_tile *squares)
{
    uint64_t known[4];
    uint64_t fresh[4];
    uint32_t count = 0;
    memcpy(known, marks->plane + tile * LP_TILE_SIDE, sizeof known);
    memcpy(fresh, squares, sizeof fresh);
    for (size_t i = 0; i < LP_COUNT(fresh); i++)
        fresh[i] &= ~known[i];
    memcpy(squares, fresh, sizeof fresh);
    if (!(fresh[0] | fresh[1] | fresh[2] | fresh[3]))
        return 0;
    for (size_t i = 0; i < LP_COUNT(fresh); i++) {
        known[i] |= fresh[i];
        count += lp_count_bits(fresh[i]);
    }
    memcpy(marks->plane + tile * LP_TILE_SIDE, known, sizeof known);
    (void)lp_bitset_add(&marks->tiles, tile);
    return count;
}

void lp_visited_add_set(lp_visited *marks, const lp_strips *strips, const leaper_set *set)
{
    for (size_t i = 0; i < set->chunks.count; i++) {
        const lp_chunk *chunk = &set->chunks.items[i];
        lp_spot spot = lp_spot_of(strips, (lp_point){(int32_t)chunk->row, (int32_t)chunk->col});
        for (uint64_t bits = chunk->bits; bits; bits >>= LP_TILE_SIDE) {
            if ((uint16_t)bits)
                (void)lp_bitset_add(&marks->tiles, lp_tile_at(spot));
            if (marks->plane)
                marks->plane[spot / LP_TILE_SIDE] |= (uint16_t)bits;
            spot += (lp_spot)strips->height * LP_TILE_SIDE;
        }
    }
}
