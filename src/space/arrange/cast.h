/* A puzzle, compiled. A cell is a square on which an actor can ever stand. A role is what some
 * actors have in common, so that they are interchangeable. A role's nodes are its cells in each of
 * its states, numbered cell by cell. */
#ifndef LP_CAST_H
#define LP_CAST_H

#include "model/moves.h"
#include "space/arrange/arrangement.h"

#define LP_NO_CELL UINT16_MAX
#define LP_NO_NODE UINT32_MAX
#define LP_UNREACHABLE (LP_TOO_DEAR / LP_MAX_ACTORS / 4)

/* What stands on a cell is 0 for nothing, or a role's number plus one. This is a set of those. */
typedef uint64_t lp_contents;

/* One test in a decision tree, which is stored in preorder. */
typedef struct lp_branch {
    lp_contents passes;
    lp_cost cost;
    uint32_t node; /* on which a move lands if the test is passed; may be LP_NO_NODE */
    uint32_t skip; /* where to go on if it is not */
    uint32_t last_child;
    uint16_t cell;
    uint16_t support; /* a cell that must be occupied if the test is to be passed, or LP_NO_CELL */
} lp_branch;

/* The moves of one rule, as a tree for each node. A callback has none, and is asked each time. */
typedef struct lp_move_trees {
    const leaper_piece *piece; /* NULL if there are no moves */
    lp_contents victims;
    lp_cost unit; /* of the rule's costs, in the puzzle's units */
    lp_field field;
    lp_mover mover;
    LP_LIST(lp_branch) branches;
    uint32_t *roots; /* by node, plus one; 0 until its tree is made */
} lp_move_trees;

/* A move that might be possible, in the list of those that end on one node. */
typedef struct lp_inbound {
    lp_cost cost;
    uint32_t from;
    uint32_t next; /* plus one */
    bool needs_support;
} lp_inbound;

typedef struct lp_role {
    lp_actor like;
    uint32_t label, states, first_state;
    uint32_t first, count; /* among the actors */
    lp_move_trees moves, attacks;

    /* The relaxed graph, in which the other actors are wherever a move needs them to be. */
    bool *is_reached;
    uint32_t *inbound; /* by node: the first of its list, plus one */
    LP_LIST(lp_inbound) arcs;
    uint64_t *neighbours; /* by node and direction: the lp_cell_bit() of each arc's other end */

    /* By direction: so many of its actors must get to certain cells, and each node is so far from
     * the nearest of those. */
    uint32_t wanted[2];
    lp_cost *distances[2];
    lp_cost *pair_distances; /* by its node, and then by the leader's; see lower_bound.c */
} lp_role;

typedef struct lp_cast {
    const lp_arrangement *puzzle;
    lp_points cells;
    uint16_t *cell_at; /* by square, row by row */
    LP_LIST(lp_role) roles;
    uint32_t actors;
    lp_point homes[LP_MAX_ACTORS]; /* role by role */
    uint8_t role_of[LP_MAX_ACTORS];
    bool has_callbacks, has_captures;
    bool *any_state;
    lp_cost cheapest;      /* no move costs less */
    const lp_role *leader; /* the role that must meet the goal, if there are pair distances */
} lp_cast;

/* It starts zeroed, must stay where it is, and must be released even after a failure. */
leaper_status lp_cast_make(lp_cast *cast, const lp_arrangement *puzzle, lp_progress *progress,
                           leaper_error *error);
void lp_cast_release(lp_cast *cast);

static inline size_t lp_square_index(const lp_cast *cast, lp_point point)
{
    return (size_t)point.row * (size_t)cast->puzzle->board->cols + (size_t)point.col;
}

static inline uint16_t lp_cell_of(const lp_cast *cast, lp_point point)
{
    return cast->cell_at[lp_square_index(cast, point)];
}

static inline size_t lp_node_count(const lp_cast *cast, const lp_role *role)
{
    return cast->cells.count * role->states;
}

/* Cells share bits if there are more than 64. */
static inline uint64_t lp_cell_bit(size_t cell)
{
    return UINT64_C(1) << cell % 64;
}

/* ---- trees.c ---- */

/* Makes the tree of a node, unless it has one. */
leaper_status lp_grow_tree(const lp_cast *cast, lp_move_trees *trees, uint32_t node,
                           leaper_error *error);

#endif
