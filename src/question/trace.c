#include "question/trace.h"

#include <assert.h>

#include "base/radix_heap.h"

/* Where only free moves lead to a vertex, the way across them is searched for breadth first. */
typedef struct crossing {
    LP_LIST(lp_keyed) queue; /* each vertex, keyed by the place of the one that it leads to */
    lp_hash_map seen;
} crossing;

static bool is_start(const lp_space *space, lp_vertex vertex, int64_t spent)
{
    return spent == 0 && lp_space_is_start(space, vertex);
}

/* Adds the vertices from the one after the queue's first to the one at `place`. */
static bool add_crossed(const crossing *c, size_t place, lp_vertices *vertices)
{
    size_t count = vertices->count;
    for (size_t at = place; at > 0; at = (size_t)c->queue.items[at].key)
        count++;
    if (!LP_RESERVE(vertices, count + 1))
        return false;
    vertices->count = count;
    for (size_t at = place; at > 0; at = (size_t)c->queue.items[at].key)
        vertices->items[--count] = (lp_vertex){c->queue.items[at].value};
    return true;
}

/* Goes back from the last vertex by one move that costs, and any free ones after it, or to a start.
 */
static leaper_status step_back(lp_space *space, crossing *c, lp_vertices *vertices, int64_t *spent,
                               leaper_error *error)
{
    c->queue.count = 0;
    lp_hash_map_clear(&c->seen);
    LP_TRY(lp_allocated(LP_PUSH(&c->queue, (lp_keyed){0, vertices->items[vertices->count - 1].id}),
                        error));
    for (size_t head = 0;; head++) {
        assert(head < c->queue.count);
        const lp_vertex vertex = {c->queue.items[head].value};
        const lp_edges *origins = NULL;
        if (is_start(space, vertex, *spent))
            return lp_allocated(add_crossed(c, head, vertices), error);
        LP_TRY(
            lp_space_shortest_edges(space, LP_BACKWARD, LP_MOVES, vertex, *spent, &origins, error));
        for (size_t i = 0; i < origins->count; i++) {
            const lp_edge origin = origins->items[i];
            *spent -= (int64_t)origin.cost;
            if (origin.cost > 0)
                return lp_allocated(
                    add_crossed(c, head, vertices) && LP_PUSH(vertices, origin.vertex), error);
            if (!lp_hash_map_get(&c->seen, origin.vertex.id))
                LP_TRY(lp_allocated(lp_hash_map_set(&c->seen, origin.vertex.id, 1) &&
                                        LP_PUSH(&c->queue, (lp_keyed){head, origin.vertex.id}),
                                    error));
        }
    }
}

leaper_status lp_trace_back(lp_space *space, lp_vertices *vertices, leaper_error *error)
{
    crossing c = {0};
    int64_t spent = lp_space_outcome(space)->cost;
    leaper_status status =
        lp_allocated(LP_PUSH(vertices, lp_space_outcome(space)->ends.items[0]), error);
    while (status == LEAPER_OK && !is_start(space, vertices->items[vertices->count - 1], spent))
        status = step_back(space, &c, vertices, &spent, error);
    lp_free(c.queue.items);
    lp_hash_map_release(&c.seen);
    for (size_t i = 0; i < vertices->count / 2; i++) {
        const lp_vertex last = vertices->items[vertices->count - 1 - i];
        vertices->items[vertices->count - 1 - i] = vertices->items[i];
        vertices->items[i] = last;
    }
    return status;
}
