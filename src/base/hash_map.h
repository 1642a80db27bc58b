/* A hash map from integers to integers, by linear probing, in which 0 means absent. A zeroed one is
 * empty. */
#ifndef LP_HASH_MAP_H
#define LP_HASH_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct lp_hash_entry {
    uint64_t key, value;
} lp_hash_entry;

typedef struct lp_hash_map {
    lp_hash_entry *entries;
    size_t count, capacity; /* a power of two, at least twice the count */
} lp_hash_map;

static inline uint64_t lp_hash(uint64_t hash, uint64_t value)
{
    const uint64_t mixed = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return (mixed ^ mixed >> 32) + 1;
}

uint64_t lp_hash_text(uint64_t hash, const char *text);

/* Where `key` is, or would go. */
static inline lp_hash_entry *lp_hash_map_slot(const lp_hash_map *map, uint64_t key)
{
    size_t at = (size_t)lp_hash(0, key) & (map->capacity - 1);
    while (map->entries[at].value != 0 && map->entries[at].key != key)
        at = (at + 1) & (map->capacity - 1);
    return &map->entries[at];
}

static inline uint64_t lp_hash_map_get(const lp_hash_map *map, uint64_t key)
{
    return map->count ? lp_hash_map_slot(map, key)->value : 0;
}

/* `value` must not be 0. */
bool lp_hash_map_set(lp_hash_map *map, uint64_t key, uint64_t value);
/* Removes a key, and returns what its value was. */
uint64_t lp_hash_map_take(lp_hash_map *map, uint64_t key);
void lp_hash_map_clear(lp_hash_map *map);
void lp_hash_map_release(lp_hash_map *map);

#endif
