/* The keys and the estimates of the positions one move away. */
#include "space/arrange/lower_bound.h"
#include "space/arrange/solver.h"

static void estimate(const lp_solver *s, lp_cost estimates[2])
{
    estimates[LP_FORWARD] = lp_estimate_position(&s->cast, &s->work.position, LP_FORWARD);
    estimates[LP_BACKWARD] =
        s->is_bidirectional ? lp_estimate_position(&s->cast, &s->work.position, LP_BACKWARD) : 0;
}

void lp_take_up_key(lp_solver *s, lp_cost estimates[2])
{
    lp_decode(&s->layout, &s->cast, s->key, &s->work.position);
    estimate(s, estimates);
}

/* It makes the play, and takes it back. */
static void describe_any(lp_solver *s, lp_play play, lp_neighbour *n, uint64_t *key)
{
    const lp_position *p = &s->work.position;
    const uint16_t left = p->cells[play.actor];
    lp_toggle(&s->work, &play);
    lp_reencode(&s->layout, &s->cast, p, play.actor, left, key);
    if (play.victim != LP_NO_ACTOR)
        lp_reencode(&s->layout, &s->cast, p, play.victim, LP_NO_CELL, key);
    estimate(s, n->estimates);
    lp_toggle(&s->work, &play);
}

static inline void describe(lp_solver *s, lp_play play, const lp_cost estimates[2], lp_neighbour *n,
                            uint64_t *restrict key)
{
    const lp_role *role = &s->cast.roles.items[s->cast.role_of[play.actor]];
    const uint32_t from = s->work.position.nodes[play.actor];
    n->play = play;
    key[0] = s->key[0];
    for (size_t i = 1; i < s->layout.words; i++)
        key[i] = s->key[i];
    if (s->cast.has_captures) {
        describe_any(s, play, n, key);
        return;
    }
    lp_move_in_key(&s->layout, &s->cast, &s->work.position, play.actor, play.node, key);
    if (!s->has_plain_estimate) {
        s->work.position.nodes[play.actor] = play.node; /* an estimate reads nothing else */
        estimate(s, n->estimates);
        s->work.position.nodes[play.actor] = from;
        return;
    }
    for (lp_direction d = LP_FORWARD; d <= LP_BACKWARD; d++) {
        const lp_cost *distances =
            d == LP_FORWARD || s->is_bidirectional ? role->distances[d] : NULL;
        n->estimates[d] = estimates[d] + (distances ? distances[play.node] - distances[from] : 0);
    }
}

leaper_status lp_list_around(lp_solver *s, lp_direction direction, const lp_cost estimates[2],
                             leaper_error *error)
{
    const lp_frontier *side = &s->sides[direction];
    LP_TRY(lp_list_plays(&s->work, direction, &s->plays, error));
    const size_t count = s->plays.count;
    if (!LP_RESERVE(&s->neighbours, count) || !LP_RESERVE(&s->keys, count * s->layout.words))
        return LP_NO_MEMORY(error);
    s->neighbours.count = count;
    for (size_t i = 0; i < count; i++) {
        lp_neighbour *n = &s->neighbours.items[i];
        describe(s, s->plays.items[i], estimates, n, s->keys.items + i * s->layout.words);
        n->hash = lp_hash_key(side, lp_neighbour_key(s, i));
        for (const lp_frontier *each = s->sides; each < s->sides + 2; each++)
            if (each->slots)
                __builtin_prefetch(lp_home_slot(each, n->hash));
    }
    return lp_progress_tick(s->progress, count + 1, error);
}

leaper_status lp_list_neighbours(lp_solver *s, const uint64_t *key, lp_direction direction,
                                 leaper_error *error)
{
    lp_cost estimates[2];
    memmove(s->key, key, s->layout.words * sizeof *key);
    lp_take_up_key(s, estimates);
    return lp_list_around(s, direction, estimates, error);
}
