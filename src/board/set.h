/* A set of squares: a bitmap of which only the words that hold something are stored. So one square
 * costs one word on any board, and millions cost a few bits each. */
#ifndef LP_SET_H
#define LP_SET_H

#include "base/arith.h"
#include "base/memory.h"
#include "leaper.h"

/* 64 squares of a row, from a column that is a multiple of 64. */
typedef struct lp_chunk {
    int64_t row, col;
    uint64_t bits;
} lp_chunk;

/* A zeroed one is empty. */
struct leaper_set {
    LP_LIST(lp_chunk) chunks; /* in reading order, and none without a square */
};

static inline lp_chunk lp_chunk_of(leaper_square square)
{
    return (lp_chunk){square.row, square.col - (square.col & 63), UINT64_C(1) << (square.col & 63)};
}

static inline bool lp_same_square(leaper_square a, leaper_square b)
{
    return a.row == b.row && a.col == b.col;
}

/* A set to read, which lives in `*room`. */
static inline leaper_set lp_set_of_one(leaper_square square, lp_chunk *room)
{
    *room = lp_chunk_of(square);
    return (leaper_set){{room, 1, 1}};
}

static inline bool lp_set_is_empty(const leaper_set *set)
{
    return set->chunks.count == 0;
}

static inline bool lp_set_is_single(const leaper_set *set)
{
    return set->chunks.count == 1 &&
           (set->chunks.items[0].bits & (set->chunks.items[0].bits - 1)) == 0;
}

static inline void lp_set_clear(leaper_set *set)
{
    set->chunks.count = 0;
}

/* Those that change a set fail only for lack of memory. Adding is quickest in reading order. */
bool lp_set_add_chunk(leaper_set *set, lp_chunk chunk);
bool lp_set_add(leaper_set *set, leaper_square square);
bool lp_set_unite(leaper_set *set, const leaper_set *other);
void lp_set_subtract(leaper_set *set, const leaper_set *other);
bool lp_set_copy(leaper_set *set, const leaper_set *other);
void lp_set_remove(leaper_set *set, leaper_square square);
void lp_set_release(leaper_set *set);

/* The chunk's squares that are in the set. */
uint64_t lp_set_share(const leaper_set *set, lp_chunk chunk);
bool lp_set_has(const leaper_set *set, leaper_square square);
bool lp_set_equals(const leaper_set *set, const leaper_set *other);
uint64_t lp_set_count(const leaper_set *set);
/* The set must not be empty. */
leaper_square lp_set_first(const leaper_set *set);

/* Goes through a set in reading order. It starts zeroed but for the set. */
typedef struct lp_set_cursor {
    const leaper_set *set;
    size_t next;
    uint64_t bits;
    leaper_square square;
} lp_set_cursor;

lp_set_cursor lp_set_cursor_after(const leaper_set *set, leaper_square square);

static inline bool lp_set_next(lp_set_cursor *cursor)
{
    if (cursor->bits == 0 && cursor->next == cursor->set->chunks.count)
        return false;
    if (cursor->bits == 0)
        cursor->bits = cursor->set->chunks.items[cursor->next++].bits;
    const lp_chunk *chunk = &cursor->set->chunks.items[cursor->next - 1];
    cursor->square = (leaper_square){chunk->row, chunk->col + lp_take_bit(&cursor->bits)};
    return true;
}

#endif
