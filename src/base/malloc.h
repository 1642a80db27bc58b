/* The one seam between the library and the C heap. The failure tests link their own heap.c. */
#ifndef LP_MALLOC_H
#define LP_MALLOC_H

#include <stddef.h>

void *lp_heap_zeroed(size_t size);
void *lp_heap_resize(void *block, size_t size);
void lp_heap_release(void *block);

#endif
