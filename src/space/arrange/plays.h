/* The moves that lead from a position, or to it. */
#ifndef LP_PLAYS_H
#define LP_PLAYS_H

#include "space/arrange/position.h"

#define LP_NO_ACTOR UINT32_MAX

/* A change of a position: one actor moves, and another may go or come back. */
typedef struct lp_play {
    lp_cost cost;
    uint32_t actor, node;
    uint32_t victim, victim_node;
} lp_play;

typedef LP_LIST(lp_play) lp_plays;

/* A position in hand, with room to work on it. Starts zeroed but for the first. */
typedef struct lp_workspace {
    lp_cast *cast;
    lp_position position;
    lp_plays trials;
    lp_overlay *overlay; /* for callbacks */
} lp_workspace;

void lp_workspace_release(lp_workspace *work);

/* Makes a play, and turns it into the one that takes it back. */
static inline void lp_toggle(lp_workspace *work, lp_play *play)
{
    lp_position *p = &work->position;
    const uint32_t node = p->nodes[play->actor];
    const bool has_victim = play->victim != LP_NO_ACTOR;
    const uint32_t victim_node = has_victim ? p->nodes[play->victim] : LP_NO_NODE;
    if (victim_node != LP_NO_NODE)
        lp_put_actor(work->cast, p, play->victim, LP_NO_NODE);
    lp_put_actor(work->cast, p, play->actor, play->node);
    if (play->victim_node != LP_NO_NODE)
        lp_put_actor(work->cast, p, play->victim, play->victim_node);
    play->node = node;
    play->victim_node = victim_node;
}

/* Replaces the list by the legal moves, or backwards by the ways to take one back. It
 * does not ask whether a position is safe. A move that can be made in two ways may stand twice. */
leaper_status lp_list_plays(lp_workspace *work, lp_direction direction, lp_plays *plays,
                            leaper_error *error);

/* Whether no actor that can move could be captured by the other side. */
leaper_status lp_is_safe(lp_workspace *work, bool *is_safe, leaper_error *error);

#endif
