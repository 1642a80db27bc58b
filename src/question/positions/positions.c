#include "question/positions/positions.h"

#include "base/bigcount.h"
#include "board/labels.h"
#include "question/census.h"
#include "question/flow.h"
#include "question/positions/quest.h"
#include "question/positions/tour.h"
#include "question/solve.h"

/* `*quest` must be released whether or not this succeeds. */
static leaper_status begin(leaper_search *search, const lp_tasks *tasks, const leaper_set *from,
                           const leaper_set *to, lp_quest **quest, leaper_error *error)
{
    if (!(*quest = lp_alloc(1, sizeof **quest)))
        return LP_NO_MEMORY(error);
    return lp_world_make(&(*quest)->world, search, tasks, from, to, from ? LP_FORWARD : LP_BACKWARD,
                         error);
}

static leaper_status finish(leaper_search *search, lp_quest *quest, leaper_status status)
{
    lp_quest_free(quest);
    return lp_search_finish(search, status);
}

/* ---- One route ---- */

typedef LP_LIST(int32_t) trail;

static bool trace(const lp_quest *q, trail *visits)
{
    size_t count = 0;
    for (int32_t at = q->end; at != LP_NO_VISIT; at = q->visits.items[at].parent)
        count++;
    if (!LP_EXTEND(visits, count))
        return false;
    for (int32_t at = q->end; at != LP_NO_VISIT; at = q->visits.items[at].parent)
        visits->items[--count] = at;
    return true;
}

static bool fill_route(lp_quest *q, const trail *visits, uint32_t flags, leaper_route *route)
{
    route->strips = q->world.field.strips;
    route->cost = q->cost;
    route->moves = (int64_t)visits->count - 1;
    route->nodes.count = route->captures.count = 0;
    for (size_t i = 0; i < visits->count; i++) {
        const lp_position *p = &q->visits.items[visits->items[i]].position;
        const lp_position *before = &q->visits.items[visits->items[i ? i - 1 : 0]].position;
        const bool captures = p->fallen != before->fallen || lp_is_on_victim(&q->world, p);
        if (!LP_PUSH(&route->nodes, p->node) ||
            (captures && !LP_PUSH(&route->captures, (int64_t)i)) ||
            (flags & LEAPER_ROUTE_LEGS && i &&
             !(lp_world_show(&q->world, before) && lp_add_legs(route, &q->world.mover, i))))
            return false;
    }
    return true;
}

static leaper_status find_tour(lp_world *world, uint32_t flags, int64_t *cost, leaper_route *route,
                               leaper_error *error)
{
    LP_TRY(lp_find_tour(world, cost, route, error));
    if (!route)
        return LEAPER_OK;
    route->strips = world->field.strips;
    route->cost = *cost;
    route->moves = *cost < 0 ? -1 : (int64_t)route->nodes.count - 1;
    for (int64_t move = 1; move <= route->moves && flags & LEAPER_ROUTE_LEGS; move++)
        LP_TRY(lp_allocated(lp_add_legs(route, &world->mover, (size_t)move), error));
    return LEAPER_OK;
}

static leaper_status find_route(lp_quest *q, uint32_t flags, int64_t *cost, leaper_route *route,
                                leaper_error *error)
{
    if (lp_is_tour(&q->world))
        return find_tour(&q->world, flags, cost, route, error);
    trail visits = {0};
    LP_TRY(lp_quest_run(q, LP_ONE_ROUTE, error));
    *cost = q->cost;
    const bool enough_memory =
        !route || ((q->cost < 0 || trace(q, &visits)) && fill_route(q, &visits, flags, route));
    lp_free(visits.items);
    return lp_allocated(enough_memory, error);
}

leaper_status lp_position_route(leaper_search *search, const leaper_set *from, const leaper_set *to,
                                uint32_t flags, int64_t *cost, leaper_route *route,
                                leaper_error *error)
{
    lp_quest *q = NULL;
    *cost = -1;
    const leaper_status status = begin(search, &search->tasks, from, to, &q, error);
    return finish(search, q, status ? status : find_route(q, flags, cost, route, error));
}

/* ---- All routes ---- */

static leaper_status begin_all(leaper_search *search, const leaper_set *from, const leaper_set *to,
                               lp_quest **quest, leaper_error *error)
{
    LP_TRY(lp_refuse_free_moves(search, error));
    LP_TRY(begin(search, &search->tasks, from, to, quest, error));
    return lp_quest_run(*quest, LP_ALL_ROUTES, error);
}

static leaper_status pass_count_on(lp_quest *q, lp_bigcounts *counts, int32_t from, size_t total,
                                   leaper_error *error)
{
    const lp_visit *visit = &q->visits.items[from];
    if (lp_is_final(&q->world, &visit->position))
        return lp_allocated(lp_bigcount_add(counts, total, (size_t)from), error);
    LP_TRY(lp_successors_of(&q->world, visit->position, &q->successors, error));
    for (size_t i = 0; i < q->successors.count; i++) {
        const int32_t to = lp_tight_visit(q, from, &q->successors.items[i]);
        LP_TRY(lp_allocated(to == LP_NO_VISIT || lp_bigcount_add(counts, (size_t)to, (size_t)from),
                            error));
    }
    return LEAPER_OK;
}

/* A visit's count has the slot of its number. They are passed on in the order of their costs. */
static leaper_status count_routes(lp_quest *q, lp_bigcounts *counts, char **count,
                                  leaper_error *error)
{
    size_t total = 0;
    lp_radix_heap_clear(&q->heap);
    for (size_t i = 0; i < q->visits.count && q->cost >= 0; i++) {
        const lp_visit *visit = &q->visits.items[i];
        LP_TRY(lp_allocated(lp_bigcount_new(counts, visit->parent == LP_NO_VISIT, &total) &&
                                (!visit->is_settled || visit->is_attacked ||
                                 lp_radix_heap_push(&q->heap, (lp_keyed){visit->cost, i})),
                            error));
    }
    LP_TRY(lp_allocated(lp_bigcount_new(counts, 0, &total), error));
    do {
        LP_TRY(lp_allocated(lp_radix_heap_take(&q->heap, &q->batch), error));
        for (size_t i = 0; i < q->batch.count; i++)
            LP_TRY(pass_count_on(q, counts, (int32_t)q->batch.items[i].value, total, error));
    } while (q->batch.count);
    return lp_bigcount_text(counts, total, count, error);
}

leaper_status lp_position_count(leaper_search *search, const leaper_set *from, const leaper_set *to,
                                uint64_t modulus, char **count, leaper_error *error)
{
    lp_quest *q = NULL;
    lp_bigcounts counts = lp_bigcounts_for(modulus);
    leaper_status status = begin_all(search, from, to, &q, error);
    if (status == LEAPER_OK)
        status = count_routes(q, &counts, count, error);
    lp_bigcounts_release(&counts);
    return finish(search, q, status);
}

typedef struct lister {
    lp_quest *quest;
    trail visits;
    size_t fruitful; /* so many of them have led to a route */
    leaper_route route;
    leaper_route_visitor *visit;
    void *context;
    bool is_stopped;
} lister;

static uint64_t rank_of(const lp_quest *q, int32_t visit)
{
    return lp_node_rank(&q->world.field.strips, q->visits.items[visit].position.node);
}

/* The first way on from the last visit that is ranked after `after`. */
static leaper_status choose_next(const lister *l, uint64_t after, int32_t *next,
                                 leaper_error *error)
{
    lp_quest *q = l->quest;
    const int32_t from = l->visits.items[l->visits.count - 1];
    LP_TRY(lp_successors_of(&q->world, q->visits.items[from].position, &q->successors, error));
    for (size_t i = 0; i < q->successors.count; i++) {
        const int32_t to = lp_tight_visit(q, from, &q->successors.items[i]);
        if (to != LP_NO_VISIT && !q->visits.items[to].is_dead_end && rank_of(q, to) > after &&
            (*next == LP_NO_VISIT || rank_of(q, to) < rank_of(q, *next)))
            *next = to;
    }
    return LEAPER_OK;
}

/* Depth first. A dead end is marked, and so tried only once. */
static leaper_status list_from(lister *l, int32_t next, leaper_error *error)
{
    lp_quest *q = l->quest;
    for (uint64_t after = 0; !l->is_stopped && (next != LP_NO_VISIT || l->visits.count);) {
        LP_TRY(lp_allocated(next == LP_NO_VISIT || LP_PUSH(&l->visits, next), error));
        const int32_t last = l->visits.items[l->visits.count - 1];
        next = LP_NO_VISIT;
        if (lp_is_final(&q->world, &q->visits.items[last].position)) {
            LP_TRY(lp_allocated(fill_route(q, &l->visits, 0, &l->route), error));
            l->is_stopped = !l->visit(l->context, &l->route);
            l->fruitful = l->visits.count;
        } else {
            LP_TRY(choose_next(l, after, &next, error));
        }
        after = next == LP_NO_VISIT ? rank_of(q, last) : 0;
        if (next == LP_NO_VISIT) {
            q->visits.items[last].is_dead_end = l->fruitful < l->visits.count--;
            l->fruitful = l->fruitful < l->visits.count ? l->fruitful : l->visits.count;
        }
    }
    return LEAPER_OK;
}

leaper_status lp_position_routes(leaper_search *search, const leaper_set *from,
                                 const leaper_set *to, leaper_route_visitor *visit, void *context,
                                 leaper_error *error)
{
    lister l = {.visit = visit, .context = context};
    leaper_status status = begin_all(search, from, to, &l.quest, error);
    for (size_t i = 0; status == LEAPER_OK && l.quest->cost >= 0 && i < l.quest->visits.count; i++)
        if (l.quest->visits.items[i].parent == LP_NO_VISIT && l.quest->visits.items[i].is_settled)
            status = list_from(&l, (int32_t)i, error);
    lp_free(l.visits.items);
    lp_free(l.route.nodes.items);
    lp_free(l.route.captures.items);
    return finish(search, l.quest, status);
}

/* ---- Maps ---- */

static bool is_mapped(const lp_quest *q, const lp_visit *visit, bool is_forward)
{
    const leaper_search *search = q->world.search;
    const uint32_t state = lp_node_state(visit->position.node);
    if (is_forward)
        return !visit->is_attacked && search->states.ends.has[state];
    return lp_origin_states(search)->has[state] &&
           lp_board_kind(search->board, lp_world_point(&q->world, visit->position.node)) ==
               LEAPER_EMPTY;
}

/* Takes the visits in the order of their costs, so that each square gets its least. */
static bool enter_visits(lp_quest *q, bool is_forward, leaper_map *map)
{
    lp_census census = lp_census_for(map);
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
            const lp_point point = lp_world_point(&q->world, visit->position.node);
            if (lp_hash_map_get(&q->index, lp_node_spot(visit->position.node)))
                continue;
            enough_memory = lp_hash_map_set(&q->index, lp_node_spot(visit->position.node), 1) &&
                            lp_census_add(&census, point, (int64_t)visit->cost);
            if (map->next && visit->parent != LP_NO_VISIT)
                map->next[lp_map_index(map, point)] =
                    lp_world_point(&q->world, q->visits.items[visit->parent].position.node);
        }
    return enough_memory;
}

static leaper_status fill_map(lp_quest *q, const leaper_set *to, bool wants_next, leaper_map *map,
                              leaper_error *error)
{
    const leaper_search *search = q->world.search;
    lp_census census = lp_census_for(map);
    if (to && search->piece->has_callback)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "a flow field among guards needs a piece with a table, and %s works out its "
                       "moves in code",
                       search->piece->name);
    LP_TRY(lp_quest_run(q, LP_UNSOLVED, error));
    LP_TRY(lp_allocated(
        (!to || !wants_next || lp_prepare_next_squares(map)) && enter_visits(q, !to, map), error));
    for (lp_set_cursor at = {.set = to}; to && lp_set_next(&at);)
        if (leaper_board_kind(search->board, at.square) == LEAPER_PIECE)
            LP_TRY(lp_allocated(lp_census_add(&census, lp_point_at(at.square), 0), error));
    return LEAPER_OK;
}

leaper_status lp_position_map(leaper_search *search, const leaper_set *from, const leaper_set *to,
                              bool wants_next, leaper_map *map, leaper_error *error)
{
    lp_quest *q = NULL;
    const leaper_status status =
        begin(search, &(lp_tasks){.guards = search->tasks.guards}, from, to, &q, error);
    return finish(search, q, status ? status : fill_map(q, to, wants_next, map, error));
}

static leaper_status list_attacked(lp_world *w, leaper_square start, leaper_set *attacked,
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
    lp_quest *q = NULL;
    lp_set_clear(attacked);
    if (search->tasks.guards.count == 0)
        return LEAPER_OK;
    const leaper_status status =
        begin(search, &(lp_tasks){.guards = search->tasks.guards}, from, NULL, &q, error);
    const leaper_square start = lp_set_is_empty(from) ? (leaper_square){0, 0} : lp_set_first(from);
    return finish(search, q, status ? status : list_attacked(&q->world, start, attacked, error));
}

/* ---- Why there is no route ---- */

/* A question about what might have been is not worth more positions than these. */
enum { MOST_VISITS_FOR_A_REASON = 1 << 17 };

static bool is_own_victim(const leaper_search *search, leaper_square square)
{
    return lp_is_own_piece(search, square) && !lp_set_has(&search->query.starts, square) &&
           leaper_search_goal(search, square) == LEAPER_CAPTURE;
}

static bool needs_own_piece(const leaper_search *search, const leaper_set *to)
{
    bool does = to && !lp_set_is_empty(to);
    for (lp_set_cursor at = {.set = to}; does && lp_set_next(&at);)
        does = is_own_victim(search, at.square);
    for (size_t i = 0; i < search->tasks.collect.count && !does; i++)
        does = is_own_victim(search, search->tasks.collect.items[i]);
    return does;
}

/* Looks for a route under other tasks. `*quest` is left with it, and must be released. */
static leaper_status try_tasks(leaper_search *search, const lp_tasks *tasks, const leaper_set *from,
                               const leaper_set *to, lp_quest **quest, leaper_error *error)
{
    LP_TRY(begin(search, tasks, from, to, quest, error));
    (*quest)->most_visits = MOST_VISITS_FOR_A_REASON;
    return lp_quest_run(*quest, LP_ONE_ROUTE, error);
}

/* Finds the first guard that a route which ignores them runs into. */
static leaper_status blame_guard(leaper_search *search, const leaper_set *from,
                                 const leaper_set *to, leaper_reason *reason, leaper_error *error)
{
    lp_quest *q = NULL;
    leaper_status status = begin(search, &search->tasks, from, to, &q, error);
    if (status != LEAPER_OK)
        return finish(search, q, status);
    const size_t patrols = q->world.patrols.count;
    q->world.patrols.count = 0;
    q->most_visits = MOST_VISITS_FOR_A_REASON;
    status = lp_quest_run(q, LP_ONE_ROUTE, error);
    q->world.patrols.count = patrols;
    for (int32_t at = q->end;
         status == LEAPER_OK && q->cost >= 0 && q->visits.items[at].parent != LP_NO_VISIT;
         at = q->visits.items[at].parent) {
        lp_position position = q->visits.items[at].position;
        lp_point attacker;
        position.label = lp_board_label(search->board, lp_point_at(lp_set_first(from)));
        status = lp_find_attacker(&q->world, &position, &attacker, error);
        search->culprit = attacker.row < 0 ? search->culprit : lp_square_at(attacker);
        *reason = LEAPER_ATTACKED;
    }
    return finish(search, q, status);
}

static leaper_status blame_pieces(leaper_search *search, const leaper_set *from,
                                  const leaper_set *to, leaper_reason *reason, leaper_error *error)
{
    lp_tasks tasks = search->tasks;
    lp_quest *q = NULL;
    tasks.captures = (leaper_set){0};
    leaper_status status = lp_allocated(lp_list_pieces(search->board, &tasks.captures), error);
    if (status == LEAPER_OK &&
        lp_set_count(&tasks.captures) + tasks.collect.count <= LP_MAX_FALLING)
        status = try_tasks(search, &tasks, from, to, &q, error);
    if (status == LEAPER_OK && q && q->cost >= 0)
        *reason = LEAPER_NEEDS_CAPTURE;
    lp_set_release(&tasks.captures);
    return finish(search, q, status);
}

leaper_status lp_position_reason(leaper_search *search, const leaper_set *from,
                                 const leaper_set *to, leaper_reason *reason, leaper_error *error)
{
    const leaper_reason plain = *reason;
    search->culprit = (leaper_square){-1, -1};
    if (lp_board_is_infinite(search->board) ||
        (!lp_board_has_sides(search->board) && !lp_has_tasks(&search->tasks)))
        return LEAPER_OK;
    LP_TRY(lp_pose(search, from, to, error));
    if (needs_own_piece(search, to))
        *reason = LEAPER_OWN_PIECE;
    else if (search->tasks.guards.count)
        LP_TRY(blame_guard(search, from, to, reason, error));
    const bool is_about_pieces =
        *reason == plain && plain != LEAPER_OUT_OF_MOVES && lp_board_has_sides(search->board);
    return is_about_pieces ? blame_pieces(search, from, to, reason, error) : LEAPER_OK;
}

bool leaper_search_attacker(const leaper_search *search, leaper_square *square)
{
    *square = search->culprit;
    return lp_board_has(search->board, *square);
}
