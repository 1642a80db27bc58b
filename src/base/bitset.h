/* A set of small integers that costs what it holds, not what it could hold, to list or to empty. */
#ifndef LP_BITSET_H
#define LP_BITSET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct lp_marks {
    uint64_t *words;
    uint64_t *used; /* the indexes of the words that are not zero */
    size_t used_count;
} lp_marks;

/* Makes an empty set for integers below `limit`, or empties the set that an earlier call made. */
bool lp_marks_prepare(lp_marks *marks, uint64_t limit);
void lp_marks_clear(lp_marks *marks);
void lp_marks_release(lp_marks *marks);

static inline bool lp_marks_has(const lp_marks *marks, uint64_t index)
{
    return (marks->words[index / 64] >> (index % 64)) & 1;
}

/* Free of branches: the kernel calls it with bits that no predictor could guess. */
static inline void lp_marks_add_word(lp_marks *marks, size_t word, uint64_t bits)
{
    const uint64_t before = marks->words[word];
    marks->words[word] = before | bits;
    marks->used[marks->used_count] = word;
    marks->used_count += (size_t)((before == 0) & (bits != 0));
}

/* Returns whether `index` is new. */
static inline bool lp_marks_add(lp_marks *marks, uint64_t index)
{
    if (lp_marks_has(marks, index))
        return false;
    lp_marks_add_word(marks, index / 64, UINT64_C(1) << (index % 64));
    return true;
}

#endif
