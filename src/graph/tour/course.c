#include "graph/tour/course.h"

#include "question/moves_now.h"

static leaper_status check(const lp_context *context, const leaper_tour_plan *plan,
                           leaper_error *error)
{
    LP_TRY(lp_check_support(context, LP_USES_TOUR, error));
    if (plan->is_closed && plan->to)
        return LP_REFUSE(error, LP_NOWHERE, "a closed tour ends on its start, so it has no target");
    if (plan->is_closed && plan->from && !lp_set_is_single(plan->from))
        return LP_REFUSE(error, LP_NOWHERE, "a closed tour starts on one square, not %jd",
                         (intmax_t)lp_set_count(plan->from));
    return LEAPER_OK;
}

static leaper_status build_graph(lp_course *course, leaper_search *search,
                                 const leaper_tour_plan *plan, leaper_set *attacked,
                                 leaper_error *error)
{
    enum { BYTES_A_SQUARE = 80, BYTES_A_MOVE = 16 }; /* that the search needs at least */
    lp_settings settings = lp_bare_settings(search, LEAPER_REACH);
    settings.guards.count = 0;
    settings.lifts_all_starts = true;
    LP_TRY(lp_find_attacked(search, plan->from, plan->to, attacked, error));
    LP_TRY(lp_search_open(search, &settings, plan->from, plan->to, &course->graph.space, error));
    LP_TRY(lp_graph_check_room(&course->graph, BYTES_A_SQUARE, BYTES_A_MOVE, error));
    return lp_graph_of_board(&course->graph, attacked, error);
}

static bool give_roles(lp_course *course, const leaper_tour_plan *plan)
{
    course->roles = lp_alloc(course->squares, sizeof *course->roles);
    for (uint32_t v = 0; course->roles && v < course->squares; v++) {
        const leaper_square square = lp_course_square(course, v);
        if (plan->from ? lp_set_has(plan->from, square) : !plan->is_closed || v == 0)
            course->roles[v] |= LP_MAY_START;
        if (!plan->to || lp_set_has(plan->to, square))
            course->roles[v] |= LP_MAY_END;
    }
    return course->roles;
}

leaper_status lp_course_build(lp_course *course, leaper_search *search,
                              const leaper_tour_plan *plan, leaper_error *error)
{
    leaper_set attacked = {0};
    LP_TRY(check(&search->context, plan, error));
    const leaper_status status = build_graph(course, search, plan, &attacked, error);
    lp_set_release(&attacked);
    LP_TRY(status);
    if (course->graph.roots > INT32_MAX - 2)
        return LP_NO_MEMORY(error);
    course->squares = (uint32_t)course->graph.roots;
    course->is_closed = plan->is_closed;
    return lp_allocated(give_roles(course, plan) &&
                            lp_graph_test_symmetry(&course->graph, &course->is_symmetric) &&
                            lp_course_survey(course),
                        error);
}

void lp_course_release(lp_course *course)
{
    lp_graph_release(&course->graph);
    lp_free(course->roles);
}
