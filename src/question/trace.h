/* Reading a route backwards, from its end. */
#ifndef LP_TRACE_H
#define LP_TRACE_H

#include "space/space.h"

/* Fills an empty list with the vertices of a shortest route to the first end. */
leaper_status lp_trace_back(lp_space *space, lp_vertices *vertices, leaper_error *error);

#endif
