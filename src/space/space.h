/* A space: the graph in which one query is searched. Every question is written against this file,
 * and does not know whether a vertex is a square in a state or a whole position. */
#ifndef LP_SPACE_H
#define LP_SPACE_H

#include "base/bigcount.h"
#include "space/context.h"
#include "space/query.h"

/* Only its space knows what the number means. Vertices whose numbers are close lie close together.
 */
typedef struct lp_vertex {
    uint64_t id;
} lp_vertex;

/* An edge, seen from one of its ends: the vertex is the other end. */
typedef struct lp_edge {
    lp_vertex vertex;
    lp_cost cost;
} lp_edge;

typedef LP_LIST(lp_vertex) lp_vertices;
typedef LP_LIST(lp_edge) lp_edges;

/* What an edge stands for. By steps, a ride or a teleport has a few edges for each square, and not
 * one for each pair of squares. Steps pass through stages, which are vertices within a move. */
typedef enum lp_edge_kind { LP_MOVES, LP_STEPS } lp_edge_kind;

/* How much of a search is kept. Each holds all that the one before does. */
typedef enum lp_depth { LP_UNSOLVED, LP_COST, LP_ONE_ROUTE, LP_ALL_ROUTES } lp_depth;

typedef struct lp_outcome {
    int64_t cost;     /* -1 if there is no route */
    bool was_cut;     /* the search was, by the limit */
    bool gave_up;     /* its effort passed the query's budget */
    uint64_t effort;  /* the moves that a search of positions has tried */
    lp_vertices ends; /* of shortest routes */
} lp_outcome;

/* A piece on a square. */
typedef struct lp_placement {
    leaper_square square;
    uint32_t state;
} lp_placement;

typedef struct lp_move_facts {
    lp_placement from, to; /* of the piece that moves */
    bool captures;
    bool teleports; /* known only with the legs */
} lp_move_facts;

typedef struct lp_space lp_space;

/* ---- Opening a space ---- */

/* The spaces of one context, with the memory that they reuse. One of them is open at a time. */
typedef struct lp_spaces lp_spaces;

/* NULL without memory. Free them after a change of the context, and after any failure. */
lp_spaces *lp_spaces_new(lp_context *context);
void lp_spaces_free(lp_spaces *spaces);

/* Opens the query's space, and closes any other. One that is open already keeps its outcome. */
leaper_status lp_space_open(lp_spaces *spaces, const lp_query *query, lp_space **space,
                            leaper_error *error);

/* What not every space or piece supports. */
typedef enum lp_use {
    LP_USES_SETS,
    LP_USES_POSITIONS,
    LP_USES_FLOW,
    LP_USES_INITIAL,
    LP_USES_CLOSEST,
    LP_USES_WALKS,
    LP_USES_GRAPH,
    LP_USES_TOUR
} lp_use;

/* Refuses a piece that cannot run on the board. */
leaper_status lp_check_fit(const leaper_piece *piece, const leaper_board *board,
                           leaper_error *error);
/* Refuses edges that cannot be joined so. */
leaper_status lp_check_wrap(leaper_hex hex, const leaper_board *board, leaper_wrap wrap,
                            leaper_error *error);
/* Refuses a use that the context's piece or board rules out. */
leaper_status lp_check_support(const lp_context *context, lp_use use, leaper_error *error);

lp_context *lp_space_context(const lp_space *space);
const lp_query *lp_space_query(const lp_space *space);

/* ---- Searching ---- */

/* Searches, unless the outcome in hand is as deep. */
leaper_status lp_space_solve(lp_space *space, lp_depth depth, leaper_error *error);
const lp_outcome *lp_space_outcome(const lp_space *space);

/* Makes a map from the query's starts, or else to these targets, which are the query's as they were
 * given. Free it even after a failure. */
leaper_status lp_space_map(lp_space *space, const leaper_set *targets, uint32_t flags,
                           leaper_map **map, leaper_error *error);

/* Gives a square that has no distance one, and a next square unless that is NULL. Fails only for
 * lack of memory. */
bool lp_map_add_square(leaper_map *map, leaper_square square, int64_t cost,
                       const leaper_square *next);

/* Of the map's squares, the nearest to a target in a straight line, then the one with the least
 * distance, and then the first. Its row is -1 if there is none. Fails only for lack of memory. */
bool lp_map_closest(const leaper_map *map, const leaper_set *targets, leaper_square *closest);

typedef struct lp_walk_count {
    lp_bigcounts *counts;
    size_t total; /* a slot */
    lp_vertices ends;
    bool is_counted;
} lp_walk_count;

/* If it is plain to see that the piece can never return, this adds its walks of any length to the
 * total, lists the goals that they end on, and sets `is_counted`. */
leaper_status lp_space_count_one_way(lp_space *space, lp_walk_count *walks, leaper_error *error);

/* ---- Vertices and edges. A list of edges lasts until the next call. ---- */

/* Adds the vertices on which routes begin, in order. */
leaper_status lp_space_starts(lp_space *space, lp_vertices *starts, leaper_error *error);
/* The vertex of a piece that begins so. */
leaper_status lp_space_vertex(lp_space *space, lp_placement piece, lp_vertex *vertex,
                              leaper_error *error);
lp_placement lp_space_placement(const lp_space *space, lp_vertex vertex);
bool lp_space_is_start(const lp_space *space, lp_vertex vertex);
bool lp_space_is_goal(const lp_space *space, lp_vertex vertex);

static inline bool lp_is_stage(const lp_context *context, lp_vertex vertex)
{
    return lp_node_state(vertex.id) >= context->piece->states;
}

/* LP_STEPS if the space has steps, and they give exactly one way for each move. */
leaper_status lp_space_best_edges(lp_space *space, lp_edge_kind *kind, leaper_error *error);

/* The legal moves or steps from a vertex, or to one where nothing can be captured on the way. A
 * move that can be made in two ways may stand twice. */
leaper_status lp_space_edges(lp_space *space, lp_direction direction, lp_edge_kind kind,
                             lp_vertex vertex, const lp_edges **edges, leaper_error *error);
/* Of those, the edges on shortest routes, and all that lead to stages. The vertex is `spent` from a
 * start. Backwards this needs LP_ONE_ROUTE, and forwards LP_ALL_ROUTES. */
leaper_status lp_space_shortest_edges(lp_space *space, lp_direction direction, lp_edge_kind kind,
                                      lp_vertex vertex, int64_t spent, const lp_edges **edges,
                                      leaper_error *error);

/* Also adds the squares that the move passes, hops or needs clear to `legs`, unless that is NULL.
 * Fails only for lack of memory. */
bool lp_space_describe_move(lp_space *space, lp_vertex from, lp_vertex to, lp_move_facts *move,
                            lp_squares *legs);

/* ---- What the query's guards attack. These two close the open space. ---- */

/* Plays a route, and finds the first guard that could capture the piece. Its row is -1 if there is
 * none. */
leaper_status lp_find_attacker_of_route(lp_spaces *spaces, const lp_query *query,
                                        const leaper_square *squares, size_t count,
                                        leaper_square *attacker, leaper_error *error);
/* Adds the empty squares on which a guard could capture a piece with the query's label. */
leaper_status lp_list_attacked(lp_spaces *spaces, const lp_query *query, leaper_set *attacked,
                               leaper_error *error);

/* ---- What the piece's steps rule out ---- */

/* Sets `*reason` if they cannot lead from a square of one set to a square of the other, whatever
 * stands on the board. */
leaper_status lp_blame_steps(const lp_context *context, const lp_query *query,
                             const leaper_set *from, const leaper_set *to, leaper_reason *reason,
                             leaper_error *error);
/* Whether the board is the infinite one with no walls, where the steps alone tell the reason. */
static inline bool lp_is_open_plain(const leaper_board *board)
{
    return lp_board_is_infinite(board) && lp_set_is_empty(&board->far_walls);
}
leaper_status lp_explain_far(const lp_context *context, const lp_query *query,
                             leaper_reason *reason, leaper_error *error);

#endif
