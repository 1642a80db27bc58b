#include "space/arrange/plays.h"

void lp_workspace_release(lp_workspace *work)
{
    lp_free(work->trials.items);
    lp_free(work->overlay);
}

static inline lp_play play_of(const lp_workspace *work, const lp_move_trees *trees, uint32_t actor,
                              uint32_t node, lp_cost cost)
{
    const lp_position *p = &work->position;
    const uint32_t cell = trees->piece->states == 1 ? node : node / trees->piece->states;
    const bool captures = p->contents[cell] && cell != p->cells[actor];
    return (lp_play){cost, actor, node, captures ? p->actor_on[cell] : LP_NO_ACTOR, LP_NO_NODE};
}

/* ---- Callbacks ---- */

/* Shows the position as one actor sees it. Returns whether it has anything to capture. */
static bool fill_overlay(const lp_workspace *work, const lp_move_trees *trees, uint32_t actor)
{
    const lp_cast *cast = work->cast;
    bool has_victims = false;
    for (size_t cell = 0; cell < cast->cells.count; cell++) {
        const lp_point at = cast->cells.items[cell];
        const uint32_t content =
            cell == work->position.cells[actor] ? 0 : work->position.contents[cell];
        lp_overlay *shown = &work->overlay[lp_square_index(cast, at)];
        *shown = (lp_overlay){LP_EMPTY, lp_board_ground(cast->puzzle->board, at)};
        if (content)
            *shown = (lp_overlay){trees->victims >> content & 1 ? LP_VICTIM : LP_PIECE,
                                  cast->roles.items[content - 1].label};
        has_victims |= shown->kind == LP_VICTIM;
    }
    return has_victims;
}

static leaper_status ask_callback(lp_workspace *work, lp_move_trees *trees, uint32_t actor,
                                  uint32_t state, lp_plays *plays, leaper_error *error)
{
    const lp_cast *cast = work->cast;
    const lp_strips *strips = &trees->field.strips;
    if (!work->overlay)
        work->overlay = lp_alloc(LP_MAX_ARRANGED_SQUARES, sizeof *work->overlay);
    LP_TRY(lp_allocated(work->overlay, error));
    trees->field.overlay = work->overlay;
    trees->field.overlay_has_victims = fill_overlay(work, trees, actor);
    const lp_spot from = lp_spot_of(strips, cast->cells.items[work->position.cells[actor]]);
    LP_TRY(lp_moves_from(&trees->mover, lp_node_of(state, from), error));
    for (size_t i = 0; i < trees->mover.landings.count; i++) {
        const lp_landing move = trees->mover.landings.items[i];
        const uint32_t cell = lp_cell_of(cast, lp_node_point(strips, move.node));
        const uint32_t node = cell * trees->piece->states + lp_node_state(move.node);
        if (cell != LP_NO_CELL &&
            !LP_PUSH(plays, play_of(work, trees, actor, node, move.cost * trees->unit)))
            return LP_NO_MEMORY(error);
    }
    return LEAPER_OK;
}

/* ---- Forwards ---- */

/* Adds the moves of an actor that is on this node of the rule. */
static inline leaper_status add_moves(lp_workspace *work, lp_move_trees *trees, uint32_t actor,
                                      uint32_t node, lp_plays *plays, leaper_error *error)
{
    if (trees->piece->has_callback)
        return ask_callback(work, trees, actor, node % trees->piece->states, plays, error);
    if (!trees->roots[node])
        LP_TRY(lp_grow_tree(work->cast, trees, node, error));
    const lp_branch *branches = trees->branches.items;
    const uint8_t *contents = work->position.contents;
    const uint32_t end = branches[trees->roots[node] - 1].skip;
    LP_TRY(lp_allocated(LP_RESERVE(plays, plays->count + end - trees->roots[node] + 1), error));
    for (uint32_t i = trees->roots[node]; i < end;) {
        const lp_branch *branch = &branches[i++];
        if (!(branch->passes >> contents[branch->cell] & 1))
            i = branch->skip;
        else if (branch->node != LP_NO_NODE)
            plays->items[plays->count++] = play_of(work, trees, actor, branch->node, branch->cost);
    }
    return LEAPER_OK;
}

static void keep_captures(lp_plays *plays)
{
    size_t kept = 0;
    for (size_t i = 0; i < plays->count; i++)
        if (plays->items[i].victim != LP_NO_ACTOR)
            plays->items[kept++] = plays->items[i];
    plays->count = kept;
}

leaper_status lp_is_safe(lp_workspace *work, bool *is_safe, leaper_error *error)
{
    const lp_cast *cast = work->cast;
    *is_safe = true;
    for (uint32_t actor = 0; actor < cast->actors && *is_safe; actor++) {
        lp_role *role = &cast->roles.items[cast->role_of[actor]];
        const leaper_piece *attack = role->attacks.piece;
        uint32_t node = work->position.nodes[actor];
        if (!attack || node == LP_NO_NODE)
            continue;
        if (attack != role->like.rule)
            node = work->position.cells[actor] * attack->states +
                   lp_first_state(&attack->space, role->like.side == LEAPER_BLACK);
        work->trials.count = 0;
        LP_TRY(add_moves(work, &role->attacks, actor, node, &work->trials, error));
        for (size_t i = 0; i < work->trials.count; i++)
            *is_safe &= work->trials.items[i].victim == LP_NO_ACTOR;
    }
    return LEAPER_OK;
}

/* ---- Backwards: each move that might have been made is taken back, and tried ---- */

static leaper_status try_back(lp_workspace *work, lp_play back, lp_plays *plays,
                              leaper_error *error)
{
    lp_role *role = &work->cast->roles.items[work->cast->role_of[back.actor]];
    lp_play forth = back;
    work->trials.count = 0;
    lp_toggle(work, &forth);
    const leaper_status status =
        add_moves(work, &role->moves, back.actor, back.node, &work->trials, error);
    const uint32_t landing = forth.node;
    lp_toggle(work, &forth);
    LP_TRY(status);
    for (size_t i = 0; i < work->trials.count; i++) {
        back.cost = work->trials.items[i].cost;
        if (work->trials.items[i].node == landing)
            LP_TRY(lp_allocated(LP_PUSH(plays, back), error));
    }
    return LEAPER_OK;
}

/* One of the role's actors that has been captured, or LP_NO_ACTOR. */
static uint32_t find_captured(const lp_position *p, const lp_role *role)
{
    for (uint32_t actor = role->first; actor < role->first + role->count; actor++)
        if (p->nodes[actor] == LP_NO_NODE)
            return actor;
    return LP_NO_ACTOR;
}

static leaper_status try_victims(lp_workspace *work, lp_play back, lp_plays *plays,
                                 leaper_error *error)
{
    const lp_cast *cast = work->cast;
    const uint32_t cell = work->position.cells[back.actor];
    for (lp_contents left = cast->roles.items[cast->role_of[back.actor]].moves.victims; left;) {
        const lp_role *role = &cast->roles.items[lp_take_bit(&left) - 1];
        back.victim = find_captured(&work->position, role);
        for (uint32_t state = 0; back.victim != LP_NO_ACTOR && state < role->states; state++) {
            back.victim_node = cell * role->states + state;
            if (role->is_reached[back.victim_node])
                LP_TRY(try_back(work, back, plays, error));
        }
    }
    return LEAPER_OK;
}

static inline leaper_status try_origin(lp_workspace *work, uint32_t actor, uint32_t node,
                                       lp_plays *plays, leaper_error *error)
{
    const lp_cast *cast = work->cast;
    const uint32_t states = cast->roles.items[cast->role_of[actor]].states;
    const uint32_t cell = states == 1 ? node : node / states;
    const bool stays = cell == work->position.cells[actor];
    const lp_play back = {0, actor, node, LP_NO_ACTOR, LP_NO_NODE};
    if (work->position.contents[cell] && !stays)
        return LEAPER_OK;
    if (!cast->puzzle->is_solitaire)
        LP_TRY(try_back(work, back, plays, error));
    return stays ? LEAPER_OK : try_victims(work, back, plays, error);
}

static leaper_status list_origins(lp_workspace *work, uint32_t actor, lp_plays *plays,
                                  leaper_error *error)
{
    const lp_role *role = &work->cast->roles.items[work->cast->role_of[actor]];
    const uint32_t node = work->position.nodes[actor];
    const size_t nodes = role->like.rule->has_callback ? lp_node_count(work->cast, role) : 0;
    for (uint32_t from = 0; from < nodes; from++)
        LP_TRY(try_origin(work, actor, from, plays, error));
    for (uint32_t arc = role->inbound[node]; arc; arc = role->arcs.items[arc - 1].next)
        LP_TRY(try_origin(work, actor, role->arcs.items[arc - 1].from, plays, error));
    return LEAPER_OK;
}

/* ---- Both ways ---- */

/* The bits of the cells on which a move could end, and perhaps of others. */
static uint64_t find_open_cells(const lp_workspace *work)
{
    const lp_cast *cast = work->cast;
    uint64_t open = UINT64_MAX;
    if (cast->has_captures || cast->cells.count > 64)
        return open;
    for (uint32_t actor = 0; actor < cast->actors; actor++)
        open &= ~lp_cell_bit(work->position.cells[actor]);
    return open;
}

/* On a crowded board, most actors are hemmed in, and are passed over. */
leaper_status lp_list_plays(lp_workspace *work, lp_direction direction, lp_plays *plays,
                            leaper_error *error)
{
    const lp_cast *cast = work->cast;
    const uint64_t open = find_open_cells(work);
    plays->count = 0;
    for (uint32_t actor = 0; actor < cast->actors; actor++) {
        lp_role *role = &cast->roles.items[cast->role_of[actor]];
        const uint32_t node = work->position.nodes[actor];
        const uint64_t own = lp_cell_bit(work->position.cells[actor]);
        if (node == LP_NO_NODE || !(role->neighbours[2 * node + direction] & (open | own)))
            continue;
        LP_TRY(direction == LP_FORWARD ? add_moves(work, &role->moves, actor, node, plays, error)
                                       : list_origins(work, actor, plays, error));
    }
    if (direction == LP_FORWARD && cast->puzzle->is_solitaire)
        keep_captures(plays);
    return LEAPER_OK;
}
