#include "space/arrange/cast.h"

enum { MOST_NODES = 1 << 20 }; /* of one role */

static bool has_costs(const leaper_piece *piece, const leaper_board *board)
{
    return piece && lp_has_costs(piece, board, &(lp_settings){0});
}

bool lp_arrangement_has_costs(const lp_arrangement *puzzle)
{
    for (size_t i = 0; i < puzzle->actors.count; i++)
        if (has_costs(puzzle->actors.items[i].rule, puzzle->board))
            return true;
    return false;
}

static int32_t places_of(const leaper_piece *piece, const leaper_board *board)
{
    return piece ? lp_cost_places(piece, board, &(lp_settings){0}) : 0;
}

int32_t lp_arrangement_places(const lp_arrangement *puzzle)
{
    int64_t places = 0;
    for (size_t i = 0; i < puzzle->actors.count; i++)
        places = lp_max(places, places_of(puzzle->actors.items[i].rule, puzzle->board));
    return (int32_t)places;
}

/* ---- Roles ---- */

static bool plays(const lp_cast *cast, const lp_actor *actor, const lp_role *role)
{
    const lp_actor *like = &role->like;
    return lp_board_label(cast->puzzle->board, actor->at) == role->label &&
           actor->side == like->side && actor->rule == like->rule &&
           actor->attack == like->attack && actor->is_capturable == like->is_capturable &&
           actor->must_be_captured == like->must_be_captured;
}

static leaper_status add_role(lp_cast *cast, const lp_actor *like, leaper_error *error)
{
    const lp_arrangement *puzzle = cast->puzzle;
    lp_role role = {.like = *like,
                    .label = lp_board_label(puzzle->board, like->at),
                    .states = like->rule ? like->rule->states : 1,
                    .first_state =
                        like->rule ? lp_first_state(&like->rule->space, like->side == LEAPER_BLACK)
                                   : 0,
                    .first = cast->actors};
    if (cast->roles.count == LP_MAX_ROLES)
        return LP_FAIL(error, LEAPER_OVER_LIMIT, "arrange takes at most %d kinds of piece",
                       LP_MAX_ROLES);
    for (size_t i = 0; i < puzzle->actors.count; i++)
        if (plays(cast, &puzzle->actors.items[i], &role)) {
            cast->homes[cast->actors] = puzzle->actors.items[i].at;
            cast->role_of[cast->actors++] = (uint8_t)cast->roles.count;
            role.count++;
        }
    cast->has_callbacks |= like->rule && like->rule->has_callback;
    cast->has_captures |= like->is_capturable;
    return lp_allocated(LP_PUSH(&cast->roles, role), error);
}

static leaper_status find_roles(lp_cast *cast, leaper_error *error)
{
    for (size_t i = 0; i < cast->puzzle->actors.count; i++) {
        const lp_actor *actor = &cast->puzzle->actors.items[i];
        size_t known = 0;
        while (known < cast->roles.count && !plays(cast, actor, &cast->roles.items[known]))
            known++;
        if (known == cast->roles.count)
            LP_TRY(add_role(cast, actor, error));
    }
    return LEAPER_OK;
}

/* ---- Their rules ---- */

/* The roles that one may capture, or else must not leave under attack. */
static lp_contents victims_of(const lp_cast *cast, const lp_role *role, bool is_attack)
{
    lp_contents victims = 0;
    for (size_t i = 0; i < cast->roles.count; i++) {
        const lp_actor *other = &cast->roles.items[i].like;
        const bool is_own = other->side && other->side == role->like.side;
        const bool is_victim =
            is_attack ? other->rule && other->side && !is_own
                      : other->is_capturable && (!is_own || cast->puzzle->is_solitaire);
        victims |= (lp_contents)is_victim << (i + 1);
    }
    return victims;
}

static leaper_status compile(lp_cast *cast, lp_role *role, bool is_attack, leaper_error *error)
{
    const lp_arrangement *puzzle = cast->puzzle;
    const leaper_piece *piece = is_attack ? role->like.attack : role->like.rule;
    lp_move_trees *trees = is_attack ? &role->attacks : &role->moves;
    if (!piece)
        return LEAPER_OK;
    LP_TRY(lp_check_fit(piece, puzzle->board, error));
    if (cast->cells.count * piece->states > MOST_NODES)
        return LP_FAIL(error, LEAPER_OVER_LIMIT,
                       "%s has too many states for arrange: times the squares, they may be %d",
                       piece->name, MOST_NODES);
    const int32_t places =
        is_attack ? 0 : lp_arrangement_places(puzzle) - places_of(piece, puzzle->board);
    *trees =
        (lp_move_trees){.piece = piece,
                        .victims = victims_of(cast, role, is_attack),
                        .unit = (lp_cost)lp_power_of_ten(places),
                        .field = lp_field_of(puzzle->board, lp_shape_for(piece, puzzle->wrap))};
    trees->mover.program = lp_program_new(piece, &trees->field,
                                          (lp_variant){.is_black = role->like.side == LEAPER_BLACK,
                                                       .captures = trees->victims != 0,
                                                       .has_costs = has_costs(piece, puzzle->board),
                                                       .is_end_state = cast->any_state});
    trees->roots = lp_alloc(cast->cells.count * piece->states, sizeof *trees->roots);
    return lp_allocated(trees->mover.program && trees->roots, error);
}

static void release_trees(lp_move_trees *trees)
{
    lp_mover_free_program(&trees->mover);
    lp_field_release(&trees->field);
    lp_free(trees->branches.items);
    lp_free(trees->roots);
    *trees = (lp_move_trees){0};
}

static void release_role(lp_role *role)
{
    release_trees(&role->moves);
    release_trees(&role->attacks);
    lp_free(role->is_reached);
    lp_free(role->inbound);
    lp_free(role->neighbours);
    lp_free(role->arcs.items);
    lp_free(role->distances[LP_FORWARD]);
    lp_free(role->distances[LP_BACKWARD]);
    lp_free(role->pair_distances);
    *role = (lp_role){.like = role->like,
                      .label = role->label,
                      .states = role->states,
                      .first_state = role->first_state,
                      .first = role->first,
                      .count = role->count};
}

/* ---- The relaxed graph ---- */

typedef LP_LIST(uint32_t) node_list;

static bool reach(lp_role *role, uint32_t node, node_list *stack)
{
    const bool is_new = !role->is_reached[node];
    role->is_reached[node] = true;
    return is_new ? LP_PUSH(stack, node) : true;
}

static leaper_status add_arcs(lp_cast *cast, lp_role *role, uint32_t from, node_list *stack,
                              leaper_error *error)
{
    LP_TRY(lp_grow_tree(cast, &role->moves, from, error));
    const lp_branch *branches = role->moves.branches.items;
    const uint32_t root = role->moves.roots[from] - 1;
    for (const lp_branch *b = branches + root; b < branches + branches[root].skip; b++) {
        if (b->node == LP_NO_NODE)
            continue;
        cast->cheapest = b->cost < cast->cheapest ? b->cost : cast->cheapest;
        role->neighbours[2 * from + LP_FORWARD] |= lp_cell_bit(b->node / role->states);
        role->neighbours[2 * b->node + LP_BACKWARD] |= lp_cell_bit(from / role->states);
        const uint32_t first = role->inbound[b->node];
        const bool needs_support = b->support != LP_NO_CELL;
        if (first && role->arcs.items[first - 1].from == from) {
            lp_inbound *known = &role->arcs.items[first - 1];
            known->cost = b->cost < known->cost ? b->cost : known->cost;
            known->needs_support &= needs_support;
            continue;
        }
        if (!LP_PUSH(&role->arcs, (lp_inbound){b->cost, from, first, needs_support}) ||
            !reach(role, b->node, stack))
            return LP_NO_MEMORY(error);
        role->inbound[b->node] = (uint32_t)role->arcs.count;
    }
    return LEAPER_OK;
}

static leaper_status explore(lp_cast *cast, lp_role *role, node_list *stack, lp_progress *progress,
                             leaper_error *error)
{
    const leaper_piece *rule = role->like.rule;
    const size_t nodes = lp_node_count(cast, role);
    LP_TRY(compile(cast, role, false, error));
    LP_TRY(compile(cast, role, true, error));
    role->is_reached = lp_alloc(nodes, sizeof *role->is_reached);
    role->inbound = lp_alloc(nodes, sizeof *role->inbound);
    role->neighbours = lp_alloc(2 * nodes, sizeof *role->neighbours);
    LP_TRY(lp_allocated(role->is_reached && role->inbound && role->neighbours, error));
    if (rule && rule->has_callback) {
        memset(role->is_reached, true, nodes);
        memset(role->neighbours, UINT8_MAX, 2 * nodes * sizeof *role->neighbours);
        if (rule->has_free_moves || cast->puzzle->board->has_terrain)
            cast->cheapest = 0;
        cast->cheapest = cast->cheapest > 0;
        return LEAPER_OK;
    }
    for (uint32_t i = role->first; i < role->first + role->count; i++) {
        const uint32_t home = lp_cell_of(cast, cast->homes[i]) * role->states + role->first_state;
        LP_TRY(lp_allocated(reach(role, home, stack), error));
    }
    while (stack->count) {
        const uint32_t node = stack->items[--stack->count];
        if (rule)
            LP_TRY(add_arcs(cast, role, node, stack, error));
        LP_TRY(lp_progress_tick(progress, cast->cells.count, error));
    }
    return LEAPER_OK;
}

static leaper_status explore_all(lp_cast *cast, lp_progress *progress, leaper_error *error)
{
    node_list stack = {0};
    leaper_status status = LEAPER_OK;
    cast->cheapest = LP_UNREACHABLE;
    for (size_t i = 0; i < cast->roles.count && status == LEAPER_OK; i++)
        status = explore(cast, &cast->roles.items[i], &stack, progress, error);
    lp_free(stack.items);
    return status;
}

/* ---- Cells ---- */

static bool list_cells(lp_cast *cast)
{
    const leaper_board *board = cast->puzzle->board;
    cast->cell_at = lp_alloc((uint64_t)board->rows * (uint64_t)board->cols, sizeof *cast->cell_at);
    if (!cast->cell_at)
        return false;
    for (uint32_t i = 0; i < cast->actors; i++)
        cast->cell_at[lp_square_index(cast, cast->homes[i])] = 1;
    for (lp_point at = {0, 0}; at.row < board->rows; at.row++)
        for (at.col = 0; at.col < board->cols; at.col++) {
            uint16_t *cell = &cast->cell_at[lp_square_index(cast, at)];
            const bool is_cell = *cell || lp_board_kind(board, at) == LEAPER_EMPTY;
            *cell = is_cell ? (uint16_t)cast->cells.count : LP_NO_CELL;
            if (is_cell && !LP_PUSH(&cast->cells, at))
                return false;
        }
    return true;
}

static bool is_ever_occupied(const lp_cast *cast, size_t cell)
{
    for (const lp_role *role = cast->roles.items; role < cast->roles.items + cast->roles.count;
         role++)
        if (memchr(role->is_reached + cell * role->states, true, role->states))
            return true;
    return false;
}

/* That makes keys shorter and trees smaller. Returns whether it dropped any. */
static bool drop_unused_cells(lp_cast *cast)
{
    const size_t count = cast->cells.count;
    size_t kept = 0;
    for (size_t cell = 0; cell < count; cell++) {
        const lp_point at = cast->cells.items[cell];
        const bool is_kept = is_ever_occupied(cast, cell);
        cast->cell_at[lp_square_index(cast, at)] = is_kept ? (uint16_t)kept : LP_NO_CELL;
        if (is_kept)
            cast->cells.items[kept++] = at;
    }
    cast->cells.count = kept;
    return kept < count;
}

static bool allow_every_state(lp_cast *cast)
{
    int64_t states = 1;
    for (size_t i = 0; i < cast->roles.count; i++) {
        const leaper_piece *attack = cast->roles.items[i].like.attack;
        states = lp_max(states, lp_max(cast->roles.items[i].states, attack ? attack->states : 1));
    }
    cast->any_state = lp_alloc((uint64_t)states, sizeof(bool));
    if (cast->any_state)
        memset(cast->any_state, true, (size_t)states);
    return cast->any_state;
}

leaper_status lp_cast_make(lp_cast *cast, const lp_arrangement *puzzle, lp_progress *progress,
                           leaper_error *error)
{
    cast->puzzle = puzzle;
    LP_TRY(find_roles(cast, error));
    LP_TRY(lp_allocated(list_cells(cast) && allow_every_state(cast), error));
    LP_TRY(explore_all(cast, progress, error));
    if (!drop_unused_cells(cast))
        return LEAPER_OK;
    for (size_t i = 0; i < cast->roles.count; i++)
        release_role(&cast->roles.items[i]);
    return explore_all(cast, progress, error);
}

void lp_cast_release(lp_cast *cast)
{
    for (size_t i = 0; i < cast->roles.count; i++)
        release_role(&cast->roles.items[i]);
    lp_free(cast->roles.items);
    lp_free(cast->cells.items);
    lp_free(cast->cell_at);
    lp_free(cast->any_state);
}
