#include "graph/tour/factor.h"

#include "base/random.h"

bool lp_factor_add_edge(lp_factor *f, lp_factor_edge edge, uint8_t state)
{
    return f->edges.count < INT32_MAX && LP_PUSH(&f->edges, edge) && LP_PUSH(&f->states, state);
}

void lp_factor_release(lp_factor *f)
{
    lp_free(f->edges.items);
    lp_free(f->states.items);
    lp_free(f->first);
    lp_free(f->incident);
    lp_free(f->used);
    lp_free(f->is_left);
    lp_free(f->trail);
    lp_free(f->queue);
    lp_free(f->came_by);
}

static bool allocate(lp_factor *f)
{
    f->first = lp_alloc((uint64_t)f->vertices + 2, sizeof *f->first);
    f->incident = lp_alloc(f->edges.count, 2 * sizeof *f->incident);
    f->used = lp_alloc(f->vertices, sizeof *f->used);
    f->is_left = lp_alloc(f->vertices, sizeof *f->is_left);
    f->trail = lp_alloc(f->edges.count, sizeof *f->trail);
    f->queue = lp_alloc(f->vertices, sizeof *f->queue);
    f->came_by = lp_alloc(f->vertices, sizeof *f->came_by);
    return f->first && f->incident && f->used && f->is_left && f->trail && f->queue && f->came_by;
}

/* A counting sort. Each vertex's place starts one further on, and moves back as it is filled. */
static void index_edges(lp_factor *f)
{
    for (const lp_factor_edge *edge = f->edges.items; edge < f->edges.items + f->edges.count;
         edge++) {
        f->first[edge->left + 2]++;
        f->first[edge->right + 2]++;
        f->is_left[edge->left] = true;
    }
    for (uint32_t v = 0; v < f->vertices; v++)
        f->first[v + 2] += f->first[v + 1];
    for (uint32_t edge = 0; edge < f->edges.count; edge++) {
        f->incident[f->first[f->edges.items[edge].left + 1]++] = edge;
        f->incident[f->first[f->edges.items[edge].right + 1]++] = edge;
    }
    memset(f->used, 0xFF, f->vertices * sizeof *f->used);
    memset(f->came_by, 0xFF, f->vertices * sizeof *f->came_by);
}

static bool lacks_edge(const lp_factor *f, uint32_t vertex)
{
    return f->used[vertex][0] == LP_NONE || f->used[vertex][1] == LP_NONE;
}

void lp_factor_toggle(lp_factor *f, uint32_t edge)
{
    const bool was_used = f->states.items[edge] & LP_USED;
    const uint32_t before = was_used ? edge : LP_NONE;
    uint32_t *left = f->used[f->edges.items[edge].left];
    uint32_t *right = f->used[f->edges.items[edge].right];
    left[left[0] != before] = right[right[0] != before] = was_used ? LP_NONE : edge;
    f->states.items[edge] ^= LP_USED;
}

/* Breadth-first search of the residual graph, for `goal` or else for a right vertex that lacks an
 * edge. Returns that vertex, or LP_NONE, and leaves the vertices that it saw in the queue. */
static uint32_t find_path(lp_factor *f, uint32_t from, uint32_t goal, uint32_t *seen)
{
    f->queue[(*seen)++] = from;
    for (uint32_t head = 0; head < *seen; head++) {
        const uint32_t at = f->queue[head];
        const lp_arcs arcs = lp_arcs_from(f, at);
        for (const uint32_t *edge = arcs.begin; edge < arcs.end; edge++) {
            if (f->states.items[*edge] != arcs.state)
                continue;
            const uint32_t to = lp_other_end(f, *edge, at);
            if (to == from || f->came_by[to] != LP_NONE)
                continue;
            f->came_by[to] = *edge;
            f->queue[(*seen)++] = to;
            if (goal == LP_NONE ? !f->is_left[to] && lacks_edge(f, to) : to == goal)
                return to;
        }
    }
    return LP_NONE;
}

/* Toggles those edges of the path found that lead to one side. */
static void toggle_half(lp_factor *f, uint32_t end, bool to_left)
{
    for (uint32_t at = end; f->came_by[at] != LP_NONE; at = lp_other_end(f, f->came_by[at], at))
        if (f->is_left[at] == to_left)
            lp_factor_toggle(f, f->came_by[at]);
}

/* Toggles a shortest path, and with it the edge that closes the path, unless that is LP_NONE. */
static bool augment(lp_factor *f, uint32_t from, uint32_t closing)
{
    uint32_t seen = 0;
    const uint32_t end =
        find_path(f, from, closing == LP_NONE ? LP_NONE : lp_other_end(f, closing, from), &seen);
    if (end != LP_NONE) {
        toggle_half(f, end, true);
        if (closing != LP_NONE)
            lp_factor_toggle(f, closing);
        toggle_half(f, end, false);
    }
    for (uint32_t i = 0; i < seen; i++)
        f->came_by[f->queue[i]] = LP_NONE;
    f->effort += seen;
    return end != LP_NONE;
}

bool lp_factor_flip(lp_factor *f, uint32_t edge)
{
    const lp_factor_edge ends = f->edges.items[edge];
    return augment(f, f->states.items[edge] & LP_USED ? ends.left : ends.right, edge);
}

/* In reading order this leaves few gaps, and cycles that are easy to merge. */
static void choose_greedily(lp_factor *f)
{
    for (uint32_t edge = 0; edge < f->edges.count; edge++)
        if (f->states.items[edge] == LP_FORCED) {
            f->states.items[edge] = LP_FIXED;
            lp_factor_toggle(f, edge);
        }
    for (uint32_t edge = 0; edge < f->edges.count; edge++)
        if (f->states.items[edge] == LP_UNUSED && lacks_edge(f, f->edges.items[edge].left) &&
            lacks_edge(f, f->edges.items[edge].right))
            lp_factor_toggle(f, edge);
}

leaper_status lp_factor_find(lp_factor *f, bool *exists, leaper_error *error)
{
    LP_TRY(lp_allocated(allocate(f), error));
    index_edges(f);
    choose_greedily(f);
    *exists = true;
    for (uint32_t v = 0; v < f->vertices && *exists; v++)
        while (f->is_left[v] && lacks_edge(f, v) && *exists) {
            *exists = augment(f, v, LP_NONE);
            LP_TRY(lp_factor_tick(f, error));
        }
    for (uint32_t v = 0; v < f->vertices && *exists; v++)
        *exists = !lacks_edge(f, v);
    return LEAPER_OK;
}

uint32_t lp_factor_spare_edge(const lp_factor *f, uint32_t from, uint32_t to)
{
    for (uint32_t i = f->first[from]; i < f->first[from + 1]; i++)
        if (lp_other_end(f, f->incident[i], from) == to)
            return f->states.items[f->incident[i]] == LP_UNUSED ? f->incident[i] : LP_NONE;
    return LP_NONE;
}

void lp_factor_undo(lp_factor *f, uint32_t trail_count)
{
    while (f->trail_count > trail_count)
        f->states.items[f->trail[--f->trail_count]] &= LP_USED;
}

uint32_t lp_factor_random(lp_factor *f, uint32_t limit)
{
    return (uint32_t)(lp_random(&f->random) % limit);
}

leaper_status lp_factor_tick(lp_factor *f, leaper_error *error)
{
    const uint64_t effort = f->effort;
    f->effort = 0;
    return lp_progress_tick(f->progress, effort, error);
}
