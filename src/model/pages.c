#include "model/pages.h"

enum { FEWEST_PAGES = 2, MOST_DOUBLINGS = 11 };

static size_t pages_in_block(size_t block)
{
    return (size_t)FEWEST_PAGES << (block < MOST_DOUBLINGS ? block : MOST_DOUBLINGS);
}

static char *take_page(lp_pages *pages)
{
    const size_t size = pages->item_size * LP_TILE_SQUARES;
    if (pages->taken == pages_in_block(pages->block)) {
        pages->block++;
        pages->taken = 0;
    }
    if (!LP_EXTEND(&pages->blocks, pages->block + 1))
        return NULL;
    char **block = &pages->blocks.items[pages->block];
    if (!*block)
        *block = lp_large_alloc(pages_in_block(pages->block), size);
    if (!*block)
        return NULL;
    char *page = *block + pages->taken++ * size;
    return pages->tiles.count <= pages->used_before ? memset(page, 0, size) : page;
}

void *lp_add_page(lp_pages *pages, size_t tile)
{
    if (!LP_EXTEND(&pages->groups, tile / LP_PAGE_GROUP + 1))
        return NULL;
    void ***group = &pages->groups.items[tile / LP_PAGE_GROUP];
    if (!*group)
        *group = lp_alloc(LP_PAGE_GROUP, sizeof(void *));
    if (!*group || !LP_PUSH(&pages->tiles, (uint32_t)tile))
        return NULL;
    (*group)[tile % LP_PAGE_GROUP] = take_page(pages);
    return (*group)[tile % LP_PAGE_GROUP];
}

void lp_pages_clear(lp_pages *pages)
{
    for (size_t i = 0; i < pages->tiles.count; i++) {
        const uint32_t tile = pages->tiles.items[i];
        pages->groups.items[tile / LP_PAGE_GROUP][tile % LP_PAGE_GROUP] = NULL;
    }
    if (pages->used_before < pages->tiles.count)
        pages->used_before = pages->tiles.count;
    pages->tiles.count = pages->block = pages->taken = 0;
}

void lp_pages_release(lp_pages *pages)
{
    for (size_t i = 0; i < pages->groups.count; i++)
        lp_free(pages->groups.items[i]);
    for (size_t i = 0; i < pages->blocks.count; i++)
        lp_large_free(pages->blocks.items[i]);
    lp_free(pages->groups.items);
    lp_free(pages->tiles.items);
    lp_free(pages->blocks.items);
    *pages = (lp_pages){.item_size = pages->item_size};
}
