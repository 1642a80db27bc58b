/* The estimate is the sum of the actors' distances in their relaxed graphs.
 *
 * That is weak for a piece that needs others to stop against or to hop over, since they are taken
 * to be there for free. So a goal of one square gets a pattern database of pairs. The piece that
 * meets it, the leader, either never needs such support, or needs it for a last time. Then some
 * other actor must first have come to the supporting cell, and its moves count too. */
#include "space/arrange/lower_bound.h"

enum { MOST_PAIR_WORK = 1 << 24 }; /* arcs times the leader's nodes */

/* ---- Distances in the relaxed graph ---- */

/* Distances to work out: a row for each node of the role, and a column for each set of sources. */
typedef struct table {
    const lp_role *role;
    lp_cost *costs;
    size_t rows, columns;
    lp_direction direction;
    bool is_unsupported; /* moves that need support are left out */
} table;

/* All is unreachable at first. `costs` is NULL without memory. */
static table new_table(const lp_cast *cast, const lp_role *role, size_t columns)
{
    const size_t rows = lp_node_count(cast, role);
    lp_cost *costs = lp_alloc((uint64_t)rows * columns, sizeof *costs);
    for (size_t i = 0; costs && i < rows * columns; i++)
        costs[i] = LP_UNREACHABLE;
    return (table){.role = role, .costs = costs, .rows = rows, .columns = columns};
}

/* Returns whether it lowered any cost of `far`. */
static bool relax_row(const lp_cost *near, lp_cost cost, lp_cost *far, size_t columns)
{
    bool has_changed = false;
    for (size_t i = 0; i < columns; i++) {
        if (near[i] == LP_UNREACHABLE)
            continue;
        const lp_cost sum = near[i] + cost;
        const lp_cost through = sum < LP_UNREACHABLE ? sum : LP_UNREACHABLE - 1;
        has_changed |= through < far[i];
        far[i] = through < far[i] ? through : far[i];
    }
    return has_changed;
}

static bool relax_arcs_to(const table *t, size_t to)
{
    const lp_role *role = t->role;
    bool has_changed = false;
    for (uint32_t at = role->inbound[to]; at; at = role->arcs.items[at - 1].next) {
        const lp_inbound *arc = &role->arcs.items[at - 1];
        const size_t near = t->direction == LP_FORWARD ? to : arc->from;
        const size_t far = t->direction == LP_FORWARD ? arc->from : to;
        if (!t->is_unsupported || !arc->needs_support)
            has_changed |= relax_row(t->costs + near * t->columns, arc->cost,
                                     t->costs + far * t->columns, t->columns);
    }
    return has_changed;
}

/* Bellman and Ford's algorithm, which serves both directions with one list of arcs. */
static void relax_all(const table *t)
{
    for (bool has_changed = true, is_rising = true; has_changed; is_rising = !is_rising) {
        has_changed = false;
        for (size_t i = 0; i < t->rows; i++)
            has_changed |= relax_arcs_to(t, is_rising ? i : t->rows - 1 - i);
    }
}

static void want(lp_role *role, lp_direction direction, uint16_t cell)
{
    memset(role->distances[direction] + (size_t)cell * role->states, 0,
           role->states * sizeof(lp_cost));
    role->wanted[direction]++;
}

static bool measure_role(const lp_cast *cast, lp_role *role, lp_direction direction,
                         bool is_unsupported)
{
    table t = new_table(cast, role, 1);
    t.direction = direction;
    t.is_unsupported = is_unsupported;
    role->distances[direction] = t.costs;
    if (!t.costs)
        return false;
    for (uint32_t i = 0; direction == LP_BACKWARD && i < role->count; i++)
        want(role, direction, lp_cell_of(cast, cast->homes[role->first + i]));
    EACH_GOAL (cast, square)
        if (direction == LP_FORWARD && lp_role_for(cast, square) == role)
            want(role, direction, lp_cell_of(cast, square->at));
    relax_all(&t);
    if (role->wanted[direction] == 0) {
        lp_free(role->distances[direction]);
        role->distances[direction] = NULL;
    }
    return true;
}

/* ---- Pairs ---- */

/* NULL unless pairs would help, and are quick to measure. */
static const lp_role *find_leader(const lp_cast *cast)
{
    if (cast->puzzle->goal.count != 1 || cast->has_callbacks || cast->actors == 1)
        return NULL;
    const lp_role *leader = lp_role_for(cast, &cast->puzzle->goal.items[0]);
    bool needs_support = false;
    uint64_t work = 0;
    for (size_t i = 0; leader && i < leader->arcs.count; i++)
        needs_support |= leader->arcs.items[i].needs_support;
    EACH_ROLE (cast, role)
        work += role->arcs.count + sizeof(lp_cost) * lp_node_count(cast, role);
    return needs_support && work * lp_node_count(cast, leader) <= MOST_PAIR_WORK ? leader : NULL;
}

/* The leader's distance from each node, for each cell on which it is last supported. */
static table measure_supported(const lp_cast *cast)
{
    const lp_move_trees *trees = &cast->leader->moves;
    const lp_cost *unsupported = cast->leader->distances[LP_FORWARD];
    const table t = new_table(cast, cast->leader, cast->cells.count);
    for (size_t from = 0; t.costs && from < t.rows; from++) {
        const uint32_t first = trees->roots[from];
        const uint32_t end = first ? trees->branches.items[first - 1].skip : 0;
        for (uint32_t i = first; i < end; i++) {
            const lp_branch *b = &trees->branches.items[i];
            if (b->node != LP_NO_NODE && b->support != LP_NO_CELL)
                (void)relax_row(&unsupported[b->node], b->cost,
                                &t.costs[from * t.columns + b->support], 1);
        }
    }
    if (t.costs)
        relax_all(&t);
    return t;
}

static bool measure_pairs_of(const lp_cast *cast, lp_role *role, const table *supported)
{
    const table t = new_table(cast, role, supported->rows);
    role->pair_distances = t.costs;
    if (!t.costs)
        return false;
    for (size_t node = 0; node < t.rows; node++)
        for (size_t led = 0; led < t.columns; led++)
            t.costs[node * t.columns + led] =
                supported->costs[led * supported->columns + node / role->states];
    relax_all(&t);
    return true;
}

static bool measure_pairs(const lp_cast *cast)
{
    const table supported = measure_supported(cast);
    bool has_room = supported.costs;
    EACH_ROLE (cast, role)
        if (has_room && (role != cast->leader || role->count > 1))
            has_room = measure_pairs_of(cast, role, &supported);
    lp_free(supported.costs);
    return has_room;
}

bool lp_measure_distances(lp_cast *cast, lp_direction direction)
{
    const lp_role *leader = direction == LP_FORWARD ? find_leader(cast) : NULL;
    EACH_ROLE (cast, role) {
        const bool has_graph = role->like.rule && !role->like.rule->has_callback;
        if (has_graph && !measure_role(cast, role, direction, role == leader))
            return false;
    }
    if (!leader)
        return true;
    cast->leader = leader;
    return measure_pairs(cast);
}

/* ---- Estimates ---- */

static lp_cost estimate_by_pairs(const lp_cast *cast, const lp_position *p)
{
    const lp_role *leader = cast->leader;
    const size_t columns = lp_node_count(cast, leader);
    lp_cost least = LP_UNREACHABLE;
    for (uint32_t actor = leader->first; actor < leader->first + leader->count; actor++) {
        const uint32_t led = p->nodes[actor];
        if (led == LP_NO_NODE)
            continue;
        const lp_cost alone = leader->distances[LP_FORWARD][led];
        least = alone < least ? alone : least;
        for (uint32_t other = 0; other < cast->actors; other++) {
            if (other == actor || p->nodes[other] == LP_NO_NODE)
                continue;
            const lp_role *role = &cast->roles.items[cast->role_of[other]];
            const lp_cost paired = role->pair_distances[p->nodes[other] * columns + led];
            least = paired < least ? paired : least;
        }
    }
    return least;
}

static lp_cost distance_of(const lp_role *role, uint32_t node, lp_direction direction)
{
    return node == LP_NO_NODE ? LP_UNREACHABLE : role->distances[direction][node];
}

/* The sum for those of its actors that are nearest, as many as are wanted. */
static lp_cost sum_nearest(const lp_role *role, const lp_position *p, lp_direction direction)
{
    lp_cost nearest[LP_MAX_ACTORS];
    lp_cost sum = 0;
    for (uint32_t i = 0; i < role->count; i++) {
        const lp_cost own = distance_of(role, p->nodes[role->first + i], direction);
        uint32_t place = i;
        for (; place > 0 && nearest[place - 1] > own; place--)
            nearest[place] = nearest[place - 1];
        nearest[place] = own;
    }
    for (uint32_t i = 0; i < role->wanted[direction] && i < role->count; i++)
        sum += nearest[i];
    return role->wanted[direction] > role->count ? LP_UNREACHABLE : sum;
}

static lp_cost estimate_by_roles(const lp_cast *cast, const lp_position *p, lp_direction direction)
{
    lp_cost sum = 0;
    EACH_ROLE (cast, role) {
        if (role->wanted[direction] == role->count)
            for (uint32_t i = role->first; i < role->first + role->count; i++)
                sum += distance_of(role, p->nodes[i], direction);
        else if (role->wanted[direction])
            sum += sum_nearest(role, p, direction);
    }
    return sum;
}

lp_cost lp_estimate_position(const lp_cast *cast, const lp_position *p, lp_direction direction)
{
    const lp_cost moves = cast->leader && direction == LP_FORWARD
                              ? estimate_by_pairs(cast, p)
                              : estimate_by_roles(cast, p, direction);
    const lp_cost captures = cast->has_captures ? lp_count_captures(cast, p) * cast->cheapest : 0;
    return moves > captures ? moves : captures;
}

bool lp_estimate_is_sum(const lp_cast *cast)
{
    EACH_ROLE (cast, role)
        if (role->distances[LP_FORWARD] && role->wanted[LP_FORWARD] != role->count)
            return false;
    return !cast->has_captures && !cast->leader;
}
