/* The next squares that plain rides give in a flow field, by dynamic programming along each line.
 */
#ifndef LP_NEXT_RIDES_H
#define LP_NEXT_RIDES_H

#include "base/progress.h"
#include "model/program.h"
#include "space/map/map.h"

/* For an expanded forward program with one state and no costs. What it finds is right, but it
 * leaves out other moves, rides over gaps, and maps that it cannot do quickly. */
leaper_status lp_follow_rides(const lp_program *forth, leaper_map *map, lp_progress *progress,
                              leaper_error *error);

#endif
