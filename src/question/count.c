/* Counting shortest routes. A square's count is the sum over the squares of the level before that
 * move to it, so only two levels of counts exist at a time. */
#include "base/bigcount.h"
#include "engine/driver.h"
#include "question/problem.h"

typedef struct counter {
    leaper_search *search;
    lp_nodes nodes; /* the latest level */
    lp_bigcount counts, next;
    lp_hash_map slots;          /* from a node of the next level to its place, plus one */
    LP_LIST(size_t) last_added; /* for each place: which node gave to it last, plus one */
} counter;

static bool index_level(counter *c, const lp_node *nodes, size_t count)
{
    lp_hash_map_clear(&c->slots);
    if (!LP_RESERVE(&c->last_added, count) || !lp_bigcount_prepare(&c->next, count, &c->counts))
        return false;
    for (size_t i = 0; i < count; i++) {
        c->last_added.items[i] = 0;
        if (!lp_hash_map_set(&c->slots, nodes[i], i + 1))
            return false;
    }
    return true;
}

/* Replaces the counts by those of the next level, which has these nodes. */
static leaper_status pass_counts_on(counter *c, const lp_node *nodes, size_t count,
                                    leaper_error *error)
{
    lp_mover *mover = &c->search->mover;
    LP_TRY(lp_allocated(index_level(c, nodes, count), error));
    for (size_t giver = 1; giver <= c->nodes.count; giver++) {
        LP_TRY(lp_moves_from(mover, c->nodes.items[giver - 1], error));
        for (size_t i = 0; i < mover->landings.count; i++) {
            const size_t slot = lp_hash_map_get(&c->slots, mover->landings.items[i]);
            if (slot == 0 || c->last_added.items[slot - 1] == giver)
                continue; /* two ways of making one move are one move */
            c->last_added.items[slot - 1] = giver;
            lp_bigcount_add(&c->next, slot - 1, &c->counts, giver - 1);
        }
        LP_TRY(lp_progress_tick(&c->search->progress, mover->landings.count, error));
    }
    const lp_bigcount spent = c->counts;
    c->counts = c->next;
    c->next = spent;
    return LEAPER_OK;
}

static leaper_status count_level(void *context, lp_engine *engine, leaper_error *error)
{
    counter *c = context;
    const size_t width = engine->width;
    const lp_node *nodes = engine->ops->frontier(engine);
    if (!nodes || !LP_RESERVE(&c->nodes, width))
        return LP_NO_MEMORY(error);
    if (engine->level > 0)
        LP_TRY(pass_counts_on(c, nodes, width, error));
    memcpy(c->nodes.items, nodes, width * sizeof *nodes);
    c->nodes.count = width;
    return LEAPER_OK;
}

static leaper_status count_routes(counter *c, char **count, leaper_error *error)
{
    /* Counting costs far more than searching, so first see that there is something to count. */
    lp_run run = {0};
    LP_TRY(lp_drive(c->search, &run, error));
    if (run.moves < 0) {
        *count = lp_format("0");
        return lp_allocated(*count, error);
    }
    LP_TRY(lp_allocated(lp_bigcount_prepare(&c->counts, 1, NULL), error));
    if (run.moves > 0) {
        const lp_node target = lp_node_at(c->search->view.target, 0);
        run = (lp_run){.consume = count_level, .context = c, .known_moves = run.moves};
        LP_TRY(lp_drive(c->search, &run, error));
        LP_TRY(pass_counts_on(c, &target, 1, error));
    }
    return lp_bigcount_text(&c->counts, count, error);
}

leaper_status leaper_search_count(leaper_search *search, leaper_square from, leaper_square to,
                                  uint64_t modulus, char **count, leaper_error *error)
{
    *count = NULL;
    LP_TRY(lp_search_refuse_states(search, "a count of routes", error));
    LP_TRY(lp_pose(search, from, to, error));
    counter c = {.search = search, .counts.modulus = modulus, .next.modulus = modulus};
    const leaper_status status = count_routes(&c, count, error);
    lp_free(c.nodes.items);
    lp_free(c.counts.words.items);
    lp_free(c.next.words.items);
    lp_free(c.last_added.items);
    lp_hash_map_release(&c.slots);
    return status;
}
