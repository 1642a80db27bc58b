/* The guards of a query, on a field of their own that can show one position after another. */
#ifndef LP_GUARDS_H
#define LP_GUARDS_H

#include "base/progress.h"
#include "model/moves.h"
#include "space/query.h"

/* The guards with one label. */
typedef struct lp_guard_group {
    lp_guard guard;
    lp_points posts;
    uint32_t state; /* in which they stand */
    lp_mover mover;
} lp_guard_group;

/* Starts zeroed, and must be released when the board changes. */
typedef struct lp_guards {
    lp_field field; /* wide enough for the steps of the guards, and of the piece that moves */
    lp_guard_list list;
    bool are_black;
    bool *any_state;
    LP_LIST(lp_guard_group) groups;
} lp_guards;

/* Shows the query's first position. Every piece that can be captured is a victim there. */
leaper_status lp_guards_set_up(lp_guards *guards, const leaper_piece *piece,
                               const leaper_board *board, leaper_wrap wrap, const lp_query *query,
                               leaper_error *error);
void lp_guards_release(lp_guards *guards);

/* Finds a guard that could capture a piece with this label. Its row is -1 if there is none. */
leaper_status lp_find_attacker(lp_guards *guards, lp_point prey, uint32_t label, lp_point *attacker,
                               leaper_error *error);

/* Adds squares that are attacked whatever is captured, but no victim, in any order.
 * It costs the guards' own moves. */
leaper_status lp_list_attacks(lp_guards *guards, const lp_query *query, lp_points *attacked,
                              lp_progress *progress, leaper_error *error);
/* Whether that list has all the attacks, where nothing can be captured. */
bool lp_attacks_are_fixed(const lp_query *query, leaper_wrap wrap);

#endif
