/* Answering one query. Any thread may, with a search and a sink of its own. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include "context.h"

/* What must precede all answers: a CSV's header. */
void put_answer_header(const context *c, sink *out);

/* With `explains`, a -1 gets its reason on standard error, so that is for the main thread only. */
leaper_status put_answer(const context *c, leaper_search *search, const leaper_query *query,
                         bool explains, sink *out, leaper_error *error);

#endif
