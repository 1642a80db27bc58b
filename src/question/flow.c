/* A breadth-first search back from the targets, over the moves that are on cheapest routes. Taking
 * any such move would do, but that free ones could then lead round in a circle. */
#include "question/flow.h"

typedef struct follower {
    leaper_search *search;
    leaper_map *map;
    lp_nodes queue;
    lp_hash_map seen;
} follower;

static bool visit(follower *f, lp_node node)
{
    return lp_hash_map_set(&f->seen, node, 1) && LP_PUSH(&f->queue, node);
}

static leaper_status step_back(follower *f, lp_node node, leaper_error *error)
{
    leaper_search *search = f->search;
    const lp_distances *left = &search->solution.left;
    const lp_cost onward = (lp_cost)lp_distance_of(left, node);
    lp_landings *origins = NULL;
    LP_TRY(lp_search_moves(search, LP_BACKWARD, node, &origins, error));
    for (size_t i = 0; i < origins->count; i++) {
        const lp_landing origin = origins->items[i];
        const int64_t cost = lp_distance_of(left, origin.node);
        if (cost < 0 || (lp_cost)cost != lp_add_costs(onward, origin.cost) ||
            lp_hash_map_get(&f->seen, origin.node))
            continue;
        const lp_point from = lp_search_point(search, origin.node);
        lp_point *next = &f->map->next[lp_map_index(f->map, from)];
        if (lp_origin_states(search)->has[lp_node_state(origin.node)] &&
            cost == lp_map_distance(f->map, from) && next->row < 0)
            *next = lp_search_point(search, node);
        LP_TRY(lp_allocated(visit(f, origin.node), error));
    }
    return LEAPER_OK;
}

static leaper_status follow_all(follower *f, leaper_error *error)
{
    const lp_states *states = &f->search->states.spent_ends;
    for (lp_set_cursor at = {.set = &f->search->query.targets}; lp_set_next(&at);)
        for (size_t i = 0; i < states->list.count; i++)
            LP_TRY(lp_allocated(
                visit(f, lp_search_node(f->search, at.square, states->list.items[i])), error));
    for (size_t head = 0; head < f->queue.count; head++)
        LP_TRY(step_back(f, f->queue.items[head], error));
    return LEAPER_OK;
}

bool lp_prepare_next_squares(leaper_map *map)
{
    const uint64_t squares = (uint64_t)map->rows * (uint64_t)map->cols;
    map->next = lp_alloc(squares, sizeof *map->next);
    return map->next && memset(map->next, -1, (size_t)squares * sizeof *map->next);
}

leaper_status lp_find_next_squares(leaper_search *search, leaper_map *map, leaper_error *error)
{
    LP_TRY(lp_allocated(lp_prepare_next_squares(map), error));
    follower f = {.search = search, .map = map};
    const leaper_status status = follow_all(&f, error);
    lp_free(f.queue.items);
    lp_hash_map_release(&f.seen);
    return status;
}
