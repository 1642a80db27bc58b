/* A batch is cut into more shares than there are threads, so that slow queries even out. Each share
 * is written to memory, and the main thread then sends them on in order. */
#include "cli/workers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/answer.h"
#include "os/threads.h"
#include "render/progress_line.h"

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
    crew *team;
    leaper_search *search;
} worker;

struct crew {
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
    /* A drawing may have a remark to report, and a list of routes has no bound. */
    const bool alone =
        c->options.draw || c->options.listed_routes || !leaper_piece_runs_in_parallel(c->piece);
    team->explains = c->out.is_terminal && isatty(STDERR_FILENO); /* else they could be millions */
    team->context = c;
    team->size = alone ? 1 : (size_t)c->options.threads;
    team->workers = calloc(team->size, sizeof *team->workers);
    team->shares = calloc(team->size * SHARES_PER_THREAD, sizeof *team->shares);
    team->agenda = calloc(team->size * SHARES_PER_THREAD, sizeof *team->agenda);
    if (!team->workers || !team->shares || !team->agenda) {
        team->size = 0;
        crew_free(team);
        return NULL;
    }
    for (size_t i = 0; i < team->size * SHARES_PER_THREAD; i++)
        team->shares[i].out = team->shares[i].notes = sink_for(-1);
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
    for (size_t i = 0; i < team->size * SHARES_PER_THREAD; i++) {
        sink_release(&team->shares[i].out);
        sink_release(&team->shares[i].notes);
    }
    free(team->workers);
    free(team->shares);
    free(team->agenda);
    free(team);
}

static void answer_share(crew *team, leaper_search *search, share *s, sink *out)
{
    const desk d = {team->context, search, out, team->explains ? &s->notes : NULL};
    for (const leaper_query *query = s->first; query < s->end && !s->failed && !out->failure;
         query++)
        if (put_answer(&d, query, &s->error))
            s->failed = query;
    atomic_fetch_add(&team->answered, (size_t)(s->end - s->first));
}

static void *work(void *self)
{
    const worker *w = self;
    crew *team = w->team;
    for (size_t i = 0; (i = atomic_fetch_add(&team->next_share, 1)) < team->share_count;) {
        share *s = team->agenda[i].share;
        sink out = s->out; /* a copy, so that threads share no cache line */
        answer_share(team, w->search, s, &out);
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
static void draw_up_agenda(crew *team)
{
    for (size_t i = 0; i < team->share_count; i++) {
        const leaper_query *query = team->shares[i].first;
        const double rows = (double)(query->to.row - query->from.row);
        const double cols = (double)(query->to.col - query->from.col);
        team->agenda[i] = (item){&team->shares[i], rows * rows + cols * cols};
    }
    qsort(team->agenda, team->share_count, sizeof *team->agenda, longest_first);
    atomic_store(&team->next_share, 0);
}

static bool equip(crew *team, worker *w)
{
    w->team = team;
    return w->search || new_search(team->context, &w->search, NULL) == LEAPER_OK;
}

/* If a worker cannot have a search, the others do its part. */
static void work_together(crew *team)
{
    size_t ready = 1;
    draw_up_agenda(team);
    while (ready < team->size && ready < team->share_count && equip(team, &team->workers[ready]))
        ready++;
    lp_run_workers(work, team->workers, ready, sizeof *team->workers);
}

static outcome send_share(crew *team, share *s)
{
    sink *out = &team->context->out;
    if (s->out.failure)
        return FAIL_FOR_MEMORY();
    if (s->out.used)
        put_bytes(out, s->out.bytes, s->out.used);
    s->out.used = 0;
    send_notes(out, &s->notes);
    if (!s->failed)
        return ANSWERED;
    sink_flush(out);
    return FAIL("standard input:%jd: %s%s", (intmax_t)s->failed->line, s->error.message,
                mend_of(&s->error));
}

outcome crew_answer(crew *team, const leaper_query *queries, size_t count)
{
    const size_t most_shares = team->size * SHARES_PER_THREAD;
    team->share_count = count < most_shares ? count : most_shares;
    for (size_t i = 0; i < team->share_count; i++) {
        team->shares[i].first = queries + count * i / team->share_count;
        team->shares[i].end = queries + count * (i + 1) / team->share_count;
    }
    if (team->size > 1)
        work_together(team);
    for (size_t i = 0; i < team->share_count; i++) {
        if (team->size == 1)
            answer_share(team, team->context->search, &team->shares[i], &team->context->out);
        REQUIRE(send_share(team, &team->shares[i]));
    }
    (void)show_progress(team, 0, 0);
    return ANSWERED;
}
