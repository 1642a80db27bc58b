/* Tables of queries: what a header says, and the cells of a row. */
#ifndef LP_TABLE_H
#define LP_TABLE_H

#include "base/warnings.h"
#include "board/formats/csv.h"

enum { LP_QUERY_NUMBERS = 4, LP_MOST_QUERY_NUMBERS = 6 }; /* the second with layers */

typedef enum lp_table_form {
    LP_FREE_FORM,      /* numbers and squares, wherever they stand */
    LP_NUMBER_COLUMNS, /* a row is one query, in four columns */
    LP_SQUARE_COLUMNS, /* or in two */
    LP_SCENARIO        /* a Moving AI .scen file */
} lp_table_form;

/* Starts zeroed but for `numbers`. */
typedef struct lp_table {
    lp_table_form form;
    uint32_t separator; /* 0 until a line settles it */
    size_t width;       /* of the header, without empty cells at its end */
    size_t numbers;     /* of one query */
    size_t columns[LP_MOST_QUERY_NUMBERS];
    bool names_the_four;
    bool knows_xy; /* x names a column, and y a row */
} lp_table;

/* Reads a first line's names. If it turns out to be no header, use a table from before. */
leaper_status lp_read_header(lp_table *table, const lp_symbols *line, lp_place place,
                             leaper_error *error);

/* Whether a row has as many cells as the header. */
bool lp_is_as_wide(const lp_table *table, const lp_symbols *line);
lp_table lp_scenario_table(void);

/* Whether its names say x and y, which could be either way round. */
bool lp_names_x_and_y(const lp_table *table, const lp_symbols *line);

/* The cells of a row that hold its query. Sets `*count` to 0 for an empty row. */
leaper_status lp_pick_cells(const lp_table *table, const lp_symbols *line, lp_place place,
                            lp_range cells[LP_MOST_QUERY_NUMBERS], size_t *count,
                            leaper_error *error);

/* For a free-form row: refuses cells that reading it word by word would misread. */
leaper_status lp_check_row(const lp_table *table, const lp_symbols *line, lp_place place,
                           leaper_warnings *warnings, leaper_error *error);

#endif
