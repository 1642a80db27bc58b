/* A puzzle in which several pieces move, and the space of its positions. */
#ifndef LP_ARRANGEMENT_H
#define LP_ARRANGEMENT_H

#include "space/space.h"

enum { LP_MAX_ARRANGED_SQUARES = 4096, LP_MAX_ACTORS = 256, LP_MAX_ROLES = 63 };

/* A piece that moves, attacks or can be captured. All others stay as they are. */
typedef struct lp_actor {
    lp_point at;
    leaper_side side;
    const leaper_piece *rule;   /* NULL if it never moves */
    const leaper_piece *attack; /* NULL if that does not matter */
    bool is_capturable, must_be_captured;
} lp_actor;

/* A square on which a piece with this label must stand in the end. */
typedef struct lp_goal_square {
    lp_point at;
    uint32_t label;
} lp_goal_square;

typedef struct lp_arrangement {
    const leaper_board *board;
    leaper_wrap wrap;
    LP_LIST(lp_actor) actors;
    LP_LIST(lp_goal_square) goal;
    bool is_solitaire, is_safe;
    leaper_decimal limit; /* INT64_MAX units for none */
    bool limits_moves;    /* and not the cost */
} lp_arrangement;

typedef enum lp_impasse {
    LP_PAST_LIMIT,
    LP_OUT_OF_REACH, /* no piece could get to some square of the goal, whatever the others did */
    LP_WRONG_PARITY,
    LP_EXHAUSTED
} lp_impasse;

bool lp_arrangement_has_costs(const lp_arrangement *puzzle);
int32_t lp_arrangement_places(const lp_arrangement *puzzle);

/* Some piece must have a rule. The puzzle must outlive the space, which must be freed even after a
 * failure. */
leaper_status lp_arrangement_open(const lp_arrangement *puzzle, lp_progress progress,
                                  lp_space **space, leaper_error *error);
/* Accepts NULL. */
void lp_arrangement_free(lp_space *space);

/* Why a space that has been solved has no route. */
lp_impasse lp_arrangement_impasse(const lp_space *space);

#endif
