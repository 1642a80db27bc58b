/* What a piece's steps rule out, whatever stands on the board. Both functions say yes where there
 * are too many pairs of squares to try. */
#ifndef LP_COLOURS_H
#define LP_COLOURS_H

#include "space/space.h"

/* Whether some sum of steps leads from a square of one set to a square of the other. */
bool lp_colours_fit(const lp_scratch *scratch, const lp_query *query, const leaper_set *from,
                    const leaper_set *to);
/* Whether the piece ever moves that way. */
leaper_status lp_directions_fit(const lp_scratch *scratch, const lp_query *query,
                                const leaper_set *from, const leaper_set *to, bool *fit,
                                leaper_error *error);

#endif
