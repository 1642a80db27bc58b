#include "question/analysis/pairs.h"

#include <stdatomic.h>

#include "engine/driver.h"
#include "os/threads.h"
#include "question/problem.h"

typedef struct job {
    const leaper_search *asker;
    const lp_nodes *squares;
    atomic_size_t next;
    atomic_bool stopped;
} job;

typedef struct totals {
    int64_t pairs, diameter;
    lp_wide distance;
    lp_node origin; /* the first square from which the diameter is seen */
} totals;

typedef struct worker {
    job *job;
    bool is_first; /* runs on the asker's thread, and so reports progress */
    leaper_search *search;
    totals totals;
    leaper_status status;
    leaper_error error;
} worker;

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

static leaper_status add_level(void *context, lp_engine *engine, leaper_error *error)
{
    totals *sweep = context;
    const int64_t level = engine->level;
    (void)error;
    sweep->pairs += level > 0 ? (int64_t)engine->width : 0;
    sweep->distance += (lp_wide)level * engine->width;
    sweep->diameter = level;
    return LEAPER_OK;
}

static leaper_status sweep_from(leaper_search *search, lp_node origin, lp_run *run,
                                leaper_error *error)
{
    LP_TRY(lp_pose_sweep(search, lp_view_square(&search->view, lp_point_of(origin)), error));
    return lp_drive(search, run, error);
}

static bool keep_going(void *context, uint64_t done, uint64_t total)
{
    const worker *w = context;
    const lp_progress *progress = &w->job->asker->progress;
    total = w->job->squares->count;
    done = (uint64_t)lp_min((int64_t)atomic_load(&w->job->next), (int64_t)total);
    return !atomic_load(&w->job->stopped) &&
           (!w->is_first || !progress->report || progress->report(progress->context, done, total));
}

static void *work(void *context)
{
    worker *w = context;
    while (w->status == LEAPER_OK) {
        const size_t next = atomic_fetch_add(&w->job->next, 1);
        if (next >= w->job->squares->count)
            return NULL;
        totals sweep = {.origin = w->job->squares->items[next]};
        lp_run run = {.consume = add_level, .context = &sweep};
        w->status = sweep_from(w->search, sweep.origin, &run, &w->error);
        merge(&w->totals, &sweep);
    }
    atomic_store(&w->job->stopped, true);
    return NULL;
}

static leaper_status hire(worker *w, job *j, bool is_first, leaper_error *error)
{
    *w = (worker){.job = j, .is_first = is_first, .totals.origin = UINT64_MAX};
    LP_TRY(leaper_search_new(j->asker->piece, j->asker->board, &w->search, error));
    w->search->settings = j->asker->settings;
    w->search->settings.max_moves = INT64_MAX;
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

static leaper_status keep_first_node(void *context, lp_engine *engine, leaper_error *error)
{
    lp_node *first = context;
    const lp_node *nodes = engine->ops->frontier(engine);
    if (!nodes)
        return LP_NO_MEMORY(error);
    *first = nodes[0];
    for (size_t i = 1; i < engine->width; i++)
        *first = nodes[i] < *first ? nodes[i] : *first;
    return LEAPER_OK;
}

static leaper_status measure(worker *workers, size_t count, job *j, leaper_analysis *analysis,
                             leaper_error *error)
{
    for (size_t i = 0; i < count; i++)
        LP_TRY(hire(&workers[i], j, i == 0, error));
    lp_run_workers(work, workers, count, sizeof *workers);
    LP_TRY(first_failure(workers, count, error));
    totals *sum = &workers[0].totals;
    for (size_t i = 1; i < count; i++)
        merge(sum, &workers[i].totals);
    lp_node farthest = 0;
    lp_run run = {.consume = keep_first_node, .context = &farthest};
    LP_TRY(sweep_from(workers[0].search, sum->origin, &run, error));
    analysis->diameter = sum->diameter;
    analysis->diameter_from = lp_view_square(&j->asker->view, lp_point_of(sum->origin));
    analysis->diameter_to = lp_view_square(&j->asker->view, lp_point_of(farthest));
    analysis->connected_pairs = sum->pairs;
    analysis->mean_distance = sum->pairs ? (double)sum->distance / (double)sum->pairs : 0;
    return LEAPER_OK;
}

leaper_status lp_measure_pairs(leaper_search *search, const lp_nodes *squares,
                               leaper_analysis *analysis, leaper_error *error)
{
    enum { SQUARES_PER_THREAD = 32 }; /* fewer are not worth one */
    if (squares->count == 0)
        return LEAPER_OK;
    const int64_t allowed =
        leaper_piece_runs_in_parallel(search->piece) ? search->settings.threads : 1;
    const size_t count =
        (size_t)lp_min(allowed, (int64_t)(squares->count / SQUARES_PER_THREAD) + 1);
    job j = {.asker = search, .squares = squares};
    worker *workers = lp_alloc(count, sizeof *workers);
    if (!workers)
        return LP_NO_MEMORY(error);
    const leaper_status status = measure(workers, count, &j, analysis, error);
    for (size_t i = 0; i < count; i++)
        leaper_search_free(workers[i].search);
    lp_free(workers);
    return status;
}
