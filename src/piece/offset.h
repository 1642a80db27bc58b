/* Arithmetic on offsets. */
#ifndef LP_OFFSET_H
#define LP_OFFSET_H

#include "base/memory.h"
#include "leaper.h"

typedef LP_LIST(leaper_offset) lp_offsets;

static inline leaper_offset lp_offset_sum(leaper_offset a, leaper_offset b)
{
    return (leaper_offset){a.row + b.row, a.col + b.col};
}

static inline leaper_offset lp_offset_times(leaper_offset offset, int32_t factor)
{
    return (leaper_offset){offset.row * factor, offset.col * factor};
}

static inline leaper_offset lp_offset_less(leaper_offset a, leaper_offset b)
{
    return (leaper_offset){a.row - b.row, a.col - b.col};
}

/* The larger of its rows and its columns. */
static inline int32_t lp_offset_size(leaper_offset offset)
{
    const int32_t rows = offset.row < 0 ? -offset.row : offset.row;
    const int32_t cols = offset.col < 0 ? -offset.col : offset.col;
    return rows > cols ? rows : cols;
}

static inline bool lp_same_offset(leaper_offset a, leaper_offset b)
{
    return a.row == b.row && a.col == b.col;
}

#endif
