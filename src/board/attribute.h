/* A number for each square of a board, which is 0 until it is set. Only rows that hold another are
 * stored, in a byte a square for as long as every number fits one. */
#ifndef LP_ATTRIBUTE_H
#define LP_ATTRIBUTE_H

#include "base/memory.h"

/* Starts zeroed. */
typedef struct lp_attribute {
    LP_LIST(void *) rows;
    bool is_wide;
} lp_attribute;

/* NULL if it is not stored. */
static inline void *lp_attribute_row(const lp_attribute *attribute, int32_t row)
{
    return (size_t)row < attribute->rows.count ? attribute->rows.items[row] : NULL;
}

static inline uint32_t lp_attribute_get(const lp_attribute *attribute, int32_t row, int32_t col)
{
    const void *numbers = lp_attribute_row(attribute, row);
    if (!numbers)
        return 0;
    return attribute->is_wide ? ((const uint32_t *)numbers)[col] : ((const uint8_t *)numbers)[col];
}

static inline void lp_attribute_store(void *row, bool is_wide, int32_t col, uint32_t number)
{
    if (is_wide)
        ((uint32_t *)row)[col] = number;
    else
        ((uint8_t *)row)[col] = (uint8_t)number;
}

/* `cols` is the board's. These fail only for lack of memory. */
bool lp_attribute_put(lp_attribute *attribute, int32_t cols, int32_t row, int32_t col,
                      uint32_t number);
void *lp_attribute_make_row(lp_attribute *attribute, int32_t cols, int32_t row);
/* The same, and sees to it that the row can hold a number so large. */
void *lp_attribute_reserve(lp_attribute *attribute, int32_t cols, int32_t row, uint32_t largest);

/* Forgets the rows from this one on. */
void lp_attribute_cut(lp_attribute *attribute, int32_t row);
/* Removes one row after each so many. */
void lp_attribute_remove_rows(lp_attribute *attribute, int32_t kept);
void lp_attribute_release(lp_attribute *attribute);

#endif
