/* Walks of very many moves, by squaring the graph's adjacency matrix. */
#ifndef LP_POWER_H
#define LP_POWER_H

#include "graph/graph.h"

/* The walks to one vertex. There may be some although their number, by the modulus, is 0. */
typedef struct lp_residue {
    uint64_t count;
    bool is_any;
} lp_residue;

/* Fills in, for each vertex, the walks of exactly so many moves from the starts. */
leaper_status lp_walks_by_squaring(const lp_graph *graph, int64_t moves, uint64_t modulus,
                                   lp_progress *progress, lp_residue *walks, leaper_error *error);

#endif
