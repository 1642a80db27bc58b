/* The next square of a flow field, for each square that has a distance and for each unit. */
#include "space/grid/next_squares.h"

#include "base/limits.h"
#include "base/radix_heap.h"
#include "space/map/router.h"

typedef struct flow {
    lp_grid *grid;
    const lp_problem *problem; /* of the sweep */
    lp_field *field;
    lp_progress *progress;
    leaper_map *map;
    const lp_distances *left; /* by node; NULL if the map says as much */
    const lp_states *origins;
    bool is_whole; /* no square lacks its next one */
} flow;

bool lp_flow_needs_nodes(const leaper_piece *piece)
{
    return piece->states > 1 || piece->lands_by_label;
}

static int64_t distance_of(const flow *f, lp_node node)
{
    return f->left ? lp_distance_of(f->left, node) : lp_map_distance_at(f->map, lp_node_spot(node));
}

/* ---- Leaps: each square looks for a step that keeps to a cheapest route ---- */

/* Tries one step from the squares of a tile that have no next square yet, which are the bits of
 * `waiting`. The loop that finds the candidates does not branch on what it reads. */
static uint64_t try_step(const flow *f, const lp_step *step, lp_spot first, uint64_t waiting,
                         lp_spot *next)
{
    const leaper_map *map = f->map;
    const lp_field *field = f->field;
    const void *page = lp_page_of(&map->grid, lp_tile_at(first));
    uint64_t downhill = 0;
    for (uint64_t left = waiting; left;) {
        const uint32_t bit = lp_take_bit(&left);
        const lp_spot from = first + bit;
        const lp_spot to = lp_step_end(&field->strips, step, from);
        const int64_t rest = lp_map_unpacked_at(map, to);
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
static bool look_from_tile(flow *f, const lp_state *state, size_t tile, size_t *best)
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

static leaper_status look_from_all(flow *f, lp_program *program, leaper_error *error)
{
    const lp_pages *grid = &f->map->grid;
    size_t best = 0;
    f->is_whole = true;
    for (size_t i = 0; i < grid->tiles.count; i++) {
        LP_TRY(lp_allocated(
            look_from_tile(f, &program->states.items[0], grid->tiles.items[i], &best), error));
        LP_TRY(lp_progress_tick(f->progress, LP_TILE_SQUARES, error));
    }
    return LEAPER_OK;
}

/* ---- Any piece: Dijkstra's algorithm again, back over the steps that are on cheapest routes. Each
 * node carries the square on which its move ends. Taking any such move would do, but free ones
 * could then lead round in a circle. ---- */

typedef struct arrival {
    lp_node node;
    lp_spot next; /* where the move ends that the node begins, or is a stage of */
} arrival;

typedef struct back_search {
    const flow *flow;
    lp_mover *mover;
    LP_LIST(arrival) arrivals; /* the heap has their places */
    LP_LIST(size_t) spare;     /* places that are free again */
    lp_radix_heap heap;
    lp_bucket batch;
    LP_LIST(lp_visited) settled; /* by state */
} back_search;

/* NULL without memory. */
static lp_visited *settled_in(back_search *b, uint32_t state)
{
    if (state < b->settled.count && b->settled.items[state].plane)
        return &b->settled.items[state];
    if (!LP_EXTEND(&b->settled, (size_t)state + 1))
        return NULL;
    lp_visited *settled = &b->settled.items[state];
    return lp_visited_prepare(settled, &b->flow->field->strips) ? settled : NULL;
}

static bool enqueue(back_search *b, arrival next, lp_cost cost)
{
    const size_t place = b->spare.count ? b->spare.items[--b->spare.count] : b->arrivals.count;
    if (!LP_EXTEND(&b->arrivals, place + 1))
        return false;
    b->arrivals.items[place] = next;
    return lp_radix_heap_push(&b->heap, (lp_keyed){cost, place});
}

/* The distances tell at once whether a resting node is reached cheaply. A stage must wait its turn.
 */
static bool arrive(back_search *b, arrival at, lp_cost cost)
{
    const flow *f = b->flow;
    const uint32_t state = lp_node_state(at.node);
    const lp_spot spot = lp_node_spot(at.node);
    lp_visited *settled = settled_in(b, state);
    if (!settled)
        return false;
    if (lp_plane_has(settled->plane, spot))
        return true;
    if (!lp_is_resting(b->mover->program, state))
        return cost > (lp_cost)f->grid->space.query->limit || enqueue(b, at, cost);
    if ((lp_cost)distance_of(f, at.node) != cost)
        return true;
    (void)lp_visited_add(settled, spot);
    const bool is_first = at.next && f->origins->has[state] &&
                          (lp_cost)lp_map_distance_at(f->map, spot) == cost &&
                          !lp_map_next_at(f->map, spot);
    if (is_first && !lp_map_put_next(f->map, spot, at.next))
        return false;
    return enqueue(b, (arrival){at.node, spot}, cost);
}

static leaper_status take_moves(back_search *b, arrival at, leaper_error *error)
{
    const lp_landings *moves = &b->mover->landings;
    LP_TRY(lp_moves_from(b->mover, at.node, error));
    for (const lp_landing *move = moves->items; move < moves->items + moves->count; move++)
        LP_TRY(lp_allocated(
            arrive(b, (arrival){move->node, at.next}, lp_add_costs(b->heap.last, move->cost)),
            error));
    return LEAPER_OK;
}

static bool take_steps(back_search *b, const lp_step *steps, size_t count, arrival at)
{
    const lp_field *field = b->flow->field;
    const lp_spot from = lp_node_spot(at.node);
    lp_spot to = 0;
    for (const lp_step *step = steps; step < steps + count; step++)
        if (lp_take_step(&field->strips, step, from, &to) &&
            !arrive(b, (arrival){lp_node_of(step->to, to), at.next},
                    lp_add_costs(b->heap.last, lp_step_cost(&field->terrain, step, from, to))))
            return false;
    return true;
}

/* A loop that costs nothing is followed at once, and not through the heap. */
static bool expand(back_search *b, arrival at)
{
    lp_program *program = b->mover->program;
    const uint32_t number = lp_node_state(at.node);
    const bool is_resting = lp_is_resting(program, number);
    if (is_resting && !lp_program_expand(program, number))
        return false;
    const lp_state *state = &program->states.items[number];
    if (is_resting)
        return take_steps(b, state->steps, state->step_count, at);
    const bool has_free_loop = state->loop && state->loop->cost == 0;
    for (lp_spot spot = lp_node_spot(at.node); lp_visited_add(&b->settled.items[number], spot);) {
        at.node = lp_node_of(number, spot);
        if (!take_steps(b, state->steps, state->step_count - has_free_loop, at))
            return false;
        if (!has_free_loop || !lp_take_step(&program->field->strips, state->loop, spot, &spot))
            break;
    }
    return true;
}

static bool seed(back_search *b, const lp_problem *problem)
{
    const lp_landings *seeds = problem->seeds;
    for (size_t i = 0; seeds && i < seeds->count; i++)
        if (!arrive(b, (arrival){seeds->items[i].node, 0}, seeds->items[i].cost))
            return false;
    for (size_t i = 0; !seeds && i < problem->source_states->list.count; i++) {
        const uint32_t state = problem->source_states->list.items[i];
        for (lp_set_cursor at = {.set = lp_sources_in(problem, state)}; lp_set_next(&at);) {
            const lp_spot spot = lp_spot_of(&b->flow->field->strips, lp_point_at(at.square));
            if (!arrive(b, (arrival){lp_node_of(state, spot), 0}, 0))
                return false;
        }
    }
    return true;
}

static leaper_status run_back_search(back_search *b, leaper_error *error)
{
    const bool takes_moves = lp_needs_interpreter(b->mover->program);
    LP_TRY(lp_allocated(seed(b, b->flow->problem), error));
    do {
        LP_TRY(lp_allocated(lp_radix_heap_take(&b->heap, &b->batch), error));
        for (size_t i = 0; i < b->batch.count; i++) {
            const size_t place = (size_t)b->batch.items[i].value;
            const arrival at = b->arrivals.items[place];
            LP_TRY(lp_allocated(LP_PUSH(&b->spare, place), error));
            LP_TRY(takes_moves ? take_moves(b, at, error) : lp_allocated(expand(b, at), error));
        }
        LP_TRY(lp_progress_tick(b->flow->progress, b->batch.count, error));
    } while (b->batch.count);
    return LEAPER_OK;
}

static leaper_status search_back(const flow *f, lp_mover *back, leaper_error *error)
{
    back_search b = {.flow = f, .mover = back};
    back->spent = &b.heap.last;
    lp_hubs_restart(&back->hubs);
    const leaper_status status = run_back_search(&b, error);
    back->spent = NULL;
    for (size_t i = 0; i < b.settled.count; i++)
        lp_visited_release(&b.settled.items[i]);
    lp_radix_heap_release(&b.heap);
    lp_free(b.settled.items);
    lp_free(b.arrivals.items);
    lp_free(b.spare.items);
    lp_free(b.batch.items);
    return status;
}

/* ---- Units: the pieces on the board, which have no distance of their own ---- */

/* A unit that can attack from where it stands does best to stay, and gets 0. */
static leaper_status find_best_move(const flow *f, lp_spot from, lp_spot *best, leaper_error *error)
{
    const lp_query *query = f->grid->space.query;
    lp_cost least = (lp_cost)query->limit + 1;
    lp_mover *forth = lp_driver_mover(&f->grid->driver, LP_FORWARD);
    const lp_landings *moves = &forth->landings;
    for (size_t i = 0; i < f->origins->list.count; i++) {
        LP_TRY(lp_moves_from(forth, lp_node_of(f->origins->list.items[i], from), error));
        for (const lp_landing *move = moves->items; move < moves->items + moves->count; move++) {
            const int64_t rest = distance_of(f, move->node);
            const bool stays =
                query->attacks && lp_node_is_in(&f->field->strips, move->node, &query->victims);
            const lp_cost total = lp_add_costs((lp_cost)lp_max(rest, 0), stays ? 0 : move->cost);
            if (rest >= 0 && (total < least || (total == least && stays))) {
                least = total;
                *best = stays ? 0 : lp_node_spot(move->node);
            }
        }
    }
    return LEAPER_OK;
}

static leaper_status direct_unit(const flow *f, lp_point unit, leaper_error *error)
{
    lp_field *field = f->field;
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
static leaper_status direct_units(const flow *f, leaper_error *error)
{
    const lp_context *context = f->grid->space.context;
    const leaper_board *board = context->board;
    const bool is_local = context->piece->is_leaper && !context->wrap && !f->left;
    const lp_rectangle box =
        lp_map_extent(f->map, is_local ? context->piece->grid_reach : LP_MAX_SIDE);
    for (int32_t row = box.top; row <= box.bottom && board->usual[LEAPER_PIECE]; row++)
        for (int32_t word = box.left / 64; word <= box.right / 64; word++)
            for (uint64_t units = lp_board_of_kinds(board, row, (size_t)word, LP_PIECE); units;)
                LP_TRY(direct_unit(f, (lp_point){row, word * 64 + (int32_t)lp_take_bit(&units)},
                                   error));
    return LEAPER_OK;
}

/* A square that has kept its initial value gets no next square. While the others look for theirs,
 * it is marked as its own. Fails only for lack of memory. */
static bool mark_seeds(const flow *f, bool is_marked)
{
    const lp_landings *seeds = f->problem->seeds;
    for (size_t i = 0; seeds && i < seeds->count; i++) {
        const lp_landing seed = seeds->items[i];
        const lp_spot spot = lp_node_spot(seed.node);
        const bool is_kept = f->origins->has[lp_node_state(seed.node)] &&
                             (lp_cost)lp_map_distance_at(f->map, spot) == seed.cost;
        if (is_kept && !lp_map_put_next(f->map, spot, is_marked ? spot : 0))
            return false;
    }
    return true;
}

static leaper_status find_all(flow *f, lp_program *forth, lp_mover *back, leaper_error *error)
{
    const bool has_free_moves =
        f->map->has_costs && (forth->piece->has_free_moves || f->field->terrain.least == 0);
    LP_TRY(lp_allocated(lp_map_unpack(f->map) && mark_seeds(f, true), error));
    if (!lp_needs_interpreter(back->program) && !f->left && !has_free_moves)
        LP_TRY(look_from_all(f, forth, error));
    if (!f->is_whole)
        LP_TRY(search_back(f, back, error));
    return lp_allocated(mark_seeds(f, false), error);
}

leaper_status lp_find_next_squares(lp_grid *grid, const lp_problem *problem, leaper_map *map,
                                   leaper_error *error)
{
    const leaper_piece *piece = grid->driver.piece;
    flow f = {.grid = grid,
              .problem = problem,
              .field = &grid->driver.field,
              .progress = grid->driver.progress,
              .map = map,
              .left = lp_flow_needs_nodes(piece) ? &grid->left : NULL,
              .origins = problem->target_states};
    const lp_mover *forth = lp_driver_mover(&grid->driver, LP_FORWARD);
    lp_mover *back = lp_driver_mover(&grid->driver, LP_BACKWARD);
    LP_TRY(lp_allocated(forth && back, error));
    if (!f.left && !piece->has_callback)
        LP_TRY(lp_allocated(lp_program_expand(forth->program, 0), error));
    if (!f.left && lp_router_suits(forth->program, map)) {
        map->router = lp_router_new(forth->program);
        LP_TRY(lp_allocated(map->router, error));
    } else {
        LP_TRY(find_all(&f, forth->program, back, error));
    }
    return direct_units(&f, error);
}
