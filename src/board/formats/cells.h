/* How the squares of one line of a text grid are set apart. */
#ifndef LP_CELLS_H
#define LP_CELLS_H

#include "board/formats/rows.h"

typedef struct lp_layout {
    uint32_t separator; /* ',', ';', '\t', ' ' or LP_PACKED */
    size_t indent;      /* of packed rows */
    bool quoted;        /* each packed row is one spreadsheet cell */
} lp_layout;

lp_dialect lp_dialect_of(uint32_t separator, const lp_key *key);

leaper_status lp_read_cell(lp_range cell, uint32_t separator, const lp_key *key, lp_place place,
                           lp_meaning *meaning, leaper_error *error);

/* Whether a line holds nothing that could be a square. */
bool lp_is_blank_line(const lp_symbols *line, const lp_key *key);

/* The layout that a line has by itself. A character that stands for empty separates nothing. */
lp_layout lp_layout_of(const lp_symbols *line, const lp_key *key);

/* Replaces the cells in hand by the line's squares. */
leaper_status lp_split_cells(lp_rows *rows, const lp_symbols *line, lp_layout layout,
                             lp_place place, leaper_error *error);

#endif
