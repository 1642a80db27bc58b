#include "cli/stream.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/terminal.h"
#include "cli/workers.h"

/* A batch's answers wait in memory, so there are fewer of those that can be long. */
enum { SHORT_ANSWERS = 1 << 14, LONG_ANSWERS = 1 << 9 };

static exit_code open_queries(leaper_request *request, leaper_input *input,
                              leaper_queries **queries)
{
    leaper_error error;
    if (isatty(STDIN_FILENO))
        report("type R1 C1 R2 C2, such as 4 2 2 5; Ctrl-D ends, and --help tells more");
    return checked(leaper_request_read_queries(request, input, queries, &error), &error);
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

static exit_code answer_batches(leaper_queries *queries, thread_pool *pool, leaper_query *batch,
                                size_t capacity)
{
    size_t warnings = 0;
    for (size_t count = 1; count > 0;) {
        leaper_error error;
        const leaper_status status = read_batch(queries, batch, capacity, &count, &error);
        warnings = report_warnings(leaper_queries_warnings(queries), warnings);
        REQUIRE(thread_pool_answer(pool, batch, count));
        REQUIRE(checked(status, &error));
    }
    return ANSWERED;
}

exit_code answer_stream(leaper_request *request, leaper_input *input, bool has_long_answers,
                        output *out)
{
    const size_t capacity = has_long_answers ? LONG_ANSWERS : SHORT_ANSWERS;
    const leaper_output described = describe_output(out);
    leaper_queries *queries = NULL;
    leaper_error error;
    REQUIRE(checked_writing(out, leaper_request_write_header(request, &described, &error), &error));
    REQUIRE(open_queries(request, input, &queries));
    thread_pool *pool = thread_pool_new(request, out);
    leaper_query *batch = malloc(capacity * sizeof *batch);
    const exit_code result =
        pool && batch ? answer_batches(queries, pool, batch, capacity) : FAIL_FOR_MEMORY();
    free(batch);
    thread_pool_free(pool);
    leaper_queries_free(queries);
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

static exit_code read_only_query(leaper_queries *queries, leaper_query *query)
{
    leaper_error error;
    const leaper_query *next = NULL;
    REQUIRE(checked(leaper_queries_next(queries, true, &next, &error), &error));
    if (!next)
        return FAIL("standard input is empty; baekjoon reads four numbers, R1 C1 R2 C2");
    *query = (leaper_query){next->from, next->to, 0};
    REQUIRE(checked(leaper_queries_next(queries, input_goes_on(), &next, &error), &error));
    if (next)
        return FAIL("standard input:%jd: a second query; baekjoon answers one, and solve many",
                    (intmax_t)next->line);
    (void)report_warnings(leaper_queries_warnings(queries), 0);
    return ANSWERED;
}

exit_code answer_judge(leaper_request *request, leaper_input *input, output *out)
{
    const leaper_output described = describe_output(out);
    leaper_queries *queries = NULL;
    leaper_query query;
    leaper_error error;
    size_t answered = 0;
    REQUIRE(open_queries(request, input, &queries));
    const exit_code reading = read_only_query(queries, &query);
    leaper_queries_free(queries);
    REQUIRE(reading);
    return checked_writing(
        out, leaper_request_write_each(request, &query, 1, &described, &answered, &error), &error);
}
