/* A legend: what the user says that the cells of a board file stand for. */
#ifndef LP_LEGEND_H
#define LP_LEGEND_H

#include "base/fixed_point.h"

/* A square, as a cell gives it. */
typedef struct lp_meaning {
    uint32_t label;
    leaper_kind kind;
    leaper_decimal terrain;
    bool is_rounded;  /* the terrain is */
    bool is_missing;  /* the cell is empty, where a number should be */
    bool is_negative; /* and is a wall only for that reason */
    bool is_named;    /* an entry covers the long cell */
    uint64_t cell;    /* the lp_cell_key() of a long cell; else 0 */
} lp_meaning;

typedef struct lp_legend_entry {
    char *cell;      /* as it is spelled */
    bool is_long;    /* it is neither one character nor a range of them */
    bool is_numeric; /* then the range is of numbers in LP_VALUE_UNITs, and else of characters */
    int64_t first, last; /* of the range; a long cell that is no number has none */
    lp_meaning meaning;  /* without a label */
    int64_t increment;   /* of the terrain, from one cell of the range to the next */
} lp_legend_entry;

struct leaper_legend {
    const char *empty;                /* NULL for the format's own */
    LP_LIST(lp_legend_entry) entries; /* of two for one cell, the later counts */
    char *text;                       /* all that was added, or NULL */
    bool reads_numbers, has_else;
    lp_meaning otherwise;
    bool has_terrain; /* it gives a number */
    int64_t layers;
    leaper_hex hex;
    bool has_skip;
    int64_t skipped_lines;
    size_t skipped_columns;
};

/* For a legend that is not on the heap. */
void lp_legend_release(leaper_legend *legend);

enum { LP_VALUE_UNIT = 10000 };

/* Reads a cell that goes by its value, and not by its spelling: 1.0 and -1 do, but 01 does not. */
bool lp_read_cell_value(lp_span cell, int64_t *value);

#endif
