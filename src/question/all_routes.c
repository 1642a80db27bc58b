/* Every shortest route, depth first. A search back from the targets tells what is left from each
 * node, so every move that is tried leads to a route, and the first comes at once. */
#include "question/route.h"
#include "question/solve.h"
#include "space/positions/positions.h"

typedef struct lister {
    leaper_search *search;
    leaper_route route;    /* as far as it is chosen */
    LP_LIST(int64_t) left; /* from each of its nodes */
    leaper_route_visitor *visit;
    void *context;
    bool is_stopped;
} lister;

static bool extend(lister *l, lp_node node, int64_t left)
{
    return LP_PUSH(&l->route.nodes, node) && LP_PUSH(&l->left, left);
}

/* Adds the first node, ranked after `after`, with which a shortest route goes on. */
static leaper_status choose_next(lister *l, uint64_t after, leaper_error *error)
{
    const int64_t left = l->left.items[l->left.count - 1];
    lp_landings *moves = NULL;
    const lp_landing *best = NULL;
    uint64_t best_rank = UINT64_MAX;
    LP_TRY(lp_search_moves(l->search, LP_FORWARD, l->route.nodes.items[l->left.count - 1], &moves,
                           error));
    for (size_t i = 0; i < moves->count; i++) {
        const lp_landing *move = &moves->items[i];
        if (move->cost > (lp_cost)left ||
            lp_distance_of(&l->search->solution.left, move->node) != left - (int64_t)move->cost)
            continue;
        const uint64_t rank = lp_node_rank(&l->route.strips, move->node);
        if (rank > after && rank < best_rank) {
            best = move;
            best_rank = rank;
        }
    }
    return lp_allocated(!best || extend(l, best->node, left - (int64_t)best->cost), error);
}

static leaper_status hand_over(lister *l, leaper_error *error)
{
    LP_TRY(lp_allocated(lp_end_route(l->search, &l->route), error));
    l->is_stopped = !l->visit(l->context, &l->route);
    return LEAPER_OK;
}

static leaper_status list_from(lister *l, lp_node start, leaper_error *error)
{
    LP_TRY(lp_allocated(extend(l, start, l->search->solution.result.cost), error));
    for (uint64_t after = 0; l->left.count > 0 && !l->is_stopped;) {
        const size_t count = l->left.count;
        if (l->left.items[count - 1] > 0)
            LP_TRY(choose_next(l, after, error));
        else
            LP_TRY(hand_over(l, error));
        after = 0;
        if (l->left.count == count) {
            l->route.nodes.count = --l->left.count;
            after = lp_node_rank(&l->route.strips, l->route.nodes.items[count - 1]);
        }
    }
    return LEAPER_OK;
}

/* It begins only in the states in which routes end, which may be few of very many. */
static leaper_status search_back(leaper_search *search, leaper_error *error)
{
    lp_solution *solution = &search->solution;
    const lp_nodes *ends = &solution->result.ends;
    lp_states states = {.has = lp_alloc(search->piece->states, sizeof(bool))};
    bool enough_memory = states.has;
    for (size_t i = 0; i < ends->count && enough_memory; i++)
        enough_memory = lp_states_add(&states, lp_node_state(ends->items[i]));
    lp_problem problem = lp_problem_of(search, LP_BACKWARD, true);
    problem.source_states = &states;
    const leaper_status status =
        enough_memory ? lp_drive_short_of(&search->driver, LP_BACKWARD, &problem,
                                          solution->result.cost, &solution->left.observer, error)
                      : LP_NO_MEMORY(error);
    lp_states_release(&states);
    solution->knows_left = status == LEAPER_OK;
    return status;
}

static leaper_status list_routes(lister *l, const leaper_set *from, const leaper_set *to,
                                 leaper_error *error)
{
    leaper_search *search = l->search;
    LP_TRY(lp_solve_for_all(search, from, to, error));
    const lp_states *states = lp_start_states(search);
    const int64_t cost = search->solution.result.cost;
    if (cost > 0 && !search->solution.knows_left)
        LP_TRY(search_back(search, error));
    l->route = lp_route_for(search);
    search->progress.total = 0;
    for (lp_set_cursor at = {.set = &search->query.starts};
         cost >= 0 && !l->is_stopped && lp_set_next(&at);)
        for (size_t i = 0; i < states->list.count && !l->is_stopped; i++) {
            const uint32_t state = states->list.items[i];
            if (cost > 0 ||
                (search->states.ends.has[state] && lp_set_has(&search->query.targets, at.square)))
                LP_TRY(list_from(l, lp_search_node(search, at.square, state), error));
        }
    return LEAPER_OK;
}

leaper_status leaper_search_each_route_between(leaper_search *search, const leaper_set *from,
                                               const leaper_set *to, leaper_route_visitor *visit,
                                               void *context, leaper_error *error)
{
    if (lp_has_objectives(&search->objectives))
        return lp_position_routes(search, from, to, visit, context, error);
    lister l = {.search = search, .visit = visit, .context = context};
    const leaper_status status = list_routes(&l, from, to, error);
    lp_route_release(&l.route);
    lp_free(l.left.items);
    return lp_search_finish(search, status);
}

leaper_status leaper_search_each_route(leaper_search *search, leaper_square from, leaper_square to,
                                       leaper_route_visitor *visit, void *context,
                                       leaper_error *error)
{
    LP_TRY(lp_search_take_pair(search, from, to, error));
    return leaper_search_each_route_between(search, &search->singles[0], &search->singles[1], visit,
                                            context, error);
}
