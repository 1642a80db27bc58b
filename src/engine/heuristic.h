/* A lower bound on the cost from a square to the nearest target, for A* and the tile search.
 *
 * It is the greatest of some bounds that each fall by no more than a step costs, so it is
 * consistent. One kind is the piece's slopes. The other is landmarks (ALT; Goldberg and Harrelson,
 * 2005): no route from v to t is cheaper than cost(L, t) - cost(L, v). That holds for a
 * one-way piece too. If every move can be undone at the same cost, so does the opposite difference.
 */
#ifndef LP_HEURISTIC_H
#define LP_HEURISTIC_H
#include "model/problem.h"

enum { LP_USED_SLOPES = 4, LP_LANDMARKS = 8, LP_UNREACHED = INT32_MAX };

/* The cost of one square from each landmark, up to LP_UNREACHED - 1. */
typedef struct lp_landmark_costs {
    int32_t from[LP_LANDMARKS];
} lp_landmark_costs;

/* A zeroed one is 0 everywhere. */
typedef struct lp_heuristic {
    lp_slope slopes[LP_USED_SLOPES];
    int64_t heights[LP_USED_SLOPES];    /* of the lowest target on each slope */
    const lp_landmark_costs *landmarks; /* by spot; may be NULL */
    /* NULL for a lattice, in which a point is its own place in the frame. */
    const lp_strips *strips;
    lp_vector low, high;        /* the box round the targets, in the frame */
    lp_landmark_costs nearest;  /* the least of any target */
    lp_landmark_costs farthest; /* the most, or LP_UNREACHED if that gives no bound */
    bool has_slopes;
} lp_heuristic;

/* For a problem with targets. It takes the slopes that say most about the first source. */
lp_heuristic lp_heuristic_for(const lp_program *program, const lp_problem *problem,
                              const lp_landmark_costs *landmarks, bool is_reversible);

/* Lowers it, so that at the top left square of a tile it holds for the whole tile. */
void lp_widen_to_tiles(lp_heuristic *heuristic, const lp_strips *strips);

/* Whether some landmark reaches the spot but no target, so that the spot reaches none either. */
bool lp_is_cut_off(const lp_heuristic *heuristic, lp_spot spot);

static inline int32_t lp_landmark_bound(const lp_heuristic *heuristic, lp_spot spot)
{
    const int32_t *from = heuristic->landmarks[spot].from;
    int32_t bound = 0;
    for (size_t i = 0; i < LP_LANDMARKS; i++) {
        const int32_t away = heuristic->nearest.from[i] - from[i];
        const int32_t towards = from[i] - heuristic->farthest.from[i];
        const int32_t gain = away > towards ? away : towards;
        bound = gain > bound ? gain : bound;
    }
    return bound;
}

/* What the slopes alone say, in their fixed point: on any board, and more quickly on a lattice. */
int64_t lp_slope_bound(const lp_heuristic *heuristic, lp_point point);

static inline int64_t lp_lattice_bound(const lp_heuristic *heuristic, lp_point point)
{
    int64_t bound = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < LP_USED_SLOPES; i++)
        bound = lp_max(bound, heuristic->heights[i] - heuristic->slopes[i].row * point.row -
                                  heuristic->slopes[i].col * point.col);
    return bound;
}

static inline lp_cost lp_estimate_at(const lp_heuristic *heuristic, lp_point point, lp_spot spot)
{
    if (!heuristic->has_slopes)
        return 0;
    const int64_t scaled =
        heuristic->strips ? lp_slope_bound(heuristic, point) : lp_lattice_bound(heuristic, point);
    const int64_t bound = scaled >> LP_SLOPE_BITS;
    return (lp_cost)(heuristic->landmarks ? lp_max(bound, lp_landmark_bound(heuristic, spot))
                                          : bound);
}

#endif
