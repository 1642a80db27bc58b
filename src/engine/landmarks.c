#include "engine/landmarks.h"

/* On a larger board their table would take more than 128 MiB. */
enum { MOST_SPOTS = 1 << 22 };

static size_t spot_count(const lp_strips *strips)
{
    return lp_tile_count(strips) * LP_TILE_SQUARES;
}

void lp_landmarks_release(lp_landmarks *landmarks)
{
    lp_large_free(landmarks->costs);
    lp_set_release(&landmarks->cleared);
    *landmarks = (lp_landmarks){0};
}

bool lp_landmarks_apply(lp_landmarks *landmarks, const lp_program *program)
{
    const lp_field *field = program->field;
    if (landmarks->board_version != field->board->version)
        lp_landmarks_release(landmarks);
    landmarks->board_version = field->board->version;
    if (program->resting_states > 1 || program->has_stages || program->variant.avoids_attacks ||
        lp_tile_count(&field->strips) > MOST_SPOTS / LP_TILE_SQUARES ||
        !lp_set_is_empty(&field->victims) || !lp_set_is_empty(&field->uncertain))
        return false;
    /* A query that lifts other pieces may open a way that the landmarks know nothing of. */
    if (lp_set_equals(&landmarks->cleared, &field->cleared))
        return true;
    if (landmarks->count > 0)
        return false;
    landmarks->work = 0;
    return lp_set_copy(&landmarks->cleared, &field->cleared);
}

static int32_t nearest_landmark(const lp_landmark_costs *costs)
{
    int32_t nearest = LP_UNREACHED;
    for (size_t i = 0; i < LP_LANDMARKS; i++)
        nearest = costs->from[i] < nearest ? costs->from[i] : nearest;
    return nearest;
}

/* The reached spot that is farthest from all landmarks so far. */
static lp_spot farthest_spot(const lp_landmarks *landmarks, const lp_strips *strips, lp_spot spot)
{
    int32_t farthest = 0;
    for (lp_spot at = 0; at < spot_count(strips); at++) {
        const int32_t cost = nearest_landmark(&landmarks->costs[at]);
        if (cost > farthest && cost != LP_UNREACHED) {
            farthest = cost;
            spot = at;
        }
    }
    return spot;
}

static bool make_table(lp_landmarks *landmarks, const lp_strips *strips)
{
    landmarks->costs = lp_large_alloc(spot_count(strips), sizeof *landmarks->costs);
    for (size_t at = 0; landmarks->costs && at < spot_count(strips); at++)
        for (size_t i = 0; i < LP_LANDMARKS; i++)
            landmarks->costs[at].from[i] = LP_UNREACHED;
    return landmarks->costs;
}

/* Whether a step tests a square, counted from where it begins, in a plane. */
static bool has_test(const lp_step *step, const uint16_t *plane, leaper_offset at)
{
    for (const lp_test *test = step->tests; test < step->tests + step->test_count; test++)
        if (test->plane == plane && lp_offset_size(lp_offset_less(test->at, at)) == 0)
            return true;
    return false;
}

static bool undoes(const lp_step *back, const lp_step *step)
{
    bool is_so =
        back->cost == step->cost && lp_offset_size(lp_offset_sum(back->offset, step->offset)) == 0;
    for (size_t i = 0; i < back->test_count && is_so; i++)
        is_so =
            has_test(step, back->tests[i].plane, lp_offset_sum(back->tests[i].at, step->offset));
    return is_so;
}

static bool is_reversible(const lp_program *program)
{
    const lp_state *state = &program->states.items[0];
    bool is_so = !program->field->board->has_terrain && !program->piece->lands_by_label;
    for (size_t i = 0; i < state->step_count && is_so; i++) {
        size_t k = 0;
        while (k < state->step_count && !undoes(&state->steps[k], &state->steps[i]))
            k++;
        is_so = k < state->step_count && state->steps[i].ends_on == state->steps[0].ends_on;
    }
    return is_so;
}

bool lp_plan_landmark(lp_landmarks *landmarks, const lp_program *program, lp_spot source,
                      lp_spot *spot)
{
    const lp_strips *strips = &program->field->strips;
    const uint64_t sweep = (uint64_t)strips->rows * (uint64_t)strips->cols;
    if (landmarks->count == LP_LANDMARKS ||
        landmarks->work < (landmarks->count ? sweep / 8 : sweep))
        return false;
    landmarks->work = 0;
    landmarks->is_reversible = is_reversible(program);
    if (!landmarks->costs && !make_table(landmarks, strips))
        return false;
    *spot = nearest_landmark(&landmarks->costs[source]) == LP_UNREACHED
                ? source
                : farthest_spot(landmarks, strips, source);
    return true;
}
