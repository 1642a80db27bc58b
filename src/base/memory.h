/* Blocks and growing lists. Running out of memory shows as NULL or false. */
#ifndef LP_MEMORY_H
#define LP_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define LP_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. Counts have 64 bits, so that none is cut short on its way here where size_t has 32. */
void *lp_alloc(uint64_t count, size_t size);
void lp_free(const void *block);
char *lp_copy_text(const char *text, size_t length);

/* Advice for a large block that is about to be filled. The block may be NULL. */
void lp_prefer_huge_pages(void *block, size_t size);

/* A zeroed block as large as a board. It starts on a cache line, uses huge pages where it can,
 * and costs only the pages that are touched. */
void *lp_large_alloc(uint64_t count, size_t size);
void lp_large_free(void *aligned);

#define LP_LIST(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

#define LP_ITEM_SIZE(list)                                                                         \
    (sizeof *(list)->items) /* NOLINT(bugprone-sizeof-expression): of pointers too */

/* Makes room for `total` items in all. */
#define LP_RESERVE(list, total)                                                                    \
    ((total) <= (list)->capacity ||                                                                \
     lp_grow(&(list)->items, &(list)->capacity, total, LP_ITEM_SIZE(list)))

#define LP_PUSH(list, ...)                                                                         \
    (LP_RESERVE(list, (list)->count + 1) && ((list)->items[(list)->count++] = __VA_ARGS__, true))

/* Makes a list `total` items long if it is shorter, with zeros. */
#define LP_EXTEND(list, total)                                                                     \
    ((total) <= (list)->count ||                                                                   \
     (LP_RESERVE(list, total) &&                                                                   \
      lp_zero_tail((list)->items, &(list)->count, total, LP_ITEM_SIZE(list))))

/* Replaces a list's items by those of another. */
#define LP_COPY(list, other)                                                                       \
    (LP_RESERVE(list, (other)->count) &&                                                           \
     ((list)->count = (other)->count,                                                              \
      (other)->count == 0 ||                                                                       \
          memcpy((list)->items, (other)->items, (other)->count * LP_ITEM_SIZE(list))))

bool lp_zero_tail(void *items, size_t *count, uint64_t total, size_t size);
/* `items` is the address of a list's pointer. */
bool lp_grow(void *items, size_t *capacity, uint64_t total, size_t size);

typedef int lp_comparison(const void *first, const void *second);

/* qsort(), for lists that may be empty and so have no items. */
void lp_sort(void *items, size_t count, size_t size, lp_comparison *compare);
/* Also keeps one of each run of equal items, and returns how many are left. */
size_t lp_sort_unique(void *items, size_t count, size_t size, lp_comparison *compare);

int lp_compare_uint32(const void *first, const void *second);

#endif
