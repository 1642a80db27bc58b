/* A hash table from integers to integers, in which 0 means absent. A zeroed one is empty. */
#ifndef LP_HASH_MAP_H
#define LP_HASH_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct lp_table_entry {
    uint64_t key, value;
} lp_table_entry;

typedef struct lp_table {
    lp_table_entry *entries;
    size_t count, capacity; /* a power of two, at least twice the count */
} lp_table;

static inline uint64_t lp_hash(uint64_t hash, uint64_t value)
{
    const uint64_t mixed = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return (mixed ^ mixed >> 32) + 1;
}

uint64_t lp_hash_text(uint64_t hash, const char *text);

/* Where `key` is, or would go. */
static inline lp_table_entry *lp_table_slot(const lp_table *table, uint64_t key)
{
    size_t at = lp_hash(0, key) & (table->capacity - 1);
    while (table->entries[at].value != 0 && table->entries[at].key != key)
        at = (at + 1) & (table->capacity - 1);
    return &table->entries[at];
}

static inline uint64_t lp_table_get(const lp_table *table, uint64_t key)
{
    return table->count ? lp_table_slot(table, key)->value : 0;
}

/* `value` must not be 0. */
bool lp_table_set(lp_table *table, uint64_t key, uint64_t value);
void lp_table_clear(lp_table *table);
void lp_table_release(lp_table *table);

#endif
