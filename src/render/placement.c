#include "render/placement.h"

#include "piece/geometry.h"

int64_t lp_scene_shift(const scene *s, int64_t line)
{
    const int64_t first = lp_has_flat_tops(s->hex) ? s->top_left.col : s->top_left.row;
    return lp_half_shift(s->hex, lp_is_staggered(s->hex) ? first + line : line);
}

int64_t lp_scene_most_shift(const scene *s)
{
    const int64_t lines = lp_has_flat_tops(s->hex) ? s->cols : lp_scene_layer_rows(s);
    return lp_max(lp_scene_shift(s, lines - 1), lp_scene_shift(s, lp_max(lines - 2, 0)));
}

/* Flat tops are pointed tops with the two axes swapped. */
static point oriented(const scene *s, point p)
{
    return lp_has_flat_tops(s->hex) ? (point){p.y, p.x} : p;
}

static point centre_in_layer(const scene *s, int64_t row, int64_t col)
{
    if (!s->hex)
        return (point){col * SQUARE + SQUARE / 2, row * SQUARE + SQUARE / 2};
    const point cell = oriented(s, (point){col, row});
    return oriented(s, (point){cell.x * SQUARE + (lp_scene_shift(s, cell.y) + 1) * (SQUARE / 2),
                               cell.y * HEX_SPACING + HEX_RADIUS});
}

point lp_layer_size(const scene *s)
{
    const point cells = oriented(s, (point){s->cols, lp_scene_layer_rows(s)});
    if (!s->hex)
        return (point){cells.x * SQUARE, cells.y * SQUARE};
    return oriented(s, (point){cells.x * SQUARE + lp_scene_most_shift(s) * (SQUARE / 2),
                               (cells.y - 1) * HEX_SPACING + 2 * (int64_t)HEX_RADIUS});
}

/* So many that the picture is about three times as wide as it is high. */
int64_t lp_layers_across(const scene *s)
{
    const point size = lp_layer_size(s);
    int64_t across = 1;
    while (across < s->layers && across * across * size.x < 3 * s->layers * size.y)
        across++;
    return across;
}

point lp_layer_corner(const scene *s, int64_t layer)
{
    const point size = lp_layer_size(s);
    const int64_t across = lp_layers_across(s);
    return (point){layer % across * (size.x + LAYER_GAP), layer / across * (size.y + LAYER_GAP)};
}

point lp_scene_size(const scene *s)
{
    const point size = lp_layer_size(s);
    if (!s->layers)
        return size;
    return (point){lp_layer_corner(s, lp_layers_across(s) - 1).x + size.x,
                   lp_layer_corner(s, s->layers - 1).y + size.y + LAYER_GAP};
}

point lp_centre_of(const scene *s, leaper_square square)
{
    const int64_t row = square.row - s->top_left.row;
    if (!s->layers)
        return centre_in_layer(s, row, square.col - s->top_left.col);
    const point corner = lp_layer_corner(s, row / lp_scene_layer_rows(s));
    const point centre =
        centre_in_layer(s, row % lp_scene_layer_rows(s), square.col - s->top_left.col);
    return (point){corner.x + centre.x, corner.y + centre.y};
}

/* A point lies in the hexagon with the nearest centre, which is in one of two lines. */
static leaper_square nearest_hexagon(const scene *s, point at)
{
    const point p = oriented(s, at);
    point best = {0, 0};
    int64_t least = INT64_MAX;
    for (int64_t i = 0; i < 2; i++) {
        const int64_t line = lp_floor_divide(p.y - HEX_RADIUS, HEX_SPACING) + i;
        const int64_t along = p.x - lp_scene_shift(s, line) * (SQUARE / 2);
        const point off = {lp_modulo(along, SQUARE) - SQUARE / 2,
                           p.y - HEX_RADIUS - line * HEX_SPACING};
        if (off.x * off.x + off.y * off.y < least) {
            least = off.x * off.x + off.y * off.y;
            best = oriented(s, (point){lp_floor_divide(along, SQUARE), line});
        }
    }
    return (leaper_square){best.y, best.x};
}

bool lp_cell_under(const scene *s, point at, leaper_square *cell)
{
    const point size = lp_layer_size(s);
    const point place = {at.x / (size.x + LAYER_GAP), at.y / (size.y + LAYER_GAP)};
    const point within = {at.x % (size.x + LAYER_GAP), at.y % (size.y + LAYER_GAP)};
    const int64_t layer = place.y ? place.y * lp_layers_across(s) + place.x : place.x;
    *cell =
        s->hex ? nearest_hexagon(s, within) : (leaper_square){within.y / SQUARE, within.x / SQUARE};
    const bool exists = layer < lp_max(s->layers, 1) && (uint64_t)cell->col < (uint64_t)s->cols &&
                        (uint64_t)cell->row < (uint64_t)lp_scene_layer_rows(s);
    cell->row += layer * lp_scene_layer_rows(s);
    return exists;
}
