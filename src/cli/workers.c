/* A batch is cut into more shares than there are threads, so that slow queries even out. Each share
 * is written to memory, and the main thread then sends them on in order. */
#include "workers.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "answer.h"
#include "progress.h"

enum { SHARES_PER_THREAD = 32 };

typedef struct share {
    sink out;
    const leaper_query *failed; /* NULL if none did */
    leaper_error error;
} share;

typedef struct worker {
    crew *team;
    pthread_t thread;
    leaper_search *search;
} worker;

struct crew {
    context *context;
    bool explains;
    size_t size;
    worker *workers; /* the first is the main thread */
    share *shares;
    atomic_size_t answered;

    const leaper_query *queries;
    size_t query_count, share_count;
    atomic_size_t next_share;
};

static bool show_progress(void *team, uint64_t done, uint64_t total)
{
    const size_t answered = atomic_load(&((crew *)team)->answered);
    if (answered == 0)
        return progress_of_search(NULL, done, total);
    progress_show("answering queries", answered, 0);
    return true;
}

crew *crew_new(context *c)
{
    crew *team = calloc(1, sizeof *team);
    if (!team)
        return NULL;
    /* Reasons and drawings are for a reader at a terminal, and lists of routes have no bound. */
    team->explains = c->out.is_terminal && isatty(STDERR_FILENO);
    const bool alone = (team->explains && isatty(STDIN_FILENO)) || c->options.draw ||
                       c->options.listed_routes || !leaper_piece_runs_in_parallel(c->piece);
    team->context = c;
    team->size = alone ? 1 : (size_t)c->options.threads;
    team->explains = team->explains && alone;
    team->workers = calloc(team->size, sizeof *team->workers);
    team->shares = calloc(team->size * SHARES_PER_THREAD, sizeof *team->shares);
    if (!team->workers || !team->shares) {
        team->size = 0;
        crew_free(team);
        return NULL;
    }
    for (size_t i = 0; i < team->size * SHARES_PER_THREAD; i++)
        team->shares[i].out = sink_for(-1);
    team->workers[0] = (worker){.team = team, .search = c->search};
    leaper_search_set_progress(c->search, show_progress, team);
    return team;
}

void crew_free(crew *team)
{
    if (!team)
        return;
    for (size_t i = 1; i < team->size; i++)
        leaper_search_free(team->workers[i].search);
    for (size_t i = 0; i < team->size * SHARES_PER_THREAD; i++)
        sink_release(&team->shares[i].out);
    free(team->workers);
    free(team->shares);
    free(team);
}

static void answer_share(crew *team, leaper_search *search, size_t index, sink *out)
{
    share *s = &team->shares[index];
    const size_t first = team->query_count * index / team->share_count;
    const size_t end = team->query_count * (index + 1) / team->share_count;
    for (size_t i = first; i < end && !s->failed && !out->failure; i++)
        if (put_answer(team->context, search, &team->queries[i], team->explains, out, &s->error))
            s->failed = &team->queries[i];
    atomic_fetch_add(&team->answered, end - first);
}

/* Shares are taken in order, so after a failure none that comes before it is left out. */
static void *work(void *self)
{
    const worker *w = self;
    crew *team = w->team;
    for (size_t i = 0; (i = atomic_fetch_add(&team->next_share, 1)) < team->share_count;) {
        sink out = team->shares[i].out; /* a copy, so that threads share no cache line */
        answer_share(team, w->search, i, &out);
        team->shares[i].out = out;
        if (team->shares[i].failed)
            atomic_store(&team->next_share, team->share_count);
    }
    return NULL;
}

static bool start_worker(crew *team, worker *w)
{
    w->team = team;
    if (!w->search && new_search(team->context, &w->search, NULL) != LEAPER_OK)
        return false;
    return pthread_create(&w->thread, NULL, work, w) == 0;
}

/* If a thread cannot be had, the others do its part. */
static void work_together(crew *team)
{
    size_t running = 1;
    while (running < team->size && running < team->share_count &&
           start_worker(team, &team->workers[running]))
        running++;
    (void)work(&team->workers[0]);
    while (--running > 0)
        (void)pthread_join(team->workers[running].thread, NULL);
}

static outcome send_share(crew *team, share *s)
{
    sink *out = &team->context->out;
    if (s->out.failure)
        return FAIL_FOR_MEMORY();
    if (s->out.used)
        put_bytes(out, s->out.bytes, s->out.used);
    s->out.used = 0;
    if (!s->failed)
        return ANSWERED;
    sink_flush(out);
    return FAIL("standard input:%jd: %s", (intmax_t)s->failed->line, s->error.message);
}

outcome crew_answer(crew *team, const leaper_query *queries, size_t count)
{
    const size_t most_shares = team->size * SHARES_PER_THREAD;
    team->queries = queries;
    team->query_count = count;
    team->share_count = count < most_shares ? count : most_shares;
    atomic_store(&team->next_share, 0);
    if (team->size > 1)
        work_together(team);
    for (size_t i = 0; i < team->share_count; i++) {
        if (team->size == 1)
            answer_share(team, team->context->search, i, &team->context->out);
        REQUIRE(send_share(team, &team->shares[i]));
    }
    (void)show_progress(team, 0, 0);
    return ANSWERED;
}
