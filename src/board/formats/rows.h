/* Turning the cells of a board file into rows of squares. Every format does that here. */
#ifndef LP_ROWS_H
#define LP_ROWS_H

#include "base/input.h"
#include "board/board.h"
#include "board/formats/csv.h"
#include "board/formats/key.h"

enum { LP_PACKED = 0 }; /* the separator of squares that stand side by side */

/* Runs of rows that the file sets apart, as blank lines do. */
typedef struct lp_blocks {
    int64_t count;
    int32_t rows;              /* of them all */
    int32_t shortest, longest; /* in rows */
} lp_blocks;

/* The first empty cell of a column, where a number should be. Its line is 0 if there is none. */
typedef struct lp_missing_cell {
    int32_t row;
    int64_t line;
} lp_missing_cell;

/* A board that grows as it is read. It starts zeroed but for the first three fields. */
typedef struct lp_rows {
    leaper_input *input;
    leaper_error *error;
    lp_key key;
    leaper_board *board;       /* NULL until the first row */
    lp_symbols line;           /* in hand */
    LP_LIST(lp_meaning) cells; /* of the row in hand */

    /* What review.c goes by. */
    int64_t first_line;
    uint32_t separator;
    bool has_blank_rows; /* spaces are floor, so a blank line is a row */
    bool has_rounded_terrain;
    lp_blocks blocks;
    LP_LIST(lp_missing_cell) missing; /* by column */
    int32_t filled_rows, filled_cols; /* the extent of the cells that are not missing */
} lp_rows;

/* All but the board. */
void lp_rows_release(lp_rows *rows);

/* Takes the next line that is not wholly empty, with a bound on the lines of an endless input. */
leaper_status lp_next_board_line(lp_rows *rows, lp_span *line);

/* Replaces `symbols` by those of the line, and refuses any that cannot be in a board file. */
leaper_status lp_split_symbols(lp_span line, lp_place place, lp_symbols *symbols,
                               leaper_error *error);

leaper_status lp_check_width(size_t width, size_t first_width, int64_t first_line, leaper_mend mend,
                             lp_place place, leaper_error *error);

/* Makes the board, with no rows yet. */
leaper_status lp_begin_rows(lp_rows *rows, int64_t cols, lp_place place);
/* Adds the cells in hand as a row. The first row fixes the width; `mend` is for a row of another.
 */
leaper_status lp_add_cells(lp_rows *rows, leaper_mend mend, lp_place place);
/* The quick way, once the board is made. It adds the row, and sets `*added`, only if the line is
 * exactly board->cols printable ASCII characters with no space or quote among them. */
leaper_status lp_add_plain_row(lp_rows *rows, lp_span line, lp_place place, bool *added);

/* Ends a block, if any rows have been added since the last. */
void lp_end_block(lp_rows *rows);

#endif
