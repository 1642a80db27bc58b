/* A context: what all queries of one search have in common. */
#ifndef LP_CONTEXT_H
#define LP_CONTEXT_H

#include "base/progress.h"
#include "engine/choice.h"
#include "space/initial.h"
#include "space/selection.h"

typedef struct lp_context {
    const leaper_piece *piece;
    const leaper_board *board;
    leaper_wrap wrap;
    lp_engine_choice engine;
    lp_selection states;
    lp_initial initial;
    lp_progress progress;
} lp_context;

#endif
