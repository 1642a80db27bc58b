/* The square of a map that lies closest to some targets, in a straight line between centres.
 *
 * The targets are put in a k-d tree. A tile whose middle is too far from them all is skipped. */
#include "space/map/map.h"
#include "space/space.h"

enum { AXES = 3 };

/* A centre. An axis counts half the distance between neighbours, or whole rows of hexagons. */
typedef struct centre {
    int64_t along[AXES];
} centre;

typedef struct finder {
    const leaper_map *map;
    int64_t weights[AXES]; /* of the axes, in a squared length */
    LP_LIST(centre) tree;  /* each range has its median in the middle */
    LP_LIST(centre) laps;  /* from a square to its copies on a board that wraps */
    int64_t least, reach;  /* the best squared length so far, and no less than its root */
    int64_t cost;
    lp_point best;
} finder;

/* The row counts within its layer. */
static centre centre_of_cell(leaper_hex hex, leaper_square cell, int64_t layer)
{
    const leaper_square axial = lp_to_axial(hex, cell);
    if (!hex)
        return (centre){{2 * cell.row, 2 * cell.col, 2 * layer}};
    if (lp_has_flat_tops(hex))
        return (centre){{2 * axial.row + axial.col, axial.col, 2 * layer}};
    return (centre){{axial.row, 2 * axial.col + axial.row, 2 * layer}};
}

static centre centre_of(const lp_strips *strips, leaper_square square)
{
    return centre_of_cell(strips->hex, (leaper_square){square.row % strips->layer_rows, square.col},
                          square.row / strips->layer_rows);
}

/* ---- The tree ---- */

static int compare_along(const void *first, const void *second, size_t axis)
{
    return lp_sign(((const centre *)first)->along[axis] - ((const centre *)second)->along[axis]);
}

static int compare_rows(const void *first, const void *second)
{
    return compare_along(first, second, 0);
}

static int compare_cols(const void *first, const void *second)
{
    return compare_along(first, second, 1);
}

static int compare_layers(const void *first, const void *second)
{
    return compare_along(first, second, 2);
}

static size_t next_axis(const finder *f, size_t axis)
{
    return (axis + 1) % (f->map->strips.layers > 1 ? AXES : AXES - 1);
}

static void build(const finder *f, centre *items, size_t count, size_t axis)
{
    static lp_comparison *const comparisons[] = {compare_rows, compare_cols, compare_layers};
    if (count <= 1)
        return;
    lp_sort(items, count, sizeof *items, comparisons[axis]);
    build(f, items, count / 2, next_axis(f, axis));
    build(f, items + count / 2 + 1, (count - 1) / 2, next_axis(f, axis));
}

/* The least squared length from a point to one of the items, or `bound` if that is less. */
static int64_t search(const finder *f, const centre *items, size_t count, size_t axis,
                      const centre *from, int64_t bound)
{
    if (count == 0)
        return bound;
    const centre *middle = items + count / 2;
    const centre *halves[] = {items, middle + 1};
    const size_t counts[] = {count / 2, (count - 1) / 2};
    const int64_t gap = from->along[axis] - middle->along[axis];
    const size_t near = gap > 0;
    int64_t length = 0;
    for (size_t i = 0; i < AXES; i++) {
        const int64_t difference = from->along[i] - middle->along[i];
        length += f->weights[i] * difference * difference;
    }
    bound = search(f, halves[near], counts[near], next_axis(f, axis), from, lp_min(bound, length));
    if (f->weights[axis] * gap * gap >= bound)
        return bound;
    return search(f, halves[!near], counts[!near], next_axis(f, axis), from, bound);
}

static int64_t measure(const finder *f, lp_point point, int64_t bound)
{
    const centre own = centre_of(&f->map->strips, lp_square_at(point));
    for (const centre *lap = f->laps.items; lap < f->laps.items + f->laps.count; lap++) {
        const centre copy = {
            {own.along[0] + lap->along[0], own.along[1] + lap->along[1], own.along[2]}};
        bound = search(f, f->tree.items, f->tree.count, 0, &copy, bound);
    }
    return bound;
}

/* An axial board is slanted, so the nearest copy may be several laps away. */
static int64_t count_laps(const lp_strips *strips, bool wraps, int64_t side, int64_t other_side)
{
    const bool is_slanted = strips->hex && !lp_is_staggered(strips->hex);
    if (!wraps)
        return 0;
    return is_slanted ? 2 + other_side / (2 * side) : 1;
}

static bool prepare(finder *f, const leaper_set *targets)
{
    const lp_strips *strips = &f->map->strips;
    const int64_t rows = strips->layer_rows;
    const int64_t down = count_laps(strips, strips->wrap & LEAPER_WRAP_ROWS, rows, strips->cols);
    const int64_t across = count_laps(strips, strips->wrap & LEAPER_WRAP_COLS, strips->cols, rows);
    if (strips->hex)
        f->weights[lp_has_flat_tops(strips->hex)] = 3;
    for (int64_t i = -down; i <= down; i++)
        for (int64_t k = -across; k <= across; k++)
            if (!LP_PUSH(&f->laps, centre_of_cell(strips->hex,
                                                  (leaper_square){i * rows, k * strips->cols}, 0)))
                return false;
    for (lp_set_cursor at = {.set = targets}; lp_set_next(&at);)
        if (!LP_PUSH(&f->tree, centre_of(strips, at.square)))
            return false;
    build(f, f->tree.items, f->tree.count, 0);
    return true;
}

/* ---- The squares ---- */

static void try_square(finder *f, lp_point point, int64_t cost)
{
    const int64_t length = measure(f, point, f->least + 1);
    const bool is_tie = length == f->least;
    if (length > f->least || (is_tie && cost > f->cost) ||
        (is_tie && cost == f->cost && lp_compare_points(&point, &f->best) > 0))
        return;
    f->least = length;
    f->cost = cost;
    f->best = point;
    while (f->reach > 1 && (f->reach - 1) * (f->reach - 1) >= length) /* Newton's method */
        f->reach = lp_min(f->reach - 1, (f->reach + length / f->reach) / 2 + 1);
}

static void try_tile(finder *f, size_t tile)
{
    enum { TILE_RADIUS = 2 * LP_TILE_SIDE }; /* even where it is slanted */
    const lp_strips *strips = &f->map->strips;
    const lp_spot first = (lp_spot)tile * LP_TILE_SQUARES;
    const lp_point corner = lp_spot_point(strips, first);
    const int64_t rows = lp_min(LP_TILE_SIDE, strips->layer_rows - corner.row % strips->layer_rows);
    const lp_point middle = {corner.row + (int32_t)rows / 2, corner.col + LP_TILE_SIDE / 2};
    const int64_t too_far = (f->reach + TILE_RADIUS) * (f->reach + TILE_RADIUS);
    if (measure(f, middle, too_far) == too_far)
        return;
    for (lp_spot spot = first; spot < first + LP_TILE_SQUARES; spot++) {
        const int64_t cost = lp_map_distance_at(f->map, spot);
        if (cost >= 0)
            try_square(f, lp_spot_point(strips, spot), cost);
    }
}

bool lp_map_closest(const leaper_map *map, const leaper_set *targets, leaper_square *closest)
{
    enum { FARTHEST = 1 << 30 };
    const lp_pages *stores[] = {&map->packed, &map->grid};
    finder f = {.map = map,
                .weights = {1, 1, 1},
                .least = (int64_t)FARTHEST * FARTHEST,
                .reach = FARTHEST,
                .best = {-1, -1}};
    const bool enough_memory = prepare(&f, targets);
    /* The tiles that a sweep came to last are the likeliest. */
    for (size_t i = 0; i < LP_COUNT(stores) && enough_memory; i++)
        for (size_t k = stores[i]->tiles.count; k-- > 0;)
            try_tile(&f, stores[i]->tiles.items[k]);
    *closest = lp_square_at(f.best);
    lp_free(f.tree.items);
    lp_free(f.laps.items);
    return enough_memory;
}
