/* What makes a search one of positions: squares to collect, pieces that may fall, and guards. */
#ifndef LP_OBJECTIVES_H
#define LP_OBJECTIVES_H

#include "board/set.h"

enum { LP_MAX_CAPTURABLE = 64, LP_MAX_UNORDERED = 20, LP_MAX_ORDERED = 65536 };

typedef LP_LIST(leaper_square) lp_squares;

typedef struct lp_guard {
    uint32_t label;
    const leaper_piece *piece;
} lp_guard;

/* Starts zeroed. */
typedef struct lp_objectives {
    lp_squares collect;
    bool collects, in_order;
    leaper_set captures;
    LP_LIST(lp_guard) guards;
} lp_objectives;

static inline bool lp_may_capture_on_the_way(const lp_objectives *objectives)
{
    return objectives->collects || !lp_set_is_empty(&objectives->captures);
}

static inline bool lp_has_objectives(const lp_objectives *objectives)
{
    return lp_may_capture_on_the_way(objectives) || objectives->guards.count;
}

static inline void lp_objectives_release(lp_objectives *objectives)
{
    lp_free(objectives->collect.items);
    lp_set_release(&objectives->captures);
    lp_free(objectives->guards.items);
}

#endif
