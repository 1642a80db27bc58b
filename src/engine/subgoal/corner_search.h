/* A* on the subgoal graph. Once searches have paid for them, landmarks sharpen its estimate, as in
 * heuristic.h. The route that it finds does not depend on them. */
#ifndef LP_CORNER_SEARCH_H
#define LP_CORNER_SEARCH_H

#include "base/progress.h"
#include "base/radix_heap.h"
#include "engine/subgoal/corner_graph.h"

enum { LP_CORNER_LANDMARKS = 16 };

/* What a search knows of a corner. */
typedef struct lp_corner_label {
    lp_cost estimate;
    uint64_t exit; /* the last search whose target is linked to it */
    uint32_t parent;
    bool is_expanded;
} lp_corner_label;

/* The cost from each landmark, up to INT32_MAX - 1, or INT32_MAX if there is no route. */
typedef struct lp_corner_costs {
    int32_t from[LP_CORNER_LANDMARKS];
} lp_corner_costs;

/* Starts zeroed but for the graph's metric and bitmap. */
typedef struct lp_corner_search {
    lp_corner_graph graph;
    LP_LIST(lp_corner_label) labels;
    LP_LIST(lp_cost) marks; /* by corner: the complement of its cost, so 0 while it is unseen */
    LP_LIST(uint32_t) seen;
    uint64_t number; /* of the search in hand */
    lp_radix_heap heap;
    lp_bucket stack; /* the entries with the least key, which breaks ties towards the target */

    LP_LIST(lp_corner_costs) costs; /* by corner, once there is a landmark */
    size_t landmarks;
    uint64_t work; /* corners expanded since the last was placed */
    uint32_t seed; /* a corner on which a recent search began */

    bool has_target;
    bool takes_ties; /* it goes on until every shortest route is known */
    lp_point target;
    lp_corner_costs target_costs;
    lp_cost best;
    uint32_t last; /* the corner from which the best route goes to the target */
} lp_corner_search;

/* Gives the least cost between two squares of floor, or -1. Unless `turns` is NULL, it is replaced
 * by the corners of a shortest route, last to first. The route goes diagonally first from the
 * source and from each corner, but its last part does so from the target. */
leaper_status lp_search_corners(lp_corner_search *s, lp_point source, lp_point target,
                                lp_progress *progress, int64_t *cost, lp_points *turns,
                                leaper_error *error);

/* Follows a change of one square. */
void lp_corner_search_flip(lp_corner_search *s, lp_point point);
void lp_corner_search_release(lp_corner_search *s);

#endif
