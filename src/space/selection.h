/* The states in which routes may begin and end. */
#ifndef LP_SELECTION_H
#define LP_SELECTION_H

#include "model/problem.h"

/* A search backwards cannot know how many uses a route spends. So it begins with all of them spent,
 * gives them back, and may arrive with any left over. */
typedef struct lp_selection {
    lp_states starts[2]; /* for white and black, who face different ways */
    lp_states ends;
    lp_states spent_ends;
    lp_states origins[2]; /* the starts, with any uses spent */
} lp_selection;

/* The words are as for leaper_search_set_states(). The selection starts zeroed, and must be
 * released whether or not this succeeds. */
leaper_status lp_select_states(const leaper_piece *piece, const char *start, const char *end,
                               lp_selection *selection, leaper_error *error);
void lp_selection_release(lp_selection *selection);

#endif
