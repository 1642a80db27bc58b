#include "piece/hull.h"

static int compare_steps(const void *first, const void *second)
{
    const leaper_offset *a = first;
    const leaper_offset *b = second;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

/* The origin is among them. */
static bool gather_points(lp_offsets *points, const leaper_piece *piece, bool with_captures)
{
    bool enough_memory = LP_PUSH(points, (leaper_offset){0, 0});
    for (size_t i = 0; i < piece->leaps.count && enough_memory; i++)
        if (with_captures || lp_allows(piece->leaps.items[i].rule->only, false))
            enough_memory = LP_PUSH(points, piece->leaps.items[i].offset);
    for (size_t i = 0; i < piece->moves.count && !piece->is_leaper; i++) {
        const leaper_move *rule = &piece->moves.items[i].rule;
        for (const leaper_part *part = rule->first; part && enough_memory; part = part->then)
            if (with_captures || lp_allows(rule->only, false))
                enough_memory = LP_PUSH(points, part->offset);
    }
    points->count =
        lp_sort_unique(points->items, points->count, sizeof *points->items, compare_steps);
    return enough_memory;
}

static bool turns_left(leaper_offset a, leaper_offset b, leaper_offset c)
{
    const leaper_offset back = lp_offset_times(a, -1);
    return lp_cross(lp_widen(lp_offset_sum(b, back)), lp_widen(lp_offset_sum(c, back))) > 0;
}

/* One half of Andrew's monotone chain, over the sorted points forwards or backwards. */
static bool add_chain(lp_hull *hull, bool backwards, leaper_offset *chain)
{
    const lp_offsets *points = &hull->steps;
    size_t count = 0;
    for (size_t i = 0; i < points->count; i++) {
        const leaper_offset next = points->items[backwards ? points->count - 1 - i : i];
        while (count >= 2 && !turns_left(chain[count - 2], chain[count - 1], next))
            count--;
        chain[count++] = next;
    }
    for (size_t i = 1; i < count; i++)
        if (lp_cross(lp_widen(chain[i - 1]), lp_widen(chain[i])) > 0 &&
            !LP_PUSH(&hull->edges, (lp_hull_side){chain[i - 1], chain[i]}))
            return false;
    return true;
}

static bool add_ray(lp_hull *hull, leaper_offset end)
{
    return lp_offset_size(end) == 0 ||
           LP_PUSH(&hull->edges, (lp_hull_side){end, {-end.col, end.row}});
}

static void drop_origin(lp_offsets *points)
{
    size_t kept = 0;
    for (size_t i = 0; i < points->count; i++)
        if (lp_offset_size(points->items[i]) != 0)
            points->items[kept++] = points->items[i];
    points->count = kept;
}

bool lp_hull_build(lp_hull *hull, const leaper_piece *piece, bool with_captures)
{
    lp_offsets *points = &hull->steps;
    if (!gather_points(points, piece, with_captures))
        return false;
    leaper_offset *chain = lp_alloc(points->count, sizeof *chain);
    bool enough_memory = chain && add_chain(hull, false, chain) && add_chain(hull, true, chain);
    lp_free(chain);
    hull->is_flat = hull->edges.count == 0;
    if (enough_memory && hull->is_flat)
        enough_memory =
            add_ray(hull, points->items[0]) && add_ray(hull, points->items[points->count - 1]);
    drop_origin(points);
    return enough_memory;
}

void lp_hull_release(lp_hull *hull)
{
    lp_free(hull->steps.items);
    lp_free(hull->edges.items);
}

const lp_hull_side *lp_hull_edge(const lp_hull *hull, leaper_square direction)
{
    for (size_t i = 0; i < hull->edges.count; i++) {
        const lp_hull_side *edge = &hull->edges.items[i];
        const lp_wide of_b = lp_cross(lp_widen(edge->a), direction);
        if (lp_cross(direction, lp_widen(edge->b)) >= 0 && (hull->is_flat ? of_b == 0 : of_b >= 0))
            return edge;
    }
    return NULL;
}

/* How far round a square of perimeter 8 the ray through `offset` is, times lp_offset_size(). */
static int64_t way_round(leaper_offset offset)
{
    const int64_t size = lp_offset_size(offset);
    int64_t sides = 0;
    for (; offset.row != size; sides++)
        offset = (leaper_offset){offset.col, -offset.row};
    return 2 * sides * size + offset.col;
}

static bool is_corner(const lp_hull *hull, leaper_offset point)
{
    size_t edges = 0;
    for (size_t i = 0; i < hull->edges.count; i++)
        edges += (size_t)(compare_steps(&hull->edges.items[i].a, &point) == 0) +
                 (size_t)(compare_steps(&hull->edges.items[i].b, &point) == 0);
    return edges == 2;
}

/* A wedge from the centre of a square has the same share of its area as of its perimeter. */
void lp_hull_share(const lp_hull *hull, int64_t *numerator, int64_t *denominator)
{
    const leaper_offset *first = NULL;
    const leaper_offset *last = NULL;
    for (size_t i = 0; i < hull->edges.count; i++) {
        const lp_hull_side *edge = &hull->edges.items[i];
        first = is_corner(hull, edge->a) ? first : &edge->a;
        last = is_corner(hull, edge->b) ? last : &edge->b;
    }
    *numerator = !hull->is_flat;
    *denominator = 1;
    if (hull->is_flat || !first || !last)
        return;
    *denominator = INT64_C(8) * lp_offset_size(*first) * lp_offset_size(*last);
    *numerator = lp_modulo(way_round(*last) * lp_offset_size(*first) -
                               way_round(*first) * lp_offset_size(*last),
                           *denominator);
}
