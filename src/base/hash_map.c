#include "base/hash_map.h"

#include <string.h>

#include "base/memory.h"

uint64_t lp_hash_text(uint64_t hash, const char *text)
{
    for (; text && *text; text++)
        hash = lp_hash(hash, (unsigned char)*text);
    return lp_hash(hash, 0);
}

static bool enlarge(lp_hash_map *map)
{
    lp_hash_map larger = {.count = map->count, .capacity = map->capacity ? map->capacity * 2 : 64};
    larger.entries = lp_alloc(larger.capacity, sizeof *larger.entries);
    if (!larger.entries)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->entries[i].value != 0)
            *lp_hash_map_slot(&larger, map->entries[i].key) = map->entries[i];
    lp_free(map->entries);
    *map = larger;
    return true;
}

bool lp_hash_map_set(lp_hash_map *map, uint64_t key, uint64_t value)
{
    if (map->count * 2 >= map->capacity && !enlarge(map))
        return false;
    lp_hash_entry *slot = lp_hash_map_slot(map, key);
    map->count += slot->value == 0;
    *slot = (lp_hash_entry){key, value};
    return true;
}

uint64_t lp_hash_map_take(lp_hash_map *map, uint64_t key)
{
    const uint64_t value = lp_hash_map_get(map, key);
    if (value == 0)
        return 0;
    lp_hash_entry *hole = lp_hash_map_slot(map, key);
    hole->value = 0;
    map->count--;
    /* Later entries of the run may have probed past the hole, so they are placed anew. */
    for (size_t at = (size_t)(hole - map->entries);;) {
        at = (at + 1) & (map->capacity - 1);
        const lp_hash_entry later = map->entries[at];
        if (later.value == 0)
            return value;
        map->entries[at].value = 0;
        *lp_hash_map_slot(map, later.key) = later;
    }
}

void lp_hash_map_clear(lp_hash_map *map)
{
    /* One wide use must not make every later clearing slow. */
    if (map->count * 16 < map->capacity && map->capacity > 64)
        lp_hash_map_release(map);
    if (map->count)
        memset(map->entries, 0, map->capacity * sizeof *map->entries);
    map->count = 0;
}

void lp_hash_map_release(lp_hash_map *map)
{
    lp_free(map->entries);
    *map = (lp_hash_map){0};
}
