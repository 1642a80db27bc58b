/* Counting all routes, and not only the shortest. A vertex holds a count, in a slot of the pool,
 * only from when a walk first comes to it until it has passed that on. */
#include "base/bigcount.h"
#include "question/solve.h"
#include "question/walks/power.h"

/* An exact count of more moves is too long to hold, and more steps than these take hours. */
enum { MOST_EXACT_MOVES = 1000000 };
#define MOST_WORK 1e12

typedef LP_LIST(uint32_t) vertices;

/* Some vertices, each with the number of walks that have come to it. */
typedef struct front {
    vertices list;
    size_t *slots; /* by vertex, plus one; 0 for none */
} front;

typedef struct walker {
    leaper_search *search;
    lp_walk_graph graph;
    lp_bigcounts counts;
    size_t total; /* a slot */
    front now, next;
    uint32_t *waiting; /* by vertex: the edges into it that have not been counted */
    lp_hash_map ends;  /* their spots */
    bool is_infinite;
} walker;

static bool is_end(const walker *w, size_t vertex)
{
    const leaper_search *search = w->search;
    const lp_node node = w->graph.nodes.items[vertex];
    return lp_node_state(node) < search->piece->states &&
           search->states.ends.has[lp_node_state(node)] &&
           lp_set_has(&search->query.targets, lp_square_at(lp_search_point(search, node)));
}

static bool note_end(walker *w, size_t vertex)
{
    return lp_hash_map_set(&w->ends, lp_node_spot(w->graph.nodes.items[vertex]), 1);
}

static bool add_to_total(walker *w, size_t vertex, size_t slot)
{
    return !is_end(w, vertex) ||
           (note_end(w, vertex) && lp_bigcount_add(&w->counts, w->total, slot));
}

static bool join(walker *w, front *f, uint32_t vertex, uint64_t count)
{
    size_t slot = 0;
    if (f->slots[vertex])
        return true;
    if (!lp_bigcount_new(&w->counts, count, &slot) || !LP_PUSH(&f->list, vertex))
        return false;
    f->slots[vertex] = slot + 1;
    return true;
}

/* Gives a vertex's count to each that it leads to, and drops it. */
static leaper_status pass_on(walker *w, uint32_t vertex, front *to, leaper_error *error)
{
    const size_t *first = &w->graph.first.items[vertex];
    const size_t slot = w->now.slots[vertex] - 1;
    for (size_t edge = first[0]; edge < first[1]; edge++) {
        const uint32_t head = w->graph.heads.items[edge];
        if (!join(w, to, head, 0) || !lp_bigcount_add(&w->counts, to->slots[head] - 1, slot))
            return LP_NO_MEMORY(error);
    }
    w->now.slots[vertex] = 0;
    LP_TRY(lp_allocated(lp_bigcount_drop(&w->counts, slot), error));
    return lp_progress_tick(&w->search->progress, (first[1] - first[0] + 1) * w->counts.width,
                            error);
}

/* ---- Of any length ---- */

static leaper_status take_in_order(walker *w, vertices *ready, leaper_error *error)
{
    for (uint32_t vertex = 0; vertex < w->graph.starts; vertex++)
        LP_TRY(lp_allocated(w->waiting[vertex] || LP_PUSH(ready, vertex), error));
    for (size_t next = 0; next < ready->count; next++) {
        const uint32_t vertex = ready->items[next];
        w->search->progress.done = next;
        LP_TRY(lp_allocated(add_to_total(w, vertex, w->now.slots[vertex] - 1), error));
        LP_TRY(pass_on(w, vertex, &w->now, error));
        for (size_t edge = w->graph.first.items[vertex]; edge < w->graph.first.items[vertex + 1];
             edge++)
            if (--w->waiting[w->graph.heads.items[edge]] == 0)
                LP_TRY(lp_allocated(LP_PUSH(ready, w->graph.heads.items[edge]), error));
    }
    return LEAPER_OK;
}

/* Kahn's topological sort. What it never comes to lies on a cycle or behind one. */
static leaper_status count_any(walker *w, leaper_error *error)
{
    w->waiting = lp_alloc(w->graph.nodes.count, sizeof *w->waiting);
    LP_TRY(lp_allocated(w->waiting, error));
    for (size_t edge = 0; edge < w->graph.heads.count; edge++)
        w->waiting[w->graph.heads.items[edge]]++;
    w->search->progress.total = w->graph.nodes.count;
    LP_TRY(take_in_order(w, &w->next.list, error));
    for (size_t vertex = 0; vertex < w->graph.nodes.count; vertex++)
        if (w->waiting[vertex] && is_end(w, vertex)) {
            w->is_infinite = true;
            LP_TRY(lp_allocated(note_end(w, vertex), error));
        }
    return LEAPER_OK;
}

/* ---- Of so many moves ---- */

static leaper_status count_by_squaring(walker *w, int64_t moves, leaper_error *error)
{
    lp_residue *walks = lp_alloc(w->graph.nodes.count, sizeof *walks);
    leaper_status status = walks ? lp_walks_by_squaring(&w->graph, moves, w->counts.modulus,
                                                        &w->search->progress, walks, error)
                                 : LP_NO_MEMORY(error);
    for (size_t vertex = 0, slot = 0; vertex < w->graph.nodes.count && status == LEAPER_OK;
         vertex++)
        if (walks[vertex].is_any)
            status = lp_allocated(lp_bigcount_new(&w->counts, walks[vertex].count, &slot) &&
                                      add_to_total(w, vertex, slot),
                                  error);
    lp_free(walks);
    return status;
}

static leaper_status count_by_moving(walker *w, int64_t moves, leaper_error *error)
{
    w->search->progress.total = (uint64_t)moves;
    for (int64_t made = 0; made < moves && w->now.list.count; made++) {
        w->search->progress.done = (uint64_t)made;
        for (size_t i = 0; i < w->now.list.count; i++)
            LP_TRY(pass_on(w, w->now.list.items[i], &w->next, error));
        const front spent = w->now;
        w->now = w->next;
        w->next = spent;
        w->next.list.count = 0;
    }
    for (size_t i = 0; i < w->now.list.count; i++)
        LP_TRY(lp_allocated(
            add_to_total(w, w->now.list.items[i], w->now.slots[w->now.list.items[i]] - 1), error));
    return LEAPER_OK;
}

static leaper_status count_exactly(walker *w, int64_t moves, leaper_error *error)
{
    const double n = (double)w->graph.nodes.count;
    const double moving = (double)moves * ((double)w->graph.heads.count + n);
    const double squaring = n * n * n * lp_bit_length((uint64_t)moves | 1);
    if (w->counts.modulus == 0 && moves > MOST_EXACT_MOVES)
        return lp_with_hint(LP_FAIL(error, LEAPER_OVER_LIMIT,
                                    "an exact count of walks takes at most 1,000,000 moves"),
                            LEAPER_MEND_MODULUS, error);
    if (w->counts.modulus && squaring < moving && squaring <= MOST_WORK)
        return count_by_squaring(w, moves, error);
    if (moving > MOST_WORK)
        return LP_FAIL(error, LEAPER_OVER_LIMIT,
                       "so many moves among %zu squares are past the limit of 10^12 steps of work",
                       w->graph.nodes.count);
    w->next.slots = lp_alloc(w->graph.nodes.count, sizeof *w->next.slots);
    return w->next.slots ? count_by_moving(w, moves, error) : LP_NO_MEMORY(error);
}

static leaper_status count_walks(walker *w, int64_t moves, char **count, leaper_error *error)
{
    LP_TRY(lp_walk_graph_build(&w->graph, w->search, moves < 0, error));
    w->now.slots = lp_alloc(w->graph.nodes.count, sizeof *w->now.slots);
    LP_TRY(lp_allocated(w->now.slots && lp_bigcount_new(&w->counts, 0, &w->total), error));
    for (uint32_t vertex = 0; vertex < w->graph.starts; vertex++)
        LP_TRY(lp_allocated(join(w, &w->now, vertex, 1), error));
    LP_TRY(moves < 0 ? count_any(w, error) : count_exactly(w, moves, error));
    if (!w->is_infinite)
        return lp_bigcount_text(&w->counts, w->total, count, error);
    *count = lp_format("infinite");
    return lp_allocated(*count, error);
}

leaper_status leaper_search_walks(leaper_search *search, const leaper_set *from,
                                  const leaper_set *to, int64_t moves, uint64_t modulus,
                                  char **count, int64_t *ends, leaper_error *error)
{
    *count = NULL;
    *ends = 0;
    if (lp_board_is_infinite(search->board))
        return lp_refuse_infinite("a count of walks", error);
    walker w = {.search = search, .counts = lp_bigcounts_for(modulus)};
    leaper_status status = lp_set_up_for(search, from, to, LEAPER_REACH, false, error);
    if (status == LEAPER_OK)
        status = count_walks(&w, moves, count, error);
    *ends = (int64_t)w.ends.count;
    lp_walk_graph_release(&w.graph);
    lp_bigcounts_release(&w.counts);
    lp_hash_map_release(&w.ends);
    lp_free(w.now.list.items);
    lp_free(w.now.slots);
    lp_free(w.next.list.items);
    lp_free(w.next.slots);
    lp_free(w.waiting);
    return lp_search_finish(search, status);
}
