/* The reasons for no route that show without a search. */
#ifndef LP_OBSTACLE_H
#define LP_OBSTACLE_H

#include "space/space.h"

/* For a query with no guards and no route. It leaves `*reason` alone if it finds none, and `*stop`
 * unless the reason lies in the order of the stops. */
leaper_status lp_find_obstacle(lp_spaces *spaces, const lp_query *query, leaper_reason *reason,
                               leaper_square *stop, leaper_error *error);

#endif
