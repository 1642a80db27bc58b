/* A route as values of a record. Where there is none, each is nothing. */
#ifndef RENDER_ROUTE_RECORD_H
#define RENDER_ROUTE_RECORD_H

#include "render/record.h"

void record_route(record *r, const leaper_route *route);
void record_states(record *r, const leaper_piece *piece, const leaper_route *route);
/* The numbers of the moves that capture. Text has no line for none. */
void record_captures(record *r, const leaper_route *route);

#endif
