#include "engine/heuristic.h"

/* A steeper slope could overflow across a board. */
#define STEEPEST (INT64_C(1) << 43)

/* ---- Places in the frame ---- */

static int64_t gap_to(int64_t place, int64_t low, int64_t high, int64_t period)
{
    const int64_t gap = lp_max(lp_max(low - place, place - high), 0);
    return period ? lp_min(gap, period - (high - low) - gap) : gap;
}

/* Along a folded axis the targets are at 0, and every other place is below them. */
static lp_vector folded(const lp_heuristic *heuristic, lp_vector place)
{
    const lp_vector period = lp_frame_period(heuristic->strips);
    if (period.row)
        place.row = -gap_to(place.row, heuristic->low.row, heuristic->high.row, period.row);
    if (period.col)
        place.col = -gap_to(place.col, heuristic->low.col, heuristic->high.col, period.col);
    place.layer = -gap_to(place.layer, heuristic->low.layer, heuristic->high.layer, 0);
    return place;
}

static lp_vector place_of(const lp_heuristic *heuristic, lp_point point)
{
    return heuristic->strips ? folded(heuristic, lp_frame_of_point(heuristic->strips, point))
                             : (lp_vector){point.row, point.col, 0};
}

int64_t lp_slope_bound(const lp_heuristic *heuristic, lp_point point)
{
    const lp_vector place = place_of(heuristic, point);
    int64_t bound = 0;
    for (size_t i = 0; i < LP_USED_SLOPES; i++)
        bound = lp_max(bound, heuristic->heights[i] - lp_dot(heuristic->slopes[i], place));
    return bound;
}

/* ---- The targets ---- */

enum { MOST_EXTREMES = 4 };

/* The first and the last of a chunk's even columns, and of its odd ones. Along any line in the
 * frame, one of them is the chunk's farthest square. */
static size_t list_extremes(lp_chunk chunk, lp_point extremes[MOST_EXTREMES])
{
    const uint64_t even = UINT64_MAX / 3;
    size_t count = 0;
    for (uint32_t parity = 0; parity < 2; parity++) {
        uint64_t bits = chunk.bits & even << parity;
        if (bits == 0)
            continue;
        const int64_t last = lp_bit_length(bits) - 1;
        extremes[count++] = lp_point_at((leaper_square){chunk.row, chunk.col + lp_take_bit(&bits)});
        if (bits)
            extremes[count++] = lp_point_at((leaper_square){chunk.row, chunk.col + last});
    }
    return count;
}

static void find_box(lp_heuristic *heuristic, const leaper_set *targets)
{
    lp_vector low = {INT64_MAX, INT64_MAX, INT64_MAX};
    lp_vector high = {0, 0, 0};
    for (size_t i = 0; i < targets->chunks.count; i++) {
        lp_point extremes[MOST_EXTREMES];
        for (size_t k = list_extremes(targets->chunks.items[i], extremes); k-- > 0;) {
            const lp_vector at = lp_frame_of_point(heuristic->strips, extremes[k]);
            low = (lp_vector){lp_min(low.row, at.row), lp_min(low.col, at.col),
                              lp_min(low.layer, at.layer)};
            high = (lp_vector){lp_max(high.row, at.row), lp_max(high.col, at.col),
                               lp_max(high.layer, at.layer)};
        }
    }
    heuristic->low = low;
    heuristic->high = high;
}

/* Gives each slope the height of its lowest target. */
static void find_heights(const lp_heuristic *heuristic, const lp_slopes *slopes,
                         const leaper_set *targets, int64_t heights[LP_MOST_SLOPES])
{
    for (size_t n = 0; n < slopes->count; n++)
        heights[n] = INT64_MAX;
    for (size_t i = 0; i < targets->chunks.count; i++) {
        lp_point extremes[MOST_EXTREMES];
        for (size_t k = list_extremes(targets->chunks.items[i], extremes); k-- > 0;) {
            const lp_vector place = place_of(heuristic, extremes[k]);
            for (size_t n = 0; n < slopes->count; n++)
                heights[n] = lp_min(heights[n], lp_dot(slopes->items[n], place));
        }
    }
}

/* Scales a slope by the least terrain, as far as that is safe. */
static lp_slope on_terrain(lp_slope slope, uint32_t least)
{
    const int64_t steepness = lp_abs(slope.row) + lp_abs(slope.col) + slope.layer;
    const int64_t factor = lp_min(least, STEEPEST / steepness);
    return (lp_slope){slope.row * factor, slope.col * factor, slope.layer * factor};
}

static void choose_slopes(lp_heuristic *heuristic, const lp_slopes *slopes,
                          const lp_problem *problem)
{
    const lp_vector source = place_of(heuristic, lp_point_at(lp_set_first(problem->sources)));
    int64_t heights[LP_MOST_SLOPES];
    int64_t bounds[LP_USED_SLOPES];
    find_heights(heuristic, slopes, problem->targets, heights);
    for (size_t i = 0; i < slopes->count; i++) {
        const int64_t bound = heights[i] - lp_dot(slopes->items[i], source);
        size_t place = i < LP_USED_SLOPES ? i : 0;
        for (size_t k = 1; i >= LP_USED_SLOPES && k < LP_USED_SLOPES; k++)
            place = bounds[k] < bounds[place] ? k : place;
        if (i >= LP_USED_SLOPES && bound <= bounds[place])
            continue;
        bounds[place] = bound;
        heuristic->slopes[place] = slopes->items[i];
        heuristic->heights[place] = heights[i];
    }
}

static void aim_slopes(lp_heuristic *heuristic, const lp_program *program,
                       const lp_problem *problem)
{
    const lp_field *field = program->field;
    if (!lp_is_lattice(&field->strips)) {
        heuristic->strips = &field->strips;
        find_box(heuristic, problem->targets);
    }
    if (!program->variant.has_costs) {
        choose_slopes(heuristic, &program->slopes, problem);
        return;
    }
    lp_slopes scaled = program->slopes;
    for (size_t i = 0; i < scaled.count; i++)
        scaled.items[i] = on_terrain(scaled.items[i], field->terrain.least);
    choose_slopes(heuristic, &scaled, problem);
}

void lp_widen_to_tiles(lp_heuristic *heuristic, const lp_strips *strips)
{
    const lp_vector scale = lp_frame_scale(strips);
    const lp_vector far_corner = {LP_TILE_SIDE * scale.row - 1, LP_TILE_SIDE * scale.col - 1, 0};
    const lp_vector half_cell = {scale.row - 1, scale.col - 1, 0};
    for (size_t i = 0; i < LP_USED_SLOPES; i++) {
        const lp_slope slope = heuristic->slopes[i];
        const lp_slope up = {lp_max(slope.row, 0), lp_max(slope.col, 0), 0};
        const lp_slope down = {lp_max(-slope.row, 0), lp_max(-slope.col, 0), 0};
        heuristic->heights[i] -= lp_dot(up, far_corner) + lp_dot(down, half_cell);
    }
}

lp_heuristic lp_heuristic_for(const lp_program *program, const lp_problem *problem,
                              const lp_landmark_costs *landmarks, bool is_reversible)
{
    lp_heuristic heuristic = {.landmarks = landmarks, .has_slopes = true};
    if (lp_set_is_empty(problem->sources) || lp_set_is_empty(problem->targets))
        return (lp_heuristic){0};
    aim_slopes(&heuristic, program, problem);
    for (size_t i = 0; i < LP_LANDMARKS; i++) {
        heuristic.nearest.from[i] = LP_UNREACHED;
        heuristic.farthest.from[i] = is_reversible ? 0 : LP_UNREACHED;
    }
    for (lp_set_cursor at = {.set = problem->targets}; landmarks && lp_set_next(&at);) {
        const int32_t *from =
            landmarks[lp_spot_of(&program->field->strips, lp_point_at(at.square))].from;
        for (size_t i = 0; i < LP_LANDMARKS; i++) {
            heuristic.nearest.from[i] = (int32_t)lp_min(heuristic.nearest.from[i], from[i]);
            heuristic.farthest.from[i] = (int32_t)lp_max(heuristic.farthest.from[i], from[i]);
        }
    }
    return heuristic;
}

bool lp_is_cut_off(const lp_heuristic *heuristic, lp_spot spot)
{
    for (size_t i = 0; heuristic->landmarks && i < LP_LANDMARKS; i++)
        if (heuristic->nearest.from[i] == LP_UNREACHED &&
            heuristic->landmarks[spot].from[i] != LP_UNREACHED)
            return true;
    return false;
}
