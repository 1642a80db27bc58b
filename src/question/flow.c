/* A breadth-first search back from the targets, over the moves that are on cheapest routes. Taking
 * any such move would do, but that free ones could then lead round in a circle. */
#include "question/flow.h"

typedef struct follower {
    lp_space *space;
    leaper_map *map;
    lp_nodes queue;
    lp_hash_map seen;
} follower;

static bool visit(follower *f, lp_vertex vertex)
{
    return lp_hash_map_set(&f->seen, vertex, 1) && LP_PUSH(&f->queue, vertex);
}

static leaper_status step_back(follower *f, lp_vertex vertex, leaper_error *error)
{
    lp_space *space = f->space;
    const lp_distances *left = &space->scratch->left;
    const lp_states *origins = lp_problem_of(space, LP_BACKWARD).target_states;
    const lp_cost onward = (lp_cost)lp_distance_of(left, space->ops->node_of(space, vertex));
    lp_landings *moves = NULL;
    LP_TRY(space->ops->moves(space, LP_BACKWARD, vertex, &moves, error));
    for (size_t i = 0; i < moves->count; i++) {
        const lp_landing move = moves->items[i];
        const lp_node node = space->ops->node_of(space, move.node);
        const int64_t cost = lp_distance_of(left, node);
        if (cost < 0 || (lp_cost)cost != lp_add_costs(onward, move.cost) ||
            lp_hash_map_get(&f->seen, move.node))
            continue;
        const lp_point from = lp_node_point(space, node);
        lp_point *next = &f->map->next[lp_map_index(f->map, from)];
        if (origins->has[lp_node_state(node)] && cost == lp_map_distance(f->map, from) &&
            next->row < 0)
            *next = lp_vertex_point(space, vertex);
        LP_TRY(lp_allocated(visit(f, move.node), error));
    }
    return LEAPER_OK;
}

static leaper_status follow_all(follower *f, leaper_error *error)
{
    lp_space *space = f->space;
    const lp_states *states = &space->scratch->states.spent_ends;
    for (lp_set_cursor at = {.set = &space->query->targets}; lp_set_next(&at);)
        for (size_t i = 0; i < states->list.count; i++) {
            lp_vertex vertex = 0;
            LP_TRY(space->ops->begin(space, lp_space_node(space, at.square, states->list.items[i]),
                                     &vertex, error));
            LP_TRY(lp_allocated(visit(f, vertex), error));
        }
    for (size_t head = 0; head < f->queue.count; head++)
        LP_TRY(step_back(f, f->queue.items[head], error));
    return LEAPER_OK;
}

leaper_status lp_find_next_squares(lp_space *space, leaper_map *map, leaper_error *error)
{
    const uint64_t squares = (uint64_t)map->rows * (uint64_t)map->cols;
    map->next = lp_alloc(squares, sizeof *map->next);
    LP_TRY(lp_allocated(map->next, error));
    memset(map->next, -1, (size_t)squares * sizeof *map->next);
    follower f = {.space = space, .map = map};
    const leaper_status status = follow_all(&f, error);
    lp_free(f.queue.items);
    lp_hash_map_release(&f.seen);
    return status;
}
