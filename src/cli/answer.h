/* Answering one query. Any thread may, with a search and a sink of its own. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include "request/job.h"

/* Where an answer goes. Unless `notes` is NULL, a -1 gets its reason there, as a line for standard
 * error. */
typedef struct answer_writer {
    const context *context;
    leaper_search *search;
    sink *out, *notes;
} answer_writer;

/* What must precede all answers: a CSV's header. */
void put_answer_header(const context *c, sink *out);

leaper_status put_answer(const answer_writer *d, const leaper_query *query, leaper_error *error);
leaper_status put_answer_between(const answer_writer *d, const leaper_set *from,
                                 const leaper_set *to, leaper_error *error);

/* Sends the notes to standard error, after the answers so far, and empties them. */
void send_notes(sink *out, sink *notes);

#endif
