/* The program: a piece, compiled for one field, side and direction, as steps between numbered
 * states. It is all that an engine knows of the piece.
 *
 * The piece's own states, in which it rests between moves, come first. The stages of their moves
 * follow, and get their numbers and steps only when a search first comes to the state. */
#ifndef LP_PROGRAM_H
#define LP_PROGRAM_H

#include "model/cost.h"
#include "model/field.h"
#include "model/slopes.h"

/* A state and a spot, as one number. */
typedef uint64_t lp_node;
typedef LP_LIST(lp_node) lp_nodes;

enum { LP_SPOT_BITS = 40 };

static inline lp_node lp_node_of(uint32_t state, lp_spot spot)
{
    return (uint64_t)state << LP_SPOT_BITS | spot;
}

static inline uint32_t lp_node_state(lp_node node)
{
    return (uint32_t)(node >> LP_SPOT_BITS);
}

static inline lp_spot lp_node_spot(lp_node node)
{
    return node & ((UINT64_C(1) << LP_SPOT_BITS) - 1);
}

static inline lp_point lp_node_point(const lp_strips *strips, lp_node node)
{
    return lp_spot_point(strips, lp_node_spot(node));
}

static inline bool lp_node_is_in(const lp_strips *strips, lp_node node, const leaper_set *squares)
{
    return !lp_set_is_empty(squares) &&
           lp_set_has(squares, lp_square_at(lp_node_point(strips, node)));
}

/* A square, counted from where a step begins, that must be in a plane. */
typedef struct lp_test {
    const uint16_t *plane;
    lp_ahead ahead;
    leaper_offset at;
    bool is_leg;
} lp_test;

typedef struct lp_step {
    const lp_ahead *ahead;
    const uint16_t *ends_on;
    const lp_test *tests;
    uint32_t test_count;
    uint32_t to; /* a state */
    lp_cost cost;
    lp_toll toll;
    leaper_offset offset;
    const leaper_move *climber; /* of a step that ends a move that climbs; else NULL */
    bool stays_in_line; /* it counts against its state's limit, and does not begin a new count */
} lp_step;

typedef struct lp_state {
    const lp_step *steps; /* NULL until the state is expanded */
    size_t step_count;
    const lp_step *loop;  /* the last of them, if that leads back to this state; else NULL */
    int64_t limit;        /* on the steps that stay in its line, or LEAPER_UNLIMITED */
    bool is_hub;          /* see lp_stage */
    const uint16_t *room; /* a stage's: the squares where the piece can be in it */
    /* A resting state's stages. A step of one leads only to itself, a later one or a resting state.
     */
    uint32_t first_stage, stage_count;
} lp_state;

typedef struct lp_variant {
    bool is_black;
    bool captures;         /* without it, moves that only capture are dropped */
    bool has_costs;        /* without it, every move costs 1 */
    int32_t extra_places;  /* by which its costs are finer than the piece and the board need */
    bool is_backward;      /* steps lead from where a move ends to where it begins */
    bool is_unfolded;      /* short lines and bends are single steps, as tiles want them */
    bool starts_on_pieces; /* as a guard does, which is not lifted off its square */
    bool avoids_attacks;   /* it never lands on the field's attacked squares */
    /* Unless this is 0, moves end wherever they could capture a piece with this label. */
    uint32_t prey;
    const bool *is_end_state; /* by state; only a move into one of these captures */
} lp_variant;

typedef struct lp_routine lp_routine;

typedef struct lp_program {
    const leaper_piece *piece;
    lp_field *field;
    lp_variant variant;
    lp_routine *routines; /* one for each move and heading, of which all states' steps are copies */
    size_t routine_count;
    LP_LIST(lp_state) states;
    uint32_t resting_states;
    const uint16_t *resting_room;
    const uint16_t *safe; /* where a callback that avoids attacks may land; else NULL */

    bool has_stages;
    lp_cost
        uniform_cost; /* what every step costs before its terrain, if that is one number; else 0 */
    lp_slopes slopes; /* only for the programs of A* and of the tile search */
    bool has_limited_lines;
    bool needs_origins; /* see lp_needs_its_origin() */
    bool has_two_lines; /* in one move, which can then cover much of the board */
} lp_program;

/* The piece and the field must outlive its use. A callback's has no steps. NULL without memory. */
lp_program *lp_program_new(const leaper_piece *piece, lp_field *field, lp_variant variant);
void lp_program_free(lp_program *program);

/* Gives a resting state and its stages their steps, which may move the list of states. Fails only
 * for lack of memory. */
bool lp_program_expand(lp_program *program, uint32_t state);

/* Whether a node is too little to tell the next steps: it says neither how many steps of its line
 * are left, nor where its move began. */
static inline bool lp_needs_interpreter(const lp_program *program)
{
    return program->piece->has_callback || program->has_limited_lines || program->needs_origins;
}

static inline bool lp_is_resting(const lp_program *program, uint32_t state)
{
    return state < program->resting_states;
}

/* Where the step would end, if it could be taken. */
static inline lp_spot lp_step_end(const lp_strips *strips, const lp_step *step, lp_spot from)
{
    const lp_spot to = lp_spot_ahead(step->ahead, from);
    return strips->wrap ? lp_folded(strips, to) : to;
}

static inline bool lp_step_passes(const lp_step *step, lp_spot from)
{
    for (const lp_test *test = step->tests; test < step->tests + step->test_count; test++)
        if (!lp_plane_has(test->plane, lp_spot_ahead(&test->ahead, from)))
            return false;
    return true;
}

static inline lp_cost lp_step_cost(const lp_terrain *terrain, const lp_step *step, lp_spot from,
                                   lp_spot to)
{
    return step->toll == LP_NO_TOLL
               ? step->cost
               : step->cost * lp_terrain_at(terrain, step->toll == LP_TOLL_AT_END ? to : from);
}

/* Whether the step can be taken, and where it ends. */
static inline bool lp_take_step(const lp_strips *strips, const lp_step *step, lp_spot from,
                                lp_spot *to)
{
    *to = lp_step_end(strips, step, from);
    return lp_plane_has(step->ends_on, *to) && lp_step_passes(step, from);
}

#endif
