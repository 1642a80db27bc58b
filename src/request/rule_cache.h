/* The game and the pieces that a job has loaded by name. A request's next job takes them over if
 * it would load the same, so that a question about other squares reads no file. */
#ifndef LP_RULE_CACHE_H
#define LP_RULE_CACHE_H

#include <stdatomic.h>

#include "base/memory.h"
#include "leaper.h"

typedef struct lp_cached_piece {
    const leaper_loader *loader;
    char *rule;
    leaper_hex hex;
    leaper_piece *piece;
} lp_cached_piece;

typedef struct lp_rule_cache {
    atomic_size_t users;
    leaper_loader *loader;       /* with the parameters, for the piece that moves */
    leaper_loader *plain_loader; /* for the game and the guards */
    leaper_game *game;
    LP_LIST(lp_cached_piece) pieces;
} lp_rule_cache;

/* It has one user, and nothing loaded. NULL without memory. */
lp_rule_cache *lp_rule_cache_new(void);
/* Frees it with its last user. Accepts NULL. */
void lp_rule_cache_leave(lp_rule_cache *cache);

/* Loads a piece with one of the cache's loaders, unless it has done so. The cache owns it. */
leaper_status lp_rule_cache_load(lp_rule_cache *cache, leaper_loader *loader, const char *rule,
                                 leaper_hex hex, const leaper_piece **piece, leaper_error *error);
/* Gives a piece to the caller. NULL if it is not the cache's. */
leaper_piece *lp_rule_cache_take(lp_rule_cache *cache, const leaper_piece *piece);

#endif
