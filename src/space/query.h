/* A query: all that decides the routes of a piece on a board, as one value. */
#ifndef LP_QUERY_H
#define LP_QUERY_H

#include "model/field.h"
#include "space/initial.h"

enum { LP_MAX_CAPTURABLE = 64, LP_MAX_UNORDERED = 20, LP_MAX_ORDERED = 65536 };

/* The pieces with this label attack as this piece does. */
typedef struct lp_guard {
    uint32_t label;
    bool is_promoted; /* only those that are; else all that no such guard covers */
    const leaper_piece *piece;
} lp_guard;

typedef LP_LIST(lp_guard) lp_guard_list;

/* What a caller has chosen, apart from the squares of each question. */
typedef struct lp_settings {
    leaper_goal goal;
    leaper_side side;
    uint32_t allowed;     /* features */
    leaper_decimal limit; /* INT64_MAX units for none */
    bool limits_moves;    /* and not the cost */
    bool ignores_costs;
    bool has_initial; /* values, which the context holds */
    int32_t initial_places;
    bool lifts_all_starts; /* even on a FEN */
    bool collects, in_order;
    lp_squares stops;
    leaper_set captures;
    lp_guard_list guards;
} lp_settings;

/* It does not change once it is made. To relax one, copy the struct and change the copy, which then
 * borrows the lists. */
typedef struct lp_query {
    leaper_set starts;
    leaper_set targets;    /* those that could be landed on */
    bool has_targets;      /* else a route may end anywhere */
    bool has_own_targets;  /* they were all the mover's own pieces, and to be captured */
    bool attacks;          /* a route ends where its next move could capture a victim */
    leaper_set cleared;    /* pieces that count as empty squares */
    leaper_set movers;     /* pieces on starts, of which all but the one that moves stay */
    leaper_set victims;    /* targets that are to be captured */
    leaper_set capturable; /* pieces that may be captured on the way */
    bool collects, in_order;
    lp_squares stops;
    lp_guard_list guards;
    uint32_t label;   /* the mover's, as far as guards care; 0 if that depends on the start */
    leaper_side mine; /* whose pieces are never captured */
    bool is_black, has_costs;
    int32_t places;       /* of its costs */
    int32_t extra_places; /* of those, how many only the initial values need */
    int64_t limit;

    /* Whether pieces may count as captured and as standing at once. That loses no move. */
    bool is_relaxed;
    uint64_t budget; /* of moves, after which a search of positions gives up; 0 for no limit */
} lp_query;

#define LP_REFUSE_MOVE_LIMIT(error)                                                                \
    LP_REFUSE_WITH(LEAPER_MEND_MAX_COST, error, LP_NOWHERE,                                        \
                   "this search has costs, so its limit is on the cost and not on the moves")
#define LP_REFUSE_FREE_MOVES(error)                                                                \
    LP_FAIL(error, LEAPER_UNSUPPORTED,                                                             \
            "cheapest routes cannot be counted or listed where a move or a terrain "               \
            "costs 0: free moves could go round for ever")

/* The goal that applies to a target or a stop. */
leaper_goal lp_goal_on(const leaper_piece *piece, const leaper_board *board, leaper_goal goal,
                       leaper_kind kind);

static inline bool lp_may_capture(const lp_query *query)
{
    return !lp_set_is_empty(&query->victims) || !lp_set_is_empty(&query->capturable);
}

static inline bool lp_has_costs(const leaper_piece *piece, const leaper_board *board,
                                const lp_settings *settings)
{
    return (piece->has_costs || (board->has_terrain && !piece->climbs) || settings->has_initial) &&
           !settings->ignores_costs;
}

static inline int32_t lp_cost_places(const leaper_piece *piece, const leaper_board *board,
                                     const lp_settings *settings)
{
    const int32_t own = piece->cost_places + lp_price_places(piece, board);
    return lp_has_costs(piece, board, settings) ? (int32_t)lp_max(own, settings->initial_places)
                                                : 0;
}

/* Makes a query in the memory of an earlier one, or of a zeroed one. Either set may be NULL. */
leaper_status lp_query_make(lp_query *query, const leaper_piece *piece, const leaper_board *board,
                            const lp_settings *settings, const leaper_set *from,
                            const leaper_set *to, leaper_error *error);
/* The same from another. Fails only for lack of memory. */
bool lp_query_copy(lp_query *query, const lp_query *other);
void lp_query_release(lp_query *query);

/* The kind that a square of the board counts as, as a set of one. */
uint32_t lp_query_kind(const lp_query *query, const leaper_board *board, leaper_square square);

bool lp_same_guards(const lp_guard_list *a, const lp_guard_list *b);
/* Whether guards see the same in both. */
bool lp_same_position(const lp_query *a, const lp_query *b);
bool lp_same_query(const lp_query *a, const lp_query *b);

#endif
