/* The general engine: a queue of nodes, each handed to the interpreter. */
#include "engine/engine.h"
#include "model/moves.h"

typedef struct queue {
    lp_engine engine;
    lp_mover mover;
    lp_nodes frontier, next;
    lp_bitset reached, settled;

    /* A node's parent is kept as the difference of their indexes, in as few bytes as the piece's
     * reach allows: at most three for a leaper of ordinary size. */
    uint8_t *parents;
    size_t parent_bytes;
    uint64_t nodes, slack; /* adding the slack makes every difference small and positive */
    bool traces;
} queue;

static bool prepare_parents(queue *q)
{
    const lp_view *view = q->engine.view;
    const uint64_t reach = (uint64_t)lp_min(view->piece->reach, view->board->rows);
    const uint64_t slack = (reach + 1) * (uint64_t)view->board->cols;
    const bool is_local = view->piece->states == 1 && 2 * slack < q->nodes;
    q->slack = is_local ? slack : 0;
    q->parent_bytes = 1;
    while ((is_local ? 2 * slack : q->nodes - 1) >> (8 * q->parent_bytes))
        q->parent_bytes++;
    q->parents = lp_large_alloc(q->nodes, q->parent_bytes);
    return q->parents;
}

static void set_parent(queue *q, uint64_t index, uint64_t parent)
{
    const uint64_t difference = (parent + q->slack + q->nodes - index) % q->nodes;
    for (size_t i = 0; i < q->parent_bytes; i++)
        q->parents[index * q->parent_bytes + i] = (uint8_t)(difference >> (8 * i));
}

static lp_node parent(const lp_engine *engine, lp_node node)
{
    const queue *q = (const queue *)engine;
    const uint64_t index = lp_view_index(engine->view, node);
    uint64_t difference = 0;
    for (size_t i = 0; i < q->parent_bytes; i++)
        difference |= (uint64_t)q->parents[index * q->parent_bytes + i] << (8 * i);
    return lp_view_node(engine->view, (index + difference + q->nodes - q->slack) % q->nodes);
}

static leaper_status start(lp_engine *engine, bool traces, leaper_error *error)
{
    queue *q = (queue *)engine;
    const lp_node first = lp_node_at(engine->view->start, 0);
    q->traces = traces;
    q->frontier.count = 0;
    if (!lp_bitset_prepare(&q->reached, q->nodes) ||
        (q->mover.settled && !lp_bitset_prepare(&q->settled, q->nodes)) ||
        (traces && !q->parents && !prepare_parents(q)) || !LP_PUSH(&q->frontier, first))
        return LP_NO_MEMORY(error);
    (void)lp_bitset_add(&q->reached, lp_view_index(engine->view, first));
    return LEAPER_OK;
}

static leaper_status expand(queue *q, lp_node node, leaper_error *error)
{
    const lp_view *view = q->engine.view;
    const lp_nodes *landings = &q->mover.landings;
    LP_TRY(lp_moves_from(&q->mover, node, error));
    if (!LP_RESERVE(&q->next, q->next.count + landings->count))
        return LP_NO_MEMORY(error);
    for (size_t i = 0; i < landings->count; i++) {
        const uint64_t index = lp_view_index(view, landings->items[i]);
        if (lp_is_target(view, lp_point_of(landings->items[i]))) {
            q->engine.found = true;
            q->engine.last = node;
            break;
        }
        if (!lp_bitset_add(&q->reached, index))
            continue;
        q->next.items[q->next.count++] = landings->items[i];
        q->engine.progress->done++; /* one level of a rider can be most of the board */
        if (q->traces)
            set_parent(q, index, lp_view_index(view, node));
    }
    return lp_progress_tick(q->engine.progress, landings->count, error);
}

static leaper_status advance(lp_engine *engine, int64_t furthest, leaper_error *error)
{
    queue *q = (queue *)engine;
    (void)furthest;
    for (size_t i = 0; q->mover.settled && i < q->frontier.count; i++)
        (void)lp_bitset_add(&q->settled, lp_view_index(engine->view, q->frontier.items[i]));
    q->next.count = 0;
    for (size_t i = 0; i < q->frontier.count && !engine->found; i++)
        LP_TRY(expand(q, q->frontier.items[i], error));
    const lp_nodes old = q->frontier;
    q->frontier = q->next;
    q->next = old;
    engine->width = q->frontier.count;
    engine->level += !engine->found;
    return LEAPER_OK;
}

static const lp_node *frontier(lp_engine *engine)
{
    return ((queue *)engine)->frontier.items;
}

static void release(lp_engine *engine)
{
    queue *q = (queue *)engine;
    lp_mover_release(&q->mover);
    lp_bitset_release(&q->reached);
    lp_bitset_release(&q->settled);
    lp_large_free(q->parents);
    lp_free(q->frontier.items);
    lp_free(q->next.items);
    lp_free(q);
}

lp_engine *lp_queue_engine(const lp_view *view, lp_progress *progress)
{
    static const lp_engine_ops ops = {start, advance, frontier, parent, release};
    queue *q = lp_alloc(1, sizeof *q);
    if (!q)
        return NULL;
    q->engine = (lp_engine){.ops = &ops, .view = view, .progress = progress};
    q->mover = (lp_mover){.view = view, .settled = view->piece->rides ? &q->settled : NULL};
    q->nodes = lp_view_squares(view) * view->piece->states;
    return &q->engine;
}
