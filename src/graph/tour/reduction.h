/* From a course to bipartite graphs whose Hamiltonian cycles are its tours, and back.
 *
 * A move graph that is symmetric and bipartite is used as it is. In any other, each square is split
 * into a way in and a way out, with a forced edge between them. An open tour is closed through a
 * forced chain of extra vertices, the terminals, which joins every end to every start. */
#ifndef LP_REDUCTION_H
#define LP_REDUCTION_H

#include "graph/tour/course.h"
#include "graph/tour/factor.h"

enum { LP_MOST_REDUCTIONS = 2 };

/* How many graphs the course needs. One that is not split needs one for each colour of start. */
uint32_t lp_reduction_count(const lp_course *course);
/* Whether each of their cycles stands for a second tour, which is the first one backwards. */
bool lp_reduction_is_two_way(const lp_course *course);

/* Makes one of them in a zeroed factor. Fails only for lack of memory. */
bool lp_reduce(const lp_course *course, uint32_t which, lp_factor *f);
/* Replaces the list by the tour of a factor of one cycle. Fails only for lack of memory. */
bool lp_read_tour(const lp_course *course, const lp_factor *f, bool backwards,
                  lp_vertices *vertices);

#endif
