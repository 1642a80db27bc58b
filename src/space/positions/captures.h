/* The rules of a query whose board changes as pieces are captured, or whose routes have stops. */
#ifndef LP_POSITION_RULES_H
#define LP_POSITION_RULES_H

#include "space/space.h"

typedef struct lp_position {
    lp_node node;
    uint64_t captured;  /* a bit for each piece that can be */
    uint32_t collected; /* a bit for each stop, or if they are in order their number */
    uint32_t label;     /* the mover's own */
    lp_spot home;       /* where it stood, if it is one of the query's movers; else 0 */
} lp_position;

typedef struct lp_successor {
    lp_position position;
    lp_cost cost;
} lp_successor;

/* Starts zeroed. It shows each position in turn on the guards' field. */
typedef struct lp_position_rules {
    lp_space *space;
    lp_points capturable;
    uint64_t captured_in_turn; /* those of them that are stops in order */
    lp_hash_map roles;         /* by spot; see position_rules.c */
    uint64_t shown;            /* the captures that the field shows */
    lp_spot vacated;           /* the home that it shows as empty */
    lp_mover movers[2];        /* by direction */
    LP_LIST(lp_successor) successors;
} lp_position_rules;

leaper_status lp_rules_make(lp_position_rules *rules, lp_space *space, leaper_error *error);
void lp_rules_release(lp_position_rules *rules);

lp_position lp_first_position(const lp_position_rules *rules, lp_node node);
bool lp_is_final(const lp_position_rules *rules, const lp_position *position);

/* The interpreter, on a field that shows the position. NULL without memory. */
lp_mover *lp_rules_show(lp_position_rules *rules, lp_direction direction,
                        const lp_position *position);

/* Replaces `successors` by the positions one move on, each once, whether or not they are attacked.
 */
leaper_status lp_list_successors(lp_position_rules *rules, lp_direction direction, lp_position from,
                                 leaper_error *error);
leaper_status lp_is_attacked(lp_position_rules *rules, const lp_position *position,
                             bool *is_attacked, leaper_error *error);

static inline uint32_t lp_stops_left(const lp_query *query, uint32_t collected)
{
    return (uint32_t)query->stops.count -
           (query->in_order ? collected : (uint32_t)__builtin_popcount(collected));
}

#endif
