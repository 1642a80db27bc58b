#include "space/arrange/solver.h"

#include "space/arrange/lower_bound.h"
#include "space/arrange/parity.h"

#define NONE UINT64_MAX

enum { MOVE_BITS = 24, COST_BITS = 56 }; /* of a slot */

static size_t key_size(const lp_solver *s)
{
    return s->layout.words * sizeof(uint64_t);
}

static leaper_status find_ends(lp_solver *s, leaper_error *error)
{
    lp_position *start = &s->work.position;
    lp_position *goal = lp_alloc(1, sizeof *goal);
    bool differ = false;
    LP_TRY(lp_allocated(goal, error));
    lp_set_up_start(&s->cast, start);
    lp_encode(&s->layout, &s->cast, start, s->start);
    s->has_whole_goal = lp_set_up_goal(&s->cast, goal);
    leaper_status status = LEAPER_OK;
    if (s->has_whole_goal) {
        lp_encode(&s->layout, &s->cast, goal, s->goal);
        status = lp_differ_in_parity(&s->cast, start, goal, &differ, error);
    }
    lp_free(goal);
    s->impasse = differ ? LP_WRONG_PARITY : LP_EXHAUSTED;
    return status;
}

leaper_status lp_solver_init(lp_solver *s, const lp_arrangement *puzzle, lp_progress *progress,
                             leaper_error *error)
{
    s->progress = progress;
    s->work.cast = &s->cast;
    s->limit = (lp_cost)lp_in_units(puzzle->limit, lp_arrangement_places(puzzle));
    LP_TRY(lp_cast_make(&s->cast, puzzle, progress, error));
    const uint32_t spare_bits = lp_arrangement_has_costs(puzzle) ? COST_BITS : MOVE_BITS;
    LP_TRY(lp_allocated(lp_lay_out_keys(&s->layout, &s->cast, spare_bits), error));
    s->start = lp_alloc(4, key_size(s));
    LP_TRY(lp_allocated(s->start, error));
    s->goal = s->start + s->layout.words;
    s->key = s->goal + s->layout.words;
    s->meeting = s->key + s->layout.words;
    s->sides[LP_FORWARD] = s->sides[LP_BACKWARD] =
        (lp_frontier){.words = s->layout.words, .spare_shift = s->layout.spare_shift};
    LP_TRY(find_ends(s, error));
    LP_TRY(lp_allocated(lp_measure_distances(&s->cast, LP_FORWARD), error));
    s->has_plain_estimate = lp_estimate_is_sum(&s->cast);
    if (!lp_goal_is_possible(&s->cast) ||
        lp_estimate_position(&s->cast, &s->work.position, LP_FORWARD) >= LP_UNREACHABLE)
        s->impasse = LP_OUT_OF_REACH;
    return lp_allocated(!s->has_whole_goal || lp_measure_distances(&s->cast, LP_BACKWARD), error);
}

void lp_solver_release(lp_solver *s)
{
    lp_cast_release(&s->cast);
    lp_key_layout_release(&s->layout);
    lp_workspace_release(&s->work);
    lp_frontier_release(&s->sides[LP_FORWARD]);
    lp_frontier_release(&s->sides[LP_BACKWARD]);
    lp_free(s->start);
    lp_free(s->plays.items);
    lp_free(s->neighbours.items);
    lp_free(s->keys.items);
    lp_free(s->ends.items);
}

/* ---- Searching ---- */

static leaper_status check_room(const lp_solver *s, bool has_room, leaper_error *error)
{
    if (has_room)
        return LEAPER_OK;
    const lp_arrangement *puzzle = s->cast.puzzle;
    return LP_FAIL(error, LEAPER_NO_MEMORY,
                   "not enough memory for more than %zu positions; the %s at least %s",
                   s->sides[LP_FORWARD].count + s->sides[LP_BACKWARD].count,
                   lp_arrangement_has_costs(puzzle) ? "cost is" : "moves are",
                   lp_spell_decimal((int64_t)s->proved, lp_arrangement_places(puzzle)).text);
}

/* From both ends it also counts by how much the estimate of the way so far fell short. */
static inline lp_cost priority_of(const lp_solver *s, lp_direction direction, lp_cost cost,
                                  const lp_cost estimates[2])
{
    const lp_cost total = cost + estimates[direction];
    return s->is_bidirectional ? total + cost - estimates[!direction] : total;
}

/* A solution may begin in any position. */
static leaper_status is_allowed(lp_solver *s, size_t index, bool *allowed, leaper_error *error)
{
    lp_play play = s->neighbours.items[index].play;
    *allowed = true;
    if (!s->cast.puzzle->is_safe || memcmp(lp_neighbour_key(s, index), s->start, key_size(s)) == 0)
        return LEAPER_OK;
    lp_toggle(&s->work, &play);
    const leaper_status status = lp_is_safe(&s->work, allowed, error);
    lp_toggle(&s->work, &play);
    return status;
}

static void try_meeting(lp_solver *s, lp_direction direction, const uint64_t *key, lp_cost cost)
{
    const lp_cost rest = lp_known_cost(&s->sides[!direction], key);
    if (rest == NONE || cost + rest >= s->best)
        return;
    s->best = cost + rest;
    memcpy(s->meeting, key, key_size(s));
}

static inline leaper_status offer(lp_solver *s, lp_direction direction, size_t index, lp_cost spent,
                                  leaper_error *error)
{
    lp_frontier *side = &s->sides[direction];
    const lp_neighbour *n = &s->neighbours.items[index];
    const uint64_t *key = lp_neighbour_key(s, index);
    const lp_cost cost = spent + n->play.cost;
    uint64_t *slot = lp_find_slot(side, key, n->hash);
    bool allowed = true;
    if (lp_slot_cost(side, slot) <= cost || n->estimates[direction] >= LP_UNREACHABLE ||
        n->estimates[!direction] >= LP_UNREACHABLE)
        return LEAPER_OK;
    LP_TRY(is_allowed(s, index, &allowed, error));
    if (!allowed)
        return LEAPER_OK;
    if (cost + n->estimates[direction] > s->limit && s->limit < INT64_MAX) {
        s->impasse = LP_PAST_LIMIT;
        return LEAPER_OK;
    }
    if (cost >= LP_UNREACHABLE / 2 || (cost + 1) >> (64 - side->spare_shift))
        return LP_FAIL(error, LEAPER_OVER_LIMIT,
                       "a solution would cost more than arrange can count");
    lp_fill_slot(side, slot, key, cost);
    if (s->is_bidirectional)
        try_meeting(s, direction, key, cost);
    const lp_cost priority = priority_of(s, direction, cost, n->estimates);
    return check_room(s, lp_frontier_push(side, key, priority), error);
}

static bool add_end(lp_solver *s, const uint64_t *key)
{
    if (!LP_RESERVE(&s->ends, s->ends.count + s->layout.words))
        return false;
    memcpy(s->ends.items + s->ends.count, key, key_size(s));
    s->ends.count += s->layout.words;
    return true;
}

/* A key that was opened again more cheaply has been expanded already. */
static leaper_status expand_next(lp_solver *s, lp_direction direction, lp_cost priority,
                                 leaper_error *error)
{
    lp_frontier *side = &s->sides[direction];
    lp_cost estimates[2];
    lp_frontier_pop(side, s->key);
    const lp_cost cost = lp_known_cost(side, s->key);
    lp_take_up_key(s, estimates);
    if (priority != priority_of(s, direction, cost, estimates))
        return LEAPER_OK;
    if (!s->is_bidirectional && estimates[LP_FORWARD] == 0 &&
        lp_meets_goal(&s->cast, &s->work.position)) {
        s->best = cost;
        return lp_allocated(add_end(s, s->key), error);
    }
    LP_TRY(lp_list_around(s, direction, estimates, error));
    LP_TRY(check_room(s, lp_frontier_reserve(side, s->neighbours.count), error));
    for (size_t i = 0; i < s->neighbours.count; i++)
        LP_TRY(offer(s, direction, i, cost, error));
    s->progress->done = s->sides[LP_FORWARD].count + s->sides[LP_BACKWARD].count;
    return LEAPER_OK;
}

static bool open_side(lp_solver *s, lp_direction direction, const uint64_t *key)
{
    lp_frontier *side = &s->sides[direction];
    lp_cost estimates[2];
    memcpy(s->key, key, key_size(s));
    lp_take_up_key(s, estimates);
    if (!lp_frontier_reserve(side, 1))
        return false;
    lp_fill_slot(side, lp_find_slot(side, key, lp_hash_key(side, key)), key, 0);
    return estimates[direction] >= LP_UNREACHABLE ||
           lp_frontier_push(side, key, priority_of(s, direction, 0, estimates));
}

static leaper_status search_forwards(lp_solver *s, bool wants_all, leaper_error *error)
{
    for (;;) {
        const lp_cost least = lp_frontier_least(&s->sides[LP_FORWARD]);
        if (least == NONE || least > s->best || (s->best != NONE && !wants_all))
            return LEAPER_OK;
        s->proved = least;
        LP_TRY(expand_next(s, LP_FORWARD, least, error));
    }
}

/* No solution that is still unknown costs less than the mean of the two least priorities. */
static leaper_status search_both_ways(lp_solver *s, leaper_error *error)
{
    for (;;) {
        const lp_cost least[] = {lp_frontier_least(&s->sides[LP_FORWARD]),
                                 lp_frontier_least(&s->sides[LP_BACKWARD])};
        if (least[LP_FORWARD] == NONE || least[LP_BACKWARD] == NONE)
            return LEAPER_OK;
        s->proved = (least[LP_FORWARD] + least[LP_BACKWARD] + 1) / 2;
        if (s->proved >= s->best)
            return LEAPER_OK;
        const lp_direction direction =
            s->sides[LP_FORWARD].count <= s->sides[LP_BACKWARD].count ? LP_FORWARD : LP_BACKWARD;
        LP_TRY(expand_next(s, direction, least[direction], error));
    }
}

/* The place among the neighbours of one that is nearer to the goal by its move's cost. */
static size_t find_onward(const lp_solver *s, lp_cost left)
{
    size_t found = 0;
    for (size_t i = 0; i < s->neighbours.count; i++) {
        const lp_cost rest = lp_known_cost(&s->sides[LP_BACKWARD], lp_neighbour_key(s, i));
        if (rest != NONE && rest + s->neighbours.items[i].play.cost == left)
            found = i;
    }
    return found;
}

/* Gives the forward side the positions from where the two sides met to the goal. */
static leaper_status join_sides(lp_solver *s, leaper_error *error)
{
    lp_frontier *forward = &s->sides[LP_FORWARD];
    for (lp_cost left = lp_known_cost(&s->sides[LP_BACKWARD], s->meeting); left > 0;) {
        LP_TRY(lp_list_neighbours(s, s->meeting, LP_FORWARD, error));
        LP_TRY(check_room(s, lp_frontier_reserve(forward, 1), error));
        const size_t next = find_onward(s, left);
        memcpy(s->meeting, lp_neighbour_key(s, next), key_size(s));
        left -= s->neighbours.items[next].play.cost;
        lp_fill_slot(forward, lp_find_slot(forward, s->meeting, s->neighbours.items[next].hash),
                     s->meeting, s->best - left);
    }
    return lp_allocated(add_end(s, s->goal), error);
}

static leaper_status run_from_both_ends(lp_solver *s, leaper_error *error)
{
    bool is_safe = true;
    LP_TRY(lp_allocated(open_side(s, LP_BACKWARD, s->goal), error));
    if (s->cast.puzzle->is_safe)
        LP_TRY(lp_is_safe(&s->work, &is_safe, error));
    try_meeting(s, LP_BACKWARD, s->goal, 0);
    if (is_safe)
        LP_TRY(search_both_ways(s, error));
    if (s->best != NONE && s->best > s->limit) {
        s->best = NONE;
        s->impasse = LP_PAST_LIMIT;
    }
    return s->best == NONE ? LEAPER_OK : join_sides(s, error);
}

leaper_status lp_solver_run(lp_solver *s, bool wants_all, leaper_error *error)
{
    s->best = NONE;
    s->ends.count = 0;
    s->progress->total = 0;
    s->is_bidirectional = s->has_whole_goal && !wants_all && s->cast.cheapest > 0;
    lp_frontier_release(&s->sides[LP_FORWARD]);
    if (s->impasse == LP_OUT_OF_REACH || s->impasse == LP_WRONG_PARITY)
        return LEAPER_OK;
    LP_TRY(lp_allocated(open_side(s, LP_FORWARD, s->start), error));
    const leaper_status status =
        s->is_bidirectional ? run_from_both_ends(s, error) : search_forwards(s, wants_all, error);
    lp_frontier_release(&s->sides[LP_BACKWARD]);
    return status;
}
