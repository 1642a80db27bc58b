#include "graph/tour/filter.h"

/* An end of a path of forced edges. A vertex with no such edge is both ends of its own. */
typedef struct lp_path_end {
    uint32_t other; /* LP_NONE inside a path */
    /* For the depth-first search, at the lesser end. */
    uint32_t order, low, parent, next_edge;
} path_end;

void lp_filter_release(lp_filter *filter)
{
    lp_graph_release(&filter->residual);
    lp_free(filter->sizes.items);
    lp_free(filter->component_of.items);
    lp_free(filter->ends.items);
}

/* ---- An edge on no cycle of the residual graph is the same in every 2-factor ---- */

static bool build_residual(lp_graph *graph, const lp_factor *f)
{
    if (!LP_EXTEND(&graph->first, f->vertices) || !LP_EXTEND(&graph->degrees, f->vertices) ||
        !LP_RESERVE(&graph->heads, f->edges.count))
        return false;
    size_t count = 0;
    graph->roots = f->vertices;
    for (uint32_t v = 0; v < f->vertices; v++) {
        const lp_arcs arcs = lp_arcs_from(f, v);
        graph->first.items[v] = count;
        for (const uint32_t *edge = arcs.begin; edge < arcs.end; edge++)
            if (f->states.items[*edge] == arcs.state)
                graph->heads.items[count++] = lp_other_end(f, *edge, v);
        graph->degrees.items[v] = (uint32_t)(count - graph->first.items[v]);
    }
    return true;
}

static bool fix_between_components(lp_filter *filter, lp_factor *f)
{
    filter->sizes.count = 0;
    if (!build_residual(&filter->residual, f) || !LP_EXTEND(&filter->component_of, f->vertices) ||
        !lp_graph_components(&filter->residual, &filter->sizes, filter->component_of.items))
        return false;
    const uint32_t *component = filter->component_of.items;
    for (uint32_t edge = 0; edge < f->edges.count; edge++)
        if (!(f->states.items[edge] & LP_FIXED) &&
            component[f->edges.items[edge].left] != component[f->edges.items[edge].right])
            lp_factor_fix(f, edge);
    return true;
}

/* ---- A forced path must not close before it has every vertex ---- */

static bool is_forced(const lp_factor *f, uint32_t edge)
{
    return f->states.items[edge] == LP_FORCED;
}

/* Returns how many vertices the paths have. Any others are on cycles of forced edges. */
static uint32_t find_paths(const lp_factor *f, path_end *ends, uint32_t *paths)
{
    uint32_t covered = 0;
    for (uint32_t v = 0; v < f->vertices; v++)
        ends[v] = (path_end){.other = LP_NONE};
    for (uint32_t v = 0; v < f->vertices; v++) {
        const bool is_first_forced = is_forced(f, f->used[v][0]);
        if (ends[v].other != LP_NONE || (is_first_forced && is_forced(f, f->used[v][1])))
            continue;
        uint32_t at = v;
        for (uint32_t edge = f->used[v][!is_first_forced]; is_forced(f, edge); covered++) {
            at = lp_other_end(f, edge, at);
            edge = lp_next_edge(f, at, edge);
        }
        ends[v].other = at;
        ends[at].other = v;
        covered++;
        ++*paths;
    }
    return covered;
}

static bool kill_closing_edges(lp_factor *f, const path_end *ends)
{
    for (uint32_t edge = 0; edge < f->edges.count; edge++) {
        const uint8_t state = f->states.items[edge];
        if (state & LP_FIXED || ends[f->edges.items[edge].left].other != f->edges.items[edge].right)
            continue;
        if (state == LP_USED && !lp_factor_flip(f, edge))
            return false;
        lp_factor_fix(f, edge);
    }
    return true;
}

static bool is_one_cycle(const lp_factor *f)
{
    uint32_t length = 0;
    for (uint32_t at = 0, edge = LP_NONE; length == 0 || at != 0; length++) {
        edge = lp_next_edge(f, at, edge);
        at = lp_other_end(f, edge, at);
    }
    return length == f->vertices;
}

/* ---- Without any one forced path, the rest must still be connected ---- */

/* The next path that a free edge leads to from either end of this one, or LP_NONE. */
static uint32_t next_neighbour(const lp_factor *f, path_end *ends, uint32_t path)
{
    const uint32_t other = ends[path].other;
    const uint32_t own = f->first[path + 1] - f->first[path];
    const uint32_t all = own + (other == path ? 0 : f->first[other + 1] - f->first[other]);
    while (ends[path].next_edge < all) {
        const uint32_t i = ends[path].next_edge++;
        const uint32_t from = i < own ? path : other;
        const uint32_t edge = f->incident[f->first[from] + (i < own ? i : i - own)];
        const uint32_t to = lp_other_end(f, edge, from);
        if (!(f->states.items[edge] & LP_FIXED))
            return to < ends[to].other ? to : ends[to].other;
    }
    return LP_NONE;
}

/* Hopcroft and Tarjan's search for a cut vertex. The root's first child must lead to all else. */
static bool is_biconnected(const lp_factor *f, path_end *ends, uint32_t paths)
{
    uint32_t root = 0;
    while (ends[root].other == LP_NONE)
        root++;
    uint32_t seen = ends[root].order = ends[root].low = 1;
    for (uint32_t at = root;;) {
        path_end *here = &ends[at];
        const uint32_t next = next_neighbour(f, ends, at);
        if (next == LP_NONE && (at == root || here->parent == root))
            return seen == paths;
        if (next == LP_NONE && here->low >= ends[here->parent].order)
            return false;
        if (next == LP_NONE) {
            at = here->parent;
            ends[at].low = (uint32_t)lp_min(ends[at].low, here->low);
        } else if (ends[next].order) {
            here->low = (uint32_t)lp_min(here->low, ends[next].order);
        } else {
            ends[next].order = ends[next].low = ++seen;
            ends[next].parent = at;
            at = next;
        }
    }
}

leaper_status lp_filter_edges(lp_filter *filter, lp_factor *f, bool *is_possible,
                              leaper_error *error)
{
    LP_TRY(lp_allocated(LP_EXTEND(&filter->ends, f->vertices), error));
    for (;;) {
        uint32_t paths = 0;
        LP_TRY(lp_allocated(fix_between_components(filter, f), error));
        f->effort += f->edges.count;
        LP_TRY(lp_factor_tick(f, error));
        const uint32_t fixed = f->trail_count;
        const uint32_t covered = find_paths(f, filter->ends.items, &paths);
        if (covered < f->vertices) {
            *is_possible = covered == 0 && is_one_cycle(f);
            return LEAPER_OK;
        }
        *is_possible = kill_closing_edges(f, filter->ends.items);
        if (*is_possible && f->trail_count > fixed)
            continue;
        *is_possible = *is_possible && is_biconnected(f, filter->ends.items, paths);
        return LEAPER_OK;
    }
}
