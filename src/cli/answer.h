/* Answering one query. Any thread may, with a search and a sink of its own. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include "cli/context.h"

/* What must precede all answers: a CSV's header. */
void put_answer_header(const context *c, sink *out);

/* Unless `notes` is NULL, a -1 gets its reason there, as a line for standard error. */
leaper_status put_answer(const context *c, leaper_search *search, const leaper_query *query,
                         sink *out, sink *notes, leaper_error *error);

/* Sends the notes to standard error, after the answers so far, and empties them. */
void send_notes(sink *out, sink *notes);

#endif
