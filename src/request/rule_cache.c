#include "request/rule_cache.h"

#include "base/text.h"

lp_rule_cache *lp_rule_cache_new(void)
{
    lp_rule_cache *cache = lp_alloc(1, sizeof *cache);
    if (cache)
        atomic_init(&cache->users, 1);
    return cache;
}

void lp_rule_cache_leave(lp_rule_cache *cache)
{
    if (!cache || atomic_fetch_sub(&cache->users, 1) > 1)
        return;
    for (size_t i = 0; i < cache->pieces.count; i++) {
        leaper_piece_free(cache->pieces.items[i].piece);
        lp_free(cache->pieces.items[i].rule);
    }
    lp_free(cache->pieces.items);
    leaper_game_free(cache->game);
    leaper_loader_free(cache->plain_loader);
    leaper_loader_free(cache->loader);
    lp_free(cache);
}

leaper_status lp_rule_cache_load(lp_rule_cache *cache, leaper_loader *loader, const char *rule,
                                 leaper_hex hex, const leaper_piece **piece, leaper_error *error)
{
    for (size_t i = 0; i < cache->pieces.count; i++) {
        const lp_cached_piece *known = &cache->pieces.items[i];
        if (known->loader == loader && known->hex == hex && strcmp(known->rule, rule) == 0) {
            *piece = known->piece;
            return LEAPER_OK;
        }
    }
    LP_TRY(lp_allocated(LP_RESERVE(&cache->pieces, cache->pieces.count + 1), error));
    lp_cached_piece made = {loader, lp_copy_text(rule, strlen(rule)), hex, NULL};
    LP_TRY(lp_allocated(made.rule, error));
    leaper_loader_set_hex(loader, hex);
    const leaper_status status = leaper_loader_load(loader, rule, &made.piece, error);
    if (status == LEAPER_OK)
        cache->pieces.items[cache->pieces.count++] = made;
    else
        lp_free(made.rule);
    *piece = made.piece;
    return status;
}

leaper_piece *lp_rule_cache_take(lp_rule_cache *cache, const leaper_piece *piece)
{
    for (size_t i = 0; i < cache->pieces.count; i++) {
        const lp_cached_piece known = cache->pieces.items[i];
        if (known.piece != piece)
            continue;
        cache->pieces.items[i] = cache->pieces.items[--cache->pieces.count];
        lp_free(known.rule);
        return known.piece;
    }
    return NULL;
}
