/* A puzzle's task in a pupil's words, with a sentence for every rule in force. */
#ifndef LP_TASK_H
#define LP_TASK_H

#include "request/command.h"

/* The task of solve, tour or arrange. The text is the caller's to free. */
leaper_status lp_describe_task(const leaper_answer *answer, char **words, leaper_error *error);

/* The side that the one moving piece plays, if it has any. */
leaper_side lp_mover_side(const lp_job *job);
/* How many of the job's guards, from the first, --guard has named. */
size_t lp_count_named_guards(const lp_job *job);

#endif
