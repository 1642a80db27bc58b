#include "space/arrange/goal.h"

void lp_set_up_start(const lp_cast *cast, lp_position *p)
{
    lp_clear_position(cast, p);
    for (uint32_t actor = 0; actor < cast->actors; actor++) {
        const lp_role *role = &cast->roles.items[cast->role_of[actor]];
        lp_put_actor(cast, p, actor,
                     lp_cell_of(cast, cast->homes[actor]) * role->states + role->first_state);
    }
}

static bool can_stand_on(const lp_role *role, uint16_t cell)
{
    return cell != LP_NO_CELL &&
           memchr(role->is_reached + (size_t)cell * role->states, true, role->states);
}

/* How many roles could meet a square of the goal, and the last of them. */
static size_t find_roles_for(const lp_cast *cast, const lp_goal_square *square,
                             const lp_role **found)
{
    size_t count = 0;
    EACH_ROLE (cast, role)
        if (role->label == square->label && can_stand_on(role, lp_cell_of(cast, square->at))) {
            *found = role;
            count++;
        }
    return count;
}

const lp_role *lp_role_for(const lp_cast *cast, const lp_goal_square *square)
{
    const lp_role *role = NULL;
    return find_roles_for(cast, square, &role) == 1 ? role : NULL;
}

static bool is_met_for_good(const lp_cast *cast, const lp_goal_square *square)
{
    const leaper_board *board = cast->puzzle->board;
    return lp_cell_of(cast, square->at) == LP_NO_CELL &&
           lp_board_kind(board, square->at) == LEAPER_PIECE &&
           lp_board_label(board, square->at) == square->label;
}

bool lp_goal_is_possible(const lp_cast *cast)
{
    const lp_role *role = NULL;
    EACH_GOAL (cast, square)
        if (!is_met_for_good(cast, square) && find_roles_for(cast, square, &role) == 0)
            return false;
    return true;
}

bool lp_set_up_goal(const lp_cast *cast, lp_position *p)
{
    uint32_t placed[LP_MAX_ROLES] = {0};
    if (cast->has_captures || cast->has_callbacks)
        return false;
    lp_set_up_start(cast, p);
    for (uint32_t actor = 0; actor < cast->actors; actor++)
        if (cast->roles.items[cast->role_of[actor]].like.rule)
            lp_put_actor(cast, p, actor, LP_NO_NODE);
    EACH_GOAL (cast, square) {
        const lp_role *role = lp_role_for(cast, square);
        const uint16_t cell = lp_cell_of(cast, square->at);
        if (!role || !role->like.rule)
            continue;
        uint32_t *count = &placed[role - cast->roles.items];
        if (role->states > 1 || *count == role->count || p->contents[cell])
            return false;
        lp_put_actor(cast, p, role->first + (*count)++, cell);
    }
    EACH_ROLE (cast, role)
        if (role->like.rule && placed[role - cast->roles.items] < role->count)
            return false;
    return lp_meets_goal(cast, p);
}

uint32_t lp_count_captures(const lp_cast *cast, const lp_position *p)
{
    uint32_t count = 0;
    for (uint32_t actor = 0; cast->has_captures && actor < cast->actors; actor++) {
        const lp_actor *like = &cast->roles.items[cast->role_of[actor]].like;
        count += p->nodes[actor] != LP_NO_NODE &&
                 (like->must_be_captured || (cast->puzzle->is_solitaire && like->rule));
    }
    return count - (cast->puzzle->is_solitaire && count > 0);
}

bool lp_meets_goal(const lp_cast *cast, const lp_position *p)
{
    EACH_GOAL (cast, square) {
        const uint16_t cell = lp_cell_of(cast, square->at);
        if (cell != LP_NO_CELL &&
            (!p->contents[cell] || cast->roles.items[p->contents[cell] - 1].label != square->label))
            return false;
    }
    return lp_count_captures(cast, p) == 0;
}
