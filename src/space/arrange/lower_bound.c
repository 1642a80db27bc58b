#include "space/arrange/lower_bound.h"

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
            if (direction == LP_FORWARD && lp_role_for(cast, square) == role)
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
    const lp_cost captures = lp_count_captures(cast, p) * cast->cheapest;
    return sum > captures ? sum : captures;
}

bool lp_estimate_is_sum(const lp_cast *cast)
{
    EACH_ROLE (cast, role)
        if (role->distances[LP_FORWARD] && role->wanted[LP_FORWARD] != role->count)
            return false;
    return !cast->has_captures;
}
