/* The router: a copy of the piece's forward program and of its planes, with which a flow field
 * finds a next square only when it is asked for one. It then needs neither the piece nor the board.
 */
#ifndef LP_ROUTER_H
#define LP_ROUTER_H

#include "model/program.h"
#include "space/map/map.h"

struct lp_router {
    lp_field field;
    lp_program *program;
};

/* Whether a router can serve the map, and would cost less than finding all its next squares. The
 * program is the forward one of a piece with one state, and is expanded. */
bool lp_router_suits(const lp_program *program, const leaper_map *map);

/* NULL without memory. */
lp_router *lp_router_new(const lp_program *program);
/* Accepts NULL. */
void lp_router_free(lp_router *router);

/* Where the first of the program's moves that gets nearer ends, or 0 if there is none. */
lp_spot lp_route_from(const leaper_map *map, lp_spot from);

/* The loop of the ride that a step from rest begins, if that ride can end anywhere and tests
 * nothing on its way; else NULL. */
const lp_step *lp_plain_ride(const lp_program *program, const lp_step *step);
/* Whether each move is a leap or a plain ride. */
bool lp_has_plain_moves(const lp_program *program);

/* Fills in rows times columns squares as lp_route_from() would, with -1,-1 for none, if the moves
 * are plain and there is memory for it. Returns whether it did. */
bool lp_route_from_all(const leaper_map *map, leaper_square *next);

#endif
