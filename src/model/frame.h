/* The frame: coordinates in which a step adds the same vector wherever it begins, on every board.
 *
 * Layers get an axis of their own. In a staggered layout, the axis along the lines counts half
 * cells. Across a joined edge the vector is the same but for a whole period. */
#ifndef LP_FRAME_H
#define LP_FRAME_H

#include "model/plane.h"

/* The length of one cell along each axis. */
static inline lp_vector lp_frame_scale(const lp_strips *strips)
{
    if (!lp_is_staggered(strips->hex))
        return (lp_vector){1, 1, 1};
    return lp_has_flat_tops(strips->hex) ? (lp_vector){2, 1, 1} : (lp_vector){1, 2, 1};
}

/* It is 0 along an axis that does not wrap. */
static inline lp_vector lp_frame_period(const lp_strips *strips)
{
    const lp_vector scale = lp_frame_scale(strips);
    return (lp_vector){strips->wrap & LEAPER_WRAP_ROWS ? strips->layer_rows * scale.row : 0,
                       strips->wrap & LEAPER_WRAP_COLS ? strips->cols * scale.col : 0, 0};
}

/* For a cell whose row is counted within its layer. */
static inline lp_vector lp_frame_of_cell(leaper_hex hex, lp_vector cell)
{
    if (lp_is_staggered(hex) && lp_has_flat_tops(hex))
        cell.row = 2 * cell.row + lp_half_shift(hex, cell.col);
    else if (lp_is_staggered(hex))
        cell.col = 2 * cell.col + lp_half_shift(hex, cell.row);
    return cell;
}

static inline lp_vector lp_frame_of_point(const lp_strips *strips, lp_point point)
{
    const int32_t layer = strips->layers > 1 ? point.row / strips->layer_rows : 0;
    return lp_frame_of_cell(strips->hex,
                            (lp_vector){point.row - layer * strips->layer_rows, point.col, layer});
}

/* For an offset of a compiled piece. */
static inline lp_vector lp_frame_of_step(leaper_hex hex, leaper_offset offset)
{
    const lp_vector step = lp_unpack_offset(offset);
    const leaper_offset grid =
        lp_grid_offset(hex, (leaper_offset){(int32_t)step.row, (int32_t)step.col}, 0);
    const lp_vector from = lp_frame_of_cell(hex, (lp_vector){0, 0, 0});
    const lp_vector to = lp_frame_of_cell(hex, (lp_vector){grid.row, grid.col, step.layer});
    return (lp_vector){to.row - from.row, to.col - from.col, to.layer};
}

#endif
