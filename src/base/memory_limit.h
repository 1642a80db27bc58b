/* Linux promises memory that it does not have, and kills the process that uses it. Asking first
 * turns that into an error. */
#ifndef LP_MEMORY_LIMIT_H
#define LP_MEMORY_LIMIT_H

#include <stdint.h>

/* How many more bytes this process can be promised; nearly UINT64_MAX if the system does not say.
 * `root` stands before /proc and /sys, and is "" but in tests. */
uint64_t lp_memory_available(const char *root);

#endif
