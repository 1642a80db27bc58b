#include "engine/subgoal/corner_graph.h"

/* Each direction gets its own copy of these. */
#define INLINED __attribute__((always_inline)) static inline

static inline lp_point moved(lp_point point, leaper_offset way, int32_t steps)
{
    return (lp_point){point.row + way.row * steps, point.col + way.col * steps};
}

static bool add_link(lp_corner_graph *graph, lp_point from, lp_point to)
{
    const uint64_t key = (uint64_t)to.row << 32 | (uint32_t)to.col;
    uint64_t number = lp_hash_map_get(&graph->numbers, key);
    if (number == 0) {
        number = graph->corners.count + 1;
        if (number >= UINT32_MAX || !LP_PUSH(&graph->corners, (lp_corner){.at = to}) ||
            !lp_hash_map_set(&graph->numbers, key, number))
            return false;
    }
    return LP_PUSH(&graph->links, (lp_link){(uint32_t)number - 1, (uint32_t)lp_metric_distance(
                                                                      &graph->metric, from, to)});
}

static inline bool can_slant(const lp_bitmap *bitmap, lp_point at, leaper_offset way)
{
    return lp_is_floor(bitmap, moved(at, way, 1)) &&
           (bitmap->cuts_corners || (lp_is_floor(bitmap, (lp_point){at.row + way.row, at.col}) &&
                                     lp_is_floor(bitmap, (lp_point){at.row, at.col + way.col})));
}

/* Goes straight on from `at`, for at most `*most` steps, and lowers that to below the steps it
 * took. */
INLINED bool look_straight(lp_corner_graph *graph, lp_point from, lp_point at, leaper_offset way,
                           int32_t *most)
{
    const int32_t steps = lp_scan(&graph->bitmap, at, way, *most);
    if (steps > *most)
        return true;
    *most = steps - 1;
    const lp_point end = moved(at, way, steps);
    return lp_is_floor(&graph->bitmap, end) ? add_link(graph, from, end) : true;
}

/* A corner that lies as far off as the end of an earlier scan is just as near by way of another
 * corner. */
INLINED bool look_diagonally(lp_corner_graph *graph, lp_point from, leaper_offset way,
                             int32_t most_down, int32_t most_across)
{
    for (lp_point at = from; can_slant(&graph->bitmap, at, way);) {
        at = moved(at, way, 1);
        if (lp_is_corner(&graph->bitmap, at))
            return add_link(graph, from, at);
        if (!look_straight(graph, from, at, (leaper_offset){way.row, 0}, &most_down) ||
            !look_straight(graph, from, at, (leaper_offset){0, way.col}, &most_across))
            return false;
    }
    return true;
}

static bool look_around(lp_corner_graph *graph, lp_point from)
{
    int32_t down[] = {INT32_MAX, INT32_MAX};
    int32_t across[] = {INT32_MAX, INT32_MAX};
    for (int32_t i = 0; i < 2; i++)
        if (!look_straight(graph, from, from, (leaper_offset){2 * i - 1, 0}, &down[i]) ||
            !look_straight(graph, from, from, (leaper_offset){0, 2 * i - 1}, &across[i]))
            return false;
#pragma GCC unroll 2
    for (int32_t i = 0; i < 2; i++)
#pragma GCC unroll 2
        for (int32_t k = 0; k < 2; k++)
            if (!look_diagonally(graph, from, (leaper_offset){2 * i - 1, 2 * k - 1}, down[i],
                                 across[k]))
                return false;
    return true;
}

bool lp_link_point(lp_corner_graph *graph, lp_point point, lp_links *links)
{
    links->first = graph->links.count;
    const bool enough_memory = lp_is_corner(&graph->bitmap, point) ? add_link(graph, point, point)
                                                                   : look_around(graph, point);
    links->end = graph->links.count;
    return enough_memory;
}

bool lp_link_corner(lp_corner_graph *graph, uint32_t corner)
{
    const size_t first = graph->links.count;
    if (!look_around(graph, graph->corners.items[corner].at))
        return false;
    graph->corners.items[corner].links = (lp_links){first, graph->links.count};
    graph->corners.items[corner].is_linked = true;
    return true;
}

bool lp_is_direct(const lp_corner_graph *graph, lp_point from, lp_point to)
{
    for (lp_point at = from; !lp_same_point(at, to);) {
        const leaper_offset way = {lp_sign(to.row - at.row), lp_sign(to.col - at.col)};
        if (!can_slant(&graph->bitmap, at, way))
            return false;
        at = moved(at, way, 1);
    }
    return true;
}

void lp_corner_graph_clear(lp_corner_graph *graph)
{
    graph->corners.count = graph->links.count = 0;
    lp_hash_map_clear(&graph->numbers);
}

void lp_corner_graph_release(lp_corner_graph *graph)
{
    lp_bitmap_release(&graph->bitmap);
    lp_hash_map_release(&graph->numbers);
    lp_free(graph->corners.items);
    lp_free(graph->links.items);
}
