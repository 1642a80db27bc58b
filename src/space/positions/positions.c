#include "space/positions/positions.h"

#include "space/positions/search.h"

static lp_visit *visit_of(const lp_space *space, lp_vertex vertex)
{
    return &space->astar->visits.items[vertex];
}

static leaper_status begin(lp_space *space, lp_node node, lp_vertex *vertex, leaper_error *error)
{
    const lp_position first = lp_first_position(&space->astar->rules, node);
    return lp_astar_vertex(space->astar, &first, vertex, error);
}

static leaper_status list_moves(lp_space *space, lp_direction direction, lp_vertex vertex,
                                lp_landings **moves, leaper_error *error)
{
    lp_astar *astar = space->astar;
    bool is_attacked = false;
    *moves = &astar->moves;
    astar->moves.count = 0;
    if (direction == LP_BACKWARD)
        LP_TRY(lp_astar_is_attacked(astar, vertex, &is_attacked, error));
    if (is_attacked)
        return LEAPER_OK;
    LP_TRY(lp_list_successors(&astar->rules, direction, visit_of(space, vertex)->position, error));
    for (size_t i = 0; i < astar->rules.successors.count; i++) {
        const lp_successor *next = &astar->rules.successors.items[i];
        lp_landing move = {.cost = next->cost};
        LP_TRY(lp_astar_vertex(astar, &next->position, &move.node, error));
        if (direction == LP_FORWARD)
            LP_TRY(lp_astar_is_attacked(astar, move.node, &is_attacked, error));
        LP_TRY(lp_allocated(is_attacked || LP_PUSH(&astar->moves, move), error));
    }
    return LEAPER_OK;
}

static bool list_parents(const lp_space *space, lp_vertex vertex)
{
    lp_astar *astar = space->astar;
    const lp_visit *visit = visit_of(space, vertex);
    astar->moves.count = 0;
    for (uint32_t at = visit->parent; at; at = astar->parents.items[at - 1].earlier) {
        const lp_vertex parent = astar->parents.items[at - 1].visit;
        if (!LP_PUSH(&astar->moves,
                     (lp_landing){parent, visit->cost - visit_of(space, parent)->cost}))
            return false;
    }
    return true;
}

/* Marks all that leads to an end, so that a list of routes meets no dead end. */
static bool mark_routes(lp_space *space)
{
    const lp_landings *parents = &space->astar->moves;
    lp_nodes stack = {0};
    bool enough_memory = LP_COPY(&stack, &space->result.ends);
    while (enough_memory && stack.count) {
        const lp_vertex vertex = stack.items[--stack.count];
        if (visit_of(space, vertex)->is_on_route)
            continue;
        visit_of(space, vertex)->is_on_route = true;
        enough_memory = list_parents(space, vertex);
        for (size_t i = 0; i < parents->count && enough_memory; i++)
            enough_memory = LP_PUSH(&stack, parents->items[i].node);
    }
    lp_free(stack.items);
    space->knows_left = enough_memory;
    return enough_memory;
}

static leaper_status shortest_moves(lp_space *space, lp_direction direction, lp_vertex vertex,
                                    int64_t spent, lp_landings **moves, leaper_error *error)
{
    lp_landings *list = *moves = &space->astar->moves;
    if (direction == LP_BACKWARD)
        return lp_allocated(list_parents(space, vertex), error);
    LP_TRY(lp_allocated(space->knows_left || mark_routes(space), error));
    LP_TRY(list_moves(space, direction, vertex, moves, error));
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const lp_landing move = list->items[i];
        const lp_visit *next = visit_of(space, move.node);
        list->items[kept] = move;
        kept += next->is_on_route && next->cost == lp_add_costs((lp_cost)spent, move.cost);
    }
    list->count = kept;
    return LEAPER_OK;
}

static lp_node node_of(const lp_space *space, lp_vertex vertex)
{
    return visit_of(space, vertex)->position.node;
}

static bool is_start(const lp_space *space, lp_vertex vertex)
{
    return visit_of(space, vertex)->is_start;
}

static bool is_goal(const lp_space *space, lp_vertex vertex)
{
    return lp_is_final(&space->astar->rules, &visit_of(space, vertex)->position);
}

static bool captures(const lp_space *space, lp_vertex from, lp_vertex to)
{
    return visit_of(space, from)->position.captured != visit_of(space, to)->position.captured ||
           lp_node_is_in(space, node_of(space, to), &space->query->victims);
}

static lp_mover *mover_at(lp_space *space, lp_vertex vertex)
{
    return lp_rules_show(&space->astar->rules, LP_FORWARD, &visit_of(space, vertex)->position);
}

leaper_status lp_open_positions(lp_space *space, leaper_error *error)
{
    static const lp_space_ops ops = {lp_astar_solve, lp_astar_sweep, begin,   list_moves,
                                     shortest_moves, NULL,           node_of, is_start,
                                     is_goal,        captures,       mover_at};
    space->ops = &ops;
    space->field = &space->scratch->guards.field;
    space->astar = lp_alloc(1, sizeof *space->astar);
    return space->astar ? lp_rules_make(&space->astar->rules, space, error) : LP_NO_MEMORY(error);
}

void lp_astar_free(lp_astar *astar)
{
    if (!astar)
        return;
    lp_rules_release(&astar->rules);
    lp_estimate_release(&astar->estimate);
    lp_hash_map_release(&astar->index);
    lp_radix_heap_release(&astar->heap);
    lp_free(astar->visits.items);
    lp_free(astar->parents.items);
    lp_free(astar->batch.items);
    lp_free(astar->moves.items);
    lp_free(astar);
}
