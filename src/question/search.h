/* A search: its settings, the query in hand, and all scratch memory. */
#ifndef LP_SEARCH_H
#define LP_SEARCH_H

#include "engine/engine.h"
#include "model/moves.h"

typedef struct lp_settings {
    leaper_goal goal;
    leaper_side side;
    leaper_wrap wrap;
    lp_engine_choice engine;
    int64_t max_moves; /* INT64_MAX for no limit */
    int32_t threads;
} lp_settings;

struct leaper_search {
    const leaper_piece *piece;
    const leaper_board *board;
    lp_settings settings;
    lp_progress progress;

    lp_view view;
    bool hopeless;       /* posing the query showed that it has no route */
    leaper_board window; /* the part of the infinite board that the view is of */
    lp_engine *engine;   /* made when first needed */
    lp_mover mover;

    uint16_t *memo; /* see distance.c */
    uint64_t queries;
};

/* Drops the memory that depends on the size of the view's board, or on the engine's kind. */
void lp_search_drop_scratch(leaper_search *search);

/* Refuses a piece with states, for a question whose answer is about squares alone. */
leaper_status lp_search_refuse_states(const leaper_search *search, const char *question,
                                      leaper_error *error);

#endif
