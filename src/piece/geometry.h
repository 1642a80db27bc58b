/* The geometry of a piece: the images of an offset, and how its cells lie in rows and columns.
 *
 * Squares are a plain lattice, and so are hexagons in axial coordinates, in which all offsets are
 * given. In a staggered layout, what an offset adds to a cell's row and column depends on the
 * cell's phase: whether its row, or its column, is odd. */
#ifndef LP_GEOMETRY_H
#define LP_GEOMETRY_H
#include "base/arith.h"
#include "board/hex.h"
#include "piece/offset.h"

/* An offset in three dimensions. */
typedef struct lp_vector {
    int64_t row, col, layer;
} lp_vector;

static inline lp_vector lp_step_of(const leaper_part *part)
{
    return (lp_vector){part->offset.row, part->offset.col, part->layer};
}

static inline lp_vector lp_blocking_of(const leaper_part *part, size_t index)
{
    return (lp_vector){part->blocking[index].row, part->blocking[index].col,
                       part->blocking_layers[index]};
}

static inline lp_vector lp_vector_sum(lp_vector a, lp_vector b)
{
    return (lp_vector){a.row + b.row, a.col + b.col, a.layer + b.layer};
}

static inline int64_t lp_dot(lp_vector a, lp_vector b)
{
    return a.row * b.row + a.col * b.col + a.layer * b.layer;
}

static inline bool lp_same_vector(lp_vector a, lp_vector b)
{
    return a.row == b.row && a.col == b.col && a.layer == b.layer;
}

static inline bool lp_is_zero(lp_vector v)
{
    return v.row == 0 && v.col == 0 && v.layer == 0;
}

/* The most layers to the part's next square, or to one that blocks it. */
static inline int32_t lp_layers_crossed(const leaper_part *part)
{
    int64_t most = lp_abs(part->layer);
    for (size_t i = 0; i < part->blocking_count; i++)
        most = lp_max(most, lp_abs(part->blocking_layers[i]));
    return (int32_t)most;
}

/* ---- Images ---- */

typedef enum lp_symmetry { LP_NO_SYMMETRY, LP_MIRROR, LP_ROTATE, LP_ALL_WAYS, LP_CUBE } lp_symmetry;

/* Bit 0 of an image's number mirrors the board, and the rest count turns to the right: quarters for
 * squares, and sixths for hexagons. For squares, the numbers from 8 on also turn the cube. */
enum { LP_IMAGES = 48 };

bool lp_has_image(leaper_hex hex, lp_symmetry symmetry, uint32_t image);
lp_vector lp_image_in(leaper_hex hex, lp_vector vector, uint32_t image);

/* One of the first eight, for squares. Half a turn is the same for hexagons. */
static inline leaper_offset lp_image_of(leaper_offset offset, uint32_t image)
{
    if (image & 1)
        offset.col = -offset.col;
    for (uint32_t quarter = 0; quarter < image / 2; quarter++)
        offset = (leaper_offset){offset.col, -offset.row};
    return offset;
}

/* ---- Layouts ---- */

leaper_square lp_to_axial(leaper_hex hex, leaper_square cell);
leaper_square lp_from_axial(leaper_hex hex, leaper_square axial);
/* The offset from one cell to another. */
leaper_square lp_offset_between(leaper_hex hex, leaper_square from, leaper_square to);
/* The rows and columns that an offset crosses from a cell of this phase, 0 or 1. */
leaper_offset lp_grid_offset(leaper_hex hex, leaper_offset offset, uint32_t phase);
/* The most rows or columns that it crosses from any cell. */
int32_t lp_grid_size(leaper_hex hex, leaper_offset offset);

#endif
