/* The space of positions: its operations, for any rules. */
#include "space/positions/search.h"

static lp_visit *visit_of(const lp_space *space, lp_vertex vertex)
{
    return &((const lp_positions *)space)->visits.items[vertex.id];
}

static leaper_status make_map(lp_space *space, const leaper_set *targets, uint32_t flags,
                              leaper_map *map, leaper_error *error)
{
    lp_positions *p = (lp_positions *)space;
    lp_map_builder builder;
    leaper_status status =
        lp_map_begin(&builder, space, p->rules->field, targets, flags, map, error);
    if (status == LEAPER_OK)
        status = lp_positions_sweep(p, targets ? LP_BACKWARD : LP_FORWARD, &builder, error);
    return lp_map_end(&builder, status, error);
}

static leaper_status vertex_of(lp_space *space, lp_placement piece, lp_vertex *vertex,
                               leaper_error *error)
{
    lp_positions *p = (lp_positions *)space;
    LP_TRY(lp_allocated(LP_RESERVE(&p->found, p->keys.words), error));
    p->rules->ops->place(p->rules, piece, p->found.items);
    return lp_intern(p, p->found.items, vertex, error);
}

static lp_placement placement_of(const lp_space *space, lp_vertex vertex)
{
    const lp_positions *p = (const lp_positions *)space;
    return p->rules->ops->placement(p->rules, lp_key_of(p, vertex));
}

static bool is_start(const lp_space *space, lp_vertex vertex)
{
    return visit_of(space, vertex)->is_start;
}

static bool is_goal(const lp_space *space, lp_vertex vertex)
{
    const lp_positions *p = (const lp_positions *)space;
    return visit_of(space, vertex)->is_end ||
           p->rules->ops->is_goal(p->rules, lp_key_of(p, vertex));
}

static leaper_status list_moves(lp_space *space, lp_direction direction, lp_edge_kind kind,
                                lp_vertex vertex, leaper_error *error)
{
    lp_positions *p = (lp_positions *)space;
    bool is_allowed = true;
    (void)kind;
    space->edges.count = 0;
    if (direction == LP_BACKWARD)
        LP_TRY(lp_is_allowed(p, vertex, &is_allowed, error));
    if (!is_allowed)
        return LEAPER_OK;
    LP_TRY(lp_find_neighbours(p, direction, vertex, error));
    for (size_t at = 0; at < p->found.count; at += p->keys.words + 1) {
        lp_edge move = {.cost = p->found.items[at]};
        LP_TRY(lp_intern(p, p->found.items + at + 1, &move.vertex, error));
        if (direction == LP_FORWARD)
            LP_TRY(lp_is_allowed(p, move.vertex, &is_allowed, error));
        if (is_allowed)
            LP_TRY(lp_allocated(LP_PUSH(&space->edges, move), error));
    }
    return LEAPER_OK;
}

static bool list_parents(lp_space *space, lp_vertex vertex)
{
    const lp_parent *parents = ((const lp_positions *)space)->parents.items;
    const lp_visit *visit = visit_of(space, vertex);
    space->edges.count = 0;
    for (uint32_t at = visit->parent; at; at = parents[at - 1].earlier) {
        const lp_vertex parent = {parents[at - 1].vertex};
        if (!LP_PUSH(&space->edges, (lp_edge){parent, visit->cost - visit_of(space, parent)->cost}))
            return false;
    }
    return true;
}

/* Marks all that leads to an end, so that a list of routes meets no dead end. */
static bool mark_routes(lp_space *space)
{
    lp_vertices stack = {0};
    bool enough_memory = LP_COPY(&stack, &space->outcome.ends);
    while (enough_memory && stack.count) {
        const lp_vertex vertex = stack.items[--stack.count];
        if (visit_of(space, vertex)->is_on_route)
            continue;
        visit_of(space, vertex)->is_on_route = true;
        enough_memory = list_parents(space, vertex);
        for (size_t i = 0; i < space->edges.count && enough_memory; i++)
            enough_memory = LP_PUSH(&stack, space->edges.items[i].vertex);
    }
    lp_free(stack.items);
    return enough_memory;
}

static leaper_status list_shortest_moves(lp_space *space, lp_direction direction, lp_edge_kind kind,
                                         lp_vertex vertex, int64_t spent, leaper_error *error)
{
    lp_positions *p = (lp_positions *)space;
    lp_edges *edges = &space->edges;
    if (direction == LP_BACKWARD)
        return lp_allocated(list_parents(space, vertex), error);
    if (!p->has_marked_routes)
        LP_TRY(lp_allocated(mark_routes(space), error));
    p->has_marked_routes = true;
    LP_TRY(list_moves(space, direction, kind, vertex, error));
    size_t kept = 0;
    for (size_t i = 0; i < edges->count; i++) {
        const lp_edge move = edges->items[i];
        const lp_visit *next = visit_of(space, move.vertex);
        edges->items[kept] = move;
        kept += next->is_on_route && next->cost == lp_add_costs((lp_cost)spent, move.cost);
    }
    edges->count = kept;
    return LEAPER_OK;
}

static bool describe_move(lp_space *space, lp_vertex from, lp_vertex to, lp_move_facts *move,
                          lp_squares *legs)
{
    const lp_positions *p = (const lp_positions *)space;
    return p->rules->ops->describe_move(p->rules, lp_key_of(p, from), lp_key_of(p, to), move, legs);
}

leaper_status lp_positions_new(lp_context *context, const lp_query *query, lp_rules *rules,
                               lp_space **space, leaper_error *error)
{
    static const lp_space_ops ops = {.solve = lp_positions_solve,
                                     .map = make_map,
                                     .vertex = vertex_of,
                                     .placement = placement_of,
                                     .is_start = is_start,
                                     .is_goal = is_goal,
                                     .edges = list_moves,
                                     .shortest_edges = list_shortest_moves,
                                     .describe_move = describe_move};
    lp_positions *p = lp_alloc(1, sizeof *p);
    if (!p) {
        rules->ops->free(rules);
        return LP_NO_MEMORY(error);
    }
    p->space = (lp_space){.ops = &ops, .graph = &p->space, .context = context};
    p->rules = rules;
    p->keys.words = rules->key_words;
    lp_space_reset(&p->space, query);
    *space = rules->space = &p->space;
    return LEAPER_OK;
}

void lp_positions_free(lp_space *space)
{
    lp_positions *p = (lp_positions *)space;
    if (!p)
        return;
    p->rules->ops->free(p->rules);
    lp_space_release(space);
    lp_key_table_release(&p->keys);
    lp_radix_heap_release(&p->heap);
    lp_free(p->visits.items);
    lp_free(p->parents.items);
    lp_free(p->batch.items);
    lp_free(p->found.items);
    lp_free(p);
}
