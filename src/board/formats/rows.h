/* Turning the characters of a board file into rows of squares. */
#ifndef LP_ROWS_H
#define LP_ROWS_H

#include "base/input.h"
#include "board/board.h"
#include "board/formats/csv.h"
#include "board/formats/legend.h"

typedef LP_LIST(lp_meaning) lp_meanings;

/* Takes the next line that is not wholly empty, with a bound on the lines of an endless input. */
leaper_status lp_next_board_line(leaper_input *input, lp_span *line, leaper_error *error);

/* Replaces `symbols` by those of the line, and refuses any that cannot be in a board file. */
leaper_status lp_split_symbols(lp_span line, lp_place place, lp_symbols *symbols,
                               leaper_error *error);

/* Adds a row of board->cols squares. */
leaper_status lp_add_row(leaper_board *board, const lp_meaning *squares, lp_place place,
                         leaper_error *error);

/* A board that grows as it is read. Starts zeroed but for the key. */
typedef struct lp_rows {
    const lp_key *key;
    leaper_board *board; /* NULL until the first row */
    int64_t first_line;
} lp_rows;

leaper_status lp_check_width(size_t width, size_t first_width, int64_t first_line, leaper_mend mend,
                             lp_place place, leaper_error *error);

/* The first row fixes the width. `mend` is for a row of another. */
leaper_status lp_add_cells(lp_rows *rows, const lp_meanings *cells, leaper_mend mend,
                           lp_place place, leaper_error *error);

/* Warns of labels that may not mean what the user thinks. `place` has the first row's line, if rows
 * are lines. */
leaper_status lp_check_labels(const lp_rows *rows, lp_place place, leaper_error *error);

/* The quick way. It adds the row, and sets `*added`, only if the line is exactly board->cols
 * printable ASCII characters with no space or quote among them. */
leaper_status lp_add_plain_row(leaper_board *board, const lp_key *key, lp_span line, lp_place place,
                               bool *added, leaper_error *error);

#endif
