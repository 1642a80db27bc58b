/* A route as values of a record. Where there is none, each is nothing. */
#ifndef LP_RENDER_ROUTE_RECORD_H
#define LP_RENDER_ROUTE_RECORD_H

#include "render/record.h"

void lp_record_route(record *r, const leaper_route *route);
/* The path of several pieces: both ends of each move. */
void lp_record_moves(record *r, const leaper_route *route);
void lp_record_states(record *r, const leaper_piece *piece, const leaper_route *route);
/* The numbers of the moves that capture. Text has no line for none. */
void lp_record_captures(record *r, const leaper_route *route);

#endif
