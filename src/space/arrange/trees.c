/* A program's steps from one node, unrolled into a decision tree. All that no actor can change is
 * decided at once, so the tree asks only what stands on cells. */
#include "base/unicode.h"
#include "space/arrange/cast.h"

#define ALL_CONTENTS UINT64_MAX

enum { MOST_BRANCHES = 1 << 23 };

typedef struct builder {
    const lp_cast *cast;
    lp_move_trees *trees;
    const lp_program *program;
    lp_point origin;
    uint64_t effort;
} builder;

/* A move so far. */
typedef struct partial {
    uint32_t state, branch;
    lp_spot at, entered; /* where it is, and where it came into its stage */
    int64_t in_line;
    lp_cost cost;
} partial;

/* ---- Conditions ---- */

static const lp_feature *feature_of(const lp_field *field, const uint16_t *plane)
{
    const lp_field_plane *found = field->planes.items;
    while (found->bits != plane)
        found++;
    return &found->feature;
}

static bool holds(const lp_feature *feature, uint32_t kind, uint32_t label)
{
    const bool has =
        feature->labels ? lp_has_symbol(feature->labels, label) : feature->kinds & kind;
    return has != feature->is_inverted;
}

/* What may stand on a spot if it is to be in the plane. `*cell` is set only if that matters. */
static lp_contents contents_for(const builder *b, const uint16_t *plane, lp_spot spot,
                                uint16_t *cell)
{
    const lp_field *field = b->program->field;
    const lp_feature *feature = feature_of(field, plane);
    const lp_spot folded = lp_folded(&field->strips, spot);
    const lp_point at = lp_spot_point(&field->strips, folded);
    const bool is_on_board =
        lp_board_has(field->board, lp_square_at(at)) && lp_spot_of(&field->strips, at) == folded;
    if (!is_on_board || lp_cell_of(b->cast, at) == LP_NO_CELL ||
        !(feature->kinds || feature->labels))
        return lp_plane_has(plane, spot) ? ALL_CONTENTS : 0;
    lp_contents passes = holds(feature, LP_EMPTY, lp_board_ground(b->cast->puzzle->board, at));
    if (feature->reads_floor || lp_same_point(at, b->origin))
        return passes ? ALL_CONTENTS : 0;
    for (size_t i = 1; i <= b->cast->roles.count; i++) {
        const uint32_t kind = b->trees->victims >> i & 1 ? LP_VICTIM : LP_PIECE;
        passes |= (lp_contents)holds(feature, kind, b->cast->roles.items[i - 1].label) << i;
    }
    *cell = lp_cell_of(b->cast, at);
    return passes == ALL_CONTENTS >> (LP_MAX_ROLES - b->cast->roles.count) ? ALL_CONTENTS : passes;
}

/* ---- Branches ---- */

/* Goes on to a child of `*branch`: its last, if that is the same test, and else a new one. */
static bool descend(const builder *b, uint32_t *branch, uint16_t cell, lp_contents passes)
{
    const uint32_t count = (uint32_t)b->trees->branches.count;
    lp_branch *branches = b->trees->branches.items;
    const uint32_t last = branches[*branch].last_child;
    if (last && passes != ALL_CONTENTS && branches[last].cell == cell &&
        branches[last].passes == passes) {
        *branch = last;
        return true;
    }
    branches[*branch].last_child = count;
    const uint16_t support = passes & 1 ? branches[*branch].support : cell;
    *branch = count;
    return LP_PUSH(
        &b->trees->branches,
        (lp_branch){.passes = passes, .node = LP_NO_NODE, .cell = cell, .support = support});
}

/* Ends the subtrees that were being added below a branch, and drops those with no landing. */
static void close_below(const builder *b, uint32_t branch)
{
    lp_branch *branches = b->trees->branches.items;
    const uint32_t child = branches[branch].last_child;
    if (!child)
        return;
    close_below(b, child);
    branches[child].skip = (uint32_t)b->trees->branches.count;
    if (branches[child].node == LP_NO_NODE && branches[child].skip == child + 1) {
        b->trees->branches.count--;
        branches[branch].last_child = 0;
    }
}

static bool land(const builder *b, partial move, const lp_step *step, bool stays)
{
    const lp_point at = lp_spot_point(&b->program->field->strips, move.at);
    const uint16_t cell = lp_cell_of(b->cast, at);
    if (cell == LP_NO_CELL || (lp_same_point(at, b->origin) && !stays) ||
        (step->climber && !lp_can_climb(b->cast->puzzle->board, step->climber, b->origin, at)))
        return true;
    const lp_branch *parent = &b->trees->branches.items[move.branch];
    const bool is_root = parent->passes == ALL_CONTENTS;
    if (is_root || parent->node != LP_NO_NODE || parent->last_child) {
        close_below(b, move.branch);
        if (!descend(b, &move.branch, cell, ALL_CONTENTS))
            return false;
    }
    lp_branch *branch = &b->trees->branches.items[move.branch];
    branch->node = cell * b->trees->piece->states + step->to;
    if (__builtin_mul_overflow(move.cost, b->trees->unit, &branch->cost) ||
        branch->cost > LP_TOO_DEAR)
        branch->cost = LP_TOO_DEAR;
    return true;
}

/* ---- Steps ---- */

static bool follow(builder *b, partial move);

/* Condition 0 is the step's end, and the others are its tests. */
static lp_contents condition_of(const builder *b, const lp_step *step, size_t index, lp_spot from,
                                uint16_t *cell)
{
    if (index == 0)
        return contents_for(b, step->ends_on, lp_step_end(&b->program->field->strips, step, from),
                            cell);
    const lp_test *test = &step->tests[index - 1];
    return contents_for(b, test->plane, lp_spot_ahead(&test->ahead, from), cell);
}

static bool add_condition(const builder *b, uint32_t *branch, uint16_t cell, lp_contents passes)
{
    const lp_branch *branches = b->trees->branches.items;
    const lp_branch *last = &branches[branches[*branch].last_child];
    if (passes == ALL_CONTENTS)
        return true;
    if (last->cell != cell || last->passes != passes)
        close_below(b, *branch);
    return descend(b, branch, cell, passes);
}

static bool take(builder *b, partial move, const lp_step *step)
{
    const lp_field *field = b->program->field;
    const bool stays = lp_is_resting(b->program, move.state) && lp_offset_size(step->offset) == 0;
    const lp_spot from = move.at;
    uint16_t cell = 0;
    if (++b->effort > MOST_BRANCHES || b->trees->branches.count > MOST_BRANCHES)
        return true;
    for (size_t i = 0; i <= step->test_count; i++)
        if (!condition_of(b, step, i, from, &cell))
            return true;
    for (size_t i = 0; i <= step->test_count; i++) {
        const lp_contents passes = condition_of(b, step, i, from, &cell);
        if (!add_condition(b, &move.branch, cell, passes))
            return false;
    }
    move.at = lp_step_end(&field->strips, step, from);
    move.cost = lp_add_costs(move.cost, lp_step_cost(&field->terrain, step, from, move.at));
    if (lp_is_resting(b->program, step->to))
        return land(b, move, step, stays);
    if (step->to == move.state && move.at == move.entered)
        return true;
    move.entered = step->to == move.state ? move.entered : move.at;
    move.in_line = step->stays_in_line ? move.in_line + 1 : 0;
    move.state = step->to;
    return follow(b, move);
}

static bool take_all(builder *b, partial move)
{
    const lp_state *state = &b->program->states.items[move.state];
    for (const lp_step *step = state->steps; step < state->steps + state->step_count; step++)
        if ((!step->stays_in_line || move.in_line < state->limit) && !take(b, move, step))
            return false;
    return true;
}

/* A hub's steps begin on each cell that has the label of the origin. */
static bool follow(builder *b, partial move)
{
    const lp_cast *cast = b->cast;
    if (!b->program->states.items[move.state].is_hub)
        return take_all(b, move);
    for (const lp_point *at = cast->cells.items; at < cast->cells.items + cast->cells.count; at++) {
        move.at = lp_spot_of(&b->program->field->strips, *at);
        if (lp_board_ground(cast->puzzle->board, *at) ==
                lp_board_ground(cast->puzzle->board, b->origin) &&
            !take_all(b, move))
            return false;
    }
    return true;
}

leaper_status lp_grow_tree(const lp_cast *cast, lp_move_trees *trees, uint32_t node,
                           leaper_error *error)
{
    if (trees->roots[node])
        return LEAPER_OK;
    const uint32_t root = (uint32_t)trees->branches.count;
    const uint32_t state = node % trees->piece->states;
    builder b = {cast, trees, trees->mover.program, cast->cells.items[node / trees->piece->states],
                 0};
    const partial start = {
        .state = state, .branch = root, .at = lp_spot_of(&trees->field.strips, b.origin)};
    const lp_branch top = {.passes = ALL_CONTENTS, .node = LP_NO_NODE, .support = LP_NO_CELL};
    if (!lp_program_expand(trees->mover.program, state) || !LP_PUSH(&trees->branches, top) ||
        !follow(&b, start))
        return LP_NO_MEMORY(error);
    if (b.effort > MOST_BRANCHES || trees->branches.count > MOST_BRANCHES)
        return LP_FAIL(error, LEAPER_OVER_LIMIT,
                       "%s has too many ways of moving on this board for arrange",
                       trees->piece->name);
    close_below(&b, root);
    trees->branches.items[root].skip = (uint32_t)trees->branches.count;
    trees->roots[node] = root + 1;
    return LEAPER_OK;
}
