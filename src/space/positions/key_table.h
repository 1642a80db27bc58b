/* A table that numbers keys of a fixed length from 0, by open addressing. */
#ifndef LP_KEY_TABLE_H
#define LP_KEY_TABLE_H

#include "base/memory.h"

#define LP_NO_KEY UINT32_MAX

/* Starts zeroed but for the first. */
typedef struct lp_key_table {
    size_t words; /* of a key */
    uint32_t count;
    LP_LIST(uint64_t) keys;
    uint32_t *slots;   /* a key's number plus one, or 0 */
    size_t slot_count; /* a power of two */
} lp_key_table;

static inline const uint64_t *lp_key_at(const lp_key_table *table, uint32_t number)
{
    return table->keys.items + number * table->words;
}

/* LP_NO_KEY if the table lacks it. */
uint32_t lp_find_key(const lp_key_table *table, const uint64_t *key);
/* Adds a key that the table lacks, as its last. Fails only for lack of memory. */
bool lp_add_key(lp_key_table *table, const uint64_t *key);

void lp_key_table_release(lp_key_table *table);

#endif
