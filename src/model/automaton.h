/* One move of a piece as a finite automaton over the board: arcs between stages, each arc an offset
 * with conditions. The move is any way from LP_BEGIN to LP_END.
 *
 *     leap    BEGIN -d-> END
 *     ride    BEGIN -0-> A, A -d-> A, A -d-> END
 *     hop     BEGIN -0-> A, A -d-> A, A -d(screen)-> B, B -d-> B, B -d-> END
 *     teleport  BEGIN -0-> H, H -0-> END, where H is a hub
 *
 * The parts of a `then` are chained. An arc leads to a later stage, or is the loop of its own. */
#ifndef LP_AUTOMATON_H
#define LP_AUTOMATON_H

#include "base/limits.h"
#include "model/cost.h"
#include "model/field.h"

enum { LP_BEGIN, LP_END, LP_FIRST_STAGE };

typedef struct lp_condition {
    leaper_offset at; /* from where the arc begins */
    lp_feature feature;
    bool is_leg; /* a blocking square, which a route shows */
} lp_condition;

typedef struct lp_arc {
    uint32_t from, to;
    leaper_offset offset;
    uint32_t ends_on; /* kinds */
    size_t first_condition, condition_count;
    bool stays_in_line; /* a loop, or the hop itself: it counts against the line's limit */
    lp_cost cost;
    lp_toll toll;
} lp_arc;

typedef struct lp_stage {
    uint32_t kinds; /* of the squares where the piece can be in it */
    /* How many arcs that stay in its line may be taken, or LEAPER_UNLIMITED if the board ends the
     * line first. */
    int64_t limit;
    bool is_hub; /* its arcs begin on each other square that has the label of the one it was entered
                    on */
} lp_stage;

/* Starts zeroed. Once memory has run out, `failed` stays set. */
typedef struct lp_automaton {
    LP_LIST(lp_stage) stages;
    LP_LIST(lp_arc) arcs;
    LP_LIST(lp_condition) conditions;
    bool failed;
} lp_automaton;

/* Returns its number. */
uint32_t lp_add_stage(lp_automaton *automaton, lp_stage stage);
/* The conditions that are added after an arc are its own. */
void lp_add_arc(lp_automaton *automaton, lp_arc arc);
void lp_add_condition(lp_automaton *automaton, lp_condition condition);
void lp_automaton_release(lp_automaton *automaton);

/* Makes it lead from where the move ends to where it begins. */
void lp_automaton_reverse(lp_automaton *automaton);

/* Unfolds every stage but the unlimited loops into longer arcs (state elimination). It changes
 * nothing if the arcs would be too many, or have a square farther off than `span`. */
void lp_automaton_unfold(lp_automaton *automaton, int32_t span);

#endif
