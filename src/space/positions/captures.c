#include "space/positions/captures.h"

/* A square's role has its stop's number plus one if stops are in any order, and above that the same
 * for the piece that can be captured there. */
enum { PIECE_SHIFT = 8, STOP_MASK = (1 << PIECE_SHIFT) - 1 };

static uint64_t role_of(const lp_position_rules *rules, lp_node node)
{
    return lp_hash_map_get(&rules->roles, lp_node_spot(node));
}

static uint64_t piece_bit(uint64_t role)
{
    return role >> PIECE_SHIFT ? UINT64_C(1) << ((role >> PIECE_SHIFT) - 1) : 0;
}

static bool add_role(lp_position_rules *rules, leaper_square square, uint64_t role)
{
    const lp_node node = lp_space_node(rules->space, square, 0);
    return lp_hash_map_set(&rules->roles, node, role_of(rules, node) | role);
}

leaper_status lp_rules_make(lp_position_rules *rules, lp_space *space, leaper_error *error)
{
    lp_scratch *scratch = space->scratch;
    const lp_query *query = space->query;
    rules->space = space;
    LP_TRY(lp_scratch_post_guards(scratch, query, error));
    for (lp_set_cursor at = {.set = &query->capturable}; lp_set_next(&at);)
        if (!LP_PUSH(&rules->capturable, lp_point_at(at.square)) ||
            !add_role(rules, at.square, rules->capturable.count << PIECE_SHIFT))
            return LP_NO_MEMORY(error);
    for (size_t i = 0; i < query->stops.count; i++) {
        const leaper_square stop = query->stops.items[i];
        if (query->in_order)
            rules->captured_in_turn |= piece_bit(role_of(rules, lp_space_node(space, stop, 0)));
        else if (!add_role(rules, stop, i + 1))
            return LP_NO_MEMORY(error);
    }
    return LEAPER_OK;
}

void lp_rules_release(lp_position_rules *rules)
{
    lp_mover_free_program(&rules->movers[LP_FORWARD]);
    lp_mover_free_program(&rules->movers[LP_BACKWARD]);
    lp_free(rules->capturable.items);
    lp_free(rules->successors.items);
    lp_hash_map_release(&rules->roles);
}

static void collect(const lp_position_rules *rules, lp_position *p, uint64_t role)
{
    const lp_query *query = rules->space->query;
    if (query->in_order && p->collected < query->stops.count)
        p->collected += lp_space_node(rules->space, query->stops.items[p->collected], 0) ==
                        lp_node_spot(p->node);
    else if (role & STOP_MASK)
        p->collected |= 1U << ((role & STOP_MASK) - 1);
}

lp_position lp_first_position(const lp_position_rules *rules, lp_node node)
{
    const lp_space *space = rules->space;
    lp_position p = {.node = node, .label = space->query->label};
    if (!p.label)
        p.label = lp_board_label(space->scratch->board, lp_node_point(space, node));
    if (lp_node_is_in(space, node, &space->query->movers))
        p.home = lp_node_spot(node);
    collect(rules, &p, role_of(rules, node));
    return p;
}

bool lp_is_final(const lp_position_rules *rules, const lp_position *position)
{
    const lp_space *space = rules->space;
    const lp_query *query = space->query;
    return lp_stops_left(query, position->collected) == 0 &&
           space->scratch->states.ends.has[lp_node_state(position->node)] &&
           (!query->has_targets || lp_node_is_in(space, position->node, &query->targets));
}

static bool put_mover(const lp_position_rules *rules, lp_spot home, uint32_t kind)
{
    return !home || lp_field_put(rules->space->field, lp_node_point(rules->space, home), kind);
}

static bool show_pieces(lp_position_rules *rules, const lp_position *position)
{
    const uint64_t captured = position->captured;
    if (rules->vacated != position->home &&
        !(put_mover(rules, rules->vacated, LP_PIECE) && put_mover(rules, position->home, LP_EMPTY)))
        return false;
    rules->vacated = position->home;
    for (uint64_t changed = rules->shown ^ captured; changed;) {
        const size_t i = lp_take_bit(&changed);
        if (!lp_field_put(rules->space->field, rules->capturable.items[i],
                          captured >> i & 1 ? LP_EMPTY : LP_VICTIM))
            return false;
    }
    rules->shown = captured;
    return true;
}

lp_mover *lp_rules_show(lp_position_rules *rules, lp_direction direction,
                        const lp_position *position)
{
    const lp_space *space = rules->space;
    lp_mover *mover = &rules->movers[direction];
    if (!mover->program)
        mover->program =
            lp_program_new(space->scratch->piece, space->field,
                           (lp_variant){.is_black = space->query->is_black,
                                        .captures = true,
                                        .has_costs = space->query->has_costs,
                                        .is_backward = direction == LP_BACKWARD,
                                        .is_end_state = space->scratch->guards.any_state});
    return mover->program && show_pieces(rules, position) ? mover : NULL;
}

static bool is_on_victim(const lp_position_rules *rules, const lp_position *position)
{
    return lp_node_is_in(rules->space, position->node, &rules->space->query->victims);
}

/* Returns whether the piece may land there now. */
static bool land(const lp_position_rules *rules, lp_position *p)
{
    const uint64_t role = role_of(rules, p->node);
    const uint64_t captures = piece_bit(role) & ~p->captured;
    const uint32_t before = p->collected;
    collect(rules, p, role);
    p->captured |= captures;
    if (captures & rules->captured_in_turn)
        return p->collected > before;
    return !is_on_victim(rules, p) || lp_is_final(rules, p);
}

leaper_status lp_list_successors(lp_position_rules *rules, lp_direction direction, lp_position from,
                                 leaper_error *error)
{
    lp_mover *mover = lp_rules_show(rules, direction, &from);
    LP_TRY(lp_allocated(mover, error));
    LP_TRY(lp_moves_from(mover, from.node, error));
    lp_landings *landings = &mover->landings;
    lp_keep_distinct(landings);
    rules->successors.count = 0;
    for (size_t i = 0; i < landings->count; i++) {
        lp_successor next = {from, landings->items[i].cost};
        next.position.node = landings->items[i].node;
        if (land(rules, &next.position))
            LP_TRY(lp_allocated(LP_PUSH(&rules->successors, next), error));
    }
    rules->space->effort += landings->count + 1;
    return lp_progress_tick(&rules->space->scratch->progress, landings->count + 1, error);
}

leaper_status lp_is_attacked(lp_position_rules *rules, const lp_position *position,
                             bool *is_attacked, leaper_error *error)
{
    const lp_space *space = rules->space;
    lp_point attacker = {-1, -1};
    if (space->query->guards.count && !is_on_victim(rules, position)) {
        LP_TRY(lp_allocated(show_pieces(rules, position), error));
        LP_TRY(lp_find_attacker(&space->scratch->guards, lp_node_point(space, position->node),
                                position->label, &attacker, error));
    }
    *is_attacked = attacker.row >= 0;
    return LEAPER_OK;
}
