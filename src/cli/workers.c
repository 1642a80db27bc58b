/* A batch is cut into more shares than there are threads, so that slow queries even out. Each share
 * is written to memory, and the main thread then sends them on in order. */
#include "cli/workers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/answer.h"
#include "cli/progress_line.h"
#include "os/threads.h"

enum { SHARES_PER_THREAD = 64 };

typedef struct share {
    const leaper_query *first, *end;
    sink out, notes;
    const leaper_query *failed; /* NULL if none did */
    leaper_error error;
} share;

typedef struct item {
    share *share;
    double length; /* a guess at its work */
} item;

typedef struct worker {
    thread_pool *pool;
    leaper_search *search;
} worker;

struct thread_pool {
    context *context;
    bool explains;
    size_t size;
    worker *workers; /* the first is the main thread */
    share *shares;
    atomic_size_t answered;

    item *agenda;
    size_t share_count;
    atomic_size_t next_share;
};

static bool show_progress(void *pool, uint64_t done, uint64_t total)
{
    const size_t answered = atomic_load(&((thread_pool *)pool)->answered);
    if (answered == 0)
        return progress_of_search(NULL, done, total);
    progress_show("answering queries", answered, 0);
    return true;
}

thread_pool *thread_pool_new(context *c)
{
    thread_pool *pool = calloc(1, sizeof *pool);
    if (!pool)
        return NULL;
    /* A drawing may have a remark to report, and a list of routes has no bound. */
    const bool alone =
        c->options.draw || c->options.listed_routes || !leaper_piece_runs_in_parallel(c->piece);
    pool->explains = c->out.is_terminal && isatty(STDERR_FILENO); /* else they could be millions */
    pool->context = c;
    pool->size = alone ? 1 : (size_t)c->options.threads;
    pool->workers = calloc(pool->size, sizeof *pool->workers);
    pool->shares = calloc(pool->size * SHARES_PER_THREAD, sizeof *pool->shares);
    pool->agenda = calloc(pool->size * SHARES_PER_THREAD, sizeof *pool->agenda);
    if (!pool->workers || !pool->shares || !pool->agenda) {
        pool->size = 0;
        thread_pool_free(pool);
        return NULL;
    }
    for (size_t i = 0; i < pool->size * SHARES_PER_THREAD; i++)
        pool->shares[i].out = pool->shares[i].notes = lp_sink_for(-1);
    pool->workers[0] = (worker){.pool = pool, .search = c->search};
    leaper_search_set_progress(c->search, show_progress, pool);
    return pool;
}

void thread_pool_free(thread_pool *pool)
{
    if (!pool)
        return;
    for (size_t i = 1; i < pool->size; i++)
        leaper_search_free(pool->workers[i].search);
    for (size_t i = 0; i < pool->size * SHARES_PER_THREAD; i++) {
        lp_sink_release(&pool->shares[i].out);
        lp_sink_release(&pool->shares[i].notes);
    }
    free(pool->workers);
    free(pool->shares);
    free(pool->agenda);
    free(pool);
}

static void answer_share(thread_pool *pool, leaper_search *search, share *s, sink *out)
{
    const answer_writer d = {pool->context, search, out, pool->explains ? &s->notes : NULL};
    for (const leaper_query *query = s->first; query < s->end && !s->failed && !out->failure;
         query++)
        if (put_answer(&d, query, &s->error))
            s->failed = query;
    atomic_fetch_add(&pool->answered, (size_t)(s->end - s->first));
}

static void *work(void *self)
{
    const worker *w = self;
    thread_pool *pool = w->pool;
    for (size_t i = 0; (i = atomic_fetch_add(&pool->next_share, 1)) < pool->share_count;) {
        share *s = pool->agenda[i].share;
        sink out = s->out; /* a copy, so that threads share no cache line */
        answer_share(pool, w->search, s, &out);
        s->out = out;
    }
    return NULL;
}

static int longest_first(const void *first, const void *second)
{
    const double a = ((const item *)first)->length;
    const double b = ((const item *)second)->length;
    return (a < b) - (a > b);
}

/* With the far queries first, no thread is left alone with a long one at the end. */
static void draw_up_agenda(thread_pool *pool)
{
    for (size_t i = 0; i < pool->share_count; i++) {
        const leaper_query *query = pool->shares[i].first;
        const double rows = (double)(query->to.row - query->from.row);
        const double cols = (double)(query->to.col - query->from.col);
        pool->agenda[i] = (item){&pool->shares[i], rows * rows + cols * cols};
    }
    qsort(pool->agenda, pool->share_count, sizeof *pool->agenda, longest_first);
    atomic_store(&pool->next_share, 0);
}

static bool equip(thread_pool *pool, worker *w)
{
    w->pool = pool;
    return w->search || new_search(pool->context, &w->search, NULL) == LEAPER_OK;
}

/* If a worker cannot have a search, the others do its part. */
static void work_together(thread_pool *pool)
{
    size_t ready = 1;
    draw_up_agenda(pool);
    while (ready < pool->size && ready < pool->share_count && equip(pool, &pool->workers[ready]))
        ready++;
    lp_run_workers(work, pool->workers, ready, sizeof *pool->workers);
}

static outcome send_share(thread_pool *pool, share *s)
{
    sink *out = &pool->context->out;
    if (s->out.failure)
        return FAIL_FOR_MEMORY();
    if (s->out.used)
        lp_put_bytes(out, s->out.bytes, s->out.used);
    s->out.used = 0;
    send_notes(out, &s->notes);
    if (!s->failed)
        return ANSWERED;
    lp_sink_flush(out);
    return FAIL("standard input:%jd: %s%s", (intmax_t)s->failed->line, s->error.message,
                hint_of(&s->error));
}

outcome thread_pool_answer(thread_pool *pool, const leaper_query *queries, size_t count)
{
    const size_t most_shares = pool->size * SHARES_PER_THREAD;
    pool->share_count = count < most_shares ? count : most_shares;
    for (size_t i = 0; i < pool->share_count; i++) {
        pool->shares[i].first = queries + count * i / pool->share_count;
        pool->shares[i].end = queries + count * (i + 1) / pool->share_count;
    }
    if (pool->size > 1)
        work_together(pool);
    for (size_t i = 0; i < pool->share_count; i++) {
        if (pool->size == 1)
            answer_share(pool, pool->context->search, &pool->shares[i], &pool->context->out);
        REQUIRE(send_share(pool, &pool->shares[i]));
    }
    (void)show_progress(pool, 0, 0);
    return ANSWERED;
}
