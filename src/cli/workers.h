/* Answering a batch of queries on several threads, in their order. */
#ifndef CLI_WORKERS_H
#define CLI_WORKERS_H

#include "cli/output.h"

typedef struct thread_pool thread_pool;

/* NULL without memory. */
thread_pool *thread_pool_new(leaper_request *request, output *out);
void thread_pool_free(thread_pool *pool);

/* Writes the answers up to the first query that fails, and reports that one. */
exit_code thread_pool_answer(thread_pool *pool, const leaper_query *queries, size_t count);

#endif
