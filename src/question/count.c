/* Counting shortest routes, backwards from their ends, so that only the vertices on them are looked
 * at. A vertex's count is of the ways on from it. It is passed to the vertices before it and then
 * dropped, so only a thin front of counts exists at a time. */
#include "base/bigcount.h"
#include "base/radix_heap.h"
#include "question/search.h"

typedef struct counter {
    lp_space *space;
    lp_bigcounts counts;
    size_t total;              /* a slot */
    lp_hash_map slots;         /* from a vertex of the front to its slot, plus one */
    LP_LIST(lp_vertex) givers; /* by slot: the vertex that gave to it last */
    lp_radix_heap front;       /* by the cost that is left from each vertex */
    lp_bucket batch;
} counter;

static bool add_to_front(counter *c, lp_vertex vertex, lp_cost left, uint64_t count, size_t *slot)
{
    return lp_bigcount_new(&c->counts, count, slot) && LP_EXTEND(&c->givers, *slot + 1) &&
           lp_hash_map_set(&c->slots, vertex, *slot + 1) &&
           lp_radix_heap_push(&c->front, (lp_keyed){left, vertex});
}

static bool give(counter *c, lp_keyed giver, size_t given, lp_landing origin)
{
    const size_t known = (size_t)lp_hash_map_get(&c->slots, origin.node);
    size_t slot = known - 1;
    if (!known && !add_to_front(c, origin.node, giver.key + origin.cost, 0, &slot))
        return false;
    if (known && c->givers.items[slot] == giver.value)
        return true; /* two ways of making one move are one move */
    c->givers.items[slot] = giver.value;
    return lp_bigcount_add(&c->counts, slot, given);
}

static leaper_status pass_on(counter *c, lp_keyed giver, leaper_error *error)
{
    const size_t slot = (size_t)lp_hash_map_take(&c->slots, giver.value) - 1;
    const int64_t spent = c->space->result.cost - (int64_t)giver.key;
    if (spent == 0)
        return lp_allocated(lp_bigcount_add(&c->counts, c->total, slot), error);
    lp_landings *origins = NULL;
    LP_TRY(lp_progress_tick(&c->space->scratch->progress, c->counts.width, error));
    LP_TRY(
        c->space->ops->shortest_moves(c->space, LP_BACKWARD, giver.value, spent, &origins, error));
    for (size_t i = 0; i < origins->count; i++)
        LP_TRY(lp_allocated(give(c, giver, slot, origins->items[i]), error));
    return lp_allocated(lp_bigcount_drop(&c->counts, slot), error);
}

static leaper_status count_routes(counter *c, char **count, leaper_error *error)
{
    lp_progress *progress = &c->space->scratch->progress;
    const lp_nodes *ends = &c->space->result.ends;
    LP_TRY(lp_allocated(lp_bigcount_new(&c->counts, 0, &c->total), error));
    for (size_t i = 0, slot = 0; i < ends->count; i++)
        LP_TRY(lp_allocated(add_to_front(c, ends->items[i], 0, 1, &slot), error));
    progress->total = (uint64_t)lp_max(c->space->result.cost, 0);
    do {
        LP_TRY(lp_allocated(lp_radix_heap_take(&c->front, &c->batch), error));
        progress->done = c->front.last;
        for (size_t i = 0; i < c->batch.count; i++)
            LP_TRY(pass_on(c, c->batch.items[i], error));
    } while (c->batch.count);
    return lp_bigcount_text(&c->counts, c->total, count, error);
}

leaper_status leaper_search_count_between(leaper_search *search, const leaper_set *from,
                                          const leaper_set *to, uint64_t modulus, char **count,
                                          leaper_error *error)
{
    *count = NULL;
    counter c = {.counts = lp_bigcounts_for(modulus)};
    leaper_status status = lp_search_solve(search, from, to, LP_ALL_ROUTES, &c.space, error);
    if (status == LEAPER_OK)
        status = count_routes(&c, count, error);
    lp_bigcounts_release(&c.counts);
    lp_hash_map_release(&c.slots);
    lp_radix_heap_release(&c.front);
    lp_free(c.givers.items);
    lp_free(c.batch.items);
    return lp_search_finish(search, status);
}

leaper_status leaper_search_count(leaper_search *search, leaper_square from, leaper_square to,
                                  uint64_t modulus, char **count, leaper_error *error)
{
    lp_pair pair;
    lp_pair_make(&pair, from, to);
    return leaper_search_count_between(search, &pair.from, &pair.to, modulus, count, error);
}
