#include "space/grid/next_rides.h"

/* The map's extent as flat arrays, row by row, in which a step adds a constant to the index. A
 * margin of zeros lies all round. */
typedef struct matrix {
    leaper_map *map;
    lp_rectangle box;
    int64_t margin, width, size;
    /* The distance plus one, or 0 where a ride cannot end, or else cannot pass. */
    uint32_t *landings, *passes;
    const uint16_t *landing_plane, *pass_plane; /* that those were made for */
    /* The ride that leads one move nearer, or 0: in the direction in hand, and in any so far. */
    uint32_t *rides, *best;
} matrix;

/* A point or an offset as one number, so that adding the numbers adds the pairs. */
static uint32_t packed(int32_t row, int32_t col)
{
    return ((uint32_t)row << 16) + (uint32_t)col;
}

/* The loop of the ride that a step from rest begins, if that ride can end anywhere and tests
 * nothing on its way; else NULL. Such a step stays in place, and the ride's last step leaves its
 * stage. */
static const lp_step *plain_ride(const lp_program *forth, const lp_step *step)
{
    const lp_state *stage = &forth->states.items[step->to];
    const lp_step *last = stage->steps;
    if (lp_is_resting(forth, step->to) || !stage->loop || stage->step_count != 2)
        return NULL;
    const bool is_plain = lp_is_resting(forth, last->to) && lp_offset_size(step->offset) == 0 &&
                          lp_same_offset(stage->loop->offset, last->offset) &&
                          step->test_count + stage->loop->test_count + last->test_count == 0;
    return is_plain ? stage->loop : NULL;
}

/* The index of a tile's top left square. */
static int64_t index_of(const matrix *s, lp_point corner)
{
    return (corner.row - s->box.top + s->margin) * s->width + corner.col - s->box.left;
}

static void copy_distances(const matrix *s, const uint16_t *plane, uint32_t *flat)
{
    for (size_t i = 0; i < s->map->grid.tiles.count; i++) {
        const size_t tile = s->map->grid.tiles.items[i];
        const uint32_t *page = lp_page_of(&s->map->grid, tile);
        uint32_t *row = flat + index_of(s, lp_spot_point(&s->map->strips, tile * LP_TILE_SQUARES));
        for (size_t down = 0; down < LP_TILE_SIDE; down++, row += s->width, page += LP_TILE_SIDE) {
            memcpy(row, page, LP_TILE_SIDE * sizeof *row);
            for (uint64_t absent = (uint16_t)~plane[tile * LP_TILE_SIDE + down]; absent;)
                row[lp_take_bit(&absent)] = 0;
        }
    }
}

/* A square rides to its neighbour if that is one move nearer, and if it is just as far, to where
 * the neighbour rides. This does not branch, so that the compiler can vectorize it. */
static inline uint32_t ride_from(const matrix *s, int64_t at, int64_t ahead, uint32_t step)
{
    const uint32_t own = s->passes[at];
    const uint32_t further = s->rides[at + ahead];
    const uint32_t lands = -(uint32_t)((s->landings[at + ahead] + 1 == own) & (own > 1));
    const uint32_t goes_on = -(uint32_t)((s->passes[at + ahead] == own) & (further != 0));
    return (lands & step) | (goes_on & (further + step));
}

/* For LP_TILE_SIDE squares. If their neighbours are among them, those must come first. */
static void sweep_block(matrix s, int64_t first, int64_t ahead, uint32_t step)
{
    uint32_t rides[LP_TILE_SIDE];
    if (lp_abs(ahead) >= LP_TILE_SIDE) {
        for (int64_t i = 0; i < LP_TILE_SIDE; i++)
            rides[i] = ride_from(&s, first + i, ahead, step);
        memcpy(s.rides + first, rides, sizeof rides);
    } else {
        for (int64_t n = 0; n < LP_TILE_SIDE; n++) {
            const int64_t i = ahead < 0 ? n : LP_TILE_SIDE - 1 - n;
            rides[i] = s.rides[first + i] = ride_from(&s, first + i, ahead, step);
        }
    }
    for (int64_t i = 0; i < LP_TILE_SIDE; i++)
        s.best[first + i] = rides[i] | (s.best[first + i] & -(uint32_t)(rides[i] == 0));
}

static void sweep(const matrix *s, leaper_offset offset)
{
    const int64_t ahead = offset.row * s->width + offset.col;
    const int64_t first = s->margin * s->width;
    for (int64_t done = 0; done < s->size - 2 * first; done += LP_TILE_SIDE)
        sweep_block(*s, ahead < 0 ? first + done : s->size - first - done - LP_TILE_SIDE, ahead,
                    packed(offset.row, offset.col));
}

static void follow_ride(matrix *s, const lp_program *forth, const lp_step *step)
{
    const uint16_t *landing_plane = forth->states.items[step->to].steps->ends_on;
    if (s->landing_plane != landing_plane)
        copy_distances(s, landing_plane, s->landings);
    if (s->pass_plane != step->ends_on)
        copy_distances(s, step->ends_on, s->passes);
    s->landing_plane = landing_plane;
    s->pass_plane = step->ends_on;
    sweep(s, step->offset);
}

static bool store_tile(const matrix *s, size_t tile)
{
    const lp_strips strips = s->map->strips;
    const lp_point corner = lp_spot_point(&strips, tile * LP_TILE_SQUARES);
    const uint32_t *row = s->best + index_of(s, corner);
    lp_spot *next = lp_page_for(&s->map->next, tile);
    for (int32_t down = 0; next && down < LP_TILE_SIDE; down++, row += s->width)
        for (int32_t across = 0; across < LP_TILE_SIDE; across++) {
            const uint32_t end = packed(corner.row + down, corner.col + across) + row[across];
            next[down * LP_TILE_SIDE + across] =
                -(lp_spot)(row[across] != 0) & lp_spot_at_place(&strips, end >> 16, (uint16_t)end);
        }
    return next;
}

static leaper_status fill_in(matrix *s, const lp_program *forth, lp_progress *progress,
                             leaper_error *error)
{
    const lp_state *rest = &forth->states.items[0];
    LP_TRY(lp_allocated(s->landings && s->passes && s->rides && s->best, error));
    for (const lp_step *step = rest->steps; step < rest->steps + rest->step_count; step++)
        if (plain_ride(forth, step)) {
            follow_ride(s, forth, plain_ride(forth, step));
            LP_TRY(lp_progress_tick(progress, (uint64_t)s->size, error));
        }
    for (size_t i = 0; i < s->map->grid.tiles.count; i++)
        LP_TRY(lp_allocated(store_tile(s, s->map->grid.tiles.items[i]), error));
    return LEAPER_OK;
}

leaper_status lp_follow_rides(const lp_program *forth, leaper_map *map, lp_progress *progress,
                              leaper_error *error)
{
    enum { MOST_WASTE = 16 }; /* squares of the matrix for each of the map's tiles' */
    const lp_state *rest = &forth->states.items[0];
    matrix s = {.map = map, .box = lp_map_extent(map, 0)};
    for (const lp_step *step = rest->steps; step < rest->steps + rest->step_count; step++)
        if (plain_ride(forth, step))
            s.margin = lp_max(s.margin, lp_offset_size(plain_ride(forth, step)->offset) + 1);
    s.width = ((s.box.right - s.box.left + s.margin) / LP_TILE_SIDE + 2) * LP_TILE_SIDE;
    s.size = (s.box.bottom - s.box.top + LP_TILE_SIDE + 2 * s.margin) * s.width;
    if (!lp_is_lattice(&map->strips) || s.margin == 0 || map->reached == 0 ||

        s.size / MOST_WASTE / LP_TILE_SQUARES > (int64_t)map->grid.tiles.count)
        return LEAPER_OK;
    s.landings = lp_large_alloc((uint64_t)s.size, sizeof *s.landings);
    s.passes = lp_large_alloc((uint64_t)s.size, sizeof *s.passes);
    s.rides = lp_large_alloc((uint64_t)s.size, sizeof *s.rides);
    s.best = lp_large_alloc((uint64_t)s.size, sizeof *s.best);
    const leaper_status status = fill_in(&s, forth, progress, error);
    lp_large_free(s.landings);
    lp_large_free(s.passes);
    lp_large_free(s.rides);
    lp_large_free(s.best);
    return status;
}
