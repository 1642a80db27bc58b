/* Every shortest route, depth first. Each move that is tried leads to a route, so the first comes
 * at once. */
#include "question/route.h"

typedef struct lister {
    lp_space *space;
    lp_nodes vertices;      /* of the route, as far as it is chosen */
    LP_LIST(int64_t) spent; /* up to each of them */
    leaper_route route;
    leaper_route_visitor *visit;
    void *context;
    bool is_stopped;
} lister;

static bool extend(lister *l, lp_vertex vertex, int64_t spent)
{
    return LP_PUSH(&l->vertices, vertex) && LP_PUSH(&l->spent, spent);
}

static uint64_t rank_of(const lp_space *space, lp_vertex vertex)
{
    return lp_node_rank(&space->field->strips, space->ops->node_of(space, vertex));
}

/* Adds the first vertex, ranked after `after`, with which a shortest route goes on. */
static leaper_status choose_next(lister *l, uint64_t after, leaper_error *error)
{
    const int64_t spent = l->spent.items[l->spent.count - 1];
    lp_landings *moves = NULL;
    const lp_landing *best = NULL;
    uint64_t best_rank = UINT64_MAX;
    LP_TRY(l->space->ops->shortest_moves(
        l->space, LP_FORWARD, l->vertices.items[l->vertices.count - 1], spent, &moves, error));
    for (size_t i = 0; i < moves->count; i++) {
        const uint64_t rank = rank_of(l->space, moves->items[i].node);
        if (rank > after && rank < best_rank) {
            best = &moves->items[i];
            best_rank = rank;
        }
    }
    return lp_allocated(!best || extend(l, best->node, spent + (int64_t)best->cost), error);
}

static leaper_status hand_over(lister *l, leaper_error *error)
{
    LP_TRY(lp_allocated(lp_route_along(l->space, &l->vertices, 0, &l->route), error));
    l->is_stopped = !l->visit(l->context, &l->route);
    return LEAPER_OK;
}

static leaper_status list_from(lister *l, lp_node node, leaper_error *error)
{
    lp_space *space = l->space;
    lp_vertex start = 0;
    LP_TRY(space->ops->begin(space, node, &start, error));
    if (space->result.cost == 0 && !space->ops->is_goal(space, start))
        return LEAPER_OK;
    LP_TRY(lp_allocated(extend(l, start, 0), error));
    for (uint64_t after = 0; l->spent.count > 0 && !l->is_stopped;) {
        const size_t count = l->spent.count;
        if (l->spent.items[count - 1] < space->result.cost)
            LP_TRY(choose_next(l, after, error));
        else
            LP_TRY(hand_over(l, error));
        after = 0;
        if (l->spent.count == count) {
            l->vertices.count = --l->spent.count;
            after = rank_of(space, l->vertices.items[count - 1]);
        }
    }
    return LEAPER_OK;
}

static leaper_status list_routes(lister *l, leaper_error *error)
{
    const lp_space *space = l->space;
    const lp_states *states = lp_start_states(space);
    for (lp_set_cursor at = {.set = &space->query->starts}; !l->is_stopped && lp_set_next(&at);)
        for (size_t i = 0; i < states->list.count && !l->is_stopped; i++)
            LP_TRY(list_from(l, lp_space_node(space, at.square, states->list.items[i]), error));
    return LEAPER_OK;
}

leaper_status leaper_search_each_route_between(leaper_search *search, const leaper_set *from,
                                               const leaper_set *to, leaper_route_visitor *visit,
                                               void *context, leaper_error *error)
{
    lister l = {.visit = visit, .context = context};
    leaper_status status = lp_search_solve(search, from, to, LP_ALL_ROUTES, &l.space, error);
    if (status == LEAPER_OK && l.space->result.cost >= 0)
        status = list_routes(&l, error);
    lp_route_release(&l.route);
    lp_free(l.vertices.items);
    lp_free(l.spent.items);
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
