/* The interpreter: the moves from one node, exactly, for any piece and in either direction. */
#ifndef LP_MOVES_H
#define LP_MOVES_H

#include "model/hubs.h"
#include "model/move_log.h"

/* A node at which a move enters a stage. */
typedef struct lp_entry {
    lp_node node;
    lp_cost cost;
    size_t came_from; /* the entry of the stage before */
    int64_t in_line;  /* how many steps it has taken that count against the stage's limit */
    /* The step that led here, and where that began. */
    const lp_step *step;
    lp_spot left;
} lp_entry;

/* Starts zeroed but for the first two. */
typedef struct lp_mover {
    lp_program *program;    /* not an unfolded one */
    const lp_move_log *log; /* read in place of a callback's backward program */
    lp_landings landings;   /* of the last call; one that can be made in two ways stands twice */
    /* A search may say what it has spent on the node in hand. A teleport is then left out if two
     * that were no dearer have been listed through its hub since lp_hubs_restart(). */
    const lp_cost *spent;

    lp_hubs hubs;
    bool skips_teleports;
    LP_LIST(lp_entry) entries;
    lp_hash_map entered; /* from a node to its place among the entries, plus one */
    lp_node sought;      /* while legs are traced */
    lp_entry found;
} lp_mover;

leaper_status lp_moves_from(lp_mover *mover, lp_node node, leaper_error *error);

/* Sorts the landings, and keeps the cheapest on each node. */
void lp_keep_distinct(lp_landings *landings);

/* Adds the squares that a cheapest way of moving between two nodes passes, hops or needs clear. A
 * callback has none. Sets `teleports` if the move is one. Fails only for lack of memory. */
bool lp_trace_move(lp_mover *mover, lp_node from, lp_node to, lp_squares *legs, bool *teleports);

void lp_mover_release(lp_mover *mover);
/* The same for a mover that owns its program. */
void lp_mover_free_program(lp_mover *mover);

#endif
