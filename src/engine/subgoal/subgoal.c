#include "engine/subgoal/subgoal.h"

#include "engine/subgoal/corner_search.h"

enum { LEAST_AREA = 1024, MOST_LIFTED = 64 };

struct lp_subgoals {
    lp_program *program;
    bool has_metric;
    uint64_t credit;
    uint64_t sampled_version; /* of the board, plus one */
    int64_t corner_share;     /* in 1,000 squares */
    /* The squares on which the bitmap may differ from the field, if the board is as it was. */
    lp_points lifted;
    lp_points turns;
    lp_corner_search search;
};

bool lp_subgoals_may_serve(const leaper_piece *piece, const lp_field *field)
{
    const lp_strips *strips = &field->strips;
    return piece->is_leaper && piece->leap_reach == 1 && piece->states == 1 &&
           !piece->has_callback && !piece->lands_by_label && !piece->hex && lp_is_lattice(strips) &&
           (int64_t)strips->rows * strips->cols >= LEAST_AREA && !field->board->has_terrain &&
           !field->board->usual[LEAPER_GAP];
}

lp_subgoals *lp_subgoals_new(lp_program *program)
{
    lp_subgoals *engine = lp_program_expand(program, 0) ? lp_alloc(1, sizeof *engine) : NULL;
    if (!engine)
        return NULL;
    engine->program = program;
    engine->has_metric = lp_find_metric(program, &engine->search.graph.metric);
    return engine;
}

void lp_subgoals_free(lp_subgoals *engine)
{
    if (!engine)
        return;
    lp_corner_search_release(&engine->search);
    lp_free(engine->lifted.items);
    lp_free(engine->turns.items);
    lp_free(engine);
}

/* ---- The choice of it ---- */

/* How it compares with the engine that would run in its place. */
typedef struct rival {
    int64_t nodes_per_corner; /* that the rival searches while a corner is linked */
    int64_t near_steps;       /* within so many, the rival is always tried first */
    int64_t near_share;       /* and so it is within one in so many of the board's side */
} rival;

static rival rival_of(const lp_subgoals *engine)
{
    return engine->program->variant.has_costs ? (rival){10, 8, 64} : (rival){500, 24, 16};
}

static bool can_solve(const lp_subgoals *engine, const lp_problem *problem)
{
    const lp_field *field = engine->program->field;
    const leaper_set *aim = problem->attacks ? &field->victims : problem->targets;
    return engine->has_metric && problem->limit == INT64_MAX &&
           lp_set_is_single(problem->sources) && lp_set_is_single(aim) &&
           lp_set_is_empty(&field->uncertain) && field->cleared.chunks.count <= MOST_LIFTED &&
           (lp_set_is_empty(&field->victims) || lp_set_equals(&field->victims, aim)) &&
           !(problem->attacks && lp_set_has(problem->targets, lp_set_first(problem->sources)));
}

bool lp_subgoals_suit(lp_subgoals *engine, const lp_problem *problem, bool wants_route)
{
    enum { MOST_CORNERS = 100 }; /* in 1,000 squares */
    const leaper_board *board = engine->program->field->board;
    if (!can_solve(engine, problem))
        return false;
    if (engine->sampled_version != board->version + 1)
        engine->corner_share = lp_sample_corners(board, engine->search.graph.metric.cuts_corners);
    engine->sampled_version = board->version + 1;
    const int64_t work_per_1000 = engine->corner_share * rival_of(engine).nodes_per_corner;
    if (work_per_1000 <= 1000)
        return true;
    /* It wins only once the graph is made, so the rival's work must have paid for that. */
    return !wants_route && engine->corner_share <= MOST_CORNERS &&
           engine->credit >= (uint64_t)((int64_t)board->rows * board->cols * work_per_1000 / 1000);
}

int64_t lp_subgoals_near_limit(const lp_subgoals *engine, const lp_problem *problem)
{
    const lp_strips *strips = &engine->program->field->strips;
    const lp_metric *metric = &engine->search.graph.metric;
    const rival other = rival_of(engine);
    const lp_point from = lp_point_at(lp_set_first(problem->sources));
    const lp_point to = lp_point_at(lp_set_first(problem->targets));
    const int64_t steps = lp_max(lp_abs(from.row - to.row), lp_abs(from.col - to.col));
    if (steps > lp_max(other.near_steps, lp_min(strips->rows, strips->cols) / other.near_share))
        return -1;
    return 2 * (int64_t)lp_metric_distance(metric, from, to) + other.near_steps * metric->straight;
}

void lp_subgoals_credit(lp_subgoals *engine, uint64_t squares)
{
    engine->credit += squares;
}

/* ---- Following the field ---- */

static void follow(lp_subgoals *engine, lp_point point)
{
    const lp_program *program = engine->program;
    const bool is_floor =
        lp_plane_has(program->resting_room, lp_spot_of(&program->field->strips, point));
    if (is_floor == lp_is_floor(&engine->search.graph.bitmap, point))
        return;
    lp_corner_search_flip(&engine->search, point);
    engine->credit = 0;
}

void lp_subgoals_update(lp_subgoals *engine, lp_point point)
{
    if (engine->search.graph.bitmap.floor)
        follow(engine, point);
}

static bool follow_set(lp_subgoals *engine, const leaper_set *squares)
{
    for (lp_set_cursor at = {.set = squares}; lp_set_next(&at);) {
        follow(engine, lp_point_at(at.square));
        if (!LP_PUSH(&engine->lifted, lp_point_at(at.square)))
            return false;
    }
    return true;
}

static bool follow_query(lp_subgoals *engine)
{
    const lp_program *program = engine->program;
    lp_corner_graph *graph = &engine->search.graph;
    if (!graph->bitmap.floor &&
        !lp_bitmap_make(&graph->bitmap, program->resting_room, &program->field->strips,
                        graph->metric.cuts_corners))
        return false;
    for (size_t i = 0; i < engine->lifted.count; i++)
        follow(engine, engine->lifted.items[i]);
    engine->lifted.count = 0;
    return follow_set(engine, &program->field->cleared) &&
           follow_set(engine, &program->field->victims);
}

/* ---- The route, square by square ---- */

typedef struct walker {
    const lp_metric *metric;
    const lp_run *run;
    lp_point at;
    lp_cost cost;
} walker;

static bool record(const walker *w)
{
    return LP_PUSH(&w->run->result->route,
                   (lp_landing){.node = lp_spot_of(w->run->strips, w->at), .cost = w->cost});
}

static bool step_by(walker *w, int32_t down, int32_t across)
{
    if (down && across && !w->metric->has_diagonals)
        return step_by(w, down, 0) && step_by(w, 0, across);
    w->at = (lp_point){w->at.row + down, w->at.col + across};
    w->cost += down && across ? w->metric->diagonal : w->metric->straight;
    return record(w);
}

static bool walk_to(walker *w, lp_point to, bool slants_first)
{
    while (!lp_same_point(w->at, to)) {
        const int32_t down = to.row - w->at.row;
        const int32_t across = to.col - w->at.col;
        const bool goes_down = slants_first || lp_abs(down) >= lp_abs(across);
        const bool goes_across = slants_first || lp_abs(across) >= lp_abs(down);
        if (!step_by(w, goes_down ? lp_sign(down) : 0, goes_across ? lp_sign(across) : 0))
            return false;
    }
    return true;
}

static bool record_route(const lp_subgoals *engine, const lp_run *run, lp_point from, lp_point to)
{
    walker w = {&engine->search.graph.metric, run, from, 0};
    if (!record(&w))
        return false;
    for (size_t i = engine->turns.count; i-- > 0;)
        if (!walk_to(&w, engine->turns.items[i], true))
            return false;
    return walk_to(&w, to, false);
}

/* Replaces the result by the way to this square, unless that costs `bound` or more. */
static leaper_status try_target(lp_subgoals *engine, const lp_run *run, lp_point to, lp_cost bound,
                                leaper_error *error)
{
    const lp_point from = lp_point_at(lp_set_first(run->problem->sources));
    const lp_bitmap *bitmap = &engine->search.graph.bitmap;
    const bool needs_route = run->observer || run->problem->attacks;
    lp_result *result = run->result;
    int64_t cost = -1;
    if (lp_is_floor(bitmap, from) && lp_is_floor(bitmap, to))
        LP_TRY(lp_search_corners(&engine->search, from, to, run->progress, &cost,
                                 needs_route ? &engine->turns : NULL, error));
    if ((lp_cost)cost >= bound)
        return LEAPER_OK;
    result->cost = cost;
    result->ends.count = result->route.count = 0;
    LP_TRY(lp_allocated(LP_PUSH(&result->ends, lp_spot_of(run->strips, to)), error));
    return needs_route ? lp_allocated(record_route(engine, run, from, to), error) : LEAPER_OK;
}

/* The result is a capture, and loses its last step. A square that has a dearer capture may be
 * nearer, though by no more than the difference. */
static leaper_status stop_short(lp_subgoals *engine, const lp_run *run, lp_point victim,
                                leaper_error *error)
{
    lp_result *result = run->result;
    const lp_cost whole = (lp_cost)result->cost;
    const lp_landing last = result->route.items[--result->route.count - 1];
    result->cost = (int64_t)last.cost;
    result->ends.items[0] = last.node;
    for (lp_set_cursor at = {.set = run->problem->targets}; lp_set_next(&at);) {
        const lp_point to = lp_point_at(at.square);
        const lp_cost cost = (lp_cost)result->cost;
        if (whole < cost + lp_metric_distance(&engine->search.graph.metric, to, victim))
            LP_TRY(try_target(engine, run, to, cost, error));
    }
    return LEAPER_OK;
}

leaper_status lp_subgoals_solve(lp_subgoals *engine, const lp_run *run, leaper_error *error)
{
    const bool attacks = run->problem->attacks;
    const lp_point to = lp_point_at(
        lp_set_first(attacks ? &engine->program->field->victims : run->problem->targets));
    LP_TRY(lp_allocated(follow_query(engine), error));
    run->progress->done = run->progress->total = 0;
    LP_TRY(try_target(engine, run, to, LP_TOO_DEAR, error));
    return attacks && run->result->cost >= 0 ? stop_short(engine, run, to, error) : LEAPER_OK;
}
