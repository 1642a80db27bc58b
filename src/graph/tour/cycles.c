#include "graph/tour/cycles.h"

#include "base/union_find.h"

bool lp_cycles_prepare(lp_cycles *cycles, const lp_factor *f)
{
    cycles->parents = lp_alloc(f->vertices, sizeof *cycles->parents);
    cycles->by_root = lp_alloc(f->vertices, sizeof *cycles->by_root);
    return cycles->parents && cycles->by_root;
}

void lp_cycles_release(lp_cycles *cycles)
{
    lp_free(cycles->parents);
    lp_free(cycles->by_root);
}

static void find_cycles(lp_cycles *cycles, const lp_factor *f)
{
    memset(cycles->parents, 0xFF, f->vertices * sizeof *cycles->parents);
    cycles->count = 0;
    for (uint32_t root = 0; root < f->vertices; root++) {
        uint32_t length = 0;
        for (uint32_t at = root, edge = LP_NONE; cycles->parents[at] == LP_NONE; length++) {
            cycles->parents[at] = root;
            edge = lp_next_edge(f, at, edge);
            at = lp_other_end(f, edge, at);
        }
        cycles->by_root[root].length = length;
        cycles->count += length > 0;
    }
}

static bool is_root(const lp_cycles *cycles, uint32_t vertex)
{
    return cycles->parents[vertex] == vertex;
}

static uint32_t longest_cycle(const lp_cycles *cycles, const lp_factor *f)
{
    uint32_t longest = 0;
    for (uint32_t v = 0; v < f->vertices; v++)
        if (is_root(cycles, v) && cycles->by_root[v].length > cycles->by_root[longest].length)
            longest = v;
    return longest;
}

/* ---- Merging ---- */

/* Uses an edge between two cycles and a second beside it, in place of one edge of each cycle. */
static bool exchange(lp_factor *f, uint32_t bridge)
{
    const lp_factor_edge ends = f->edges.items[bridge];
    for (uint32_t way = 0; way < 4; way++) {
        const uint32_t here = f->used[ends.left][way % 2];
        const uint32_t there = f->used[ends.right][way / 2];
        if ((f->states.items[here] | f->states.items[there]) & LP_FIXED)
            continue;
        const uint32_t second =
            lp_factor_spare_edge(f, f->edges.items[there].left, f->edges.items[here].right);
        if (second == LP_NONE)
            continue;
        lp_factor_toggle(f, here);
        lp_factor_toggle(f, there);
        lp_factor_toggle(f, bridge);
        lp_factor_toggle(f, second);
        return true;
    }
    return false;
}

/* Returns whether any were merged. */
static bool merge_once(lp_cycles *cycles, lp_factor *f)
{
    const uint32_t before = cycles->count;
    for (uint32_t edge = 0; edge < f->edges.count && cycles->count > 1; edge++) {
        if (f->states.items[edge] != LP_UNUSED)
            continue;
        const uint32_t a = lp_find_set(cycles->parents, f->edges.items[edge].left);
        const uint32_t b = lp_find_set(cycles->parents, f->edges.items[edge].right);
        if (a == b || !exchange(f, edge))
            continue;
        cycles->by_root[a < b ? a : b].length += cycles->by_root[a < b ? b : a].length;
        lp_unite_sets(cycles->parents, a, b);
        cycles->count--;
    }
    f->effort += f->edges.count;
    return cycles->count < before;
}

/* In a split graph a cycle has a direction. This turns one round, if each move has its reverse. */
static void reverse(lp_factor *f, uint32_t root)
{
    uint32_t *changes = f->queue; /* the edges to drop and to use, in pairs */
    uint32_t count = 0;
    uint32_t out = root;
    do {
        const uint32_t edge = f->used[out][f->states.items[f->used[out][0]] == LP_FORCED];
        const uint32_t next = f->edges.items[edge].right - 1;
        const uint32_t back =
            f->states.items[edge] == LP_USED ? lp_factor_spare_edge(f, next, out + 1) : LP_NONE;
        if (back == LP_NONE)
            return;
        changes[count++] = edge;
        changes[count++] = back;
        out = next;
    } while (out != root);
    for (uint32_t half = 0; half < 2; half++)
        for (uint32_t i = half; i < count; i += 2)
            lp_factor_toggle(f, changes[i]);
}

static bool merge_reversed(lp_cycles *cycles, lp_factor *f)
{
    const uint32_t longest = longest_cycle(cycles, f);
    for (uint32_t v = 0; v < f->vertices; v++)
        if (is_root(cycles, v) && v != longest)
            reverse(f, v);
    return merge_once(cycles, f);
}

void lp_cycles_merge(lp_cycles *cycles, lp_factor *f)
{
    find_cycles(cycles, f);
    for (bool has_merged = true; has_merged && cycles->count > 1;)
        has_merged = merge_once(cycles, f) || (f->is_split && merge_reversed(cycles, f));
}

/* ---- Exits ---- */

/* Reservoir sampling. */
static void add_exit(lp_cycle *cycle, lp_factor *f, uint32_t edge)
{
    if (lp_factor_random(f, ++cycle->exits) == 0)
        cycle->exit = edge;
}

static void find_exits(lp_cycles *cycles, lp_factor *f)
{
    for (uint32_t v = 0; v < f->vertices; v++) {
        cycles->by_root[v].exits = 0;
        cycles->by_root[v].exit = LP_NONE;
    }
    for (uint32_t edge = 0; edge < f->edges.count; edge++) {
        const uint32_t a = lp_find_set(cycles->parents, f->edges.items[edge].left);
        const uint32_t b = lp_find_set(cycles->parents, f->edges.items[edge].right);
        if (a != b && f->states.items[edge] == LP_UNUSED) {
            add_exit(&cycles->by_root[a], f, edge);
            add_exit(&cycles->by_root[b], f, edge);
        }
    }
}

uint32_t lp_cycles_scarcest_exit(lp_cycles *cycles, lp_factor *f)
{
    const lp_cycle *scarcest = &cycles->by_root[0];
    find_exits(cycles, f);
    for (uint32_t v = 0; v < f->vertices; v++)
        if (is_root(cycles, v) && cycles->by_root[v].exits < scarcest->exits)
            scarcest = &cycles->by_root[v];
    return scarcest->exit;
}

leaper_status lp_cycles_shake(lp_cycles *cycles, lp_factor *f, leaper_error *error)
{
    const uint32_t longest = longest_cycle(cycles, f);
    find_exits(cycles, f);
    for (uint32_t v = 0; v < f->vertices; v++) {
        const uint32_t exit = cycles->by_root[v].exit;
        if (v != longest && exit != LP_NONE && f->states.items[exit] == LP_UNUSED)
            (void)lp_factor_flip(f, exit);
        LP_TRY(lp_factor_tick(f, error));
    }
    return LEAPER_OK;
}
