/* Putting the reason for a -1 into words, with the likely fix. */
#ifndef LP_REASON_WORDS_H
#define LP_REASON_WORDS_H

#include "request/job.h"

typedef struct lp_explanation {
    const char *reason; /* a fixed word, for programs */
    const char *sentence;
    const char *hint;                                        /* NULL if there is none */
    lp_fix fix;                                              /* that the hint suggests */
    char attacker[LEAPER_NAME_SIZE + 2 * LEAPER_LABEL_SIZE]; /* such as "q on d8"; often "" */
    leaper_square attacker_square;
    bool has_stop; /* it is about this stop */
    leaper_square stop;
} lp_explanation;

leaper_status lp_explain(const lp_job *job, leaper_search *search, const leaper_set *from,
                         const leaper_set *to, lp_explanation *found, leaper_error *error);
/* The sentence, with its stop and its attacker named. NULL without memory. */
char *lp_tell_reason(const lp_job *job, const lp_explanation *cause);

#endif
