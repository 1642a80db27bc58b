#include "base/bitset.h"

#include "base/memory.h"

bool lp_marks_prepare(lp_marks *marks, uint64_t limit)
{
    if (marks->words) {
        lp_marks_clear(marks);
        return true;
    }
    /* One block, so that a set too large for memory is refused as a whole. */
    const size_t words = limit / 64 + 2;
    marks->words = lp_plane_alloc(2 * words + 1, sizeof *marks->words);
    marks->used = marks->words ? marks->words + words : NULL;
    return marks->words;
}

void lp_marks_clear(lp_marks *marks)
{
    for (size_t i = 0; i < marks->used_count; i++)
        marks->words[marks->used[i]] = 0;
    marks->used_count = 0;
}

void lp_marks_release(lp_marks *marks)
{
    lp_plane_free(marks->words);
    *marks = (lp_marks){0};
}
