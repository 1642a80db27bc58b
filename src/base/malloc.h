/* The one seam between the library and the C heap. The failure tests link their own malloc.c. */
#ifndef LP_MALLOC_H
#define LP_MALLOC_H

#include <stddef.h>

void *lp_malloc_zeroed(size_t size);
void *lp_malloc_resize(void *block, size_t size);
void lp_malloc_release(void *block);

#endif
