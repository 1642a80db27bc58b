/* Finding squares by their labels. */
#ifndef LP_LABELS_H
#define LP_LABELS_H

#include "board/board.h"

/* Some labels, ready to be looked for on a board. */
typedef struct lp_labels {
    const char *text;
    bool ascii[128];
    bool reads_floor; /* under the pieces that were put on the board */
} lp_labels;

/* The text must outlive them. */
lp_labels lp_labels_of(const char *text);
/* The squares of one word that have one of the labels. */
uint64_t lp_board_labelled(const leaper_board *board, int32_t row, size_t word,
                           const lp_labels *labels);

/* Counts the squares with this label, stopping at two, and gives the last of them. */
int32_t lp_board_find(const leaper_board *board, uint32_t label, lp_point *found);

/* Replaces the set by all the pieces on the board. Fails only for lack of memory. */
bool lp_list_pieces(const leaper_board *board, leaper_set *pieces);

#endif
