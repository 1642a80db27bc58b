/* Turning a zone's rectangles into a plane, in time that is their number plus the board's size. */
#ifndef LP_ZONE_PLANE_H
#define LP_ZONE_PLANE_H

#include "model/plane.h"
#include "piece/piece.h"

/* Fails only for lack of memory. */
bool lp_paint_zone(const lp_zone *zone, bool is_turned, const lp_strips *strips, uint16_t *plane);

#endif
