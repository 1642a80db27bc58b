/* What keeps the outcome of a search. It is shown each resting node once, in order of cost. */
#ifndef LP_OBSERVER_H
#define LP_OBSERVER_H

#include "engine/tile_list.h"
#include "model/program.h"

/* The head of each observer's own struct. Its functions fail only for lack of memory. */
typedef struct lp_observer lp_observer;
struct lp_observer {
    /* Forgets all, before a search begins or begins again. */
    bool (*start)(lp_observer *observer, const lp_strips *strips);
    bool (*see_nodes)(lp_observer *observer, const lp_node *nodes, size_t count, int64_t cost);
    bool (*see_tiles)(lp_observer *observer, uint32_t state, const lp_tile_list *list,
                      int64_t cost);
};

#endif
