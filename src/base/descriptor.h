/* Reading and writing that wait, even on a descriptor that a parent process made non-blocking. */
#ifndef LP_DESCRIPTOR_H
#define LP_DESCRIPTOR_H

#include <errno.h>
#include <poll.h>
#include <stdbool.h>

/* After a failed read() or write(): whether to try it again. `event` is POLLIN or POLLOUT. */
static inline bool lp_may_retry(int fd, short event)
{
    if (errno != EAGAIN)
        return errno == EINTR;
    return poll(&(struct pollfd){.fd = fd, .events = event}, 1, -1) >= 0 || errno == EINTR;
}

#endif
