/* Counting shortest routes, backwards from their ends, so that only the vertices on them are looked
 * at. A vertex's count is of the ways on from it. It is passed to the vertices before it and then
 * dropped, so only a thin front of counts exists at a time.
 *
 * No distance tells whether a stage is on a shortest route. But only the cheapest ways on from it
 * can be, so a stage keeps those, and is passed once. */
#include "base/bigcount.h"
#include "base/radix_heap.h"
#include "question/route.h"
#include "question/vertex_map.h"

/* What the front knows of a vertex, beside its count. */
typedef struct holder {
    lp_cost left;    /* of the ways on that it counts */
    lp_vertex giver; /* the vertex that gave to it last */
    size_t waiting;  /* for so many stages with as much left */
} holder;

typedef struct counter {
    lp_space *space;
    lp_context *context;
    lp_edge_kind edge_kind;
    int64_t cost;
    lp_bigcounts counts;
    size_t total;            /* a slot */
    lp_hash_map slots;       /* from a vertex of the front to its slot, plus one */
    LP_LIST(holder) holders; /* by slot */
    lp_vertex_map passed;    /* 1 for a stage that has left the front */
    lp_radix_heap front;     /* by the cost that is left from each vertex */
    lp_bucket batch;
    lp_vertices ready; /* stages of the batch that wait for no other */
    leaper_error *error;
} counter;

#define NO_SLOT SIZE_MAX

static size_t slot_of(const counter *c, lp_vertex vertex)
{
    return (size_t)lp_hash_map_get(&c->slots, vertex.id) - 1;
}

static bool add_to_front(counter *c, lp_vertex vertex, lp_cost left, uint64_t count, size_t *slot)
{
    const lp_keyed entry = {left, vertex.id};
    if (!lp_bigcount_new(&c->counts, count, slot) || !LP_EXTEND(&c->holders, *slot + 1) ||
        !lp_hash_map_set(&c->slots, vertex.id, *slot + 1))
        return false;
    c->holders.items[*slot] = (holder){left, {UINT64_MAX}, 0};
    const bool joins_batch = c->batch.count && left == c->front.last;
    return joins_batch ? LP_PUSH(&c->batch, entry) : lp_radix_heap_push(&c->front, entry);
}

/* Finds or adds the slot for ways on from a vertex. It is NO_SLOT if cheaper ways are known. */
static bool find_slot(counter *c, lp_vertex vertex, lp_cost left, size_t *slot)
{
    *slot = slot_of(c, vertex);
    if (*slot != NO_SLOT && c->holders.items[*slot].left <= left) {
        *slot = c->holders.items[*slot].left == left ? *slot : NO_SLOT;
        return true;
    }
    if (*slot != NO_SLOT && !lp_bigcount_drop(&c->counts, *slot))
        return false;
    if (*slot == NO_SLOT && lp_is_stage(c->context, vertex)) {
        const uint32_t *has_passed = lp_vertex_number(&c->passed, vertex);
        if (!has_passed || *has_passed)
            return has_passed;
    }
    return add_to_front(c, vertex, left, 0, slot);
}

static leaper_status list_origins(counter *c, lp_vertex vertex, const lp_edges **origins)
{
    return lp_space_shortest_edges(c->space, LP_BACKWARD, c->edge_kind, vertex,
                                   c->cost - (int64_t)c->front.last, origins, c->error);
}

static bool give(counter *c, lp_vertex giver, size_t given, lp_edge origin)
{
    size_t slot = NO_SLOT;
    if (!find_slot(c, origin.vertex, c->front.last + origin.cost, &slot))
        return false;
    if (slot == NO_SLOT)
        return true;
    holder *taker = &c->holders.items[slot];
    if (taker->giver.id == giver.id)
        return true; /* two ways of making one move are one move */
    taker->giver = giver;
    if (origin.cost == 0 && lp_is_stage(c->context, origin.vertex) && --taker->waiting == 0 &&
        !LP_PUSH(&c->ready, origin.vertex))
        return false;
    return lp_bigcount_add(&c->counts, slot, given);
}

static leaper_status pass_on(counter *c, lp_vertex giver)
{
    const size_t slot = (size_t)lp_hash_map_take(&c->slots, giver.id) - 1;
    if (c->front.last == (lp_cost)c->cost && !lp_is_stage(c->context, giver))
        return lp_allocated(lp_bigcount_add(&c->counts, c->total, slot), c->error);
    const lp_edges *origins = NULL;
    LP_TRY(lp_progress_tick(&c->context->progress, c->counts.width, c->error));
    LP_TRY(list_origins(c, giver, &origins));
    for (size_t i = 0; i < origins->count; i++)
        LP_TRY(lp_allocated(give(c, giver, slot, origins->items[i]), c->error));
    return lp_allocated(lp_bigcount_drop(&c->counts, slot), c->error);
}

/* The vertex's slot if it is a stage of the batch, and else NO_SLOT. */
static size_t stage_in_batch(const counter *c, size_t index)
{
    const lp_vertex vertex = {c->batch.items[index].value};
    return lp_is_stage(c->context, vertex) ? slot_of(c, vertex) : NO_SLOT;
}

/* Adds the stages that free steps lead to, and counts the steps that each must wait for. */
static leaper_status link_stages(counter *c)
{
    for (size_t i = 0; i < c->batch.count; i++) {
        const lp_edges *origins = NULL;
        if (stage_in_batch(c, i) == NO_SLOT)
            continue;
        LP_TRY(list_origins(c, (lp_vertex){c->batch.items[i].value}, &origins));
        for (const lp_edge *step = origins->items; step < origins->items + origins->count; step++) {
            size_t slot = NO_SLOT;
            if (step->cost == 0 && lp_is_stage(c->context, step->vertex))
                LP_TRY(lp_allocated(find_slot(c, step->vertex, c->front.last, &slot), c->error));
            if (slot != NO_SLOT)
                c->holders.items[slot].waiting++;
        }
    }
    return LEAPER_OK;
}

/* Passes the batch's stages on, in topological order. */
static leaper_status pass_stages(counter *c)
{
    LP_TRY(link_stages(c));
    for (size_t i = 0; i < c->batch.count; i++) {
        const size_t slot = stage_in_batch(c, i);
        if (slot != NO_SLOT && c->holders.items[slot].waiting == 0)
            LP_TRY(
                lp_allocated(LP_PUSH(&c->ready, (lp_vertex){c->batch.items[i].value}), c->error));
    }
    while (c->ready.count) {
        const lp_vertex stage = c->ready.items[--c->ready.count];
        uint32_t *has_passed = lp_vertex_number(&c->passed, stage);
        LP_TRY(lp_allocated(has_passed, c->error));
        *has_passed = true;
        LP_TRY(pass_on(c, stage));
    }
    return LEAPER_OK;
}

static leaper_status pass_all(counter *c)
{
    const lp_vertices *ends = &lp_space_outcome(c->space)->ends;
    for (size_t i = 0, slot = 0; i < ends->count; i++)
        LP_TRY(lp_allocated(add_to_front(c, ends->items[i], 0, 1, &slot), c->error));
    LP_TRY(lp_space_best_edges(c->space, &c->edge_kind, c->error));
    c->context->progress.total = (uint64_t)c->cost;
    do {
        LP_TRY(lp_allocated(lp_radix_heap_take(&c->front, &c->batch), c->error));
        c->context->progress.done = c->front.last;
        LP_TRY(pass_stages(c));
        for (size_t i = 0; i < c->batch.count; i++)
            if (!lp_is_stage(c->context, (lp_vertex){c->batch.items[i].value}))
                LP_TRY(pass_on(c, (lp_vertex){c->batch.items[i].value}));
    } while (c->batch.count);
    return LEAPER_OK;
}

static leaper_status count_routes(counter *c, char **count)
{
    c->cost = lp_space_outcome(c->space)->cost;
    LP_TRY(lp_allocated(lp_bigcount_new(&c->counts, 0, &c->total), c->error));
    if (c->cost >= 0)
        LP_TRY(pass_all(c));
    return lp_bigcount_text(&c->counts, c->total, count, c->error);
}

leaper_status lp_count_routes(lp_space *space, uint64_t modulus, char **count, leaper_error *error)
{
    counter c = {.space = space,
                 .context = lp_space_context(space),
                 .counts = lp_bigcounts_for(modulus),
                 .error = error};
    const leaper_status status = count_routes(&c, count);
    lp_bigcounts_release(&c.counts);
    lp_hash_map_release(&c.slots);
    lp_radix_heap_release(&c.front);
    lp_vertex_map_release(&c.passed);
    lp_free(c.holders.items);
    lp_free(c.ready.items);
    lp_free(c.batch.items);
    return status;
}

leaper_status leaper_search_count_between(leaper_search *search, const leaper_set *from,
                                          const leaper_set *to, uint64_t modulus, char **count,
                                          leaper_error *error)
{
    lp_space *space = NULL;
    *count = NULL;
    leaper_status status = lp_search_solve(search, from, to, LP_ALL_ROUTES, &space, error);
    if (status == LEAPER_OK)
        status = lp_count_routes(space, modulus, count, error);
    return lp_search_finish(search, status);
}

leaper_status leaper_search_count(leaper_search *search, leaper_square from, leaper_square to,
                                  uint64_t modulus, char **count, leaper_error *error)
{
    lp_pair pair;
    lp_pair_make(&pair, from, to);
    return leaper_search_count_between(search, &pair.from, &pair.to, modulus, count, error);
}
