/* The processor's cores, as far as this process may use them. */
#ifndef LP_THREADS_H
#define LP_THREADS_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

int64_t lp_count_cores(void);

/* Starts a thread, on another core than this one's if that can be arranged. */
bool lp_start_beside(pthread_t *thread, void *(*work)(void *), void *argument);

#endif
