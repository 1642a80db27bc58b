#include "graph/analysis/pairs.h"

#include <stdatomic.h>

#include "os/threads.h"

typedef struct task {
    const leaper_search *asker;
    const lp_graph *graph;
    atomic_size_t next;
    atomic_bool stopped;
} task;

typedef struct totals {
    int64_t pairs, diameter;
    lp_wide distance;
    size_t origin; /* the first square from which the diameter is seen */
} totals;

typedef struct worker {
    task *task;
    bool is_first; /* runs on the asker's thread, and so reports progress */
    leaper_search *search;
    totals totals;
    leaper_status status;
    leaper_error error;
} worker;

static leaper_square square_of(const task *j, size_t number)
{
    return lp_graph_square(j->graph, number);
}

static void merge(totals *sum, const totals *more)
{
    sum->pairs += more->pairs;
    sum->distance += more->distance;
    if (more->diameter > sum->diameter ||
        (more->diameter == sum->diameter && more->origin < sum->origin)) {
        sum->diameter = more->diameter;
        sum->origin = more->origin;
    }
}

static leaper_status sweep_from(worker *w, size_t origin)
{
    leaper_map *map = NULL;
    LP_TRY(leaper_search_map(w->search, square_of(w->task, origin), LEAPER_MAP_SUMMARY, &map,
                             &w->error));
    totals sweep = {leaper_map_reached(map) - 1, leaper_map_farthest(map), 0, origin};
    for (int64_t level = 1; level <= leaper_map_farthest(map); level++)
        sweep.distance += (lp_wide)level * leaper_map_level(map, level);
    merge(&w->totals, &sweep);
    leaper_map_free(map);
    return LEAPER_OK;
}

static bool keep_going(void *context, uint64_t done, uint64_t total)
{
    const worker *w = context;
    const lp_progress *progress = &w->task->asker->context.progress;
    total = w->task->graph->roots;
    done = (uint64_t)lp_min((int64_t)atomic_load(&w->task->next), (int64_t)total);
    return !atomic_load(&w->task->stopped) &&
           (!w->is_first || !progress->report || progress->report(progress->context, done, total));
}

static void *work(void *context)
{
    worker *w = context;
    while (w->status == LEAPER_OK) {
        const size_t next = atomic_fetch_add(&w->task->next, 1);
        if (next >= w->task->graph->roots)
            return NULL;
        w->status = sweep_from(w, next);
    }
    atomic_store(&w->task->stopped, true);
    return NULL;
}

static leaper_status init_worker(worker *w, task *j, bool is_first, leaper_error *error)
{
    *w = (worker){.task = j, .is_first = is_first, .totals.origin = SIZE_MAX};
    LP_TRY(leaper_search_new(j->asker->context.piece, j->asker->context.board, &w->search, error));
    w->search->context.wrap = j->asker->context.wrap;
    w->search->context.engine = j->asker->context.engine;
    w->search->settings.side = j->asker->settings.side;
    w->search->settings.allowed = j->asker->settings.allowed;
    w->search->settings.ignores_costs = true;
    leaper_search_set_progress(w->search, keep_going, w);
    return LEAPER_OK;
}

/* A worker that another's failure stopped has only been cancelled; the other knows why. */
static leaper_status first_failure(const worker *workers, size_t count, leaper_error *error)
{
    const worker *failed = &workers[0];
    for (size_t i = 1; i < count; i++)
        if ((failed->status == LEAPER_OK || failed->status == LEAPER_CANCELLED) &&
            workers[i].status != LEAPER_OK)
            failed = &workers[i];
    if (failed->status != LEAPER_OK && error)
        *error = failed->error;
    return failed->status;
}

static leaper_status find_farthest(leaper_search *search, leaper_analysis *analysis,
                                   leaper_error *error)
{
    leaper_map *map = NULL;
    LP_TRY(leaper_search_map(search, analysis->diameter_from, 0, &map, error));
    leaper_square *to = &analysis->diameter_to;
    for (int64_t i = 0; i == 0 || leaper_map_distance(map, *to) != leaper_map_farthest(map); i++)
        *to = (leaper_square){i / leaper_map_cols(map), i % leaper_map_cols(map)};
    leaper_map_free(map);
    return LEAPER_OK;
}

static leaper_status measure(worker *workers, size_t count, task *j, leaper_analysis *analysis,
                             leaper_error *error)
{
    for (size_t i = 0; i < count; i++)
        LP_TRY(init_worker(&workers[i], j, i == 0, error));
    lp_run_workers(work, workers, count, sizeof *workers);
    LP_TRY(first_failure(workers, count, error));
    totals *sum = &workers[0].totals;
    for (size_t i = 1; i < count; i++)
        merge(sum, &workers[i].totals);
    analysis->diameter = sum->diameter;
    analysis->diameter_from = square_of(j, sum->origin);
    analysis->connected_pairs = sum->pairs;
    analysis->mean_distance = sum->pairs ? (double)sum->distance / (double)sum->pairs : 0;
    return find_farthest(workers[0].search, analysis, error);
}

leaper_status lp_measure_pairs(leaper_search *search, const lp_graph *graph,
                               leaper_analysis *analysis, leaper_error *error)
{
    enum { SQUARES_PER_THREAD = 32 }; /* fewer are not worth one */
    if (graph->roots == 0)
        return LEAPER_OK;
    const int64_t allowed =
        leaper_piece_runs_in_parallel(search->context.piece) ? search->threads : 1;
    const size_t count = (size_t)lp_min(allowed, (int64_t)(graph->roots / SQUARES_PER_THREAD) + 1);
    task j = {.asker = search, .graph = graph};
    worker *workers = lp_alloc(count, sizeof *workers);
    if (!workers)
        return LP_NO_MEMORY(error);
    const leaper_status status = measure(workers, count, &j, analysis, error);
    for (size_t i = 0; i < count; i++)
        leaper_search_free(workers[i].search);
    lp_free(workers);
    return status;
}
