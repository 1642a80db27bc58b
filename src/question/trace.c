#include "question/trace.h"

#include <assert.h>

#include "base/radix_heap.h"

leaper_status lp_tight_moves(leaper_search *search, lp_node node, int64_t spent,
                             lp_landings **origins, leaper_error *error)
{
    LP_TRY(lp_search_moves(search, LP_BACKWARD, node, origins, error));
    lp_landings *moves = *origins;
    size_t kept = 0;
    for (size_t i = 0; i < moves->count; i++) {
        const lp_landing move = moves->items[i];
        moves->items[kept] = move;
        kept += move.cost <= (lp_cost)spent &&
                lp_distance_of(&search->solution.spent, move.node) == spent - (int64_t)move.cost;
    }
    moves->count = kept;
    return LEAPER_OK;
}

/* Where only free moves lead to a node, the way across them is searched for breadth first. */
typedef struct crossing {
    LP_LIST(lp_keyed) queue; /* each node, keyed by the place of the one that it leads to */
    lp_hash_map seen;
} crossing;

static bool is_start(const leaper_search *search, lp_node node, int64_t spent)
{
    return spent == 0 && lp_start_states(search)->has[lp_node_state(node)] &&
           lp_set_has(&search->query.starts, lp_square_at(lp_search_point(search, node)));
}

/* Adds the nodes from the one after the queue's first to the one at `place`. */
static bool add_crossed(const crossing *c, size_t place, lp_nodes *nodes)
{
    size_t count = nodes->count;
    for (size_t at = place; at > 0; at = (size_t)c->queue.items[at].key)
        count++;
    if (!LP_RESERVE(nodes, count + 1))
        return false;
    nodes->count = count;
    for (size_t at = place; at > 0; at = (size_t)c->queue.items[at].key)
        nodes->items[--count] = c->queue.items[at].value;
    return true;
}

/* Goes back from the last node by one move that costs, and any free ones after it, or to a start.
 */
static leaper_status step_back(leaper_search *search, crossing *c, lp_nodes *nodes, int64_t *spent,
                               leaper_error *error)
{
    c->queue.count = 0;
    lp_hash_map_clear(&c->seen);
    LP_TRY(lp_allocated(LP_PUSH(&c->queue, (lp_keyed){0, nodes->items[nodes->count - 1]}), error));
    for (size_t head = 0;; head++) {
        assert(head < c->queue.count);
        lp_landings *origins = NULL;
        if (is_start(search, c->queue.items[head].value, *spent))
            return lp_allocated(add_crossed(c, head, nodes), error);
        LP_TRY(lp_tight_moves(search, c->queue.items[head].value, *spent, &origins, error));
        for (size_t i = 0; i < origins->count; i++) {
            const lp_landing origin = origins->items[i];
            *spent -= (int64_t)origin.cost;
            if (origin.cost > 0)
                return lp_allocated(add_crossed(c, head, nodes) && LP_PUSH(nodes, origin.node),
                                    error);
            if (!lp_hash_map_get(&c->seen, origin.node))
                LP_TRY(lp_allocated(lp_hash_map_set(&c->seen, origin.node, 1) &&
                                        LP_PUSH(&c->queue, (lp_keyed){head, origin.node}),
                                    error));
        }
    }
}

leaper_status lp_trace_back(leaper_search *search, lp_nodes *nodes, leaper_error *error)
{
    crossing c = {0};
    int64_t spent = search->solution.result.cost;
    leaper_status status =
        lp_allocated(LP_PUSH(nodes, search->solution.result.ends.items[0]), error);
    while (status == LEAPER_OK && !is_start(search, nodes->items[nodes->count - 1], spent))
        status = step_back(search, &c, nodes, &spent, error);
    lp_free(c.queue.items);
    lp_hash_map_release(&c.seen);
    for (size_t i = 0; i < nodes->count / 2; i++) {
        const lp_node last = nodes->items[nodes->count - 1 - i];
        nodes->items[nodes->count - 1 - i] = nodes->items[i];
        nodes->items[i] = last;
    }
    return status;
}
