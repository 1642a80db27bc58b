/* What a piece's steps rule out, whatever stands on the board. */
#ifndef LP_COLOURS_H
#define LP_COLOURS_H

#include "question/search.h"

/* Both are about the query in hand, and say yes where it has too many pairs of squares to try. */

/* Whether some sum of steps leads from a start to a target. */
bool lp_colours_fit(const leaper_search *search, bool captures_on_the_way);
/* Whether the piece ever moves the way from a start to a target. */
leaper_status lp_directions_fit(const leaper_search *search, bool captures_on_the_way, bool *fit,
                                leaper_error *error);

#endif
