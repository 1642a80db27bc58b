/* The search of a puzzle's positions. It keeps only their costs, from which routes are read by
 * taking moves back. For a whole goal it is BAE* (Sadhukhan, 2013), from both ends, and otherwise
 * A*. */
#ifndef LP_SOLVER_H
#define LP_SOLVER_H

#include "space/arrange/frontier.h"
#include "space/arrange/plays.h"

typedef LP_LIST(uint64_t) lp_words;

/* A position one move away. Its key is kept apart. */
typedef struct lp_neighbour {
    lp_play play;
    uint64_t hash;
    lp_cost estimates[2];
} lp_neighbour;

/* Starts zeroed, and must stay where it is. */
typedef struct lp_solver {
    lp_cast cast;
    lp_key_layout layout;
    lp_workspace work;
    lp_progress *progress;
    lp_cost limit;
    uint64_t *start, *goal, *key, *meeting; /* keys, in one block; `key` is the one in hand */
    bool has_whole_goal, is_bidirectional, has_plain_estimate;

    lp_frontier sides[2];
    lp_plays plays;
    LP_LIST(lp_neighbour) neighbours;
    lp_words keys; /* of those */

    lp_cost best;   /* UINT64_MAX while no solution is known */
    lp_cost proved; /* no solution costs less */
    lp_words ends;
    lp_impasse impasse;
} lp_solver;

leaper_status lp_solver_init(lp_solver *s, const lp_arrangement *puzzle, lp_progress *progress,
                             leaper_error *error);
void lp_solver_release(lp_solver *s);

/* Afterwards the forward side has the cost of each position of one best solution, or of all. */
leaper_status lp_solver_run(lp_solver *s, bool wants_all, leaper_error *error);

/* ---- neighbours.c ---- */

/* Decodes the key in hand, and gives its estimates by direction. */
void lp_take_up_key(lp_solver *s, lp_cost estimates[2]);
/* Then lists the positions that its moves lead to, whether or not they are safe, and
 * begins to fetch their slots. */
leaper_status lp_list_around(lp_solver *s, lp_direction direction, const lp_cost estimates[2],
                             leaper_error *error);
/* Does both, for this key. */
leaper_status lp_list_neighbours(lp_solver *s, const uint64_t *key, lp_direction direction,
                                 leaper_error *error);

static inline const uint64_t *lp_neighbour_key(const lp_solver *s, size_t index)
{
    return s->keys.items + index * s->layout.words;
}

#endif
