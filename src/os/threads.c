#include "config.h"

#include "os/threads.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <unistd.h>

int64_t lp_count_cores(void)
{
#ifdef __GLIBC__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    const int64_t online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? online : 1;
}

/* Linux tends to leave a new thread beside its maker for some milliseconds, which can be most of a
 * batch. So the thread is started elsewhere, and then set free again. */
static bool start_beside(pthread_t *thread, pthread_attr_t *attributes, lp_work *work,
                         void *argument)
{
#ifdef __GLIBC__
    const int core = sched_getcpu();
    cpu_set_t allowed;
    if (core >= 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cpu_set_t others = allowed;
        CPU_CLR((size_t)core, &others);
        if (pthread_attr_setaffinity_np(attributes, sizeof others, &others) == 0 &&
            pthread_create(thread, attributes, work, argument) == 0) {
            (void)pthread_setaffinity_np(*thread, sizeof allowed, &allowed);
            return true;
        }
        (void)pthread_attr_setaffinity_np(attributes, sizeof allowed, &allowed);
    }
#endif
    return pthread_create(thread, attributes, work, argument) == 0;
}

/* glibc would take the stack's size from `ulimit -s`, which contest programmers raise to 1 GiB. */
static bool start(pthread_t *thread, lp_work *work, void *argument)
{
    enum { STACK_SIZE = 8 << 20 };
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    const bool started = pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
                         start_beside(thread, &attributes, work, argument);
    (void)pthread_attr_destroy(&attributes);
    return started;
}

void lp_run_workers(lp_work *work, void *workers, size_t count, size_t size)
{
    pthread_t threads[LP_MAX_THREADS];
    size_t running = 1;
    while (running < count && running < LP_MAX_THREADS &&
           start(&threads[running], work, (char *)workers + running * size))
        running++;
    (void)work(workers);
    while (--running > 0)
        (void)pthread_join(threads[running], NULL);
}
