#include "base/hash_map.h"

#include <string.h>

#include "base/memory.h"

uint64_t lp_hash_text(uint64_t hash, const char *text)
{
    for (; text && *text; text++)
        hash = lp_hash(hash, (unsigned char)*text);
    return lp_hash(hash, 0);
}

static bool enlarge(lp_table *table)
{
    lp_table larger = {.count = table->count,
                       .capacity = table->capacity ? table->capacity * 2 : 64};
    larger.entries = lp_alloc(larger.capacity, sizeof *larger.entries);
    if (!larger.entries)
        return false;
    for (size_t i = 0; i < table->capacity; i++)
        if (table->entries[i].value != 0)
            *lp_table_slot(&larger, table->entries[i].key) = table->entries[i];
    lp_free(table->entries);
    *table = larger;
    return true;
}

bool lp_table_set(lp_table *table, uint64_t key, uint64_t value)
{
    if (table->count * 2 >= table->capacity && !enlarge(table))
        return false;
    lp_table_entry *slot = lp_table_slot(table, key);
    table->count += slot->value == 0;
    *slot = (lp_table_entry){key, value};
    return true;
}

void lp_table_clear(lp_table *table)
{
    /* One wide use must not make every later clearing slow. */
    if (table->count * 16 < table->capacity && table->capacity > 64)
        lp_table_release(table);
    if (table->count)
        memset(table->entries, 0, table->capacity * sizeof *table->entries);
    table->count = 0;
}

void lp_table_release(lp_table *table)
{
    lp_free(table->entries);
    *table = (lp_table){0};
}
