/* An engine searches one program, in order of cost: it starts, and then advances until it is done.
 */
#ifndef LP_ENGINE_H
#define LP_ENGINE_H

#include "base/progress.h"
#include "engine/choice.h"
#include "engine/heuristic.h"
#include "engine/observer.h"
#include "model/move_log.h"
#include "model/problem.h"
#include "model/visited.h"

/* One search, as the driver hands it to an engine. */
typedef struct lp_run {
    const lp_problem *problem;
    const lp_strips *strips;
    const lp_bitset *target_tiles; /* that hold the problem's; NULL in a sweep */
    lp_observer *observer;         /* may be NULL */
    lp_move_log *log; /* a callback's moves: to be read backwards, or else kept; may be NULL */
    lp_progress *progress;
    lp_result *result;

    /* The engine may skip a tile that `aim` shows to be on no route of at most `horizon` moves, and
     * then sets `has_skipped`. INT64_MAX allows none of that. */
    int64_t horizon;
    const lp_heuristic *aim;
    bool has_skipped;
    /* NULL, or all nodes that are one move from a target. Once it has come to one, the engine may
     * skip the others of that level. */
    const lp_landings *approaches;

    bool is_done;
} lp_run;

typedef struct lp_engine lp_engine;

typedef struct lp_engine_ops {
    /* Fails only for lack of memory. */
    bool (*start)(lp_engine *engine, lp_run *run);
    /* Does a level, or several small ones. */
    leaper_status (*advance)(lp_engine *engine, lp_run *run, leaper_error *error);
    void (*release)(lp_engine *engine);
} lp_engine_ops;

/* The head of each engine's own struct. After a failure it is fit only to be released. */
struct lp_engine {
    const lp_engine_ops *ops;
    lp_program *program;
};

static inline bool lp_is_end(const lp_run *run, lp_node node)
{
    const lp_spot spot = lp_node_spot(node);
    return run->target_tiles && lp_bitset_has(run->target_tiles, lp_tile_at(spot)) &&
           run->problem->target_states->has[lp_node_state(node)] &&
           lp_set_has(lp_targets_in(run->problem, lp_node_state(node)),
                      lp_square_at(lp_spot_point(run->strips, spot)));
}

/* Those that make an engine return NULL without memory. */

/* Dijkstra's algorithm, for any program that is not unfolded. */
lp_engine *lp_queue_engine(lp_program *program);

/* A* and Dial's algorithm, for the programs with costs that they accept. A* needs targets. */
bool lp_best_first_accepts(const lp_program *program);
lp_engine *lp_best_first_engine(lp_program *program);
bool lp_dial_accepts(const lp_program *program);
lp_engine *lp_dial_engine(lp_program *program);

/* Breadth-first search of an unfolded program without costs, for the pieces that it accepts. */
bool lp_tiles_accept(const lp_program *program);
lp_engine *lp_tile_engine(lp_program *program, lp_engine_choice choice);

#endif
