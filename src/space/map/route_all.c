/* All next squares of a router whose moves are plain, in loops that the compiler can vectorize. A
 * ride is dynamic programming along its line. The moves are tried last to first, and each replaces
 * what the later ones found. */
#include "space/map/router.h"

enum { BLOCK = LP_TILE_SIDE };

/* The board as flat arrays, row by row, in which a step adds a constant to the index. A margin of
 * zeros lies all round. */
typedef struct matrix {
    const leaper_map *map;
    const lp_program *program;
    int64_t margin, width, size;
    uint32_t *distances; /* plus one, or 0 where no move ends */
    uint32_t *rides;     /* packed offsets that lead one move nearer, or 0: in one direction */
    uint32_t *best;      /* the same for all moves so far; one row if there are only leaps */
} matrix;

/* An offset as one number, so that adding the numbers adds the offsets. */
static uint32_t packed(leaper_offset offset)
{
    return ((uint32_t)offset.row << 16) + (uint32_t)offset.col;
}

static int64_t index_of(const matrix *m, lp_point point)
{
    return (point.row + m->margin) * m->width + point.col;
}

static int64_t ahead_of(const matrix *m, leaper_offset offset)
{
    return offset.row * m->width + offset.col;
}

/* All ones for each of a block's squares that is among the bits. */
static inline void expand(uint32_t bits, uint32_t masks[BLOCK])
{
    static const uint32_t lanes[BLOCK] = {1,   2,   4,    8,    16,   32,   64,    128,
                                          256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    for (size_t i = 0; i < BLOCK; i++)
        masks[i] = bits & lanes[i] ? UINT32_MAX : 0;
}

static void copy_tile(const matrix *m, lp_point corner)
{
    const lp_spot first = lp_spot_of(&m->map->strips, corner);
    const size_t rows = (size_t)lp_min(LP_TILE_SIDE, m->map->strips.rows - corner.row);
    uint32_t *out = m->distances + index_of(m, corner);
    uint32_t moves[LP_TILE_SIDE][BLOCK];
    lp_map_read_moves(m->map, first, rows, moves);
    for (size_t row = 0; row < rows; row++, out += m->width) {
        uint32_t has_room[BLOCK];
        expand(m->program->resting_room[first / BLOCK + row], has_room);
        for (size_t i = 0; i < BLOCK; i++)
            out[i] = moves[row][i] & has_room[i];
    }
}

static void copy_distances(const matrix *m)
{
    for (lp_point at = {0, 0}; at.row < m->map->strips.rows; at.row += LP_TILE_SIDE)
        for (at.col = 0; at.col < m->map->strips.cols; at.col += BLOCK)
            copy_tile(m, at);
}

/* ---- Rides ---- */

/* A square rides to its neighbour if that is one move nearer, and if it is just as far, to where
 * the neighbour rides. */
static inline uint32_t ride_from(const matrix *m, int64_t at, int64_t ahead, uint32_t step)
{
    const uint32_t own = m->distances[at];
    const uint32_t beside = m->distances[at + ahead];
    const uint32_t further = m->rides[at + ahead];
    const uint32_t lands = -(uint32_t)((beside + 1 == own) & (own > 1));
    const uint32_t goes_on = -(uint32_t)((beside == own) & (further != 0));
    return (lands & step) | (goes_on & (further + step));
}

/* If the neighbours of a block's squares are among them, those must come first. */
static void ride_from_block(matrix m, int64_t first, int64_t ahead, uint32_t step)
{
    uint32_t rides[BLOCK];
    if (lp_abs(ahead) >= BLOCK) {
        for (int64_t i = 0; i < BLOCK; i++)
            rides[i] = ride_from(&m, first + i, ahead, step);
        memcpy(m.rides + first, rides, sizeof rides);
    } else {
        for (int64_t n = 0; n < BLOCK; n++) {
            const int64_t i = ahead < 0 ? n : BLOCK - 1 - n;
            rides[i] = m.rides[first + i] = ride_from(&m, first + i, ahead, step);
        }
    }
    for (int64_t i = 0; i < BLOCK; i++)
        m.best[first + i] = rides[i] | (m.best[first + i] & -(uint32_t)(rides[i] == 0));
}

static void try_ride(const matrix *m, leaper_offset offset)
{
    const int64_t ahead = ahead_of(m, offset);
    const int64_t first = m->margin * m->width;
    for (int64_t done = 0; done < m->size - 2 * first; done += BLOCK)
        ride_from_block(*m, ahead < 0 ? first + done : m->size - first - done - BLOCK, ahead,
                        packed(offset));
}

/* ---- Leaps ---- */

/* The plane's bits for the block of squares that lies an offset away from the one at `first`. */
static uint32_t bits_at(const matrix *m, const uint16_t *plane, const lp_ahead *ahead,
                        lp_spot first)
{
    const lp_spot spot = lp_spot_ahead(ahead, first);
    const uint16_t *word = plane + spot / BLOCK;
    return (word[0] | (uint32_t)word[m->map->strips.height] << BLOCK) >> spot % BLOCK;
}

/* `best` is for one row of the board. */
static void try_leap(const matrix *m, const lp_step *step, int32_t row, uint32_t *restrict best)
{
    const lp_strips *strips = &m->map->strips;
    const uint32_t *own = m->distances + index_of(m, (lp_point){row, 0});
    const uint32_t *beside = own + ahead_of(m, step->offset);
    const uint32_t offset = packed(step->offset);
    lp_spot first = lp_spot_of(strips, (lp_point){row, 0});
    for (int64_t col = 0; col < strips->cols; col += BLOCK) {
        uint32_t bits = bits_at(m, step->ends_on, step->ahead, first);
        uint32_t is_legal[BLOCK];
        for (const lp_test *test = step->tests; test < step->tests + step->test_count; test++)
            bits &= bits_at(m, test->plane, &test->ahead, first);
        expand(bits, is_legal);
        for (int64_t i = 0; i < BLOCK; i++) {
            const uint32_t is_nearer =
                is_legal[i] &
                -(uint32_t)((beside[col + i] + 1 == own[col + i]) & (beside[col + i] != 0));
            best[col + i] = (offset & is_nearer) | (best[col + i] & ~is_nearer);
        }
        first += (lp_spot)strips->height * BLOCK;
    }
}

/* ---- The whole ---- */

static void write_row(const uint32_t *best, int32_t row, int32_t cols, leaper_square *next)
{
    for (int32_t col = 0; col < cols; col++) {
        const uint32_t end = packed((leaper_offset){row, col}) + best[col];
        const int64_t none = -(int64_t)(best[col] == 0);
        next[col] = (leaper_square){(end >> 16) | none, (uint16_t)end | none};
    }
}

static void fill_with_rides(const matrix *m, leaper_square *next)
{
    const lp_state *rest = &m->program->states.items[0];
    const lp_strips *strips = &m->map->strips;
    for (const lp_step *step = rest->steps + rest->step_count; step-- > rest->steps;) {
        const lp_step *loop = lp_plain_ride(m->program, step);
        if (loop)
            try_ride(m, loop->offset);
        for (int32_t row = 0; !loop && row < strips->rows; row++)
            try_leap(m, step, row, m->best + index_of(m, (lp_point){row, 0}));
    }
    for (int32_t row = 0; row < strips->rows; row++, next += strips->cols)
        write_row(m->best + index_of(m, (lp_point){row, 0}), row, strips->cols, next);
}

/* Without rides, a row is finished while it is in the cache. */
static void fill_with_leaps(const matrix *m, leaper_square *next)
{
    const lp_state *rest = &m->program->states.items[0];
    const lp_strips *strips = &m->map->strips;
    for (int32_t row = 0; row < strips->rows; row++, next += strips->cols) {
        memset(m->best, 0, (size_t)m->width * sizeof *m->best);
        for (const lp_step *step = rest->steps + rest->step_count; step-- > rest->steps;)
            try_leap(m, step, row, m->best);
        write_row(m->best, row, strips->cols, next);
    }
}

static int64_t longest_step(const lp_program *program)
{
    int64_t longest = 0;
    for (size_t i = 0; i < program->states.count; i++)
        for (size_t k = 0; k < program->states.items[i].step_count; k++)
            longest = lp_max(longest, lp_offset_size(program->states.items[i].steps[k].offset));
    return longest;
}

bool lp_route_from_all(const leaper_map *map, leaper_square *next)
{
    const lp_program *program = map->router->program;
    matrix m = {.map = map, .program = program, .margin = longest_step(program) + 1};
    if (!lp_has_plain_moves(program) || m.margin > lp_min(map->rows, map->cols) ||
        lp_max(map->rows, map->cols) > UINT16_MAX)
        return false;
    m.width = ((map->cols + m.margin) / BLOCK + 2) * BLOCK;
    m.size = (map->rows + 2 * m.margin) * m.width;
    m.distances = lp_large_alloc((uint64_t)m.size, sizeof *m.distances);
    m.rides = lp_large_alloc((uint64_t)(program->has_stages ? m.size : 1), sizeof *m.rides);
    m.best = lp_large_alloc((uint64_t)(program->has_stages ? m.size : m.width), sizeof *m.best);
    const bool enough_memory = m.distances && m.rides && m.best;
    if (enough_memory) {
        copy_distances(&m);
        (program->has_stages ? fill_with_rides : fill_with_leaps)(&m, next);
    }
    lp_large_free(m.distances);
    lp_large_free(m.rides);
    lp_large_free(m.best);
    return enough_memory;
}
