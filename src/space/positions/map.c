/* Maps among guards: of distances, and of the squares that are attacked. */
#include "question/flow.h"
#include "question/map_builder.h"
#include "space/positions/astar.h"
#include "space/positions/positions.h"

static bool is_mapped(const lp_astar *q, const lp_visit *visit, bool is_forward)
{
    const leaper_search *search = q->rules.search;
    const uint32_t state = lp_node_state(visit->position.node);
    if (is_forward)
        return !visit->is_attacked && search->states.ends.has[state];
    return lp_origin_states(search)->has[state] &&
           lp_board_kind(search->board, lp_rules_point(&q->rules, visit->position.node)) ==
               LEAPER_EMPTY;
}

/* Takes the visits in the order of their costs, so that each square gets its least. */
static bool enter_visits(lp_astar *q, bool is_forward, leaper_map *map)
{
    lp_map_builder builder = lp_map_builder_for(map);
    lp_hash_map_clear(&q->index);
    lp_radix_heap_clear(&q->heap);
    for (size_t i = 0; i < q->visits.count; i++)
        if (is_mapped(q, &q->visits.items[i], is_forward) &&
            !lp_radix_heap_push(&q->heap, (lp_keyed){q->visits.items[i].cost, i}))
            return false;
    bool enough_memory = true;
    while (enough_memory && (enough_memory = lp_radix_heap_take(&q->heap, &q->batch)) &&
           q->batch.count)
        for (size_t i = 0; i < q->batch.count && enough_memory; i++) {
            const lp_visit *visit = &q->visits.items[q->batch.items[i].value];
            const lp_point point = lp_rules_point(&q->rules, visit->position.node);
            if (lp_hash_map_get(&q->index, lp_node_spot(visit->position.node)))
                continue;
            enough_memory = lp_hash_map_set(&q->index, lp_node_spot(visit->position.node), 1) &&
                            lp_map_builder_add(&builder, point, (int64_t)visit->cost);
            if (map->next && visit->parent != LP_NO_VISIT)
                map->next[lp_map_index(map, point)] =
                    lp_rules_point(&q->rules, q->visits.items[visit->parent].position.node);
        }
    return enough_memory;
}

static leaper_status fill_map(lp_astar *q, const leaper_set *to, bool wants_next, leaper_map *map,
                              leaper_error *error)
{
    const leaper_search *search = q->rules.search;
    lp_map_builder builder = lp_map_builder_for(map);
    if (to && search->piece->has_callback)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "a flow field among guards needs a piece with a table, and %s works out its "
                       "moves in code",
                       search->piece->name);
    LP_TRY(lp_astar_sweep(q, error));
    LP_TRY(lp_allocated(
        (!to || !wants_next || lp_prepare_next_squares(map)) && enter_visits(q, !to, map), error));
    for (lp_set_cursor at = {.set = to}; to && lp_set_next(&at);)
        if (leaper_board_kind(search->board, at.square) == LEAPER_PIECE)
            LP_TRY(lp_allocated(lp_map_builder_add(&builder, lp_point_at(at.square), 0), error));
    return LEAPER_OK;
}

leaper_status lp_position_map(leaper_search *search, const leaper_set *from, const leaper_set *to,
                              bool wants_next, leaper_map *map, leaper_error *error)
{
    lp_astar *q = NULL;
    const leaper_status status = lp_astar_new(
        search, &(lp_objectives){.guards = search->objectives.guards}, from, to, &q, error);
    return lp_search_finish(search, status ? status : fill_map(q, to, wants_next, map, error));
}

static leaper_status list_attacked(lp_position_rules *w, leaper_square start, leaper_set *attacked,
                                   leaper_error *error)
{
    lp_position position = lp_first_position(w, start, 0);
    for (lp_point at = {0, 0}; at.row < w->field.strips.rows; at.row++)
        for (at.col = 0; at.col < w->field.strips.cols; at.col++) {
            lp_point attacker = {-1, -1};
            position.node = lp_spot_of(&w->field.strips, at);
            if (lp_field_kind(&w->field, at) == LP_EMPTY)
                LP_TRY(lp_find_attacker(w, &position, &attacker, error));
            LP_TRY(lp_allocated(attacker.row < 0 || lp_set_add(attacked, lp_square_at(at)), error));
        }
    return LEAPER_OK;
}

leaper_status leaper_search_attacked(leaper_search *search, const leaper_set *from,
                                     leaper_set *attacked, leaper_error *error)
{
    lp_astar *q = NULL;
    lp_set_clear(attacked);
    if (search->objectives.guards.count == 0)
        return LEAPER_OK;
    const leaper_status status = lp_astar_new(
        search, &(lp_objectives){.guards = search->objectives.guards}, from, NULL, &q, error);
    const leaper_square start = lp_set_is_empty(from) ? (leaper_square){0, 0} : lp_set_first(from);
    return lp_search_finish(search,
                            status ? status : list_attacked(&q->rules, start, attacked, error));
}
