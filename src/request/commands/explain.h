/* Putting the reason for a -1 into words, with the likely fix. */
#ifndef CLI_EXPLAIN_H
#define CLI_EXPLAIN_H

#include "request/job.h"

typedef struct explanation {
    const char *reason; /* a fixed word, for programs */
    const char *sentence;
    const char *mend;                                        /* NULL if there is none */
    char attacker[LEAPER_NAME_SIZE + 2 * LEAPER_LABEL_SIZE]; /* such as "q on d8"; often "" */
} explanation;

leaper_status explain(const context *c, leaper_search *search, const leaper_set *from,
                      const leaper_set *to, explanation *found, leaper_error *error);

#endif
