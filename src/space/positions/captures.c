#include "space/positions/captures.h"

#include "space/colours.h"
#include "space/positions/estimate.h"

typedef struct position {
    lp_node node;
    uint64_t captured;  /* a bit for each piece that can be */
    uint32_t collected; /* a bit for each stop, or if they are in order their number */
    uint32_t label;     /* the mover's own */
    lp_spot home;       /* where it stood, if it is one of the query's movers; else 0 */
} position;

enum { KEY_WORDS = sizeof(position) / sizeof(uint64_t) };

typedef struct captures {
    lp_rules rules;
    const lp_query *query;
    lp_grid *grid;
    lp_estimate estimate;
    lp_points capturable;
    uint64_t captured_in_turn; /* those of them that are stops in order */
    lp_hash_map roles;         /* by spot */
    uint64_t shown;            /* the captures that the field shows */
    lp_spot vacated;           /* the home that it shows as empty */
    lp_mover movers[2];        /* by direction */
} captures;

static position position_of(const uint64_t *key)
{
    position p;
    memcpy(&p, key, sizeof p);
    return p;
}

static bool add_position(lp_position_list *list, const position *p, lp_cost cost)
{
    if (!LP_RESERVE(list, list->count + 1 + KEY_WORDS))
        return false;
    list->items[list->count] = cost;
    memcpy(list->items + list->count + 1, p, sizeof *p);
    list->count += 1 + KEY_WORDS;
    return true;
}

static lp_spot spot_of(const captures *c, leaper_square square)
{
    return lp_spot_of(&c->rules.field->strips, lp_point_at(square));
}

static lp_point point_of(const captures *c, lp_node node)
{
    return lp_node_point(&c->rules.field->strips, node);
}

static bool is_among(const captures *c, lp_node node, const leaper_set *squares)
{
    return lp_node_is_in(&c->rules.field->strips, node, squares);
}

/* ---- Stops and captures ---- */

/* A square's role has its stop's number plus one if stops are in any order, and above that the same
 * for the piece that can be captured there. */
enum { PIECE_SHIFT = 8, STOP_MASK = (1 << PIECE_SHIFT) - 1 };

static uint64_t role_of(const captures *c, lp_node node)
{
    return lp_hash_map_get(&c->roles, lp_node_spot(node));
}

static uint64_t piece_bit(uint64_t role)
{
    return role >> PIECE_SHIFT ? UINT64_C(1) << ((role >> PIECE_SHIFT) - 1) : 0;
}

static bool add_role(captures *c, leaper_square square, uint64_t role)
{
    const lp_spot spot = spot_of(c, square);
    return lp_hash_map_set(&c->roles, spot, role_of(c, spot) | role);
}

static bool give_roles(captures *c)
{
    const lp_query *query = c->query;
    for (lp_set_cursor at = {.set = &query->capturable}; lp_set_next(&at);)
        if (!LP_PUSH(&c->capturable, lp_point_at(at.square)) ||
            !add_role(c, at.square, c->capturable.count << PIECE_SHIFT))
            return false;
    for (size_t i = 0; i < query->stops.count; i++) {
        const leaper_square stop = query->stops.items[i];
        if (query->in_order)
            c->captured_in_turn |= piece_bit(role_of(c, spot_of(c, stop)));
        else if (!add_role(c, stop, i + 1))
            return false;
    }
    return true;
}

static void collect(const captures *c, position *p, uint64_t role)
{
    const lp_query *query = c->query;
    if (query->in_order && p->collected < query->stops.count)
        p->collected += spot_of(c, query->stops.items[p->collected]) == lp_node_spot(p->node);
    else if (role & STOP_MASK)
        p->collected |= 1U << ((role & STOP_MASK) - 1);
}

static position first_position(const captures *c, lp_placement piece)
{
    position p = {.node = lp_node_of(piece.state, spot_of(c, piece.square)),
                  .label = c->query->label};
    if (!p.label)
        p.label = lp_mover_label(c->rules.field->board, lp_point_at(piece.square));
    if (lp_set_has(&c->query->movers, piece.square))
        p.home = lp_node_spot(p.node);
    collect(c, &p, role_of(c, p.node));
    return p;
}

static bool is_final(const captures *c, const position *p)
{
    return lp_stops_left(c->query, p->collected) == 0 &&
           c->rules.space->context->states.ends.has[lp_node_state(p->node)] &&
           (!c->query->has_targets || is_among(c, p->node, &c->query->targets));
}

/* Returns whether the piece may land there now. */
static bool land(const captures *c, position *p)
{
    const uint64_t role = role_of(c, p->node);
    const uint64_t captured = piece_bit(role) & ~p->captured;
    const uint32_t before = p->collected;
    collect(c, p, role);
    p->captured |= captured;
    if (captured & c->captured_in_turn)
        return p->collected > before;
    return !is_among(c, p->node, &c->query->victims) || is_final(c, p);
}

/* ---- Showing a position on the field ---- */

static bool put_mover(const captures *c, lp_spot home, uint32_t kind)
{
    return !home || lp_field_put(c->rules.field, point_of(c, home), kind);
}

static bool show_pieces(captures *c, const position *p)
{
    if (c->vacated != p->home &&
        !(put_mover(c, c->vacated, LP_PIECE) && put_mover(c, p->home, LP_EMPTY)))
        return false;
    c->vacated = p->home;
    for (uint64_t changed = c->shown ^ p->captured; changed;) {
        const size_t i = lp_take_bit(&changed);
        if (!lp_field_put(c->rules.field, c->capturable.items[i],
                          p->captured >> i & 1 ? LP_EMPTY : LP_VICTIM))
            return false;
    }
    c->shown = p->captured;
    return true;
}

/* The interpreter, on a field that shows the position. NULL without memory. */
static lp_mover *mover_at(captures *c, lp_direction direction, const position *p)
{
    lp_mover *mover = &c->movers[direction];
    if (!mover->program)
        mover->program = lp_program_new(c->rules.space->context->piece, c->rules.field,
                                        (lp_variant){.is_black = c->query->is_black,
                                                     .captures = true,
                                                     .has_costs = c->query->has_costs,
                                                     .extra_places = c->query->extra_places,
                                                     .is_backward = direction == LP_BACKWARD,
                                                     .is_end_state = c->grid->attacks->any_state});
    return mover->program && show_pieces(c, p) ? mover : NULL;
}

/* ---- The rules ---- */

/* Whether it shows at a glance that some stop or every target is out of reach. */
static bool is_hopeless(const captures *c)
{
    const lp_context *context = c->rules.space->context;
    const lp_query *query = c->query;
    for (size_t i = 0; i < query->stops.count; i++) {
        const leaper_square square = query->stops.items[i];
        lp_chunk chunk;
        const leaper_set stop = lp_set_of_one(square, &chunk);
        const bool can_stand =
            lp_query_kind(query, context->board, square) & (LP_EMPTY | LP_VICTIM) ||
            lp_set_has(&query->starts, square) || context->piece->lands_by_label;
        if (!can_stand || !lp_colours_fit(context, query, &query->starts, &stop))
            return true;
    }
    return query->has_targets && !lp_colours_fit(context, query, &query->starts, &query->targets);
}

static leaper_status list_starts(lp_rules *rules, lp_direction direction, bool is_guided,
                                 lp_position_list *starts, leaper_error *error)
{
    captures *c = (captures *)rules;
    const leaper_piece *piece = rules->space->context->piece;
    const lp_problem problem = lp_problem_of(rules->space, direction);
    if (direction == LP_BACKWARD && piece->has_callback)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "a flow field among these guards needs a piece with a table, and %s works "
                       "out its moves in code",
                       piece->name);
    if (is_guided && is_hopeless(c))
        return LEAPER_OK;
    if (is_guided && !c->estimate.grid)
        LP_TRY(lp_estimate_make(&c->estimate, c->grid, c->query, error));
    lp_initial_cursor initial = lp_initial_cursor_of(rules->space);
    for (lp_set_cursor at = {.set = problem.sources}; lp_set_next(&at);) {
        const lp_cost value = is_guided ? 0 : lp_initial_value_of(&initial, at.square);
        for (size_t i = 0; i < problem.source_states->list.count; i++) {
            const position first =
                first_position(c, (lp_placement){at.square, problem.source_states->list.items[i]});
            LP_TRY(lp_allocated(add_position(starts, &first, value), error));
        }
    }
    return LEAPER_OK;
}

static leaper_status list_neighbours(lp_rules *rules, lp_direction direction, const uint64_t *key,
                                     lp_position_list *neighbours, leaper_error *error)
{
    captures *c = (captures *)rules;
    const position from = position_of(key);
    lp_mover *mover = mover_at(c, direction, &from);
    LP_TRY(lp_allocated(mover, error));
    LP_TRY(lp_moves_from(mover, from.node, error));
    lp_keep_distinct(&mover->landings);
    for (size_t i = 0; i < mover->landings.count; i++) {
        position next = from;
        next.node = mover->landings.items[i].node;
        if (land(c, &next))
            LP_TRY(lp_allocated(add_position(neighbours, &next, mover->landings.items[i].cost),
                                error));
    }
    return LEAPER_OK;
}

/* The capture of a target ends the route, so no guard can answer it. */
static leaper_status is_safe(lp_rules *rules, const uint64_t *key, bool *is_allowed,
                             leaper_error *error)
{
    captures *c = (captures *)rules;
    const position p = position_of(key);
    lp_point attacker = {-1, -1};
    if (c->query->guards.count && !is_among(c, p.node, &c->query->victims)) {
        LP_TRY(lp_allocated(show_pieces(c, &p), error));
        LP_TRY(lp_find_attacker(c->grid->attacks, point_of(c, p.node), p.label, &attacker, error));
    }
    *is_allowed = attacker.row < 0;
    return LEAPER_OK;
}

static bool is_goal(const lp_rules *rules, const uint64_t *key)
{
    const position p = position_of(key);
    return is_final((const captures *)rules, &p);
}

static leaper_status estimate(lp_rules *rules, const uint64_t *key, lp_cost *left,
                              leaper_error *error)
{
    captures *c = (captures *)rules;
    const position p = position_of(key);
    return lp_estimate_left(&c->estimate, point_of(c, p.node), lp_node_state(p.node), p.collected,
                            left, error);
}

static void place(const lp_rules *rules, lp_placement piece, uint64_t *key)
{
    const position p = first_position((const captures *)rules, piece);
    memcpy(key, &p, sizeof p);
}

static lp_placement placement_of(const lp_rules *rules, const uint64_t *key)
{
    const lp_node node = position_of(key).node;
    return (lp_placement){lp_square_at(point_of((const captures *)rules, node)),
                          lp_node_state(node)};
}

static bool describe_move(lp_rules *rules, const uint64_t *from, const uint64_t *to,
                          lp_move_facts *move, lp_squares *legs)
{
    captures *c = (captures *)rules;
    const position before = position_of(from);
    const position after = position_of(to);
    *move = (lp_move_facts){.from = placement_of(rules, from),
                            .to = placement_of(rules, to),
                            .captures = before.captured != after.captured ||
                                        is_among(c, after.node, &c->query->victims)};
    if (!legs)
        return true;
    lp_mover *mover = mover_at(c, LP_FORWARD, &before);
    return mover && lp_trace_move(mover, before.node, after.node, legs, &move->teleports);
}

static void free_rules(lp_rules *rules)
{
    captures *c = (captures *)rules;
    lp_estimate_release(&c->estimate);
    lp_mover_free_program(&c->movers[LP_FORWARD]);
    lp_mover_free_program(&c->movers[LP_BACKWARD]);
    lp_hash_map_release(&c->roles);
    lp_free(c->capturable.items);
    lp_free(c);
}

leaper_status lp_captures_open(lp_grid *grid, const lp_query *query, lp_space **space,
                               leaper_error *error)
{
    static const lp_rules_ops ops = {.starts = list_starts,
                                     .neighbours = list_neighbours,
                                     .allows = is_safe,
                                     .is_goal = is_goal,
                                     .estimate = estimate,
                                     .describe_move = describe_move,
                                     .place = place,
                                     .placement = placement_of,
                                     .free = free_rules};
    captures *c = lp_alloc(1, sizeof *c);
    LP_TRY(lp_allocated(c, error));
    c->rules = (lp_rules){.ops = &ops,
                          .key_words = KEY_WORDS,
                          .field = &grid->attacks->field,
                          .advice = "allow fewer captures, or limit the moves"};
    c->query = query;
    c->grid = grid;
    LP_TRY(lp_positions_new(grid->space.context, query, &c->rules, space, error));
    LP_TRY(lp_attacks_set_up(grid->attacks, grid->space.context, query, error));
    return lp_allocated(give_roles(c), error);
}
