#include "board/set.h"

#include <string.h>

static bool precedes(const lp_chunk *a, const lp_chunk *b)
{
    return a->row != b->row ? a->row < b->row : a->col < b->col;
}

/* Where the chunk is, or would go. */
static size_t place_of(const leaper_set *set, const lp_chunk *chunk)
{
    size_t high = set->chunks.count;
    if (high == 0 || precedes(&set->chunks.items[high - 1], chunk))
        return high;
    size_t low = 0;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (precedes(&set->chunks.items[middle], chunk))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool stands_at(const leaper_set *set, size_t place, const lp_chunk *chunk)
{
    return place < set->chunks.count && !precedes(chunk, &set->chunks.items[place]);
}

bool lp_set_add_chunk(leaper_set *set, lp_chunk chunk)
{
    if (chunk.bits == 0)
        return true;
    const size_t place = place_of(set, &chunk);
    if (stands_at(set, place, &chunk)) {
        set->chunks.items[place].bits |= chunk.bits;
        return true;
    }
    if (!LP_RESERVE(&set->chunks, set->chunks.count + 1))
        return false;
    lp_chunk *slot = &set->chunks.items[place];
    memmove(slot + 1, slot, (set->chunks.count++ - place) * sizeof *slot);
    *slot = chunk;
    return true;
}

bool lp_set_add(leaper_set *set, leaper_square square)
{
    return lp_set_add_chunk(set, lp_chunk_of(square));
}

bool lp_set_unite(leaper_set *set, const leaper_set *other)
{
    leaper_set both = {0};
    const size_t total = set->chunks.count + other->chunks.count;
    if (!LP_RESERVE(&both.chunks, total))
        return false;
    for (size_t mine = 0, theirs = 0; mine + theirs < total;) {
        const bool is_mine = theirs == other->chunks.count ||
                             (mine < set->chunks.count &&
                              precedes(&set->chunks.items[mine], &other->chunks.items[theirs]));
        (void)lp_set_add_chunk(&both, is_mine ? set->chunks.items[mine++]
                                              : other->chunks.items[theirs++]); /* it has room */
    }
    lp_set_release(set);
    *set = both;
    return true;
}

void lp_set_subtract(leaper_set *set, const leaper_set *other)
{
    size_t kept = 0;
    for (size_t i = 0; i < set->chunks.count; i++) {
        lp_chunk chunk = set->chunks.items[i];
        chunk.bits &= ~lp_set_share(other, chunk);
        set->chunks.items[kept] = chunk;
        kept += chunk.bits != 0;
    }
    set->chunks.count = kept;
}

bool lp_set_copy(leaper_set *set, const leaper_set *other)
{
    return LP_COPY(&set->chunks, &other->chunks);
}

void lp_set_release(leaper_set *set)
{
    lp_free(set->chunks.items);
    *set = (leaper_set){0};
}

uint64_t lp_set_share(const leaper_set *set, lp_chunk chunk)
{
    const size_t place = place_of(set, &chunk);
    return stands_at(set, place, &chunk) ? set->chunks.items[place].bits & chunk.bits : 0;
}

bool lp_set_has(const leaper_set *set, leaper_square square)
{
    return lp_set_share(set, lp_chunk_of(square)) != 0;
}

bool lp_set_equals(const leaper_set *set, const leaper_set *other)
{
    const size_t count = set->chunks.count;
    return count == other->chunks.count &&
           (count == 0 ||
            memcmp(set->chunks.items, other->chunks.items, count * sizeof(lp_chunk)) == 0);
}

uint64_t lp_set_count(const leaper_set *set)
{
    uint64_t count = 0;
    for (size_t i = 0; i < set->chunks.count; i++)
        count += lp_count_bits(set->chunks.items[i].bits);
    return count;
}

leaper_square lp_set_first(const leaper_set *set)
{
    lp_set_cursor cursor = {.set = set};
    (void)lp_set_next(&cursor);
    return cursor.square;
}

void lp_set_remove(leaper_set *set, leaper_square square)
{
    const lp_chunk chunk = lp_chunk_of(square);
    const size_t place = place_of(set, &chunk);
    if (!stands_at(set, place, &chunk))
        return;
    lp_chunk *slot = &set->chunks.items[place];
    slot->bits &= ~chunk.bits;
    if (slot->bits == 0)
        memmove(slot, slot + 1, (--set->chunks.count - place) * sizeof *slot);
}

lp_set_cursor lp_set_cursor_after(const leaper_set *set, leaper_square square)
{
    const lp_chunk chunk = lp_chunk_of(square);
    const size_t place = place_of(set, &chunk);
    if (!stands_at(set, place, &chunk))
        return (lp_set_cursor){.set = set, .next = place};
    return (lp_set_cursor){set, place + 1, set->chunks.items[place].bits & ~(2 * chunk.bits - 1),
                           square};
}
