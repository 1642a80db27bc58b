/* The rules of one question about positions, and a field that is changed to show each in turn. */
#ifndef LP_POSITION_RULES_H
#define LP_POSITION_RULES_H

#include "question/search.h"

typedef struct lp_position {
    lp_node node;
    uint64_t captured;  /* a bit for each piece that can fall */
    uint32_t collected; /* a bit for each stop, or if they are in order their number */
    uint32_t label;     /* the mover's own, where guards could care */
} lp_position;

typedef struct lp_successor {
    lp_position position;
    lp_cost cost;
} lp_successor;

typedef LP_LIST(lp_successor) lp_successors;

/* The guards with one label. */
typedef struct lp_guard_group {
    uint32_t label;
    lp_points posts;
    lp_mover mover;
    uint32_t state; /* in which they stand */
} lp_guard_group;

typedef struct lp_position_rules {
    leaper_search *search; /* its query is posed */
    bool has_targets, in_order;
    LP_LIST(lp_spot) stops;
    lp_points capturable;
    uint64_t captured_in_turn; /* those that are stops in order */
    lp_hash_map roles;         /* by spot; see rules.c */

    lp_field field;
    uint64_t shown; /* the captured pieces that it shows */
    bool *any_state;
    lp_mover mover;
    LP_LIST(lp_guard_group) groups;
} lp_position_rules;

/* Of the query in hand. The rules starts zeroed, and must be released whether or not this succeeds.
 */
leaper_status lp_rules_make(lp_position_rules *rules, leaper_search *search,
                            const lp_objectives *objectives, bool has_targets,
                            lp_direction direction, leaper_error *error);
void lp_rules_release(lp_position_rules *rules);

/* Whether it shows without a search, which might try every set of captured pieces, that there is no
 * route. */
bool lp_is_hopeless(const lp_position_rules *rules);

static inline lp_point lp_rules_point(const lp_position_rules *rules, lp_node node)
{
    return lp_spot_point(&rules->field.strips, lp_node_spot(node));
}

lp_position lp_first_position(const lp_position_rules *rules, leaper_square square, uint32_t state);
uint32_t lp_stops_left(const lp_position_rules *rules, const lp_position *position);
bool lp_is_on_victim(const lp_position_rules *rules, const lp_position *position);
bool lp_is_final(const lp_position_rules *rules, const lp_position *position);

/* Makes the field show the position. Fails only for lack of memory. */
bool lp_rules_show(lp_position_rules *rules, const lp_position *position);

/* The positions one move on, each once, whether or not they are attacked. */
leaper_status lp_successors_of(lp_position_rules *rules, lp_position from,
                               lp_successors *successors, leaper_error *error);

/* ---- guards.c ---- */

leaper_status lp_post_guards(lp_position_rules *rules, const lp_objectives *objectives,
                             leaper_error *error);

/* Finds a guard that could capture the piece. Its row is -1 if there is none. */
leaper_status lp_find_attacker(lp_position_rules *rules, const lp_position *position,
                               lp_point *attacker, leaper_error *error);

#endif
