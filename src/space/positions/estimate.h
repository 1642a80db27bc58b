/* A lower bound on what is left from a position: the heuristic of A*.
 *
 * The engines map the distances to each stop and to the targets, on a board where every piece that
 * can be captured counts as standing and as gone at once. The best order of the stops follows from
 * these maps. With nothing to capture and one state the bound is exact, and A* goes straight along
 * a shortest route. */
#ifndef LP_ESTIMATE_H
#define LP_ESTIMATE_H

#include "space/grid/grid.h"
#include "space/positions/held_karp.h"

/* The distances to one goal: a stop, or after the last of them the targets. */
typedef struct lp_goal_map {
    size_t goal; /* plus one; 0 while it holds none */
    lp_distances distances;
    lp_cost beyond; /* no node that it lacks is nearer */
} lp_goal_map;

/* Starts zeroed. */
typedef struct lp_estimate {
    lp_grid *grid;
    const lp_query *query;
    lp_states all_states;
    LP_LIST(lp_goal_map) maps; /* goals share these in turn, if they are many; none if unmapped */
    lp_cost *rest;             /* from each stop if they are in order, else as by lp_held_karp() */
} lp_estimate;

leaper_status lp_estimate_make(lp_estimate *estimate, lp_grid *grid, const lp_query *query,
                               leaper_error *error);
void lp_estimate_release(lp_estimate *estimate);

/* LP_NO_WAY if no route goes on from there. No move lowers it by more than the move costs. */
leaper_status lp_estimate_left(lp_estimate *estimate, lp_point point, uint32_t state,
                               uint32_t collected, lp_cost *left, leaper_error *error);

static inline uint32_t lp_stops_left(const lp_query *query, uint32_t collected)
{
    return (uint32_t)query->stops.count -
           (query->in_order ? collected : (uint32_t)__builtin_popcount(collected));
}

#endif
