/* Looking a cell up in a legend. */
#ifndef LP_KEY_H
#define LP_KEY_H

#include "board/formats/legend.h"

/* Whether an entry spells this cell of several characters. */
bool lp_legend_spells(const leaper_legend *legend, lp_span cell);
/* Whether an entry, or else `else`, covers the character. */
bool lp_legend_covers(const leaper_legend *legend, uint32_t symbol);
/* Whether the entry covers a cell of one character. */
bool lp_is_for_characters(const lp_legend_entry *entry);

/* A hash of a cell of several characters, never 0. Numbers of one value have the same. */
uint64_t lp_cell_key(lp_span cell);

/* Whether a character is sure to be one square of a packed row. */
static inline bool lp_is_plain(uint32_t symbol)
{
    return symbol > ' ' && symbol < 0x7F && symbol != '"';
}

/* A legend as one format applies it. */
typedef struct lp_key {
    const leaper_legend *legend;
    bool walls_only;       /* as in a Moving AI map: what is not empty is a wall */
    lp_meaning ascii[128]; /* of the first characters, worked out once */
    /* For a plain character that is an empty square: its terrain plus one. Else 0. */
    uint8_t plain_terrains[256];
    bool has_small_terrains; /* they all fit there */
} lp_key;

void lp_make_key(lp_key *key, const leaper_legend *legend, bool walls_only);

/* Stands for a cell with nothing in it, which is an empty square unless cells are numbers. */
#define LP_BLANK_CELL 0U

lp_meaning lp_symbol_meaning(const lp_key *key, uint32_t symbol);
/* The same without a key, for a single look. */
lp_meaning lp_look_up_symbol(const leaper_legend *legend, bool walls_only, uint32_t symbol);

/* Whether a cell of several characters has a meaning: by the legend, or as a digit such as 1.0. Its
 * terrain may be past the limit. */
bool lp_long_meaning(const lp_key *key, lp_span cell, lp_meaning *meaning);

#endif
