/* The squares that sums and differences of some offsets can reach: a piece's "colour". */
#ifndef LP_LATTICE_H
#define LP_LATTICE_H

#include "leaper.h"

/* All i * (rows, slant) + j * (0, cols). A zeroed one holds only the origin. */
typedef struct lp_lattice {
    int64_t rows, slant, cols;
} lp_lattice;

void lp_lattice_add(lp_lattice *lattice, leaper_offset offset);
bool lp_lattice_has(const lp_lattice *lattice, leaper_square offset);

/* The lattice holds one square in so many, or none to speak of if this is 0. */
static inline int64_t lp_lattice_index(const lp_lattice *lattice)
{
    return lattice->rows * lattice->cols;
}

#endif
