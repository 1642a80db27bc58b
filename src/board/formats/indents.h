/* The indents of rows whose cells are separated by spaces. They may show how hexagons lie. */
#ifndef LP_INDENTS_H
#define LP_INDENTS_H

#include "board/formats/rows.h"

/* Starts zeroed. */
typedef struct lp_indents {
    LP_LIST(int64_t) of_rows;
    size_t first_end;     /* where the first cell of the first row ends */
    bool has_ragged_ends; /* another row's does not end there, so cells are not right-aligned */
} lp_indents;

/* Fails only for lack of memory. */
bool lp_indents_add(lp_indents *indents, const lp_symbols *line);

/* Refuses indents that contradict the legend's layout. Without a layout, it warns of uneven ones.
 */
leaper_status lp_check_indents(const lp_indents *indents, const lp_rows *rows);

#endif
