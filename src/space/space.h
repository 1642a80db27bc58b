/* A space: the graph in which one query is searched. Every question is written against this, and
 * does not know whether a vertex is a square in a state or a whole position. */
#ifndef LP_SPACE_H
#define LP_SPACE_H

#include "engine/distances.h"
#include "engine/driver.h"
#include "space/attacks.h"
#include "space/selection.h"

/* A node, or the number of a position. Moves between vertices are given as landings. */
typedef uint64_t lp_vertex;

/* How much of a search is kept. Each holds all that the one before does. */
typedef enum lp_depth { LP_UNSOLVED, LP_COST, LP_ONE_ROUTE, LP_ALL_ROUTES } lp_depth;

typedef struct lp_space lp_space;
typedef struct lp_scratch lp_scratch;

/* A list of moves that these give lasts until the next call. */
typedef struct lp_space_ops {
    /* Fills in the result, and raises the space's depth at least so far. */
    leaper_status (*solve)(lp_space *space, lp_depth depth, leaper_error *error);
    /* Shows every node within the limit, from the starts or else back from the targets. */
    leaper_status (*sweep)(lp_space *space, lp_direction direction, lp_observer *observer,
                           leaper_error *error);
    /* The vertex of a piece that begins on this node. */
    leaper_status (*begin)(lp_space *space, lp_node node, lp_vertex *vertex, leaper_error *error);
    /* The legal moves from a vertex, or to one where nothing can be captured on the way. */
    leaper_status (*moves)(lp_space *space, lp_direction direction, lp_vertex vertex,
                           lp_landings **moves, leaper_error *error);
    /* Of those, the ones on shortest routes. The vertex is on one, and `spent` from its start.
     * Backwards this needs LP_ONE_ROUTE, and forwards LP_ALL_ROUTES. */
    leaper_status (*shortest_moves)(lp_space *space, lp_direction direction, lp_vertex vertex,
                                    int64_t spent, lp_landings **moves, leaper_error *error);
    /* Single steps, by which a ride has two edges for each square and not one for each pair. They
     * pass vertices in the program's stages. A space may have none; see lp_space_has_steps(). */
    leaper_status (*steps)(lp_space *space, lp_vertex vertex, lp_landings **steps,
                           leaper_error *error);
    lp_node (*node_of)(const lp_space *space, lp_vertex vertex);
    bool (*is_start)(const lp_space *space, lp_vertex vertex);
    bool (*is_goal)(const lp_space *space, lp_vertex vertex);
    bool (*captures)(const lp_space *space, lp_vertex from, lp_vertex to);
    /* The interpreter, with the board as it stands at a vertex. NULL without memory. */
    lp_mover *(*mover_at)(lp_space *space, lp_vertex vertex);
} lp_space_ops;

struct lp_space {
    const lp_space_ops *ops; /* NULL while none is open */
    lp_scratch *scratch;
    const lp_query *query; /* in the field's coordinates */
    lp_field *field;
    leaper_square top_left; /* of the field on the infinite board; otherwise 0,0 */

    lp_depth depth;
    lp_result result; /* its ends are vertices */
    uint64_t effort;  /* the moves that a search of positions has tried */
    bool gave_up;     /* when they passed the query's budget */

    bool knows_left; /* the scratch has the distances to the targets */
    struct lp_astar *astar;
};

/* What the spaces of one piece and board have in common, and the memory that they reuse. Drop it
 * after a change of the first five fields. */
struct lp_scratch {
    const leaper_piece *piece;
    const leaper_board *board;
    leaper_wrap wrap;
    lp_engine_choice engine;
    lp_selection states;
    lp_progress progress;

    uint64_t board_version; /* that all below is for */
    lp_query query;         /* of the open space */
    lp_space space;
    leaper_board *window; /* the part of the infinite board that is the field */
    lp_query shifted;     /* the query in that */
    lp_space_ops infinite_ops;
    lp_driver driver;   /* zeroed until it is needed */
    bool knows_attacks; /* its field has those of the query */
    lp_distances spent, left;
    lp_landings steps;
    lp_guards guards;
};

/* Opens the query's space, and closes any other. One that is open already keeps its result. */
leaper_status lp_space_open(lp_scratch *scratch, const lp_query *query, lp_space **space,
                            leaper_error *error);
void lp_space_close(lp_scratch *scratch);
/* Searches, unless the result in hand is as deep. */
leaper_status lp_space_solve(lp_space *space, lp_depth depth, leaper_error *error);
/* Whether its steps give as many ways between two vertices as its moves do. */
leaper_status lp_space_has_steps(lp_space *space, bool *has, leaper_error *error);

/* Makes the guards show a query's first position. While a space of positions is open, this is only
 * for its own query, before its search. */
static inline leaper_status lp_scratch_post_guards(lp_scratch *scratch, const lp_query *query,
                                                   leaper_error *error)
{
    return lp_guards_set_up(&scratch->guards, scratch->piece, scratch->board, scratch->wrap, query,
                            error);
}

/* Follows any changes of the board. */
void lp_scratch_refresh(lp_scratch *scratch);
/* Closes the space, and frees the fields and all that is made for them. */
void lp_scratch_drop(lp_scratch *scratch);
void lp_scratch_release(lp_scratch *scratch);

/* The problem of the space's query, for an engine. */
lp_problem lp_problem_of(const lp_space *space, lp_direction direction);

static inline const lp_states *lp_start_states(const lp_space *space)
{
    return &space->scratch->states.starts[space->query->is_black];
}

static inline lp_node lp_space_node(const lp_space *space, leaper_square square, uint32_t state)
{
    return lp_node_of(state, lp_spot_of(&space->field->strips, lp_point_at(square)));
}

static inline lp_point lp_node_point(const lp_space *space, lp_node node)
{
    return lp_spot_point(&space->field->strips, lp_node_spot(node));
}

static inline lp_point lp_vertex_point(const lp_space *space, lp_vertex vertex)
{
    return lp_node_point(space, space->ops->node_of(space, vertex));
}

static inline bool lp_node_is_in(const lp_space *space, lp_node node, const leaper_set *squares)
{
    return !lp_set_is_empty(squares) &&
           lp_set_has(squares, lp_square_at(lp_node_point(space, node)));
}

#endif
