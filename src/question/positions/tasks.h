/* What makes a search one of positions: squares to collect, pieces that may fall, and guards. */
#ifndef LP_TASKS_H
#define LP_TASKS_H

#include "board/set.h"

enum { LP_MAX_FALLING = 64, LP_MAX_UNORDERED = 20, LP_MAX_ORDERED = 65536 };

typedef LP_LIST(leaper_square) lp_squares;

typedef struct lp_guard {
    uint32_t label;
    const leaper_piece *piece;
} lp_guard;

/* Starts zeroed. */
typedef struct lp_tasks {
    lp_squares collect;
    bool collects, in_order;
    leaper_set captures;
    LP_LIST(lp_guard) guards;
} lp_tasks;

static inline bool lp_may_capture_on_the_way(const lp_tasks *tasks)
{
    return tasks->collects || !lp_set_is_empty(&tasks->captures);
}

static inline bool lp_has_tasks(const lp_tasks *tasks)
{
    return lp_may_capture_on_the_way(tasks) || tasks->guards.count;
}

static inline void lp_tasks_release(lp_tasks *tasks)
{
    lp_free(tasks->collect.items);
    lp_set_release(&tasks->captures);
    lp_free(tasks->guards.items);
}

#endif
