/* A batch is cut into more shares than there are threads, so that slow queries even out. Each share
 * is written to memory, and the main thread then sends them on in order. */
#include "cli/workers.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/progress_line.h"
#include "cli/terminal.h"
#include "os/threads.h"

enum { SHARES_PER_THREAD = 64 };

typedef LP_LIST(char) bytes;

typedef struct share {
    const leaper_query *first;
    size_t count, answered;
    bytes text;
    bytes remarks; /* each ends with a NUL */
    leaper_status status;
    leaper_error error;
} share;

typedef struct item {
    share *share;
    double length; /* a guess at its work */
} item;

typedef struct worker {
    thread_pool *pool;
    leaper_request *request;
} worker;

struct thread_pool {
    output *out;
    leaper_output described;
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

thread_pool *thread_pool_new(leaper_request *request, output *out)
{
    thread_pool *pool = calloc(1, sizeof *pool);
    if (!pool)
        return NULL;
    pool->out = out;
    pool->described = describe_output(out);
    pool->described.explains &= out->is_terminal; /* else the reasons could be millions */
    pool->described.progress = NULL;
    pool->size = (size_t)leaper_request_threads(request);
    pool->workers = calloc(pool->size, sizeof *pool->workers);
    pool->shares = calloc(pool->size * SHARES_PER_THREAD, sizeof *pool->shares);
    pool->agenda = calloc(pool->size * SHARES_PER_THREAD, sizeof *pool->agenda);
    if (!pool->workers || !pool->shares || !pool->agenda) {
        pool->size = 0;
        thread_pool_free(pool);
        return NULL;
    }
    pool->workers[0] = (worker){pool, request};
    leaper_request_set_progress(request, show_progress, pool);
    return pool;
}

void thread_pool_free(thread_pool *pool)
{
    if (!pool)
        return;
    for (size_t i = 1; i < pool->size; i++)
        leaper_request_free(pool->workers[i].request);
    for (size_t i = 0; i < pool->size * SHARES_PER_THREAD; i++) {
        lp_free(pool->shares[i].text.items);
        lp_free(pool->shares[i].remarks.items);
    }
    free(pool->workers);
    free(pool->shares);
    free(pool->agenda);
    free(pool);
}

static bool keep(bytes *kept, const char *more, size_t size)
{
    if (!LP_RESERVE(kept, kept->count + size))
        return false;
    memcpy(kept->items + kept->count, more, size);
    kept->count += size;
    return true;
}

static bool keep_text(void *s, const char *text, size_t size)
{
    return keep(&((share *)s)->text, text, size);
}

static bool keep_remark(void *s, const char *line, size_t size)
{
    bytes *remarks = &((share *)s)->remarks;
    return LP_RESERVE(remarks, remarks->count + size + 1) && keep(remarks, line, size) &&
           keep(remarks, "", 1);
}

static void answer_share(const worker *w, share *s, const leaper_output *to)
{
    size_t answered = 0; /* apart from the share, so that threads write no cache line together */
    s->status = leaper_request_write_each(w->request, s->first, s->count, to, &answered, &s->error);
    s->answered = answered;
    atomic_fetch_add(&w->pool->answered, s->count);
}

static void *work(void *self)
{
    const worker *w = self;
    thread_pool *pool = w->pool;
    leaper_output to_memory = pool->described;
    to_memory.write = keep_text;
    to_memory.remark = keep_remark;
    for (size_t i = 0; (i = atomic_fetch_add(&pool->next_share, 1)) < pool->share_count;) {
        to_memory.context = pool->agenda[i].share;
        answer_share(w, pool->agenda[i].share, &to_memory);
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
    return w->request ||
           leaper_request_copy(pool->workers[0].request, &w->request, NULL) == LEAPER_OK;
}

/* If a worker cannot have a request, the others do its part. */
static void work_together(thread_pool *pool)
{
    size_t ready = 1;
    draw_up_agenda(pool);
    while (ready < pool->size && ready < pool->share_count && equip(pool, &pool->workers[ready]))
        ready++;
    lp_run_workers(work, pool->workers, ready, sizeof *pool->workers);
}

static exit_code send_share(thread_pool *pool, share *s)
{
    if (!output_write(pool->out, s->text.items, s->text.count))
        return FAILED;
    for (size_t at = 0; at < s->remarks.count; at += strlen(s->remarks.items + at) + 1)
        report("%s", s->remarks.items + at);
    s->text.count = s->remarks.count = 0;
    if (s->status == LEAPER_OK)
        return ANSWERED;
    if (s->status == LEAPER_IO_ERROR || s->answered == s->count) /* keeping the text failed */
        return FAIL_FOR_MEMORY();
    return FAIL("standard input:%jd: %s%s", (intmax_t)s->first[s->answered].line, s->error.message,
                leaper_hint(&s->error));
}

exit_code thread_pool_answer(thread_pool *pool, const leaper_query *queries, size_t count)
{
    const size_t most_shares = pool->size > 1 ? pool->size * SHARES_PER_THREAD : 1;
    pool->share_count = count < most_shares ? count : most_shares;
    for (size_t i = 0; i < pool->share_count; i++) {
        const size_t first = count * i / pool->share_count;
        pool->shares[i].first = queries + first;
        pool->shares[i].count = count * (i + 1) / pool->share_count - first;
    }
    if (pool->size > 1)
        work_together(pool);
    else if (count > 0)
        answer_share(&pool->workers[0], &pool->shares[0], &pool->described);
    for (size_t i = 0; i < pool->share_count; i++)
        REQUIRE(send_share(pool, &pool->shares[i]));
    (void)show_progress(pool, 0, 0);
    return ANSWERED;
}
