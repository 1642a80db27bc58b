#include "engine/subgoal/corner_search.h"

#define NO_CORNER UINT32_MAX
#define NO_ROUTE UINT64_MAX

/* ---- A* ---- */

/* Gives the corners that were added to the graph their labels and their costs. */
static bool catch_up(lp_corner_search *s)
{
    const size_t count = s->graph.corners.count;
    if (!LP_EXTEND(&s->labels, count) || !LP_EXTEND(&s->marks, count) ||
        !LP_RESERVE(&s->seen, count))
        return false;
    lp_corner_costs unreached;
    for (size_t i = 0; i < LP_CORNER_LANDMARKS; i++)
        unreached.from[i] = INT32_MAX;
    while (s->landmarks && s->costs.count < count)
        if (!LP_PUSH(&s->costs, unreached))
            return false;
    return true;
}

static inline lp_cost estimate(const lp_corner_search *s, uint32_t corner)
{
    if (!s->has_target)
        return 0;
    const lp_cost direct =
        lp_metric_distance(&s->graph.metric, s->graph.corners.items[corner].at, s->target);
    if (s->landmarks == 0)
        return direct;
    const int32_t *from = s->costs.items[corner].from;
    int32_t bound = 0;
    for (size_t i = 0; i < LP_CORNER_LANDMARKS; i++) {
        const int32_t gap = from[i] - s->target_costs.from[i];
        const int32_t size = gap < 0 ? -gap : gap;
        bound = size > bound ? size : bound;
    }
    return direct > (lp_cost)bound ? direct : (lp_cost)bound;
}

/* Ties go to the source, and then to the corner that comes first in reading order. */
static bool is_preferred(const lp_corner_search *s, uint32_t corner, uint32_t other)
{
    if (corner == NO_CORNER || other == NO_CORNER)
        return corner == NO_CORNER;
    return lp_compare_points(&s->graph.corners.items[corner].at,
                             &s->graph.corners.items[other].at) < 0;
}

static inline lp_cost cost_of(const lp_corner_search *s, size_t corner)
{
    return ~s->marks.items[corner];
}

/* The cost must be no more than the corner has. */
static inline bool relax(lp_corner_search *s, uint32_t corner, lp_cost cost, uint32_t parent)
{
    lp_corner_label *label = &s->labels.items[corner];
    if (cost == cost_of(s, corner)) {
        if (is_preferred(s, parent, label->parent))
            label->parent = parent;
        return true;
    }
    if (cost_of(s, corner) == NO_ROUTE) {
        s->seen.items[s->seen.count++] = corner;
        label->estimate = estimate(s, corner);
        label->is_expanded = false;
    }
    s->marks.items[corner] = ~cost;
    label->parent = parent;
    const lp_keyed entry = {cost + label->estimate, corner};
    if (entry.key == s->heap.last)
        return LP_PUSH(&s->stack, entry);
    return entry.key <= s->best ? lp_radix_heap_push(&s->heap, entry) : true;
}

/* Most links gain nothing, so those that do are picked out first, with no branch. */
static bool follow_links(lp_corner_search *s, lp_links links, lp_cost cost, uint32_t parent)
{
    const lp_cost spent = cost + !s->takes_ties;
    for (size_t first = links.first; first < links.end; first += 64) {
        const lp_link *some = s->graph.links.items + first;
        uint64_t gains = 0;
        for (size_t i = (size_t)lp_min((int64_t)(links.end - first), 64); i-- > 0;)
            gains = 2 * gains + (spent + some[i].cost <= cost_of(s, some[i].to));
        while (gains) {
            const lp_link link = some[lp_take_bit(&gains)];
            if (!relax(s, link.to, cost + link.cost, parent))
                return false;
        }
    }
    return true;
}

static void try_exit(lp_corner_search *s, uint32_t corner)
{
    const lp_cost total =
        cost_of(s, corner) +
        lp_metric_distance(&s->graph.metric, s->graph.corners.items[corner].at, s->target);
    if (total < s->best || (total == s->best && is_preferred(s, corner, s->last))) {
        s->best = total;
        s->last = corner;
    }
}

static bool expand(lp_corner_search *s, uint32_t corner)
{
    if (s->labels.items[corner].is_expanded)
        return true;
    s->labels.items[corner].is_expanded = true;
    s->work++;
    if (s->labels.items[corner].exit == s->number)
        try_exit(s, corner);
    if (!s->graph.corners.items[corner].is_linked &&
        !(lp_link_corner(&s->graph, corner) && catch_up(s)))
        return false;
    return follow_links(s, s->graph.corners.items[corner].links, cost_of(s, corner), corner);
}

static void begin_search(lp_corner_search *s, bool has_target)
{
    while (s->seen.count)
        s->marks.items[s->seen.items[--s->seen.count]] = 0;
    s->stack.count = 0;
    s->number++;
    s->has_target = has_target;
    s->best = NO_ROUTE;
    s->last = NO_CORNER;
    lp_radix_heap_clear(&s->heap);
}

static leaper_status run(lp_corner_search *s, lp_progress *progress, leaper_error *error)
{
    enum { EFFORT_PER_CORNER = 16 };
    for (;;) {
        if (s->stack.count == 0)
            LP_TRY(lp_allocated(lp_radix_heap_take(&s->heap, &s->stack), error));
        if (s->stack.count == 0 || s->heap.last + !s->takes_ties > s->best)
            return LEAPER_OK;
        LP_TRY(lp_allocated(expand(s, (uint32_t)s->stack.items[--s->stack.count].value), error));
        LP_TRY(lp_progress_tick(progress, EFFORT_PER_CORNER, error));
    }
}

/* ---- Landmarks ---- */

static int32_t clamped(lp_cost cost)
{
    return cost < INT32_MAX ? (int32_t)cost : INT32_MAX - 1;
}

static int32_t nearest_landmark(const lp_corner_search *s, size_t corner)
{
    int32_t nearest = INT32_MAX;
    for (size_t i = 0; i < s->landmarks; i++)
        nearest = (int32_t)lp_min(nearest, s->costs.items[corner].from[i]);
    return nearest;
}

/* A corner that no landmark reaches, or else the one that is farthest from them all. */
static uint32_t place_landmark(const lp_corner_search *s, uint32_t corner)
{
    int32_t farthest = nearest_landmark(s, corner);
    for (uint32_t other = 0; other < s->costs.count && farthest < INT32_MAX; other++) {
        const int32_t cost = nearest_landmark(s, other);
        if (cost > farthest && cost < INT32_MAX) {
            farthest = cost;
            corner = other;
        }
    }
    return corner;
}

static leaper_status add_landmark(lp_corner_search *s, uint32_t near, lp_progress *progress,
                                  leaper_error *error)
{
    begin_search(s, false);
    LP_TRY(lp_allocated(relax(s, place_landmark(s, near), 0, NO_CORNER), error));
    LP_TRY(run(s, progress, error));
    s->landmarks++;
    s->work = 0;
    LP_TRY(lp_allocated(catch_up(s), error));
    for (size_t i = 0; i < s->costs.count; i++)
        if (cost_of(s, i) != NO_ROUTE)
            s->costs.items[i].from[s->landmarks - 1] = clamped(cost_of(s, i));
    return LEAPER_OK;
}

/* The costs of the square that has these links. */
static lp_corner_costs costs_through(const lp_corner_search *s, lp_links links)
{
    lp_corner_costs least;
    for (size_t k = 0; k < LP_CORNER_LANDMARKS; k++)
        least.from[k] = INT32_MAX;
    for (size_t i = links.first; i < links.end && s->landmarks; i++) {
        const lp_link link = s->graph.links.items[i];
        const int32_t *from = s->costs.items[link.to].from;
        for (size_t k = 0; k < s->landmarks; k++)
            if (from[k] < INT32_MAX)
                least.from[k] =
                    (int32_t)lp_min(least.from[k], clamped((lp_cost)from[k] + link.cost));
    }
    return least;
}

/* Whether some landmark reaches the target or the corner, but not both. */
static bool is_cut_off(const lp_corner_search *s, uint32_t corner)
{
    for (size_t k = 0; k < s->landmarks; k++)
        if ((s->costs.items[corner].from[k] == INT32_MAX) != (s->target_costs.from[k] == INT32_MAX))
            return true;
    return false;
}

/* ---- A query ---- */

/* The links of the two ends are needed only to begin, so they do not stay in the graph. */
static leaper_status begin_query(lp_corner_search *s, lp_point source, leaper_error *error)
{
    lp_corner_graph *graph = &s->graph;
    lp_links entries;
    lp_links exits;
    begin_search(s, true);
    if (!lp_link_point(graph, source, &entries) || !lp_link_point(graph, s->target, &exits) ||
        !catch_up(s))
        return LP_NO_MEMORY(error);
    s->target_costs = costs_through(s, exits);
    for (size_t i = exits.first; i < exits.end; i++)
        s->labels.items[graph->links.items[i].to].exit = s->number;
    const bool may_arrive = entries.first < entries.end && exits.first < exits.end &&
                            !is_cut_off(s, graph->links.items[entries.first].to);
    if (may_arrive) {
        s->seed = graph->links.items[entries.first].to;
        LP_TRY(lp_allocated(follow_links(s, entries, 0, NO_CORNER), error));
    }
    graph->links.count = entries.first;
    return LEAPER_OK;
}

static bool list_turns(const lp_corner_search *s, lp_points *turns)
{
    for (uint32_t corner = s->last; corner != NO_CORNER; corner = s->labels.items[corner].parent)
        if (!LP_PUSH(turns, s->graph.corners.items[corner].at))
            return false;
    return true;
}

leaper_status lp_search_corners(lp_corner_search *s, lp_point source, lp_point target,
                                lp_progress *progress, int64_t *cost, lp_points *turns,
                                leaper_error *error)
{
    if (turns)
        turns->count = 0;
    if (lp_is_direct(&s->graph, target, source)) {
        *cost = (int64_t)lp_metric_distance(&s->graph.metric, source, target);
        return LEAPER_OK;
    }
    if (s->landmarks < LP_CORNER_LANDMARKS && s->work > s->graph.bitmap.corners / 2)
        LP_TRY(add_landmark(s, s->seed, progress, error));
    s->target = target;
    s->takes_ties = turns;
    LP_TRY(begin_query(s, source, error));
    LP_TRY(run(s, progress, error));
    *cost = s->best == NO_ROUTE ? -1 : (int64_t)s->best;
    return turns ? lp_allocated(list_turns(s, turns), error) : LEAPER_OK;
}

/* Edges are cheap to find again, and any of them might have crossed the square. */
void lp_corner_search_flip(lp_corner_search *s, lp_point point)
{
    lp_bitmap_flip(&s->graph.bitmap, point);
    lp_corner_graph_clear(&s->graph);
    s->costs.count = s->landmarks = 0;
    s->work = 0;
}

void lp_corner_search_release(lp_corner_search *s)
{
    lp_corner_graph_release(&s->graph);
    lp_radix_heap_release(&s->heap);
    lp_free(s->labels.items);
    lp_free(s->costs.items);
    lp_free(s->marks.items);
    lp_free(s->seen.items);
    lp_free(s->stack.items);
}
