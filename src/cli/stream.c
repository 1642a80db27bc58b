/* The commands that answer queries: solve, and baekjoon, which is solve as the judge runs it. */
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/workers.h"

/* A batch's answers wait in memory, so there are fewer of those that can be long. */
enum { SHORT_ANSWERS = 1 << 14, LONG_ANSWERS = 1 << 9 };

/* Without a query, that of --from and --to. */
static outcome answer_one(context *c, const leaper_query *query)
{
    leaper_error error;
    sink notes = lp_sink_for(-1);
    put_answer_header(c, &c->out);
    const answer_writer d = {c, c->search, &c->out, isatty(STDERR_FILENO) ? &notes : NULL};
    const leaper_status status =
        query ? put_answer(&d, query, &error) : put_answer_between(&d, c->from, c->to, &error);
    if (status != LEAPER_OK)
        c->out.used = 0; /* a header with no answer */
    send_notes(&c->out, &notes);
    lp_sink_release(&notes);
    return checked(status, &error);
}

/* Waits for one query, and then takes those that have already arrived. */
static leaper_status read_batch(leaper_queries *queries, leaper_query *batch, size_t capacity,
                                size_t *count, leaper_error *error)
{
    for (*count = 0; *count < capacity; ++*count) {
        const leaper_query *query = NULL;
        const leaper_status status = leaper_queries_next(queries, *count == 0, &query, error);
        if (!query)
            return status;
        /* Not `*query`: copied whole, it is read in wider pieces than it was just written in. */
        batch[*count] = (leaper_query){
            {query->from.row, query->from.col}, {query->to.row, query->to.col}, query->line};
    }
    return LEAPER_OK;
}

static outcome answer_batches(context *c, leaper_queries *queries, thread_pool *pool,
                              leaper_query *batch)
{
    const size_t capacity = c->options.path || c->options.count ? LONG_ANSWERS : SHORT_ANSWERS;
    size_t warnings = 0;
    put_answer_header(c, &c->out);
    for (size_t count = 1; count > 0 && !c->out.failure;) {
        leaper_error error;
        const leaper_status status = read_batch(queries, batch, capacity, &count, &error);
        warnings = report_warnings(leaper_queries_warnings(queries), warnings);
        REQUIRE(thread_pool_answer(pool, batch, count));
        lp_sink_flush(&c->out);
        REQUIRE(checked(status, &error));
    }
    return ANSWERED;
}

static outcome answer_stream(context *c, leaper_queries *queries)
{
    thread_pool *pool = thread_pool_new(c);
    leaper_query *batch = malloc(SHORT_ANSWERS * sizeof *batch);
    const outcome result =
        pool && batch ? answer_batches(c, queries, pool, batch) : FAIL_FOR_MEMORY();
    free(batch);
    thread_pool_free(pool);
    return result;
}

/* Whether the input has more to tell, if only that it ends. A person, or a program that keeps its
 * pipe open, is waiting for the answer instead. */
static bool input_goes_on(void)
{
    enum { PATIENCE_MS = 200 };
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, isatty(STDIN_FILENO) ? 0 : PATIENCE_MS) > 0;
}

static outcome answer_judge(context *c, leaper_queries *queries)
{
    leaper_error error;
    const leaper_query *next = NULL;
    REQUIRE(checked(leaper_queries_next(queries, true, &next, &error), &error));
    if (!next)
        return FAIL("standard input is empty; baekjoon reads four numbers, R1 C1 R2 C2");
    const leaper_query query = {next->from, next->to, 0};
    REQUIRE(checked(leaper_queries_next(queries, input_goes_on(), &next, &error), &error));
    if (next)
        return FAIL("standard input:%jd: a second query; baekjoon answers one, and solve many",
                    (intmax_t)next->line);
    (void)report_warnings(leaper_queries_warnings(queries), 0);
    return answer_one(c, &query);
}

static outcome with_queries(context *c, outcome (*answer)(context *, leaper_queries *))
{
    leaper_input *input = NULL;
    leaper_queries *queries = NULL;
    leaper_error error;
    if (isatty(STDIN_FILENO))
        report("type R1 C1 R2 C2, such as 4 2 2 5; Ctrl-D ends, and --help tells more");
    leaper_status status = leaper_input_from_fd(STDIN_FILENO, "standard input", &input, &error);
    if (status == LEAPER_OK)
        status = leaper_queries_new(input, c->board, c->options.style.origin,
                                    option_value(&c->options, OPT_COUNTED), &queries, &error);
    if (queries)
        leaper_queries_set_notation(queries, c->options.style.notation);
    const outcome result = status == LEAPER_OK ? answer(c, queries) : checked(status, &error);
    leaper_queries_free(queries);
    leaper_input_free(input);
    return result;
}

outcome run_solve(context *c)
{
    REQUIRE(load_search(c));
    if (!option_value(&c->options, OPT_FROM))
        return with_queries(c, answer_stream);
    return answer_one(c, NULL);
}

outcome run_baekjoon(context *c)
{
    REQUIRE(load_search(c));
    return with_queries(c, answer_judge);
}
