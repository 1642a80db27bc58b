#include "space/positions/position_rules.h"

#include "question/solve.h"
#include "space/colours.h"

/* A square's role has its stop's number plus one if stops are in any order, and above that the same
 * for the piece that can fall there. */
enum { CAPTURABLE_SHIFT = 8, STOP_MASK = (1 << CAPTURABLE_SHIFT) - 1 };

static uint64_t role_of(const lp_position_rules *w, lp_node node)
{
    return lp_hash_map_get(&w->roles, lp_node_spot(node));
}

static uint64_t capturable_bit(uint64_t role)
{
    return role >> CAPTURABLE_SHIFT ? UINT64_C(1) << ((role >> CAPTURABLE_SHIFT) - 1) : 0;
}

static lp_spot spot_of(const lp_position_rules *w, leaper_square square)
{
    return lp_spot_of(&w->field.strips, lp_point_at(square));
}

/* ---- Making it ---- */

static leaper_status add_capturable(lp_position_rules *w, leaper_square square, leaper_error *error)
{
    const lp_spot spot = spot_of(w, square);
    if (capturable_bit(role_of(w, spot)) || lp_is_own_piece(w->search, square))
        return LEAPER_OK;
    if (w->capturable.count == LP_MAX_CAPTURABLE)
        return LP_FAIL(error, LEAPER_OVER_LIMIT, "at most %d pieces can fall in one search",
                       LP_MAX_CAPTURABLE);
    return lp_allocated(
        LP_PUSH(&w->capturable, lp_point_at(square)) &&
            lp_field_put(&w->field, lp_point_at(square), LP_VICTIM) &&
            lp_hash_map_set(&w->roles, spot,
                            role_of(w, spot) | w->capturable.count << CAPTURABLE_SHIFT),
        error);
}

/* Each has the goal that it would have as a target. */
static leaper_status add_stop(lp_position_rules *w, leaper_square square, leaper_error *error)
{
    const leaper_search *search = w->search;
    const lp_spot spot = spot_of(w, square);
    const leaper_kind kind = leaper_board_kind(search->board, square);
    if (lp_set_has(&search->query.victims, square) || role_of(w, spot) & STOP_MASK)
        return LEAPER_OK;
    if (w->stops.count == (w->in_order ? LP_MAX_ORDERED : LP_MAX_UNORDERED))
        return LP_FAIL(error, LEAPER_OVER_LIMIT,
                       "at most %d squares can be collected in any order, and 65,536 in order",
                       LP_MAX_UNORDERED);
    LP_TRY(lp_allocated(LP_PUSH(&w->stops, spot) &&
                            (w->in_order || lp_hash_map_set(&w->roles, spot, w->stops.count)),
                        error));
    if (kind == LEAPER_WALL || kind == LEAPER_GAP || lp_set_has(&search->query.starts, square))
        return LEAPER_OK;
    if (leaper_search_goal(search, square) == LEAPER_CAPTURE)
        return add_capturable(w, square, error);
    return lp_allocated(
        kind == LEAPER_EMPTY || lp_field_put(&w->field, lp_point_at(square), LP_EMPTY), error);
}

static leaper_status add_roles(lp_position_rules *w, const lp_objectives *objectives,
                               leaper_error *error)
{
    for (size_t i = 0; i < objectives->collect.count; i++)
        LP_TRY(add_stop(w, objectives->collect.items[i], error));
    w->captured_in_turn =
        w->in_order && w->capturable.count ? lp_bit_range(0, (int64_t)w->capturable.count - 1) : 0;
    for (lp_set_cursor at = {.set = &objectives->captures}; lp_set_next(&at);)
        if (lp_field_kind(&w->field, lp_point_at(at.square)) == LP_PIECE)
            LP_TRY(add_capturable(w, at.square, error));
    return LEAPER_OK;
}

leaper_status lp_rules_make(lp_position_rules *rules, leaper_search *search,
                            const lp_objectives *objectives, bool has_targets,
                            lp_direction direction, leaper_error *error)
{
    int32_t span = search->piece->span;
    uint32_t states = search->piece->states;
    for (size_t i = 0; i < objectives->guards.count; i++) {
        span = (int32_t)lp_max(span, objectives->guards.items[i].piece->span);
        states = (uint32_t)lp_max(states, objectives->guards.items[i].piece->states);
    }
    *rules = (lp_position_rules){.search = search,
                                 .has_targets = has_targets,
                                 .in_order = objectives->in_order,
                                 .field = lp_field_of(search->board, search->settings.wrap, span),
                                 .any_state = lp_alloc(states, sizeof(bool))};
    if (!rules->any_state ||
        !lp_field_set_up(&rules->field, &search->query.cleared, &search->query.victims))
        return LP_NO_MEMORY(error);
    memset(rules->any_state, true, states);
    LP_TRY(add_roles(rules, objectives, error));
    lp_variant variant = search->driver.variant;
    variant.captures = true;
    variant.is_backward = direction == LP_BACKWARD;
    variant.is_end_state = rules->any_state;
    rules->mover.program = lp_program_new(search->piece, &rules->field, variant);
    LP_TRY(lp_allocated(rules->mover.program, error));
    return lp_post_guards(rules, objectives, error);
}

static void release_mover(lp_mover *mover)
{
    lp_program_free(mover->program);
    lp_mover_release(mover);
}

void lp_rules_release(lp_position_rules *rules)
{
    for (size_t i = 0; i < rules->groups.count; i++) {
        release_mover(&rules->groups.items[i].mover);
        lp_free(rules->groups.items[i].posts.items);
    }
    release_mover(&rules->mover);
    lp_free(rules->groups.items);
    lp_free(rules->stops.items);
    lp_free(rules->capturable.items);
    lp_free(rules->any_state);
    lp_hash_map_release(&rules->roles);
    lp_field_release(&rules->field);
    *rules = (lp_position_rules){0};
}

bool lp_is_hopeless(const lp_position_rules *rules)
{
    const leaper_piece *piece = rules->search->piece;
    for (size_t i = 0; i < rules->stops.count && !piece->lands_by_label; i++)
        if (!(lp_field_kind(&rules->field, lp_rules_point(rules, rules->stops.items[i])) &
              (LP_EMPTY | LP_VICTIM)))
            return true;
    return rules->has_targets && !lp_colours_fit(rules->search, rules->capturable.count > 0);
}

/* ---- Positions ---- */

static void collect(const lp_position_rules *w, lp_position *p, uint64_t role)
{
    if (w->in_order)
        p->collected +=
            p->collected < w->stops.count && w->stops.items[p->collected] == lp_node_spot(p->node);
    else if (role & STOP_MASK)
        p->collected |= 1U << ((role & STOP_MASK) - 1);
}

lp_position lp_first_position(const lp_position_rules *rules, leaper_square square, uint32_t state)
{
    lp_position p = {.node = lp_node_of(state, spot_of(rules, square)),
                     .label = rules->groups.count
                                  ? lp_board_label(rules->search->board, lp_point_at(square))
                                  : 0};
    collect(rules, &p, role_of(rules, p.node));
    return p;
}

uint32_t lp_stops_left(const lp_position_rules *rules, const lp_position *position)
{
    return (uint32_t)rules->stops.count - (rules->in_order
                                               ? position->collected
                                               : (uint32_t)__builtin_popcount(position->collected));
}

bool lp_is_on_victim(const lp_position_rules *rules, const lp_position *position)
{
    return lp_is_victim(rules->search, &rules->field.strips, position->node);
}

bool lp_is_final(const lp_position_rules *rules, const lp_position *position)
{
    const leaper_search *search = rules->search;
    return lp_stops_left(rules, position) == 0 &&
           search->states.ends.has[lp_node_state(position->node)] &&
           (!rules->has_targets || lp_set_has(&search->query.targets,
                                              lp_square_at(lp_rules_point(rules, position->node))));
}

bool lp_rules_show(lp_position_rules *rules, const lp_position *position)
{
    for (uint64_t changed = rules->shown ^ position->captured; changed;) {
        const size_t i = lp_take_bit(&changed);
        if (!lp_field_put(&rules->field, rules->capturable.items[i],
                          position->captured >> i & 1 ? LP_EMPTY : LP_VICTIM))
            return false;
    }
    rules->shown = position->captured;
    return true;
}

/* Returns whether the piece may land there now. */
static bool land(const lp_position_rules *w, lp_position *p)
{
    const uint64_t role = role_of(w, p->node);
    const uint64_t falls = capturable_bit(role) & ~p->captured;
    const uint32_t before = p->collected;
    collect(w, p, role);
    p->captured |= falls;
    if (falls & w->captured_in_turn)
        return p->collected > before;
    return !lp_is_on_victim(w, p) || lp_is_final(w, p);
}

leaper_status lp_successors_of(lp_position_rules *rules, lp_position from,
                               lp_successors *successors, leaper_error *error)
{
    lp_landings *landings = &rules->mover.landings;
    successors->count = 0;
    LP_TRY(lp_allocated(lp_rules_show(rules, &from), error));
    LP_TRY(lp_moves_from(&rules->mover, from.node, error));
    lp_keep_distinct(landings);
    for (size_t i = 0; i < landings->count; i++) {
        lp_successor next = {from, landings->items[i].cost};
        next.position.node = landings->items[i].node;
        if (land(rules, &next.position))
            LP_TRY(lp_allocated(LP_PUSH(successors, next), error));
    }
    return lp_progress_tick(&rules->search->progress, landings->count + 1, error);
}
