/* The space of a puzzle's positions. Only those that a question asks about become vertices. */
#include "space/arrange/solver.h"
#include "space/ops.h"
#include "space/positions/key_table.h"

typedef struct arranged {
    lp_space space;
    lp_context context;
    lp_solver solver;
    lp_key_table vertices;
    LP_LIST(bool) is_on_route; /* by vertex, once the best solutions are marked */
} arranged;

static const uint64_t *key_of(const arranged *a, lp_vertex vertex)
{
    return lp_key_at(&a->vertices, (uint32_t)vertex.id);
}

static bool intern(arranged *a, const uint64_t *key, lp_vertex *vertex)
{
    vertex->id = lp_find_key(&a->vertices, key);
    if (vertex->id != LP_NO_KEY)
        return true;
    vertex->id = a->vertices.count;
    return lp_add_key(&a->vertices, key);
}

static bool has_free_moves(const lp_cast *cast)
{
    const leaper_board *board = cast->puzzle->board;
    for (size_t i = 0; i < cast->roles.count; i++) {
        const leaper_piece *rule = cast->roles.items[i].like.rule;
        if (rule && (rule->has_free_moves || (!rule->climbs && lp_board_has_free_terrain(board))))
            return true;
    }
    return false;
}

static leaper_status solve(lp_space *space, lp_depth depth, leaper_error *error)
{
    arranged *a = (arranged *)space;
    lp_solver *s = &a->solver;
    if (depth == LP_ALL_ROUTES && has_free_moves(&s->cast))
        return LP_REFUSE_FREE_MOVES(error);
    lp_space_reset(space, NULL);
    LP_TRY(lp_solver_run(s, depth == LP_ALL_ROUTES, error));
    space->depth = depth == LP_ALL_ROUTES ? depth : LP_ONE_ROUTE;
    space->outcome.cost = s->ends.count ? (int64_t)s->best : -1;
    for (size_t at = 0; at < s->ends.count; at += s->layout.words) {
        lp_vertex end;
        if (!intern(a, s->ends.items + at, &end) || !LP_PUSH(&space->outcome.ends, end))
            return LP_NO_MEMORY(error);
    }
    return LEAPER_OK;
}

static leaper_status list_starts(lp_space *space, lp_vertices *starts, leaper_error *error)
{
    (void)space;
    return lp_allocated(LP_PUSH(starts, (lp_vertex){0}), error);
}

/* The squares of a route count from this one. */
static lp_placement placement_of(const lp_space *space, lp_vertex vertex)
{
    (void)space;
    (void)vertex;
    return (lp_placement){{0, 0}, 0};
}

static bool is_start(const lp_space *space, lp_vertex vertex)
{
    (void)space;
    return vertex.id == 0;
}

static bool is_goal(const lp_space *space, lp_vertex vertex)
{
    for (size_t i = 0; i < space->outcome.ends.count; i++)
        if (space->outcome.ends.items[i].id == vertex.id)
            return true;
    return false;
}

/* The edges to the neighbours whose known cost differs from the vertex's by that of the move. */
static leaper_status list_tight_edges(arranged *a, lp_direction direction, lp_vertex vertex,
                                      leaper_error *error)
{
    lp_solver *s = &a->solver;
    const lp_frontier *known = &s->sides[LP_FORWARD];
    const lp_cost spent = lp_known_cost(known, key_of(a, vertex));
    a->space.edges.count = 0;
    LP_TRY(lp_list_neighbours(s, key_of(a, vertex), direction, error));
    for (size_t i = 0; i < s->neighbours.count; i++) {
        lp_edge edge = {.cost = s->neighbours.items[i].play.cost};
        const lp_cost cost = lp_known_cost(known, lp_neighbour_key(s, i));
        const bool is_tight =
            direction == LP_FORWARD ? cost == spent + edge.cost : cost + edge.cost == spent;
        if (cost == UINT64_MAX || !is_tight)
            continue;
        if (!intern(a, lp_neighbour_key(s, i), &edge.vertex) || !LP_PUSH(&a->space.edges, edge))
            return LP_NO_MEMORY(error);
    }
    return LEAPER_OK;
}

/* Marks all that leads to an end, so that a list of routes meets no dead end. */
static leaper_status mark_routes(arranged *a, lp_vertices *stack, leaper_error *error)
{
    LP_TRY(lp_allocated(LP_COPY(stack, &a->space.outcome.ends), error));
    while (stack->count) {
        const lp_vertex vertex = stack->items[--stack->count];
        LP_TRY(lp_allocated(LP_EXTEND(&a->is_on_route, a->vertices.count), error));
        if (a->is_on_route.items[vertex.id])
            continue;
        a->is_on_route.items[vertex.id] = true;
        LP_TRY(list_tight_edges(a, LP_BACKWARD, vertex, error));
        for (size_t i = 0; i < a->space.edges.count; i++)
            LP_TRY(lp_allocated(LP_PUSH(stack, a->space.edges.items[i].vertex), error));
    }
    return LEAPER_OK;
}

static leaper_status list_shortest_edges(lp_space *space, lp_direction direction, lp_edge_kind kind,
                                         lp_vertex vertex, int64_t spent, leaper_error *error)
{
    arranged *a = (arranged *)space;
    (void)kind;
    (void)spent;
    if (direction == LP_FORWARD && a->is_on_route.count == 0) {
        lp_vertices stack = {0};
        const leaper_status status = mark_routes(a, &stack, error);
        lp_free(stack.items);
        if (status != LEAPER_OK)
            a->is_on_route.count = 0;
        LP_TRY(status);
    }
    LP_TRY(list_tight_edges(a, direction, vertex, error));
    size_t kept = 0;
    for (size_t i = 0; i < space->edges.count; i++) {
        const uint64_t id = space->edges.items[i].vertex.id;
        if (direction == LP_BACKWARD || (id < a->is_on_route.count && a->is_on_route.items[id]))
            space->edges.items[kept++] = space->edges.items[i];
    }
    space->edges.count = kept;
    return LEAPER_OK;
}

/* Actors of one role may change places in a key, so the move is found by trying each. */
static bool describe_move(lp_space *space, lp_vertex from, lp_vertex to, lp_move_facts *move,
                          lp_squares *legs)
{
    arranged *a = (arranged *)space;
    lp_solver *s = &a->solver;
    size_t i = 0;
    (void)legs;
    if (lp_list_neighbours(s, key_of(a, from), LP_FORWARD, NULL) != LEAPER_OK)
        return false;
    while (i < s->neighbours.count &&
           memcmp(lp_neighbour_key(s, i), key_of(a, to), s->layout.words * sizeof(uint64_t)) != 0)
        i++;
    if (i == s->neighbours.count)
        return false;
    const lp_play play = s->neighbours.items[i].play;
    const uint32_t states = s->cast.roles.items[s->cast.role_of[play.actor]].states;
    const uint32_t nodes[] = {s->work.position.nodes[play.actor], play.node};
    lp_placement ends[2];
    for (size_t k = 0; k < 2; k++)
        ends[k] =
            (lp_placement){lp_square_at(s->cast.cells.items[nodes[k] / states]), nodes[k] % states};
    *move = (lp_move_facts){.from = ends[0], .to = ends[1], .captures = play.victim != LP_NO_ACTOR};
    return true;
}

leaper_status lp_arrangement_open(const lp_arrangement *puzzle, lp_progress progress,
                                  lp_space **space, leaper_error *error)
{
    static const lp_space_ops ops = {.solve = solve,
                                     .starts = list_starts,
                                     .placement = placement_of,
                                     .is_start = is_start,
                                     .is_goal = is_goal,
                                     .shortest_edges = list_shortest_edges,
                                     .describe_move = describe_move};
    arranged *a = lp_alloc(1, sizeof *a);
    *space = a ? &a->space : NULL;
    LP_TRY(lp_allocated(a, error));
    a->space = (lp_space){.ops = &ops, .graph = &a->space, .context = &a->context};
    a->context = (lp_context){.board = puzzle->board, .wrap = puzzle->wrap, .progress = progress};
    for (size_t i = 0; !a->context.piece; i++)
        a->context.piece = puzzle->actors.items[i].rule;
    if (puzzle->limits_moves && lp_arrangement_has_costs(puzzle))
        return LP_REFUSE_MOVE_LIMIT(error);
    LP_TRY(lp_solver_init(&a->solver, puzzle, &a->context.progress, error));
    a->vertices.words = a->solver.layout.words;
    return lp_allocated(lp_add_key(&a->vertices, a->solver.start), error);
}

void lp_arrangement_free(lp_space *space)
{
    arranged *a = (arranged *)space;
    if (!a)
        return;
    lp_solver_release(&a->solver);
    lp_key_table_release(&a->vertices);
    lp_space_release(space);
    lp_free(a->is_on_route.items);
    lp_free(a);
}

lp_impasse lp_arrangement_impasse(const lp_space *space)
{
    return ((const arranged *)space)->solver.impasse;
}
