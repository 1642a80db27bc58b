/* The next square of a flow field, for each square that has a distance and for each unit. */
#include "space/grid/next_squares.h"

#include "base/limits.h"
#include "base/radix_heap.h"
#include "space/grid/next_rides.h"

typedef struct follower {
    lp_space *space;
    leaper_map *map;
    const lp_distances *left; /* by node; NULL if the map says as much */
    const lp_states *origins;
    lp_bucket queue;        /* vertices, keyed by their distances */
    lp_nodes stages;        /* of the move in hand, which are still to be left */
    LP_LIST(lp_pages) seen; /* by state */
    bool is_whole;          /* no square lacks its next one */
} follower;

bool lp_flow_needs_nodes(const leaper_piece *piece)
{
    return piece->states > 1 || piece->lands_by_label;
}

static int64_t distance_of(const follower *f, lp_node node)
{
    return f->left ? lp_distance_of(f->left, node) : lp_map_distance_at(f->map, lp_node_spot(node));
}

/* ---- Leaps: each square looks for a step that keeps to a cheapest route ---- */

/* Tries one step from the squares of a tile that have no next square yet, which are the bits of
 * `waiting`. The loop that finds the candidates does not branch on what it reads. */
static uint64_t try_step(const follower *f, const lp_step *step, lp_spot first, uint64_t waiting,
                         lp_spot *next)
{
    const leaper_map *map = f->map;
    const lp_field *field = f->space->field;
    const void *page = lp_page_of(&map->grid, lp_tile_at(first));
    uint64_t downhill = 0;
    for (uint64_t left = waiting; left;) {
        const uint32_t bit = lp_take_bit(&left);
        const lp_spot from = first + bit;
        const lp_spot to = lp_step_end(&field->strips, step, from);
        const int64_t rest = lp_map_distance_at(map, to);
        const lp_cost gain = (lp_cost)(lp_map_item(map, page, from % LP_TILE_SQUARES) - rest);
        downhill |=
            (uint64_t)((rest >= 0) & (gain == lp_step_cost(&field->terrain, step, from, to)))
            << bit;
    }
    for (lp_spot to = 0; downhill;) {
        const uint32_t bit = lp_take_bit(&downhill);
        if (lp_take_step(&field->strips, step, first + bit, &to)) {
            next[bit] = to;
            waiting ^= UINT64_C(1) << bit;
        }
    }
    return waiting;
}

/* The step that served most squares of one part of the tile is tried first in the next. */
static bool look_from_tile(follower *f, const lp_state *state, size_t tile, size_t *best)
{
    const void *page = lp_page_of(&f->map->grid, tile);
    lp_spot *next = lp_page_for(&f->map->next, tile);
    for (size_t part = 0; next && part < LP_TILE_SQUARES; part += 64) {
        const size_t lead = *best;
        uint64_t waiting = 0;
        int64_t most = 0;
        for (size_t i = 64; i-- > 0;)
            waiting = 2 * waiting + (!next[part + i] & (lp_map_item(f->map, page, part + i) > 0));
        for (size_t i = 0; waiting && i < state->step_count; i++) {
            const size_t step = (lead + i) % state->step_count;
            if (state->steps[step].to != 0)
                continue;
            const uint64_t left =
                try_step(f, &state->steps[step], (lp_spot)tile * LP_TILE_SQUARES + part, waiting,
                         next + part);
            *best = lp_count_bits(waiting ^ left) > most ? step : *best;
            most = lp_max(most, lp_count_bits(waiting ^ left));
            waiting = left;
        }
        f->is_whole &= !waiting;
    }
    return next;
}

static leaper_status look_from_all(follower *f, lp_program *program, leaper_error *error)
{
    const lp_pages *grid = &f->map->grid;
    size_t best = 0;
    LP_TRY(lp_allocated(lp_program_expand(program, 0), error));
    if (!f->map->has_costs)
        LP_TRY(lp_follow_rides(program, f->map, &f->space->scratch->progress, error));
    f->is_whole = true;
    for (size_t i = 0; i < grid->tiles.count; i++) {
        LP_TRY(lp_allocated(
            look_from_tile(f, &program->states.items[0], grid->tiles.items[i], &best), error));
        LP_TRY(lp_progress_tick(&f->space->scratch->progress, LP_TILE_SQUARES, error));
    }
    return LEAPER_OK;
}

/* ---- Any piece: a breadth-first search back over the moves that are on cheapest routes. Taking
 * any such move would do, but free ones could then lead round in a circle. ---- */

/* NULL without memory. */
static inline bool *seen_flag(follower *f, lp_vertex vertex)
{
    while (f->seen.count <= lp_node_state(vertex))
        if (!LP_PUSH(&f->seen, (lp_pages){.item_size = sizeof(bool)}))
            return NULL;
    bool *page =
        lp_page_for(&f->seen.items[lp_node_state(vertex)], lp_tile_at(lp_node_spot(vertex)));
    return page ? page + vertex % LP_TILE_SQUARES : NULL;
}

/* Takes a move from a vertex at this distance to another, if it is on a cheapest route. */
static bool arrive(follower *f, lp_keyed from, lp_vertex to)
{
    const lp_space *space = f->space;
    const lp_node node = space->ops->node_of(space, from.value);
    bool *is_seen = seen_flag(f, from.value);
    if (!is_seen || *is_seen || (lp_cost)distance_of(f, node) != from.key)
        return is_seen;
    *is_seen = true;
    const lp_spot spot = lp_node_spot(node);
    const bool is_first = f->origins->has[lp_node_state(node)] &&
                          (lp_cost)lp_map_distance_at(f->map, spot) == from.key &&
                          !lp_map_next_at(f->map, spot);
    return LP_PUSH(&f->queue, from) &&
           (!is_first ||
            lp_map_put_next(f->map, spot, lp_node_spot(space->ops->node_of(space, to))));
}

static leaper_status move_back(follower *f, lp_keyed to, leaper_error *error)
{
    lp_landings *moves = NULL;
    LP_TRY(f->space->ops->moves(f->space, LP_BACKWARD, to.value, &moves, error));
    for (const lp_landing *move = moves->items; move < moves->items + moves->count; move++)
        LP_TRY(lp_allocated(
            arrive(f, (lp_keyed){lp_add_costs(to.key, move->cost), move->node}, to.value), error));
    return LEAPER_OK;
}

static bool enter_stage(follower *f, lp_node node)
{
    bool *is_seen = seen_flag(f, node);
    if (!is_seen || *is_seen)
        return is_seen;
    *is_seen = true;
    return LP_PUSH(&f->stages, node);
}

/* The same step by step, without costs. All rides together then cross each square once. */
static bool step_back(follower *f, lp_program *back, lp_keyed to)
{
    f->stages.count = 0;
    if (!lp_program_expand(back, lp_node_state(to.value)) || !LP_PUSH(&f->stages, to.value))
        return false;
    while (f->stages.count) {
        const lp_node node = f->stages.items[--f->stages.count];
        const lp_state *state = &back->states.items[lp_node_state(node)];
        lp_spot end = 0;
        for (const lp_step *step = state->steps; step < state->steps + state->step_count; step++)
            if (lp_take_step(&back->field->strips, step, lp_node_spot(node), &end) &&
                !(lp_is_resting(back, step->to)
                      ? arrive(f, (lp_keyed){to.key + 1, lp_node_of(step->to, end)}, to.value)
                      : enter_stage(f, lp_node_of(step->to, end))))
                return false;
    }
    return true;
}

/* `back` is NULL unless its steps can stand for the moves. */
static leaper_status search_back(follower *f, lp_program *back, leaper_error *error)
{
    lp_space *space = f->space;
    const lp_states *states = &space->scratch->states.spent_ends;
    for (lp_set_cursor at = {.set = &space->query->targets}; lp_set_next(&at);)
        for (size_t i = 0; i < states->list.count; i++) {
            lp_vertex vertex = 0;
            LP_TRY(space->ops->begin(space, lp_space_node(space, at.square, states->list.items[i]),
                                     &vertex, error));
            bool *is_seen = seen_flag(f, vertex);
            if (!is_seen || !LP_PUSH(&f->queue, (lp_keyed){0, vertex}))
                return LP_NO_MEMORY(error);
            *is_seen = true;
        }
    for (size_t head = 0; head < f->queue.count; head++) {
        LP_TRY(back ? lp_allocated(step_back(f, back, f->queue.items[head]), error)
                    : move_back(f, f->queue.items[head], error));
        LP_TRY(lp_progress_tick(&space->scratch->progress, 1, error));
    }
    return LEAPER_OK;
}

/* ---- Units: the pieces on the board, which have no distance of their own ---- */

static leaper_status find_best_move(const follower *f, lp_spot from, lp_spot *best,
                                    leaper_error *error)
{
    lp_cost least = (lp_cost)f->space->query->limit + 1;
    for (size_t i = 0; i < f->origins->list.count; i++) {
        lp_landings *moves = NULL;
        LP_TRY(f->space->ops->moves(f->space, LP_FORWARD,
                                    lp_node_of(f->origins->list.items[i], from), &moves, error));
        for (const lp_landing *move = moves->items; move < moves->items + moves->count; move++) {
            const int64_t rest = distance_of(f, move->node);
            if (rest >= 0 && lp_add_costs((lp_cost)rest, move->cost) < least) {
                least = lp_add_costs((lp_cost)rest, move->cost);
                *best = lp_node_spot(move->node);
            }
        }
    }
    return LEAPER_OK;
}

static leaper_status direct_unit(const follower *f, lp_point unit, leaper_error *error)
{
    lp_field *field = f->space->field;
    const lp_spot from = lp_spot_of(&field->strips, unit);
    lp_spot best = 0;
    if (lp_map_distance_at(f->map, from) >= 0 || lp_field_kind(field, unit) != LP_PIECE)
        return LEAPER_OK;
    LP_TRY(lp_allocated(lp_field_put(field, unit, LP_EMPTY), error));
    const leaper_status status = find_best_move(f, from, &best, error);
    LP_TRY(lp_allocated(lp_field_put(field, unit, LP_PIECE), error));
    LP_TRY(status);
    return lp_allocated(!best || lp_map_put_next(f->map, from, best), error);
}

/* A leaper's units matter only within one leap of the squares that have a distance. */
static leaper_status direct_units(const follower *f, leaper_error *error)
{
    const lp_scratch *scratch = f->space->scratch;
    const leaper_board *board = scratch->board;
    const bool is_local = scratch->piece->is_leaper && !scratch->wrap && !f->left;
    const lp_rectangle box =
        lp_map_extent(f->map, is_local ? scratch->piece->grid_reach : LP_MAX_SIDE);
    for (int32_t row = box.top; row <= box.bottom && board->usual[LEAPER_PIECE]; row++)
        for (int32_t word = box.left / 64; word <= box.right / 64; word++)
            for (uint64_t units = lp_board_of_kinds(board, row, (size_t)word, LP_PIECE); units;)
                LP_TRY(direct_unit(f, (lp_point){row, word * 64 + (int32_t)lp_take_bit(&units)},
                                   error));
    return LEAPER_OK;
}

static leaper_status follow_all(follower *f, leaper_error *error)
{
    lp_space *space = f->space;
    if (!space->ops->steps)
        return search_back(f, NULL, error);
    const lp_mover *forth = lp_driver_mover(&space->scratch->driver, LP_FORWARD);
    const lp_mover *back = lp_driver_mover(&space->scratch->driver, LP_BACKWARD);
    if (!forth || !back)
        return LP_NO_MEMORY(error);
    const bool has_costs = space->query->has_costs;
    const bool has_steps = !lp_needs_interpreter(back->program);
    const bool has_free_moves =
        has_costs && (space->scratch->piece->has_free_moves || space->field->terrain.least == 0);
    if (has_steps && !f->left && !has_free_moves)
        LP_TRY(look_from_all(f, forth->program, error));
    if (!f->is_whole)
        LP_TRY(search_back(f, has_steps && !has_costs ? back->program : NULL, error));
    return direct_units(f, error);
}

leaper_status lp_find_next_squares(lp_space *space, leaper_map *map, leaper_error *error)
{
    follower f = {.space = space,
                  .map = map,
                  .left = lp_flow_needs_nodes(space->scratch->piece) ? &space->scratch->left : NULL,
                  .origins = lp_problem_of(space, LP_BACKWARD).target_states};
    const leaper_status status = follow_all(&f, error);
    for (size_t i = 0; i < f.seen.count; i++)
        lp_pages_release(&f.seen.items[i]);
    lp_free(f.seen.items);
    lp_free(f.queue.items);
    lp_free(f.stages.items);
    return status;
}
