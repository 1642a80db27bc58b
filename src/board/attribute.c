#include "board/attribute.h"

void lp_attribute_cut(lp_attribute *attribute, int32_t row)
{
    while (attribute->rows.count > (size_t)row)
        lp_free(attribute->rows.items[--attribute->rows.count]);
}

void lp_attribute_remove_rows(lp_attribute *attribute, int32_t kept)
{
    size_t count = 0;
    for (size_t row = 0; row < attribute->rows.count; row++)
        if (row % ((size_t)kept + 1) == (size_t)kept)
            lp_free(attribute->rows.items[row]);
        else
            attribute->rows.items[count++] = attribute->rows.items[row];
    attribute->rows.count = count;
}

void lp_attribute_release(lp_attribute *attribute)
{
    lp_attribute_cut(attribute, 0);
    lp_free(attribute->rows.items);
}

void *lp_attribute_make_row(lp_attribute *attribute, int32_t cols, int32_t row)
{
    if (!LP_EXTEND(&attribute->rows, (size_t)row + 1))
        return NULL;
    if (!attribute->rows.items[row])
        attribute->rows.items[row] =
            lp_alloc((size_t)cols, attribute->is_wide ? sizeof(uint32_t) : 1);
    return attribute->rows.items[row];
}

static bool widen(lp_attribute *attribute, int32_t cols)
{
    lp_attribute wide = {.is_wide = true};
    for (int32_t row = 0; (size_t)row < attribute->rows.count; row++) {
        const uint8_t *bytes = attribute->rows.items[row];
        uint32_t *numbers = bytes ? lp_attribute_make_row(&wide, cols, row) : NULL;
        if (bytes && !numbers) {
            lp_attribute_release(&wide);
            return false;
        }
        for (int32_t col = 0; bytes && col < cols; col++)
            numbers[col] = bytes[col];
    }
    lp_attribute_release(attribute);
    *attribute = wide;
    return true;
}

void *lp_attribute_reserve(lp_attribute *attribute, int32_t cols, int32_t row, uint32_t largest)
{
    if (largest > UINT8_MAX && !attribute->is_wide && !widen(attribute, cols))
        return NULL;
    return lp_attribute_make_row(attribute, cols, row);
}

bool lp_attribute_put(lp_attribute *attribute, int32_t cols, int32_t row, int32_t col,
                      uint32_t number)
{
    if (number == 0 && !lp_attribute_row(attribute, row))
        return true;
    void *numbers = lp_attribute_reserve(attribute, cols, row, number);
    if (numbers)
        lp_attribute_store(numbers, attribute->is_wide, col, number);
    return numbers;
}
