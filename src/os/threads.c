#include "config.h"

#include "os/threads.h"

#include <sched.h>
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
bool lp_start_beside(pthread_t *thread, void *(*work)(void *), void *argument)
{
#ifdef __GLIBC__
    const int core = sched_getcpu();
    cpu_set_t allowed;
    pthread_attr_t placed;
    if (core >= 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0 &&
        pthread_attr_init(&placed) == 0) {
        cpu_set_t others = allowed;
        CPU_CLR((size_t)core, &others);
        const bool started = pthread_attr_setaffinity_np(&placed, sizeof others, &others) == 0 &&
                             pthread_create(thread, &placed, work, argument) == 0;
        (void)pthread_attr_destroy(&placed);
        if (started) {
            (void)pthread_setaffinity_np(*thread, sizeof allowed, &allowed);
            return true;
        }
    }
#endif
    return pthread_create(thread, NULL, work, argument) == 0;
}
