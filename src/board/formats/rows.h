/* Turning the characters of a board file into rows of squares. */
#ifndef LP_ROWS_H
#define LP_ROWS_H

#include "base/input.h"
#include "board/board.h"

/* Stands for a cell with nothing in it, which is an empty square whatever the legend says. */
#define LP_BLANK_CELL 0U

typedef LP_LIST(uint32_t) lp_symbols;

/* Which kind of square each character stands for. */
typedef struct lp_legend {
    const char *empty;
    bool walls_only;    /* as in a Moving AI map: what is not empty is a wall */
    uint8_t ascii[128]; /* the kinds of the first characters, worked out once */
} lp_legend;

lp_legend lp_legend_of(const char *empty, bool walls_only);

/* Takes the next line that is not wholly empty, with a bound on the lines of an endless input. */
leaper_status lp_next_board_line(leaper_input *input, lp_span *line, leaper_error *error);

/* Replaces `symbols` by those of the line, and refuses any that cannot be in a board file. */
leaper_status lp_split_symbols(lp_span line, lp_place place, lp_symbols *symbols,
                               leaper_error *error);

/* Adds a row of board->cols symbols. */
leaper_status lp_add_symbol_row(leaper_board *board, const lp_legend *legend,
                                const uint32_t *symbols, lp_place place, leaper_error *error);

/* The quick way, 64 squares at a time. It adds the row, and sets `*added`, only if the line is
 * exactly board->cols printable ASCII characters with no space or quote among them. */
leaper_status lp_add_plain_row(leaper_board *board, const lp_legend *legend, lp_span line,
                               lp_place place, bool *added, leaper_error *error);

#endif
