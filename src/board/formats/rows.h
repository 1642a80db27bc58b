/* Turning the characters of a board file into rows of squares. */
#ifndef LP_ROWS_H
#define LP_ROWS_H

#include "base/input.h"
#include "board/board.h"
#include "board/formats/legend.h"

typedef LP_LIST(uint32_t) lp_symbols;
typedef LP_LIST(lp_meaning) lp_meanings;

/* Takes the next line that is not wholly empty, with a bound on the lines of an endless input. */
leaper_status lp_next_board_line(leaper_input *input, lp_span *line, leaper_error *error);

/* Replaces `symbols` by those of the line, and refuses any that cannot be in a board file. */
leaper_status lp_split_symbols(lp_span line, lp_place place, lp_symbols *symbols,
                               leaper_error *error);

/* Adds a row of board->cols squares. */
leaper_status lp_add_row(leaper_board *board, const lp_meaning *squares, lp_place place,
                         leaper_error *error);

/* The quick way. It adds the row, and sets `*added`, only if the line is exactly board->cols
 * printable ASCII characters with no space or quote among them. */
leaper_status lp_add_plain_row(leaper_board *board, const lp_key *key, lp_span line, lp_place place,
                               bool *added, leaper_error *error);

#endif
