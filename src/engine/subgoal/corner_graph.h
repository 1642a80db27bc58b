/* The subgoal graph (Uras, Koenig and Hernández, 2013). Its vertices are corners. An edge is a
 * route that goes diagonally and then straight, with no other corner on the way. Both are made when
 * a search first comes to them. */
#ifndef LP_CORNER_GRAPH_H
#define LP_CORNER_GRAPH_H

#include "base/hash_map.h"
#include "engine/subgoal/bitmap.h"
#include "engine/subgoal/metric.h"

typedef struct lp_link {
    uint32_t to, cost;
} lp_link;

typedef struct lp_links {
    size_t first, end; /* in the graph's list */
} lp_links;

typedef struct lp_corner {
    lp_point at;
    bool is_linked;
    lp_links links;
} lp_corner;

typedef struct lp_corner_graph {
    lp_metric metric;
    lp_bitmap bitmap;
    LP_LIST(lp_corner) corners;
    LP_LIST(lp_link) links;
    lp_hash_map numbers; /* from a point to its corner's number, plus one */
} lp_corner_graph;

/* These two fail only for lack of memory. */

/* Adds the edges by which a route from a square of floor enters the graph. */
bool lp_link_point(lp_corner_graph *graph, lp_point point, lp_links *links);
/* Gives a corner its edges. */
bool lp_link_corner(lp_corner_graph *graph, uint32_t corner);

/* Whether the route that goes diagonally and then straight is clear. */
bool lp_is_direct(const lp_corner_graph *graph, lp_point from, lp_point to);

/* Forgets all vertices and edges. */
void lp_corner_graph_clear(lp_corner_graph *graph);
void lp_corner_graph_release(lp_corner_graph *graph);

#endif
