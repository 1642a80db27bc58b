/* The indents of a board file's rows, which may show how its hexagons lie. */
#ifndef LP_INDENTS_H
#define LP_INDENTS_H

#include "board/formats/csv.h"
#include "board/formats/legend.h"

typedef LP_LIST(int64_t) lp_indents;

int64_t lp_indent_of(const lp_symbols *line);

/* Refuses indents that contradict the legend's layout. Rows that all start alike contradict none.
 */
leaper_status lp_check_indents(const lp_indents *indents, const leaper_legend *legend,
                               lp_place place, leaper_error *error);

#endif
