/* Sharing work among threads, on the cores that this process may use. */
#ifndef LP_THREADS_H
#define LP_THREADS_H

#include <stddef.h>
#include <stdint.h>

enum { LP_MAX_THREADS = 1024 };

int64_t lp_count_cores(void);

typedef void *lp_work(void *worker);

/* Runs `work` for each of `count` workers of `size` bytes, the first on this thread, and waits for
 * them. Workers for which no thread can be had do not run, so all must draw on one list of jobs. */
void lp_run_workers(lp_work *work, void *workers, size_t count, size_t size);

#endif
