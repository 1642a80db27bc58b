/* Every shortest route, depth first. Each move that is tried leads to a route, so the first comes
 * at once. */
#include "question/route.h"

/* A move that a route could make, where it is known so far. */
typedef struct branch {
    lp_vertex vertex;
    int64_t spent;
    size_t depth; /* how many vertices come before it */
    lp_move_facts move;
} branch;

typedef struct lister {
    lp_space *space;
    int64_t cost;
    lp_vertices vertices;     /* of the route, as far as it is chosen */
    LP_LIST(branch) branches; /* that are still to be tried; the last is next */
    leaper_route route;
    leaper_route_visitor *visit;
    void *context;
    bool is_stopped;
} lister;

static int compare_placements(lp_placement a, lp_placement b)
{
    if (a.square.row != b.square.row)
        return lp_sign(a.square.row - b.square.row);
    if (a.square.col != b.square.col)
        return lp_sign(a.square.col - b.square.col);
    return lp_sign((int64_t)a.state - b.state);
}

static int last_move_first(const void *first, const void *second)
{
    const lp_move_facts *a = &((const branch *)first)->move;
    const lp_move_facts *b = &((const branch *)second)->move;
    const int by_start = compare_placements(b->from, a->from);
    return by_start ? by_start : compare_placements(b->to, a->to);
}

/* Adds the moves with which a shortest route goes on. */
static leaper_status add_branches(lister *l, const branch *from, leaper_error *error)
{
    const size_t first = l->branches.count;
    const lp_edges *moves = NULL;
    LP_TRY(lp_space_shortest_edges(l->space, LP_FORWARD, LP_MOVES, from->vertex, from->spent,
                                   &moves, error));
    LP_TRY(lp_allocated(LP_RESERVE(&l->branches, first + moves->count + 1), error));
    branch *added = l->branches.items + first;
    for (size_t i = 0; i < moves->count; i++) {
        added[i] = (branch){.vertex = moves->items[i].vertex,
                            .spent = from->spent + (int64_t)moves->items[i].cost,
                            .depth = from->depth + 1};
        LP_TRY(lp_allocated(
            lp_space_describe_move(l->space, from->vertex, added[i].vertex, &added[i].move, NULL),
            error));
    }
    l->branches.count += lp_sort_unique(added, moves->count, sizeof *added, last_move_first);
    return LEAPER_OK;
}

static leaper_status hand_over(lister *l, leaper_error *error)
{
    LP_TRY(lp_allocated(lp_route_along(l->space, &l->vertices, l->cost, 0, &l->route), error));
    l->is_stopped = !l->visit(l->context, &l->route);
    return LEAPER_OK;
}

static leaper_status list_from(lister *l, lp_vertex start, leaper_error *error)
{
    if (l->cost == 0 && !lp_space_is_goal(l->space, start))
        return LEAPER_OK;
    LP_TRY(lp_allocated(LP_PUSH(&l->branches, (branch){.vertex = start}), error));
    while (l->branches.count && !l->is_stopped) {
        const branch next = l->branches.items[--l->branches.count];
        l->vertices.count = next.depth;
        LP_TRY(lp_allocated(LP_PUSH(&l->vertices, next.vertex), error));
        LP_TRY(next.spent < l->cost ? add_branches(l, &next, error) : hand_over(l, error));
    }
    return LEAPER_OK;
}

static leaper_status list_routes(lister *l, leaper_error *error)
{
    lp_vertices starts = {0};
    l->cost = lp_space_outcome(l->space)->cost;
    leaper_status status = l->cost < 0 ? LEAPER_OK : lp_space_starts(l->space, &starts, error);
    for (size_t i = 0; i < starts.count && status == LEAPER_OK && !l->is_stopped; i++)
        status = list_from(l, starts.items[i], error);
    lp_free(starts.items);
    return status;
}

leaper_status lp_list_routes(lp_space *space, leaper_route_visitor *visit, void *context,
                             leaper_error *error)
{
    lister l = {.space = space, .visit = visit, .context = context};
    const leaper_status status = list_routes(&l, error);
    lp_route_release(&l.route);
    lp_free(l.vertices.items);
    lp_free(l.branches.items);
    return status;
}

leaper_status leaper_search_each_route_between(leaper_search *search, const leaper_set *from,
                                               const leaper_set *to, leaper_route_visitor *visit,
                                               void *context, leaper_error *error)
{
    lp_space *space = NULL;
    leaper_status status = lp_search_solve(search, from, to, LP_ALL_ROUTES, &space, error);
    if (status == LEAPER_OK)
        status = lp_list_routes(space, visit, context, error);
    return lp_search_finish(search, status);
}

leaper_status leaper_search_each_route(leaper_search *search, leaper_square from, leaper_square to,
                                       leaper_route_visitor *visit, void *context,
                                       leaper_error *error)
{
    lp_pair pair;
    lp_pair_make(&pair, from, to);
    return leaper_search_each_route_between(search, &pair.from, &pair.to, visit, context, error);
}
