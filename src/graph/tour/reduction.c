#include "graph/tour/reduction.h"

static bool is_split(const lp_course *course)
{
    return !course->is_symmetric || !course->is_bipartite || course->squares < 3;
}

static bool has_two_kinds_of_start(const lp_course *course)
{
    return !is_split(course) && !course->is_closed && course->squares % 2 == 0;
}

static bool may_start_where_it_may_end(const lp_course *course)
{
    for (uint32_t v = 0; v < course->squares; v++)
        if (!(course->roles[v] & LP_MAY_START) != !(course->roles[v] & LP_MAY_END))
            return false;
    return true;
}

bool lp_reduction_is_two_way(const lp_course *course)
{
    return course->is_closed ? !is_split(course)
                             : has_two_kinds_of_start(course) && may_start_where_it_may_end(course);
}

uint32_t lp_reduction_count(const lp_course *course)
{
    return has_two_kinds_of_start(course) && !lp_reduction_is_two_way(course) ? 2 : 1;
}

/* ---- With split squares. The terminals are one more square. ---- */

static bool add_move(lp_factor *f, uint32_t from, uint32_t to)
{
    return lp_factor_add_edge(f, (lp_factor_edge){2 * from, 2 * to + 1},
                              from == to ? LP_FORCED : LP_UNUSED);
}

static bool reduce_split(const lp_course *course, lp_factor *f)
{
    const uint32_t terminal = course->squares;
    bool enough_memory = true;
    f->vertices = 2 * (course->squares + !course->is_closed);
    for (uint32_t v = 0; v < f->vertices / 2 && enough_memory; v++)
        enough_memory = add_move(f, v, v);
    for (uint32_t v = 0; v < course->squares; v++)
        for (uint32_t i = 0; i < course->graph.degrees.items[v] && enough_memory; i++)
            enough_memory = add_move(f, v, lp_graph_heads(&course->graph, v)[i]);
    for (uint32_t v = 0; v < course->squares && !course->is_closed && enough_memory; v++)
        enough_memory = (!(course->roles[v] & LP_MAY_START) || add_move(f, terminal, v)) &&
                        (!(course->roles[v] & LP_MAY_END) || add_move(f, v, terminal));
    return enough_memory;
}

/* ---- As it is. The colour of the starts is on the left. ---- */

static uint32_t commoner_colour(const lp_course *course)
{
    uint32_t second = 0;
    for (uint32_t v = 0; v < course->squares; v++)
        second += lp_colour_of(course, v);
    return 2 * second > course->squares;
}

/* The first terminal leads to the starts, and the last comes from the ends. With an odd number of
 * squares both ends have one colour, so the chain has three terminals, and else two. */
static bool add_hubs(const lp_course *course, uint32_t left, lp_factor *f)
{
    const uint32_t terminal = course->squares;
    const bool is_odd = course->squares % 2;
    bool enough_memory =
        lp_factor_add_edge(f, (lp_factor_edge){terminal + 1, terminal}, LP_FORCED) &&
        (!is_odd || lp_factor_add_edge(f, (lp_factor_edge){terminal + 1, terminal + 2}, LP_FORCED));
    f->vertices += is_odd ? 3 : 2;
    for (uint32_t v = 0; v < course->squares && enough_memory; v++) {
        const bool is_left = lp_colour_of(course, v) == left;
        if (course->roles[v] & LP_MAY_START && is_left)
            enough_memory = lp_factor_add_edge(f, (lp_factor_edge){v, terminal}, LP_UNUSED);
        if (course->roles[v] & LP_MAY_END && is_left == is_odd && enough_memory)
            enough_memory = lp_factor_add_edge(
                f, is_odd ? (lp_factor_edge){v, terminal + 2} : (lp_factor_edge){terminal + 1, v},
                LP_UNUSED);
    }
    return enough_memory;
}

static bool reduce_whole(const lp_course *course, uint32_t left, lp_factor *f)
{
    f->vertices = course->squares;
    for (uint32_t v = 0; v < course->squares; v++)
        for (uint32_t i = 0; i < course->graph.degrees.items[v]; i++) {
            const uint32_t w = lp_graph_heads(&course->graph, v)[i];
            const lp_factor_edge edge =
                lp_colour_of(course, v) == left ? (lp_factor_edge){v, w} : (lp_factor_edge){w, v};
            if (v < w && !lp_factor_add_edge(f, edge, LP_UNUSED))
                return false;
        }
    return course->is_closed || add_hubs(course, left, f);
}

bool lp_reduce(const lp_course *course, uint32_t which, lp_factor *f)
{
    f->progress = &lp_space_context(course->graph.space)->progress;
    f->is_split = is_split(course);
    return f->is_split ? reduce_split(course, f)
                       : reduce_whole(course, commoner_colour(course) ^ which, f);
}

/* ---- Back ---- */

/* The square of a closed tour's start, or else the first terminal. */
static uint32_t origin_of(const lp_course *course)
{
    uint32_t square = 0;
    while (course->is_closed && !(course->roles[square] & LP_MAY_START))
        square++;
    return course->is_closed ? square : course->squares;
}

bool lp_read_tour(const lp_course *course, const lp_factor *f, bool backwards,
                  lp_vertices *vertices)
{
    const uint32_t stride = f->is_split ? 2 : 1;
    const size_t count = (size_t)course->squares + course->is_closed;
    uint32_t at = stride * origin_of(course);
    uint32_t edge = f->used[at][0];
    if (f->is_split ||
        !course->is_closed) /* it comes in by its way in, or from the next terminal */
        edge = f->used[at][lp_other_end(f, edge, at) != at + 1];
    if (!LP_RESERVE(vertices, count))
        return false;
    for (vertices->count = 0; vertices->count < count; at = lp_other_end(f, edge, at)) {
        if (at % stride == 0 && at / stride < course->squares) {
            const size_t place = vertices->count++;
            vertices->items[backwards ? count - 1 - place : place] =
                course->graph.vertices.items[at / stride];
        }
        edge = lp_next_edge(f, at, edge);
    }
    return true;
}
