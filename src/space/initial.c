#include "space/initial.h"

#include "board/square.h"

static leaper_status check_value(const leaper_board *board, leaper_initial given, int32_t *places,
                                 leaper_error *error)
{
    LP_TRY(lp_board_check_square(board, given.square, error));
    if (given.value.units < 0)
        return LP_REFUSE(error, LP_NOWHERE,
                         "an initial value cannot be negative; add the same number to all of them");
    if (given.value.places < 0 || given.value.places > LP_MAX_PLACES)
        return LP_REFUSE(error, LP_NOWHERE, "an initial value has from 0 to %d decimal places",
                         LP_MAX_PLACES);
    if (given.value.places > *places)
        *places = (int32_t)lp_max(*places, lp_reduced(given.value).places);
    return LEAPER_OK;
}

/* While they are sorted, `units` is each one's place among those that were given. */
static int compare_values(const void *first, const void *second)
{
    const lp_initial_value *a = first;
    const lp_initial_value *b = second;
    const int order = lp_compare_points(&a->at, &b->at);
    return order ? order : lp_sign(a->units - b->units);
}

leaper_status lp_initial_make(lp_initial *initial, const leaper_board *board,
                              const leaper_initial *values, size_t count, leaper_error *error)
{
    bool is_sorted = true;
    LP_TRY(lp_allocated(LP_RESERVE(&initial->values, count), error));
    lp_initial_value *kept = initial->values.items;
    for (size_t i = 0; i < count; i++) {
        LP_TRY(check_value(board, values[i], &initial->places, error));
        kept[i] = (lp_initial_value){lp_point_at(values[i].square), (int64_t)i};
        is_sorted &= i == 0 || compare_values(&kept[i - 1], &kept[i]) < 0;
    }
    if (!is_sorted)
        lp_sort(kept, count, sizeof *kept, compare_values);
    for (size_t i = 0; i < count; i++) {
        const int64_t units = lp_in_units(values[kept[i].units].value, initial->places);
        if (i + 1 == count || !lp_same_point(kept[i].at, kept[i + 1].at))
            kept[initial->values.count++] = (lp_initial_value){kept[i].at, units};
    }
    return LEAPER_OK;
}

lp_cost lp_initial_value_of(lp_initial_cursor *cursor, leaper_square square)
{
    const lp_initial *initial = cursor->initial;
    const lp_point at = lp_point_at(square);
    while (cursor->next < initial->values.count &&
           lp_compare_points(&initial->values.items[cursor->next].at, &at) < 0)
        cursor->next++;
    if (cursor->next == initial->values.count ||
        !lp_same_point(initial->values.items[cursor->next].at, at))
        return 0;
    const leaper_decimal value = {initial->values.items[cursor->next].units, initial->places};
    const int64_t units = lp_in_units(value, cursor->places);
    return units == INT64_MAX ? LP_TOO_DEAR : (lp_cost)units;
}
