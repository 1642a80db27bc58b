/* Every shortest route through positions. */
#include "space/positions/astar.h"
#include "space/positions/positions.h"

typedef struct lister {
    lp_astar *astar;
    lp_trail visits;
    size_t fruitful; /* so many of them have led to a route */
    leaper_route route;
    leaper_route_visitor *visit;
    void *context;
    bool is_stopped;
} lister;

static uint64_t rank_of(const lp_astar *q, int32_t visit)
{
    return lp_node_rank(&q->rules.field.strips, q->visits.items[visit].position.node);
}

/* The first way on from the last visit that is ranked after `after`. */
static leaper_status choose_next(const lister *l, uint64_t after, int32_t *next,
                                 leaper_error *error)
{
    lp_astar *q = l->astar;
    const int32_t from = l->visits.items[l->visits.count - 1];
    LP_TRY(lp_successors_of(&q->rules, q->visits.items[from].position, &q->successors, error));
    for (size_t i = 0; i < q->successors.count; i++) {
        const int32_t to = lp_tight_visit(q, from, &q->successors.items[i]);
        if (to != LP_NO_VISIT && !q->visits.items[to].is_dead_end && rank_of(q, to) > after &&
            (*next == LP_NO_VISIT || rank_of(q, to) < rank_of(q, *next)))
            *next = to;
    }
    return LEAPER_OK;
}

/* Depth first. A dead end is marked, and so tried only once. */
static leaper_status list_from(lister *l, int32_t next, leaper_error *error)
{
    lp_astar *q = l->astar;
    for (uint64_t after = 0; !l->is_stopped && (next != LP_NO_VISIT || l->visits.count);) {
        LP_TRY(lp_allocated(next == LP_NO_VISIT || LP_PUSH(&l->visits, next), error));
        const int32_t last = l->visits.items[l->visits.count - 1];
        next = LP_NO_VISIT;
        if (lp_is_final(&q->rules, &q->visits.items[last].position)) {
            LP_TRY(lp_allocated(lp_route_along(q, &l->visits, 0, &l->route), error));
            l->is_stopped = !l->visit(l->context, &l->route);
            l->fruitful = l->visits.count;
        } else {
            LP_TRY(choose_next(l, after, &next, error));
        }
        after = next == LP_NO_VISIT ? rank_of(q, last) : 0;
        if (next == LP_NO_VISIT) {
            q->visits.items[last].is_dead_end = l->fruitful < l->visits.count--;
            l->fruitful = l->fruitful < l->visits.count ? l->fruitful : l->visits.count;
        }
    }
    return LEAPER_OK;
}

leaper_status lp_position_routes(leaper_search *search, const leaper_set *from,
                                 const leaper_set *to, leaper_route_visitor *visit, void *context,
                                 leaper_error *error)
{
    lister l = {.visit = visit, .context = context};
    leaper_status status = lp_solve_all_positions(search, from, to, &l.astar, error);
    for (size_t i = 0; status == LEAPER_OK && l.astar->cost >= 0 && i < l.astar->visits.count; i++)
        if (l.astar->visits.items[i].parent == LP_NO_VISIT && l.astar->visits.items[i].is_settled)
            status = list_from(&l, (int32_t)i, error);
    lp_free(l.visits.items);
    lp_route_release(&l.route);
    return lp_search_finish(search, status);
}
