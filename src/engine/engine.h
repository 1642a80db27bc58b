/* A breadth-first engine: it starts, advances level by level, and shows its frontier. */
#ifndef LP_ENGINE_H
#define LP_ENGINE_H

#include "base/progress.h"
#include "model/view.h"

typedef enum lp_engine_choice {
    LP_AUTO,
    LP_QUEUE,
    LP_WALK,
    LP_TILES,
    LP_PORTABLE,
    LP_AVX2
} lp_engine_choice;

typedef struct lp_engine lp_engine;

typedef struct lp_engine_ops {
    /* Makes the view's start the frontier. With `traces`, parent() will work. */
    leaper_status (*start)(lp_engine *engine, bool traces, leaper_error *error);
    /* Replaces the frontier by the next one, unless it finds the target. Where levels are tiny it
     * may go on by itself, as far as `furthest`. */
    leaper_status (*advance)(lp_engine *engine, int64_t furthest, leaper_error *error);
    /* The frontier's `width` nodes, valid until the next call; NULL without memory. */
    const lp_node *(*frontier)(lp_engine *engine);
    /* The node from which a reached one, other than the start, was first reached. */
    lp_node (*parent)(const lp_engine *engine, lp_node node);
    void (*release)(lp_engine *engine);
} lp_engine_ops;

/* The head of each engine's own struct. An engine serves one piece on one board. */
struct lp_engine {
    const lp_engine_ops *ops;
    const lp_view *view;
    lp_progress *progress;
    /* The engine may skip a square that is sure to be on no route of at most `horizon` moves, and
     * then sets `has_skipped`. INT64_MAX allows none of that. */
    int64_t horizon;
    bool has_skipped;

    int64_t level; /* of the frontier */
    uint64_t width;
    bool found;   /* the target is one move from the frontier */
    lp_node last; /* and this is where that move begins */
};

/* These return NULL without memory. The queue searches every piece. */
lp_engine *lp_queue_engine(const lp_view *view, lp_progress *progress);
/* Only for a leaper on a board that does not wrap. */
lp_engine *lp_tile_engine(const lp_view *view, lp_progress *progress, lp_engine_choice choice);

bool lp_has_avx2(void);

#endif
