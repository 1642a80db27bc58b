#include "piece/geometry.h"

bool lp_has_image(leaper_hex hex, lp_symmetry symmetry, uint32_t image)
{
    const uint32_t in_plane = hex ? 12 : 8;
    if (symmetry == LP_CUBE)
        return true;
    if (symmetry == LP_ALL_WAYS || symmetry == LP_ROTATE)
        return image < in_plane && (symmetry == LP_ALL_WAYS || image % 2 == 0);
    return image < (symmetry == LP_MIRROR ? 2 : 1);
}

static lp_vector hex_image(leaper_hex hex, lp_vector v, uint32_t image)
{
    if (image & 1)
        v = lp_has_flat_tops(hex) ? (lp_vector){v.row + v.col, -v.col, v.layer}
                                  : (lp_vector){v.row, -v.col - v.row, v.layer};
    for (uint32_t sixth = 0; sixth < image / 2; sixth++)
        v = (lp_vector){v.row + v.col, -v.row, v.layer};
    return v;
}

lp_vector lp_image_in(leaper_hex hex, lp_vector vector, uint32_t image)
{
    if (hex)
        return hex_image(hex, vector, image);
    const lp_vector swapped[] = {
        vector, {vector.layer, vector.col, vector.row}, {vector.row, vector.layer, vector.col}};
    const lp_vector v = swapped[image / 16];
    const leaper_offset turned =
        lp_image_of((leaper_offset){(int32_t)v.row, (int32_t)v.col}, image % 8);
    return (lp_vector){turned.row, turned.col, image & 8 ? -v.layer : v.layer};
}

/* Adds the shear of a staggered layout to a cell, or with a `sign` of -1 takes it away. */
static leaper_square sheared(leaper_hex hex, leaper_square cell, int64_t sign)
{
    if (lp_is_staggered(hex) && lp_has_flat_tops(hex))
        cell.row += sign * lp_floor_divide(cell.col + lp_shifts_even_lines(hex), 2);
    else if (lp_is_staggered(hex))
        cell.col += sign * lp_floor_divide(cell.row + lp_shifts_even_lines(hex), 2);
    return cell;
}

leaper_square lp_to_axial(leaper_hex hex, leaper_square cell)
{
    return sheared(hex, cell, -1);
}

leaper_square lp_from_axial(leaper_hex hex, leaper_square axial)
{
    return sheared(hex, axial, 1);
}

leaper_square lp_offset_between(leaper_hex hex, leaper_square from, leaper_square to)
{
    from = lp_to_axial(hex, from);
    to = lp_to_axial(hex, to);
    return (leaper_square){to.row - from.row, to.col - from.col};
}

leaper_offset lp_grid_offset(leaper_hex hex, leaper_offset offset, uint32_t phase)
{
    const leaper_square from = lp_to_axial(hex, (leaper_square){phase, phase});
    const leaper_square to =
        lp_from_axial(hex, (leaper_square){from.row + offset.row, from.col + offset.col});
    return (leaper_offset){(int32_t)(to.row - phase), (int32_t)(to.col - phase)};
}

int32_t lp_grid_size(leaper_hex hex, leaper_offset offset)
{
    return (int32_t)lp_max(lp_offset_size(lp_grid_offset(hex, offset, 0)),
                           lp_offset_size(lp_grid_offset(hex, offset, 1)));
}
