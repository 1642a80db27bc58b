#include "base/marks.h"

#include "base/memory.h"

bool lp_marks_prepare(lp_marks *marks, uint64_t limit)
{
    if (marks->words) {
        lp_marks_clear(marks);
        return true;
    }
    const size_t words = limit / 64 + 2;
    marks->words = lp_plane_alloc(words, sizeof *marks->words);
    marks->used = lp_alloc(words + 1, sizeof *marks->used);
    if (marks->words && marks->used)
        return true;
    lp_marks_release(marks);
    return false;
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
    lp_free(marks->used);
    *marks = (lp_marks){0};
}
