#include "space/positions/key_table.h"

#include "base/hash_map.h"

static size_t first_slot(const lp_key_table *table, const uint64_t *key)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < table->words; i++)
        hash = lp_hash(hash, key[i]);
    return (size_t)lp_hash(hash, 0) & (table->slot_count - 1);
}

static bool same_key(const uint64_t *a, const uint64_t *b, size_t words)
{
    uint64_t difference = 0;
    for (size_t i = 0; i < words; i++)
        difference |= a[i] ^ b[i];
    return difference == 0;
}

uint32_t lp_find_key(const lp_key_table *table, const uint64_t *key)
{
    if (table->count == 0)
        return LP_NO_KEY;
    size_t at = first_slot(table, key);
    while (table->slots[at] && !same_key(lp_key_at(table, table->slots[at] - 1), key, table->words))
        at = (at + 1) & (table->slot_count - 1);
    return table->slots[at] - 1;
}

static void enter(lp_key_table *table, uint32_t number)
{
    size_t at = first_slot(table, lp_key_at(table, number));
    while (table->slots[at])
        at = (at + 1) & (table->slot_count - 1);
    table->slots[at] = number + 1;
}

static bool grow(lp_key_table *table)
{
    const uint64_t slot_count = table->slot_count ? 2 * (uint64_t)table->slot_count : 64;
    uint32_t *slots = lp_alloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    lp_free(table->slots);
    table->slots = slots;
    table->slot_count = (size_t)slot_count;
    for (uint32_t number = 0; number < table->count; number++)
        enter(table, number);
    return true;
}

bool lp_add_key(lp_key_table *table, const uint64_t *key)
{
    if (table->count == LP_NO_KEY - 1 ||
        !LP_RESERVE(&table->keys, table->keys.count + table->words))
        return false;
    if (table->count >= table->slot_count / 2 && !grow(table))
        return false;
    memcpy(table->keys.items + table->keys.count, key, table->words * sizeof *key);
    table->keys.count += table->words;
    enter(table, table->count++);
    return true;
}

void lp_key_table_release(lp_key_table *table)
{
    lp_free(table->keys.items);
    lp_free(table->slots);
    *table = (lp_key_table){.words = table->words};
}
