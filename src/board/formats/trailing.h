/* Separators at the ends of rows. Tiled and LDtk write one after every row but the last. */
#ifndef LP_TRAILING_H
#define LP_TRAILING_H

#include "board/formats/cells.h"

/* Starts zeroed. */
typedef struct lp_trailing {
    bool has_closed_row;  /* one that ends in a square, and is as wide as the first */
    bool has_inner_blank; /* an empty cell that is not the last of its row */
    int64_t open_rows;    /* that end in a separator */
    lp_place short_row;   /* that lacks just that separator; line 0 if there is none */
} lp_trailing;

/* Looks at a line before its cells become a row, and fills up a short row that may be the last. */
leaper_status lp_trailing_add(lp_trailing *t, const lp_symbols *line, lp_layout layout,
                              lp_rows *rows, lp_place place);
/* Drops the column that the separators made, or else warns of it. */
leaper_status lp_trailing_finish(const lp_trailing *t, const lp_rows *rows);

#endif
