/* A paged array: one page of items for each tile that is in use, so that its memory and the time
 * to empty it follow what a search explores and not the size of the board. */
#ifndef LP_PAGES_H
#define LP_PAGES_H
#include "model/plane.h"

enum { LP_PAGE_GROUP = 64 };

/* Starts zeroed but for the first. */
typedef struct lp_pages {
    size_t item_size;
    LP_LIST(void **) groups; /* the page table, in parts that are made when needed */
    LP_LIST(uint32_t) tiles; /* those that have a page */
    LP_LIST(char *) blocks;  /* of pages; they grow larger */
    size_t block, taken;     /* the block in hand, and how many of its pages are in use */
    size_t used_before;      /* the pages past so many are still zero */
} lp_pages;

/* NULL if the tile has no page. */
static inline void *lp_page_of(const lp_pages *pages, size_t tile)
{
    void *const *group = tile / LP_PAGE_GROUP < pages->groups.count
                             ? pages->groups.items[tile / LP_PAGE_GROUP]
                             : NULL;
    return group ? group[tile % LP_PAGE_GROUP] : NULL;
}

/* Gives a tile that has none a zeroed page. NULL without memory. */
void *lp_add_page(lp_pages *pages, size_t tile);

/* Finds or adds the page. NULL without memory. */
static inline void *lp_page_for(lp_pages *pages, size_t tile)
{
    void *page = lp_page_of(pages, tile);
    return page ? page : lp_add_page(pages, tile);
}

/* Keeps the memory for the next use. */
void lp_pages_clear(lp_pages *pages);
void lp_pages_release(lp_pages *pages);

#endif
