/* Answering a batch of queries on several threads, in their order. */
#ifndef CLI_WORKERS_H
#define CLI_WORKERS_H

#include "cli/context.h"

typedef struct crew crew;

/* NULL without memory. */
crew *crew_new(context *c);
void crew_free(crew *team);

/* Writes the answers up to the first query that fails, and reports that one. */
outcome crew_answer(crew *team, const leaper_query *queries, size_t count);

#endif
