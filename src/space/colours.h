/* What a piece's steps rule out, whatever stands on the board. Both functions say yes where there
 * are too many pairs of squares to try. */
#ifndef LP_COLOURS_H
#define LP_COLOURS_H

#include "space/space.h"

/* The offset from one square to another as white sees it, but for any layers. */
leaper_square lp_aim_of(const lp_scratch *scratch, const lp_query *query, leaper_square from,
                        leaper_square to);

/* Whether some sum of steps leads from a square of one set to a square of the other. */
bool lp_colours_fit(const lp_scratch *scratch, const lp_query *query, const leaper_set *from,
                    const leaper_set *to);
/* Whether the piece ever moves that way. */
leaper_status lp_directions_fit(const lp_scratch *scratch, const lp_query *query,
                                const leaper_set *from, const leaper_set *to, bool *fit,
                                leaper_error *error);

#endif
