#include "piece/lattice.h"

#include "base/arith.h"

/* Euclid's algorithm on the rows, with the columns carried along. */
void lp_lattice_add(lp_lattice *lattice, leaper_offset offset)
{
    leaper_square kept = {lattice->rows, lattice->slant};
    leaper_square rest = {offset.row, offset.col};
    while (rest.row != 0) {
        const int64_t times = kept.row / rest.row;
        const leaper_square next = {kept.row - times * rest.row, kept.col - times * rest.col};
        kept = rest;
        rest = next;
    }
    lattice->cols = lp_gcd(lattice->cols, rest.col);
    lattice->rows = lp_abs(kept.row);
    lattice->slant = kept.col * lp_sign(kept.row);
    if (lattice->cols)
        lattice->slant = lp_modulo(lattice->slant, lattice->cols);
}

bool lp_lattice_has(const lp_lattice *lattice, leaper_square offset)
{
    if (lattice->rows ? offset.row % lattice->rows != 0 : offset.row != 0)
        return false;
    const lp_wide times = lattice->rows ? offset.row / lattice->rows : 0;
    const lp_wide rest = offset.col - times * lattice->slant;
    return lattice->cols ? rest % lattice->cols == 0 : rest == 0;
}
