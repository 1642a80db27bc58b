/* Finding, listing and counting tours. */
#include "graph/tour/hamilton.h"
#include "graph/tour/reduction.h"
#include "question/route.h"

/* Starts zeroed. */
typedef struct tour_search {
    lp_course course;
    uint64_t seed;
    lp_hamilton searches[LP_MOST_REDUCTIONS];
    uint32_t search_count;
    lp_vertices vertices;
} tour_search;

static leaper_status begin_search(tour_search *t, leaper_search *search,
                                  const leaper_tour_plan *plan, leaper_error *error)
{
    t->seed = plan->seed;
    LP_TRY(lp_course_build(&t->course, search, plan, error));
    t->search_count = t->course.findings.reason ? 0 : lp_reduction_count(&t->course);
    search->context.progress.done = search->context.progress.total = 0;
    return LEAPER_OK;
}

static leaper_status finish(tour_search *t, leaper_search *search, leaper_status status)
{
    for (size_t i = 0; i < LP_COUNT(t->searches); i++)
        lp_hamilton_release(&t->searches[i]);
    lp_course_release(&t->course);
    lp_free(t->vertices.items);
    return lp_search_finish(search, status);
}

static leaper_status advance(tour_search *t, uint32_t which, uint64_t branches, leaper_error *error)
{
    lp_hamilton *h = &t->searches[which];
    if (h->factor.vertices == 0) {
        LP_TRY(lp_allocated(lp_reduce(&t->course, which, &h->factor), error));
        LP_TRY(lp_hamilton_begin(h, t->seed, error));
    }
    return h->verdict == LP_UNDECIDED ? lp_hamilton_try(h, branches, error) : LEAPER_OK;
}

/* The searches take turns, and restart with ever more branches, so that neither a hard proof nor an
 * early mistake holds up an easy tour. `*found` is NULL only when all are exhausted. */
static leaper_status find_cycle(tour_search *t, lp_hamilton **found, leaper_error *error)
{
    bool is_undecided = true;
    *found = NULL;
    for (uint64_t branches = 64; is_undecided && !*found; branches += branches / 2) {
        is_undecided = false;
        for (uint32_t i = 0; i < t->search_count && !*found; i++) {
            LP_TRY(advance(t, i, branches, error));
            is_undecided |= t->searches[i].verdict == LP_UNDECIDED;
            *found = t->searches[i].verdict == LP_FOUND ? &t->searches[i] : NULL;
        }
    }
    return LEAPER_OK;
}

/* Goes on from the cycle in `*found`, or from the beginning if that is NULL. */
static leaper_status next_cycle(tour_search *t, lp_hamilton **found, leaper_error *error)
{
    if (*found)
        LP_TRY(lp_hamilton_next(*found, error));
    return *found && (*found)->verdict == LP_FOUND ? LEAPER_OK : find_cycle(t, found, error);
}

static leaper_status read_route(tour_search *t, const lp_hamilton *found, bool backwards,
                                leaper_route *route, leaper_error *error)
{
    const bool enough_memory =
        (!found || lp_read_tour(&t->course, &found->factor, backwards, &t->vertices)) &&
        lp_route_along(t->course.graph.space, &t->vertices, (int64_t)t->vertices.count - 1, 0,
                       route);
    return lp_allocated(enough_memory, error);
}

/* ---- One tour ---- */

typedef struct owned_tour {
    leaper_tour shown;
    leaper_route route;
} owned_tour;

static leaper_status find_one(tour_search *t, owned_tour *tour, leaper_error *error)
{
    lp_hamilton *found = NULL;
    LP_TRY(find_cycle(t, &found, error));
    tour->shown = t->course.findings;
    tour->shown.route = &tour->route;
    if (!found && t->search_count)
        tour->shown.reason = LEAPER_NO_TOUR;
    return read_route(t, found, false, &tour->route, error);
}

leaper_status leaper_search_tour(leaper_search *search, const leaper_tour_plan *plan,
                                 leaper_tour **tour, leaper_error *error)
{
    tour_search t = {0};
    owned_tour *made = lp_alloc(1, sizeof *made);
    leaper_status status = made ? begin_search(&t, search, plan, error) : LP_NO_MEMORY(error);
    if (status == LEAPER_OK)
        status = find_one(&t, made, error);
    if (status != LEAPER_OK)
        leaper_tour_free((leaper_tour *)made);
    *tour = status == LEAPER_OK ? &made->shown : NULL;
    return finish(&t, search, status);
}

void leaper_tour_free(leaper_tour *tour)
{
    if (tour)
        lp_route_release(&((owned_tour *)tour)->route);
    lp_free(tour);
}

/* ---- All tours ---- */

static leaper_status visit_all(tour_search *t, leaper_route *route, leaper_route_visitor *visit,
                               void *context, leaper_error *error)
{
    const int32_t ways = t->search_count && lp_reduction_is_two_way(&t->course) ? 2 : 1;
    for (lp_hamilton *found = NULL;;) {
        LP_TRY(next_cycle(t, &found, error));
        if (!found)
            return LEAPER_OK;
        for (int32_t way = 0; way < ways; way++) {
            LP_TRY(read_route(t, found, way == 1, route, error));
            if (!visit(context, route))
                return LEAPER_OK;
        }
    }
}

leaper_status leaper_search_each_tour(leaper_search *search, const leaper_tour_plan *plan,
                                      leaper_route_visitor *visit, void *context,
                                      leaper_error *error)
{
    tour_search t = {0};
    leaper_route route = {0};
    leaper_status status = begin_search(&t, search, plan, error);
    if (status == LEAPER_OK)
        status = visit_all(&t, &route, visit, context, error);
    lp_route_release(&route);
    return finish(&t, search, status);
}

static bool count_one(void *count, const leaper_route *route)
{
    (void)route;
    ++*(uint64_t *)count;
    return true;
}

/* They are counted one by one, so 64 bits are enough. */
leaper_status leaper_search_count_tours(leaper_search *search, const leaper_tour_plan *plan,
                                        uint64_t modulus, char **count, leaper_error *error)
{
    uint64_t tours = 0;
    *count = NULL;
    LP_TRY(leaper_search_each_tour(search, plan, count_one, &tours, error));
    *count = lp_format("%ju", (uintmax_t)(modulus ? tours % modulus : tours));
    return lp_allocated(*count, error);
}
