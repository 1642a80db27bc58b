/* Counting all routes, and not only the shortest. A vertex holds a count, in a slot of the pool,
 * only from when a walk first comes to it until it has passed that on. */
#include "base/bigcount.h"
#include "base/limits.h"
#include "graph/walks/power.h"
#include "question/search.h"

/* An exact count of more moves is too long to hold, and more steps than these take hours. */
enum { MOST_EXACT_MOVES = 1000000 };
#define MOST_WORK 1e12

/* Some vertices, each with the number of walks that have come to it. */
typedef struct front {
    lp_numbers list;
    uint32_t *slots; /* by vertex, plus one; 0 for none */
} front;

typedef struct walker {
    lp_space *space;
    lp_progress *progress;
    lp_graph graph;
    lp_bigcounts counts;
    size_t total; /* a slot */
    front now, next;
    lp_numbers order;  /* topological */
    uint32_t *waiting; /* by vertex: the edges into it from vertices that are not in that order */
    lp_hash_map ends;  /* their squares */
    bool is_infinite;
} walker;

static bool is_end(const walker *w, size_t vertex)
{
    return !lp_graph_is_stage(&w->graph, vertex) &&
           lp_space_is_goal(w->space, w->graph.vertices.items[vertex]);
}

static bool note_end(walker *w, lp_vertex end)
{
    const leaper_square square = lp_space_placement(w->space, end).square;
    return lp_hash_map_set(&w->ends, (uint64_t)(square.row * LP_MAX_SIDE + square.col), 1);
}

static bool add_to_total(walker *w, size_t vertex, size_t slot)
{
    return !is_end(w, vertex) || (note_end(w, w->graph.vertices.items[vertex]) &&
                                  lp_bigcount_add(&w->counts, w->total, slot));
}

static bool join(walker *w, front *f, uint32_t vertex, uint64_t count)
{
    size_t slot = 0;
    if (f->slots[vertex])
        return true;
    if (!lp_bigcount_new(&w->counts, count, &slot) || slot >= UINT32_MAX)
        return false;
    f->slots[vertex] = (uint32_t)slot + 1;
    return f == &w->now || LP_PUSH(&f->list, vertex);
}

/* Gives a vertex's count to each that it leads to, and drops it. A stage gets it in this move. */
static leaper_status pass_on(walker *w, uint32_t vertex, front *after_move, leaper_error *error)
{
    const uint32_t *heads = lp_graph_heads(&w->graph, vertex);
    const uint32_t degree = w->graph.degrees.items[vertex];
    const size_t slot = w->now.slots[vertex] - 1;
    for (const uint32_t *head = heads; head < heads + degree; head++) {
        front *to =
            after_move == &w->now || lp_graph_is_stage(&w->graph, *head) ? &w->now : after_move;
        if (!join(w, to, *head, 0) || !lp_bigcount_add(&w->counts, to->slots[*head] - 1, slot))
            return LP_NO_MEMORY(error);
    }
    w->now.slots[vertex] = 0;
    LP_TRY(lp_allocated(lp_bigcount_drop(&w->counts, slot), error));
    return lp_progress_tick(w->progress, (degree + 1) * w->counts.width, error);
}

/* Kahn's topological sort, of all vertices or only of the stages. What it never comes to lies on a
 * cycle or behind one. The vertices that are ready wait on a stack, at the far end of the list:
 * taking the newest first stays near the last, and so in the cache. */
static bool sort_vertices(walker *w, bool only_stages)
{
    const lp_graph *graph = &w->graph;
    const size_t count = graph->vertices.count;
    w->waiting = lp_alloc(count, sizeof *w->waiting);
    if (!w->waiting || !LP_RESERVE(&w->order, count))
        return false;
    for (size_t tail = 0; tail < count; tail++)
        for (uint32_t i = 0; i < graph->degrees.items[tail]; i++)
            w->waiting[lp_graph_heads(graph, tail)[i]] +=
                !only_stages || lp_graph_is_stage(graph, tail);
    size_t top = count;
    for (uint32_t vertex = 0; vertex < count; vertex++)
        if (w->waiting[vertex] == 0 && (!only_stages || lp_graph_is_stage(graph, vertex)))
            w->order.items[--top] = vertex;
    while (top < count) {
        const uint32_t tail = w->order.items[top++];
        const uint32_t *heads = lp_graph_heads(graph, tail);
        w->order.items[w->order.count++] = tail;
        for (const uint32_t *head = heads; head < heads + graph->degrees.items[tail]; head++)
            if (--w->waiting[*head] == 0 && (!only_stages || lp_graph_is_stage(graph, *head)))
                w->order.items[--top] = *head;
    }
    return true;
}

/* ---- Of any length ---- */

static leaper_status count_any(walker *w, leaper_error *error)
{
    LP_TRY(lp_allocated(sort_vertices(w, false), error));
    w->progress->total = w->order.count;
    for (size_t i = 0; i < w->order.count; i++) {
        const uint32_t vertex = w->order.items[i];
        w->progress->done = i;
        LP_TRY(lp_allocated(add_to_total(w, vertex, w->now.slots[vertex] - 1), error));
        LP_TRY(pass_on(w, vertex, &w->now, error));
    }
    for (size_t vertex = 0; vertex < w->graph.vertices.count; vertex++)
        if (w->waiting[vertex] && is_end(w, vertex)) {
            w->is_infinite = true;
            LP_TRY(lp_allocated(note_end(w, w->graph.vertices.items[vertex]), error));
        }
    return LEAPER_OK;
}

/* ---- Of so many moves ---- */

static leaper_status count_by_squaring(walker *w, int64_t moves, leaper_error *error)
{
    const size_t count = w->graph.vertices.count;
    lp_residue *walks = lp_alloc(count, sizeof *walks);
    leaper_status status =
        walks ? lp_walks_by_squaring(&w->graph, moves, w->counts.modulus, w->progress, walks, error)
              : LP_NO_MEMORY(error);
    for (size_t vertex = 0, slot = 0; vertex < count && status == LEAPER_OK; vertex++)
        if (walks[vertex].is_any)
            status = lp_allocated(lp_bigcount_new(&w->counts, walks[vertex].count, &slot) &&
                                      add_to_total(w, vertex, slot),
                                  error);
    lp_free(walks);
    return status;
}

static leaper_status make_move(walker *w, leaper_error *error)
{
    for (size_t i = 0; i < w->now.list.count; i++)
        LP_TRY(pass_on(w, w->now.list.items[i], &w->next, error));
    for (size_t i = 0; i < w->order.count; i++)
        if (w->now.slots[w->order.items[i]])
            LP_TRY(pass_on(w, w->order.items[i], &w->next, error));
    const front spent = w->now;
    w->now = w->next;
    w->next = spent;
    w->next.list.count = 0;
    return LEAPER_OK;
}

static leaper_status count_by_moving(walker *w, int64_t moves, leaper_error *error)
{
    w->next.slots = lp_alloc(w->graph.vertices.count, sizeof *w->next.slots);
    LP_TRY(lp_allocated(w->next.slots && sort_vertices(w, true), error));
    w->progress->total = (uint64_t)moves;
    for (int64_t made = 0; made < moves && w->now.list.count; made++) {
        w->progress->done = (uint64_t)made;
        LP_TRY(make_move(w, error));
    }
    for (size_t i = 0; i < w->now.list.count; i++) {
        const uint32_t vertex = w->now.list.items[i];
        LP_TRY(lp_allocated(add_to_total(w, vertex, w->now.slots[vertex] - 1), error));
    }
    return LEAPER_OK;
}

/* ---- The choice among them ---- */

static leaper_status build_graph(walker *w, int64_t moves, lp_edge_kind kind, leaper_error *error)
{
    lp_vertices starts = {0};
    lp_graph_release(&w->graph);
    w->graph = (lp_graph){.space = w->space, .edge_kind = kind};
    leaper_status status = lp_space_starts(w->space, &starts, error);
    for (size_t i = 0; i < starts.count && status == LEAPER_OK; i++)
        status = lp_allocated(lp_graph_add_root(&w->graph, starts.items[i]), error);
    lp_free(starts.items);
    LP_TRY(status);
    return lp_graph_grow(&w->graph, moves < 0 ? INT64_MAX : moves, error);
}

static leaper_status count_roots(walker *w, leaper_error *error)
{
    w->now.slots = lp_alloc(w->graph.vertices.count, sizeof *w->now.slots);
    LP_TRY(lp_allocated(w->now.slots, error));
    for (uint32_t root = 0; root < w->graph.roots; root++)
        LP_TRY(lp_allocated(join(w, &w->now, root, 1) && LP_PUSH(&w->now.list, root), error));
    return LEAPER_OK;
}

static leaper_status count_exactly(walker *w, int64_t moves, leaper_error *error)
{
    const lp_graph *graph = &w->graph;
    size_t squares = 0;
    for (size_t vertex = 0; vertex < graph->vertices.count; vertex++)
        squares += !lp_graph_is_stage(graph, vertex);
    const double n = (double)squares;
    const double moving = (double)moves * (double)(graph->heads.count + graph->vertices.count);
    const double squaring = n * n * n * lp_bit_length((uint64_t)moves | 1);
    if (w->counts.modulus && squaring < moving && squaring <= MOST_WORK) {
        if (squares < graph->vertices.count)
            LP_TRY(build_graph(w, moves, LP_MOVES, error));
        return count_by_squaring(w, moves, error);
    }
    if (moving > MOST_WORK)
        return LP_FAIL(error, LEAPER_OVER_LIMIT,
                       "so many moves among %zu squares are past the limit of 10^12 steps of work",
                       squares);
    LP_TRY(count_roots(w, error));
    return count_by_moving(w, moves, error);
}

static leaper_status count_one_way(walker *w, bool *is_counted, leaper_error *error)
{
    lp_walk_count walks = {.counts = &w->counts, .total = w->total};
    leaper_status status = lp_space_count_one_way(w->space, &walks, error);
    for (size_t i = 0; i < walks.ends.count && status == LEAPER_OK; i++)
        status = lp_allocated(note_end(w, walks.ends.items[i]), error);
    *is_counted = walks.is_counted;
    lp_free(walks.ends.items);
    return status;
}

static leaper_status count_on_graph(walker *w, int64_t moves, leaper_error *error)
{
    lp_edge_kind kind = LP_MOVES;
    LP_TRY(lp_space_best_edges(w->space, &kind, error));
    LP_TRY(build_graph(w, moves, kind, error));
    if (moves >= 0)
        return count_exactly(w, moves, error);
    LP_TRY(count_roots(w, error));
    return count_any(w, error);
}

static leaper_status count_walks(walker *w, int64_t moves, char **count, leaper_error *error)
{
    bool is_counted = false;
    if (w->counts.modulus == 0 && moves > MOST_EXACT_MOVES)
        return lp_with_hint(LP_FAIL(error, LEAPER_OVER_LIMIT,
                                    "an exact count of walks takes at most 1,000,000 moves"),
                            LEAPER_MEND_MODULUS, error);
    LP_TRY(lp_allocated(lp_bigcount_new(&w->counts, 0, &w->total), error));
    if (moves < 0)
        LP_TRY(count_one_way(w, &is_counted, error));
    if (!is_counted)
        LP_TRY(count_on_graph(w, moves, error));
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
    LP_TRY(lp_check_support(&search->context, LP_USES_WALKS, error));
    const lp_settings settings = lp_bare_settings(search, LEAPER_REACH);
    walker w = {.progress = &search->context.progress, .counts = lp_bigcounts_for(modulus)};
    leaper_status status =
        lp_search_open(search, &settings, from, to ? to : &(leaper_set){0}, &w.space, error);
    if (status == LEAPER_OK)
        status = count_walks(&w, moves, count, error);
    *ends = (int64_t)w.ends.count;
    lp_graph_release(&w.graph);
    lp_bigcounts_release(&w.counts);
    lp_hash_map_release(&w.ends);
    lp_free(w.now.list.items);
    lp_free(w.now.slots);
    lp_free(w.next.list.items);
    lp_free(w.next.slots);
    lp_free(w.order.items);
    lp_free(w.waiting);
    return lp_search_finish(search, status);
}
