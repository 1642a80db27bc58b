/* The rules of a puzzle whose vertices are whole positions. The search knows only these. A position
 * is a key of a few words, and two positions are the same if their keys are. */
#ifndef LP_RULES_H
#define LP_RULES_H

#include "space/ops.h"

/* Stands for no way, which is more than any cost that is merely too large. */
#define LP_NO_WAY UINT64_MAX

static inline lp_cost lp_add_ways(lp_cost a, lp_cost b)
{
    return a == LP_NO_WAY || b == LP_NO_WAY ? LP_NO_WAY : lp_add_costs(a, b);
}

/* Some positions, one after another: each is a cost, and then the words of a key. */
typedef LP_LIST(uint64_t) lp_position_list;

typedef struct lp_rules lp_rules;

typedef struct lp_rules_ops {
    /* Adds the positions from which a search begins. There are none if it is plain that no route
     * exists. A search for a goal is `guided`, and will ask for estimates. */
    leaper_status (*starts)(lp_rules *rules, lp_direction direction, bool is_guided,
                            lp_position_list *starts, leaper_error *error);
    /* Adds the positions one move later or earlier, each once, whether or not they are allowed. */
    leaper_status (*neighbours)(lp_rules *rules, lp_direction direction, const uint64_t *key,
                                lp_position_list *neighbours, leaper_error *error);
    /* Whether a move may end in the position. A route may begin in any. */
    leaper_status (*allows)(lp_rules *rules, const uint64_t *key, bool *is_allowed,
                            leaper_error *error);
    bool (*is_goal)(const lp_rules *rules, const uint64_t *key);
    /* A lower bound on what is left, or LP_NO_WAY. No move lowers it by more than the move costs.
     */
    leaper_status (*estimate)(lp_rules *rules, const uint64_t *key, lp_cost *left,
                              leaper_error *error);
    bool (*describe_move)(lp_rules *rules, const uint64_t *from, const uint64_t *to,
                          lp_move_facts *move, lp_squares *legs);

    /* For the rules of one moving piece: the position in which it begins so, and where it is. */
    void (*place)(const lp_rules *rules, lp_placement piece, uint64_t *key);
    lp_placement (*placement)(const lp_rules *rules, const uint64_t *key);

    void (*free)(lp_rules *rules);
} lp_rules_ops;

/* The head of the rules' own struct. */
struct lp_rules {
    const lp_rules_ops *ops;
    size_t key_words;
    lp_space *space;    /* that is searched by them */
    lp_field *field;    /* on which a map is laid out */
    const char *advice; /* for a search that runs out of memory */
};

/* Makes the space, which takes over the rules even if this fails. */
leaper_status lp_positions_new(lp_context *context, const lp_query *query, lp_rules *rules,
                               lp_space **space, leaper_error *error);
/* Accepts NULL. */
void lp_positions_free(lp_space *space);

#endif
