/* A search: its settings, the query in hand, what is known of it, and all scratch memory. */
#ifndef LP_SEARCH_H
#define LP_SEARCH_H

#include "engine/distances.h"
#include "engine/driver.h"
#include "space/positions/objectives.h"
#include "space/selection.h"

typedef struct lp_settings {
    leaper_goal goal;
    leaper_side side;
    leaper_wrap wrap;
    lp_engine_choice engine;
    int64_t limit;     /* INT64_MAX for none */
    bool limits_moves; /* and not the cost */
    bool ignores_costs;
    int32_t threads;
} lp_settings;

/* A caller's squares, as the field has them. */
typedef struct lp_query {
    leaper_square top_left; /* of the field on the infinite board; otherwise 0,0 */
    leaper_set starts;
    leaper_set targets; /* those that could be landed on */
    leaper_set cleared, victims;
    leaper_side mine; /* whose pieces are never captured */
} lp_query;

/* How much of a search is kept. Each holds all that the one before does. */
typedef enum lp_depth { LP_UNSOLVED, LP_COST, LP_ONE_ROUTE, LP_ALL_ROUTES } lp_depth;

typedef struct lp_astar lp_astar;

/* The last search between two sets, so that several questions about them share it. */
typedef struct lp_solution {
    lp_depth depth;
    leaper_set from, to; /* as the caller gave them */
    lp_result result;
    lp_distances spent; /* from the starts; from LP_ONE_ROUTE on */
    lp_distances left;  /* to the targets */
    bool knows_left;
    lp_astar *astar; /* a search of positions; `depth` is then LP_UNSOLVED */
} lp_solution;

struct leaper_search {
    const leaper_piece *piece;
    const leaper_board *board;
    lp_settings settings;
    uint64_t board_version; /* that all below is for */
    lp_selection states;
    lp_objectives objectives;
    leaper_square culprit; /* see leaper_search_attacker() */
    lp_progress progress;

    leaper_set singles[2]; /* the squares of a question about one start and one target */
    leaper_board *window;  /* the part of the infinite board that is the field */
    lp_query query;
    lp_driver driver; /* zeroed until a query is posed */
    lp_solution solution;

    uint16_t *memo; /* see distance.c */
    uint64_t queries;
};

/* Refuses a piece that cannot run on the board. */
leaper_status lp_check_fit(const leaper_piece *piece, const leaper_board *board,
                           leaper_error *error);

void lp_drop_solution(leaper_search *search);

/* Forgets the answers that the settings so far gave. */
void lp_search_forget(leaper_search *search);

/* Drops the field and all that is made for it. */
void lp_search_drop_scratch(leaper_search *search);

/* Begins a question: follows any changes of the board. */
void lp_search_refresh(leaper_search *search);

/* Ends a question. After a failure that may have come half way, it starts afresh. */
leaper_status lp_search_finish(leaper_search *search, leaper_status status);

/* Makes `singles` of the squares. */
leaper_status lp_search_take_pair(leaper_search *search, leaper_square from, leaper_square to,
                                  leaper_error *error);

/* Those of the query in hand's side. */
static inline const lp_states *lp_start_states(const leaper_search *search)
{
    return &search->states.starts[search->driver.variant.is_black];
}

/* Those in which a search backwards arrives. */
static inline const lp_states *lp_origin_states(const leaper_search *search)
{
    return &search->states.origins[search->driver.variant.is_black];
}

static inline const lp_strips *lp_search_strips(const leaper_search *search)
{
    return &search->driver.field.strips;
}

static inline lp_node lp_search_node(const leaper_search *search, leaper_square square,
                                     uint32_t state)
{
    return lp_node_of(state, lp_spot_of(lp_search_strips(search), lp_point_at(square)));
}

static inline lp_point lp_search_point(const leaper_search *search, lp_node node)
{
    return lp_spot_point(lp_search_strips(search), lp_node_spot(node));
}

/* Whether a move to a node of the query in hand captures a target. */
static inline bool lp_is_victim(const leaper_search *search, const lp_strips *strips, lp_node node)
{
    const leaper_set *victims = &search->query.victims;
    return !lp_set_is_empty(victims) &&
           lp_set_has(victims, lp_square_at(lp_spot_point(strips, lp_node_spot(node))));
}

/* The moves from a node of the query in hand, or else to it. They last until the next such call. */
leaper_status lp_search_moves(leaper_search *search, lp_direction direction, lp_node node,
                              lp_landings **landings, leaper_error *error);

#endif
