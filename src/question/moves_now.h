/* Where the guards would capture a piece. */
#ifndef LP_MOVES_NOW_H
#define LP_MOVES_NOW_H

#include "question/search.h"

/* As leaper_search_attacked(). Pieces on the targets count as empty too. Either set may be NULL. */
leaper_status lp_find_attacked(leaper_search *search, const leaper_set *from, const leaper_set *to,
                               leaper_set *attacked, leaper_error *error);

#endif
