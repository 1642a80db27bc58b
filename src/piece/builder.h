/* The one way into a piece's table, for YAML, Betza and plugins alike. A source drafts a move; the
 * builder checks it, turns it by its symmetry and merges what repeats. */
#ifndef LP_BUILDER_H
#define LP_BUILDER_H

#include "base/limits.h"
#include "piece/piece.h"

/* As many as a rule file's nesting can hold. */
enum { LP_MAX_PARTS = LP_MAX_NESTING - 3 };

/* Starts zeroed, and a source sets `move` for each that it drafts. */
typedef struct lp_draft {
    leaper_part parts[LP_MAX_PARTS]; /* their `blocking` and `then` stay NULL */
    size_t part_count;
    LP_LIST(lp_vector) blocking; /* of all parts, in order */
    lp_move move;                /* all but its parts; the piece must keep what it points to */
} lp_draft;

/* A move with none of its keys given. */
static inline lp_move lp_blank_move(void)
{
    return (lp_move){.rule = {.cost = -1, .step_cost = -1, .uses = -1}};
}

/* Gives the move its `cost`, or else its `step_cost`, within the limit for all costs of the piece.
 */
leaper_status lp_set_cost(leaper_piece *piece, leaper_move *rule, leaper_decimal cost, bool by_step,
                          lp_place place, leaper_error *error);

/* Makes it a move with no step: one that stays on its square, or a teleport. */
void lp_draft_stay(lp_draft *draft);
/* Begins a part that takes its step once and hops nothing. */
leaper_status lp_draft_part(lp_draft *draft, lp_vector offset, lp_place place, leaper_error *error);
leaper_status lp_draft_blocking(lp_draft *draft, lp_vector offset, lp_place place,
                                leaper_error *error);

static inline leaper_part *lp_draft_last(lp_draft *draft)
{
    return &draft->parts[draft->part_count - 1];
}

leaper_status lp_check_offset(lp_vector offset, lp_place place, leaper_error *error);

/* Adds the drafted move to the table, and empties the draft of its parts for the next. */
leaper_status lp_draft_commit(lp_draft *draft, leaper_piece *piece, lp_place place,
                              leaper_error *error);
void lp_draft_release(lp_draft *draft);

#endif
