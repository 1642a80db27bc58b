#include "engine/heuristic.h"

/* A steeper slope could overflow across a board. */
#define STEEPEST (INT64_C(1) << 43)

static int64_t height_on(lp_slope slope, int64_t row, int64_t col)
{
    return slope.row * row + slope.col * col;
}

static int64_t lowest_height(lp_slope slope, const leaper_set *set)
{
    int64_t lowest = INT64_MAX;
    for (size_t i = 0; i < set->chunks.count; i++) {
        lp_chunk chunk = set->chunks.items[i];
        const int64_t col =
            slope.col < 0 ? lp_bit_length(chunk.bits) - 1 : lp_take_bit(&chunk.bits);
        lowest = lp_min(lowest, height_on(slope, chunk.row, chunk.col + col));
    }
    return lowest;
}

/* Scales a slope by the least terrain, as far as that is safe. */
static lp_slope on_terrain(lp_slope slope, uint32_t least)
{
    const int64_t steepness = lp_max(lp_max(lp_abs(slope.row), lp_abs(slope.col)), 1);
    const int64_t factor = lp_min(least, STEEPEST / steepness);
    return (lp_slope){slope.row * factor, slope.col * factor};
}

static void choose_slopes(lp_heuristic *heuristic, const lp_program *program,
                          const lp_problem *problem)
{
    const leaper_square source = lp_set_first(problem->sources);
    int64_t bounds[LP_USED_SLOPES];
    for (size_t i = 0; i < program->slopes.count; i++) {
        const lp_slope slope = on_terrain(program->slopes.items[i], program->field->terrain.least);
        const int64_t height = lowest_height(slope, problem->targets);
        const int64_t bound = height - height_on(slope, source.row, source.col);
        size_t place = i < LP_USED_SLOPES ? i : 0;
        for (size_t k = 1; i >= LP_USED_SLOPES && k < LP_USED_SLOPES; k++)
            place = bounds[k] < bounds[place] ? k : place;
        if (i >= LP_USED_SLOPES && bound <= bounds[place])
            continue;
        bounds[place] = bound;
        heuristic->slopes[place] = slope;
        heuristic->heights[place] = height;
    }
}

lp_heuristic lp_heuristic_for(const lp_program *program, const lp_problem *problem,
                              const lp_landmark_costs *landmarks, bool is_reversible)
{
    lp_heuristic heuristic = {.landmarks = landmarks, .has_slopes = true};
    if (lp_set_is_empty(problem->sources) || lp_set_is_empty(problem->targets))
        return (lp_heuristic){0};
    choose_slopes(&heuristic, program, problem);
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
