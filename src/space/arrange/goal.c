#include "space/arrange/goal.h"

#define EACH_ROLE(cast, role)                                                                      \
    for (lp_role * (role) = (cast)->roles.items;                                                   \
         (role) < (cast)->roles.items + (cast)->roles.count; (role)++)

#define EACH_GOAL(cast, square)                                                                    \
    for (const lp_goal_square *(square) = (cast)->puzzle->goal.items;                              \
         (square) && (square) < (cast)->puzzle->goal.items + (cast)->puzzle->goal.count;           \
         (square)++)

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

/* The one role that could meet it, or NULL. */
static const lp_role *role_for(const lp_cast *cast, const lp_goal_square *square)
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
        const lp_role *role = role_for(cast, square);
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

/* The captures that are still to be made. */
static uint32_t count_captures(const lp_cast *cast, const lp_position *p)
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
    return count_captures(cast, p) == 0;
}

/* ---- Parity ---- */

/* A union-find whose links also say whether two cells differ in colour. */
typedef struct colouring {
    uint16_t parents[LP_MAX_ARRANGED_SQUARES];
    bool differs[LP_MAX_ARRANGED_SQUARES];
} colouring;

static uint32_t find_root(const colouring *c, uint32_t cell, bool *colour)
{
    for (*colour = false; c->parents[cell] != cell; cell = c->parents[cell])
        *colour ^= c->differs[cell];
    return cell;
}

/* Whether every move of the role can be made to change colour. */
static bool add_colours(const lp_cast *cast, const lp_role *role, colouring *c)
{
    for (uint32_t to = 0; to < cast->cells.count; to++)
        for (uint32_t arc = role->inbound[to]; arc; arc = role->arcs.items[arc - 1].next) {
            bool colours[2];
            const uint32_t a = find_root(c, to, &colours[0]);
            const uint32_t b = find_root(c, role->arcs.items[arc - 1].from, &colours[1]);
            if (a == b && colours[0] == colours[1])
                return false;
            if (a == b)
                continue;
            c->parents[a] = (uint16_t)b;
            c->differs[a] = colours[0] == colours[1];
        }
    return true;
}

static uint16_t empty_cell(const lp_position *p)
{
    return (uint16_t)strlen((const char *)p->contents);
}

static bool is_odd_permutation(const lp_cast *cast, const lp_position *start,
                               const lp_position *goal)
{
    uint16_t images[LP_MAX_ACTORS + 1];
    bool is_odd = false;
    for (size_t cell = 0; cell < cast->cells.count; cell++)
        images[cell] =
            start->contents[cell] ? goal->cells[start->actor_on[cell]] : empty_cell(goal);
    for (size_t i = 0; i < cast->cells.count; i++)
        for (size_t k = 0; k < i; k++)
            is_odd ^= images[k] > images[i];
    return is_odd;
}

/* With one empty cell and no two actors alike, each move is a transposition. */
leaper_status lp_differ_in_parity(const lp_cast *cast, const lp_position *start,
                                  const lp_position *goal, bool *differ, leaper_error *error)
{
    *differ = false;
    if (cast->cells.count != cast->actors + 1 || cast->roles.count != cast->actors)
        return LEAPER_OK;
    colouring *c = lp_alloc(1, sizeof *c);
    LP_TRY(lp_allocated(c, error));
    for (size_t cell = 0; cell < cast->cells.count; cell++)
        c->parents[cell] = (uint16_t)cell;
    bool alternates = true;
    EACH_ROLE (cast, role)
        alternates = alternates && add_colours(cast, role, c);
    bool colours[2];
    (void)find_root(c, empty_cell(start), &colours[0]);
    (void)find_root(c, empty_cell(goal), &colours[1]);
    *differ = alternates && is_odd_permutation(cast, start, goal) != (colours[0] != colours[1]);
    lp_free(c);
    return LEAPER_OK;
}

/* ---- Distances ---- */

/* Bellman and Ford's algorithm, which serves both directions with one list of arcs. */
static void relax_all(const lp_role *role, size_t nodes, lp_direction direction)
{
    lp_cost *distances = role->distances[direction];
    for (bool has_changed = true, is_rising = true; has_changed; is_rising = !is_rising) {
        has_changed = false;
        for (size_t i = 0; i < nodes; i++) {
            const size_t to = is_rising ? i : nodes - 1 - i;
            for (uint32_t at = role->inbound[to]; at; at = role->arcs.items[at - 1].next) {
                const lp_inbound *arc = &role->arcs.items[at - 1];
                const lp_cost near = distances[direction == LP_FORWARD ? to : arc->from];
                lp_cost *far = &distances[direction == LP_FORWARD ? arc->from : to];
                const lp_cost sum = near + arc->cost;
                const lp_cost through = sum < LP_UNREACHABLE ? sum : LP_UNREACHABLE - 1;
                if (near < LP_UNREACHABLE && through < *far) {
                    *far = through;
                    has_changed = true;
                }
            }
        }
    }
}

static void want(lp_role *role, lp_direction direction, uint16_t cell)
{
    memset(role->distances[direction] + (size_t)cell * role->states, 0,
           role->states * sizeof(lp_cost));
    role->wanted[direction]++;
}

bool lp_measure_distances(lp_cast *cast, lp_direction direction)
{
    EACH_ROLE (cast, role) {
        const size_t nodes = lp_node_count(cast, role);
        if (!role->like.rule || role->like.rule->has_callback)
            continue;
        role->distances[direction] = lp_alloc(nodes, sizeof(lp_cost));
        if (!role->distances[direction])
            return false;
        for (size_t node = 0; node < nodes; node++)
            role->distances[direction][node] = LP_UNREACHABLE;
        for (uint32_t i = 0; direction == LP_BACKWARD && i < role->count; i++)
            want(role, direction, lp_cell_of(cast, cast->homes[role->first + i]));
        EACH_GOAL (cast, square)
            if (direction == LP_FORWARD && role_for(cast, square) == role)
                want(role, direction, lp_cell_of(cast, square->at));
        relax_all(role, nodes, direction);
        if (role->wanted[direction] == 0) {
            lp_free(role->distances[direction]);
            role->distances[direction] = NULL;
        }
    }
    return true;
}

/* The sum for those of its actors that are nearest, as many as are wanted. */
static lp_cost estimate_role(const lp_role *role, const lp_position *p, lp_direction direction)
{
    lp_cost nearest[LP_MAX_ACTORS];
    lp_cost sum = 0;
    const bool wants_all = role->wanted[direction] == role->count;
    for (uint32_t i = 0; i < role->count; i++) {
        const uint32_t node = p->nodes[role->first + i];
        const lp_cost own = node == LP_NO_NODE ? LP_UNREACHABLE : role->distances[direction][node];
        uint32_t place = i;
        for (; !wants_all && place > 0 && nearest[place - 1] > own; place--)
            nearest[place] = nearest[place - 1];
        nearest[place] = own;
    }
    for (uint32_t i = 0; i < role->wanted[direction] && i < role->count; i++)
        sum += nearest[i];
    return role->wanted[direction] > role->count ? LP_UNREACHABLE : sum;
}

lp_cost lp_estimate_position(const lp_cast *cast, const lp_position *p, lp_direction direction)
{
    lp_cost sum = 0;
    EACH_ROLE (cast, role)
        if (role->distances[direction])
            sum += estimate_role(role, p, direction);
    const lp_cost captures = count_captures(cast, p) * cast->cheapest;
    return sum > captures ? sum : captures;
}

bool lp_estimate_is_sum(const lp_cast *cast)
{
    EACH_ROLE (cast, role)
        if (role->distances[LP_FORWARD] && role->wanted[LP_FORWARD] != role->count)
            return false;
    return !cast->has_captures;
}
