/* A course: the squares that a tour must visit and the moves among them, with what a quick look at
 * that graph can tell. */
#ifndef LP_COURSE_H
#define LP_COURSE_H

#include "graph/graph.h"
#include "question/search.h"

/* What a square is to a tour, a bit for each. */
enum { LP_MAY_START = 1, LP_MAY_END = 2, LP_SECOND_COLOUR = 4 };

/* Starts zeroed. The squares are the roots of the graph. */
typedef struct lp_course {
    lp_graph graph;
    uint32_t squares;
    uint8_t *roles; /* by square */
    bool is_closed, is_symmetric, is_bipartite;
    leaper_tour findings; /* its reason is LEAPER_HAS_TOUR unless there plainly is none */
} lp_course;

leaper_status lp_course_build(lp_course *course, leaper_search *search,
                              const leaper_tour_plan *plan, leaper_error *error);
void lp_course_release(lp_course *course);

/* From proofs.c. Fills in the colours and the findings. Fails only for lack of memory. */
bool lp_course_survey(lp_course *course);

static inline uint32_t lp_colour_of(const lp_course *course, uint32_t square)
{
    return (course->roles[square] & LP_SECOND_COLOUR) != 0;
}

static inline leaper_square lp_course_square(const lp_course *course, uint32_t square)
{
    return lp_graph_square(&course->graph, square);
}

#endif
