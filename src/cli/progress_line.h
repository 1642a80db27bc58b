/* The progress line, which appears on a terminal once the work has taken a second. */
#ifndef LP_RENDER_PROGRESS_LINE_H
#define LP_RENDER_PROGRESS_LINE_H

#include "leaper.h"

void progress_start(void);

/* Both are only for the main thread. The first is the callback that searches are given. */
leaper_progress progress_of_search;
void progress_show(const char *activity, uint64_t done, uint64_t total);

/* Safe in a signal handler. */
void progress_clear(void);

#endif
