/* What the cells of a board file stand for. */
#ifndef LP_LEGEND_H
#define LP_LEGEND_H

#include "base/fixed_point.h"

/* A square, as a cell gives it. */
typedef struct lp_meaning {
    uint32_t label;
    leaper_kind kind;
    leaper_decimal terrain;
    bool is_rounded; /* the terrain is */
    bool is_by_else; /* the cell is a long one that only `else` covers */
    int64_t number;  /* of a long cell that is a whole number; else 0 */
} lp_meaning;

typedef struct lp_legend_entry {
    char *cell;      /* a long one as it is spelled, or else NULL */
    bool is_numeric; /* then the range is of numbers in the finest units, and else of characters */
    int64_t first, last; /* of the range; a long cell that is no number has none */
    lp_meaning meaning;  /* without a label */
    int64_t increment;   /* of the terrain, from one cell of the range to the next */
} lp_legend_entry;

struct leaper_legend {
    const char *empty;                /* NULL for the format's own */
    LP_LIST(lp_legend_entry) entries; /* of two for one cell, the later counts */
    bool reads_numbers, has_else;
    lp_meaning otherwise;
    bool has_terrain; /* it gives a number */
    int64_t layers;
    leaper_hex hex;
    bool has_skip;
    int64_t skipped_lines;
    size_t skipped_columns;
};

/* Whether a character is sure to be one square of a packed row. */
static inline bool lp_is_plain(uint32_t symbol)
{
    return symbol > ' ' && symbol < 0x7F && symbol != '"';
}

/* A legend as one format applies it. */
typedef struct lp_key {
    const leaper_legend *legend;
    const char *empty;
    bool walls_only;       /* as in a Moving AI map: what is not empty is a wall */
    lp_meaning ascii[128]; /* of the first characters, worked out once */
    /* For a plain character that is an empty square: its terrain plus one. Else 0. */
    uint8_t plain_terrains[256];
    bool has_small_terrains; /* they all fit there */
} lp_key;

/* `empty` is the format's own. */
void lp_make_key(lp_key *key, const leaper_legend *legend, const char *empty, bool walls_only);

/* Stands for a cell with nothing in it, which is an empty square whatever the legend says. */
#define LP_BLANK_CELL 0U

lp_meaning lp_symbol_meaning(const lp_key *key, uint32_t symbol);

/* Whether the character is a wall, though the legend does not say so. */
bool lp_is_unnamed_wall(const lp_key *key, uint32_t ascii);

/* Whether a cell of several characters has a meaning: by the legend, or as a digit such as 1.0. Its
 * terrain may be past the limit. */
bool lp_long_meaning(const lp_key *key, lp_span cell, lp_meaning *meaning);

#endif
