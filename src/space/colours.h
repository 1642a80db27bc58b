/* What a piece's steps rule out, whatever stands on the board. */
#ifndef LP_COLOURS_H
#define LP_COLOURS_H

#include "space/space.h"

/* The offset from one square to another as white sees it, but for any layers. */
leaper_square lp_aim_of(const lp_context *context, const lp_query *query, leaper_square from,
                        leaper_square to);

/* Whether some sum of steps leads from a square of one set to a square of the other. It says yes
 * where there are too many pairs of squares to try. */
bool lp_colours_fit(const lp_context *context, const lp_query *query, const leaper_set *from,
                    const leaper_set *to);

#endif
