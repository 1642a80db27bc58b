/* The guards of a query, on a field of their own that can show one position after another. */
#ifndef LP_ATTACKS_H
#define LP_ATTACKS_H

#include "model/moves.h"
#include "model/visited.h"
#include "space/context.h"
#include "space/query.h"

/* The guards with one label. */
typedef struct lp_guard_group {
    lp_guard guard;
    lp_points posts;
    uint32_t state; /* in which they stand */
    lp_mover mover;
} lp_guard_group;

/* Starts zeroed. */
typedef struct lp_attacks {
    lp_field field; /* wide enough for the steps of the guards, and of the piece that moves */
    lp_guard_list list;
    bool are_black;
    bool *any_state;
    LP_LIST(lp_guard_group) groups;
    lp_visited seen; /* for a list of attacks: riders attack the same squares many times over */
} lp_attacks;

/* Shows the query's first position. Every piece that can be captured is a victim there. */
leaper_status lp_attacks_set_up(lp_attacks *attacks, const lp_context *context,
                                const lp_query *query, leaper_error *error);
void lp_attacks_release(lp_attacks *attacks);
/* Follows a change of one square of the board. The next set-up completes that. */
void lp_attacks_update(lp_attacks *attacks, lp_point point);

/* Finds a guard that could capture a piece with this label. Its row is -1 if there is none. */
leaper_status lp_find_attacker(lp_attacks *attacks, lp_point prey, uint32_t label,
                               lp_point *attacker, leaper_error *error);

/* A program of the group's moves, as lp_variant describes it. NULL without memory. */
lp_program *lp_compile_guard(lp_attacks *attacks, const lp_guard_group *group, bool is_backward,
                             uint32_t prey);
/* Gives the mover one guard's landings. Its own square counts as empty, for that guard alone. */
leaper_status lp_list_guard_moves(lp_attacks *attacks, const lp_guard_group *group, lp_mover *mover,
                                  lp_point post, leaper_error *error);
/* Whether a guard that would come to an empty square still does when a prey stands there. */
leaper_status lp_confirm_attack(lp_attacks *attacks, lp_guard_group *group, lp_point post,
                                lp_point prey, uint32_t label, bool *is_attacked,
                                leaper_error *error);

/* ---- attacked.c ---- */

/* Adds squares that are attacked whatever is captured, but no victim, in any order.
 * It costs the guards' own moves. */
leaper_status lp_list_fixed_attacks(lp_attacks *attacks, const lp_query *query, lp_points *attacked,
                                    lp_progress *progress, leaper_error *error);
/* Adds all the empty squares that are attacked before anything is captured. */
leaper_status lp_list_all_attacks(lp_attacks *attacks, const lp_query *query, leaper_set *attacked,
                                  lp_progress *progress, leaper_error *error);

/* Whether the first list has all the attacks, where nothing can be captured. */
bool lp_attacks_are_fixed(const lp_query *query, leaper_wrap wrap);

#endif
