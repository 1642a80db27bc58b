#include "space/attacks.h"

#include "base/unicode.h"
#include "board/labels.h"
#include "model/visited.h"
#include "piece/traits.h"

/* For a piece that has the guard's label. */
static bool is_covered(const lp_attacks *attacks, lp_guard guard, lp_point point)
{
    bool has_own_guard = false;
    if (!lp_set_has(&attacks->field.board->promoted, lp_square_at(point)))
        return !guard.is_promoted;
    for (size_t i = 0; i < attacks->list.count; i++)
        has_own_guard |=
            attacks->list.items[i].label == guard.label && attacks->list.items[i].is_promoted;
    return guard.is_promoted == has_own_guard;
}

static bool list_posts(const lp_attacks *attacks, lp_guard_group *group)
{
    const leaper_board *board = attacks->field.board;
    char text[LEAPER_LABEL_SIZE] = "";
    (void)lp_put_code_point(text, group->guard.label);
    const lp_labels labels = lp_labels_of(text);
    for (int32_t row = 0; row < board->rows; row++)
        for (size_t word = 0; word < board->row_words; word++) {
            uint64_t bits = lp_board_of_kinds(board, row, word, LP_PIECE);
            bits &= bits ? lp_board_labelled(board, row, word, &labels) : 0;
            while (bits) {
                const lp_point post = {row, (int32_t)(word * 64 + lp_take_bit(&bits))};
                if (is_covered(attacks, group->guard, post) && !LP_PUSH(&group->posts, post))
                    return false;
            }
        }
    return true;
}

static bool add_group(lp_attacks *attacks, lp_guard guard)
{
    const lp_state_space *space = &guard.piece->space;
    const uint32_t heading = space->has_heading && attacks->are_black ? LP_DOWN : LP_UP;
    return LP_PUSH(&attacks->groups,
                   (lp_guard_group){
                       .guard = guard,
                       .state = lp_pack_state(space, (lp_state_parts){.heading = heading})}) &&
           list_posts(attacks, &attacks->groups.items[attacks->groups.count - 1]);
}

static bool post_guards(lp_attacks *attacks, const lp_context *context, const lp_query *query)
{
    const leaper_piece *piece = context->piece;
    const leaper_wrap wrap = context->wrap;
    lp_shape shape = lp_shape_for(piece, wrap);
    int64_t states = piece->states;
    for (size_t i = 0; i < query->guards.count; i++) {
        const lp_shape needed = lp_shape_for(query->guards.items[i].piece, wrap);
        shape.span = (int32_t)lp_max(shape.span, needed.span);
        shape.layer_span = (int32_t)lp_max(shape.layer_span, needed.layer_span);
        states = lp_max(states, query->guards.items[i].piece->states);
    }
    lp_attacks_release(attacks);
    attacks->field = lp_field_of(context->board, shape);
    attacks->are_black = !query->is_black;
    attacks->any_state = lp_alloc((uint64_t)states, sizeof(bool));
    if (!attacks->any_state || !LP_COPY(&attacks->list, &query->guards))
        return false;
    memset(attacks->any_state, true, (size_t)states);
    for (size_t i = 0; i < query->guards.count; i++)
        if (!add_group(attacks, query->guards.items[i]))
            return false;
    return true;
}

leaper_status lp_attacks_set_up(lp_attacks *attacks, const lp_context *context,
                                const lp_query *query, leaper_error *error)
{
    const bool are_posted = attacks->field.board && attacks->are_black != query->is_black &&
                            lp_same_guards(&attacks->list, &query->guards);
    if ((!are_posted && !post_guards(attacks, context, query)) ||
        !lp_field_set_up(&attacks->field, &query->cleared, &query->victims, &(leaper_set){0}))
        return LP_NO_MEMORY(error);
    for (lp_set_cursor at = {.set = &query->capturable}; lp_set_next(&at);)
        LP_TRY(
            lp_allocated(lp_field_put(&attacks->field, lp_point_at(at.square), LP_VICTIM), error));
    return LEAPER_OK;
}

void lp_attacks_release(lp_attacks *attacks)
{
    for (size_t i = 0; i < attacks->groups.count; i++) {
        lp_mover_free_program(&attacks->groups.items[i].mover);
        lp_free(attacks->groups.items[i].posts.items);
    }
    lp_free(attacks->groups.items);
    lp_free(attacks->list.items);
    lp_free(attacks->any_state);
    lp_field_release(&attacks->field);
    *attacks = (lp_attacks){0};
}

static lp_program *compile(lp_attacks *attacks, const lp_guard_group *group, bool is_backward,
                           uint32_t prey)
{
    return lp_program_new(group->guard.piece, &attacks->field,
                          (lp_variant){.is_black = attacks->are_black,
                                       .captures = true,
                                       .is_backward = is_backward,
                                       .starts_on_pieces = true,
                                       .prey = prey,
                                       .is_end_state = attacks->any_state});
}

static lp_point point_of(const lp_attacks *attacks, lp_node node)
{
    return lp_spot_point(&attacks->field.strips, lp_node_spot(node));
}

/* ---- Who attacks one square ---- */

static bool stands(const lp_attacks *attacks, const lp_guard_group *group, lp_point post)
{
    const leaper_board *board = attacks->field.board;
    return lp_board_kind(board, post) == LEAPER_PIECE &&
           lp_board_label(board, post) == group->guard.label &&
           is_covered(attacks, group->guard, post) &&
           lp_field_kind(&attacks->field, post) != LP_EMPTY;
}

/* One look back from the prey serves the whole group. */
static leaper_status look_back(const lp_attacks *attacks, lp_guard_group *group, lp_spot prey,
                               lp_point *attacker, leaper_error *error)
{
    const lp_landings *origins = &group->mover.landings;
    for (uint32_t state = 0; state < group->guard.piece->states; state++) {
        LP_TRY(lp_moves_from(&group->mover, lp_node_of(state, prey), error));
        for (size_t i = 0; i < origins->count; i++) {
            const lp_node origin = origins->items[i].node;
            if (lp_node_state(origin) == group->state && lp_node_spot(origin) != prey &&
                stands(attacks, group, point_of(attacks, origin)))
                *attacker = point_of(attacks, origin);
        }
    }
    return LEAPER_OK;
}

/* A guard's own square counts as empty, for that guard alone. */
static leaper_status ask_each(lp_attacks *attacks, lp_guard_group *group, lp_spot prey,
                              lp_point *attacker, leaper_error *error)
{
    const lp_landings *landings = &group->mover.landings;
    for (size_t i = 0; i < group->posts.count && attacker->row < 0; i++) {
        const lp_point post = group->posts.items[i];
        const lp_spot spot = lp_spot_of(&attacks->field.strips, post);
        const uint32_t kind = lp_field_kind(&attacks->field, post);
        if (spot == prey || kind == LP_EMPTY)
            continue;
        LP_TRY(lp_allocated(lp_field_put(&attacks->field, post, LP_EMPTY), error));
        LP_TRY(lp_moves_from(&group->mover, lp_node_of(group->state, spot), error));
        LP_TRY(lp_allocated(lp_field_put(&attacks->field, post, kind), error));
        for (size_t k = 0; k < landings->count; k++)
            *attacker = lp_node_spot(landings->items[k].node) == prey ? post : *attacker;
    }
    return LEAPER_OK;
}

/* A plane that was made while a square showed the prey's label would keep the label. So every
 * program, with its planes, is made before a prey is shown. */
static bool compile_groups(lp_attacks *attacks)
{
    enum { MOST_STATES = 8 }; /* a look back is needed in each */
    for (size_t i = 0; i < attacks->groups.count; i++) {
        lp_guard_group *group = &attacks->groups.items[i];
        const leaper_piece *piece = group->guard.piece;
        if (!group->mover.program)
            group->mover.program =
                compile(attacks, group,
                        piece->states <= MOST_STATES &&
                            lp_captures_straight_on(piece, attacks->field.strips.wrap),
                        0);
        if (!group->mover.program)
            return false;
    }
    return true;
}

leaper_status lp_find_attacker(lp_attacks *attacks, lp_point prey, uint32_t label,
                               lp_point *attacker, leaper_error *error)
{
    *attacker = (lp_point){-1, -1};
    if (attacks->groups.count == 0)
        return LEAPER_OK;
    lp_field *field = &attacks->field;
    const lp_spot spot = lp_spot_of(&field->strips, prey);
    const uint32_t kind = lp_field_kind(field, prey);
    LP_TRY(lp_allocated(compile_groups(attacks) && lp_field_put(field, prey, LP_VICTIM), error));
    lp_field_relabel(field, prey, label);
    for (size_t i = 0; i < attacks->groups.count && attacker->row < 0; i++) {
        lp_guard_group *group = &attacks->groups.items[i];
        LP_TRY(group->mover.program->variant.is_backward
                   ? look_back(attacks, group, spot, attacker, error)
                   : ask_each(attacks, group, spot, attacker, error));
    }
    lp_field_relabel(field, prey, 0);
    return lp_allocated(lp_field_put(field, prey, kind), error);
}

/* ---- What all of them attack ---- */

/* A piece that is captured or moves away can only open lines, unless it was a hopper's screen. */
static bool has_fixed_attacks(const leaper_piece *piece, const lp_query *query, leaper_wrap wrap)
{
    return lp_captures_straight_on(piece, wrap) && (query->label || !lp_minds_its_prey(piece)) &&
           lp_set_is_empty(&query->movers) &&
           (lp_set_is_empty(&query->capturable) || !lp_may_hop(piece));
}

bool lp_attacks_are_fixed(const lp_query *query, leaper_wrap wrap)
{
    for (size_t i = 0; i < query->guards.count; i++)
        if (!has_fixed_attacks(query->guards.items[i].piece, query, wrap))
            return false;
    return true;
}

typedef struct attack_list {
    const lp_query *query;
    lp_points *points;
    lp_visited seen; /* riders attack the same squares many times over */
    lp_progress *progress;
} attack_list;

static leaper_status add_attacks(const lp_attacks *attacks, const lp_guard_group *group,
                                 lp_mover *mover, attack_list *list, leaper_error *error)
{
    for (size_t i = 0; i < group->posts.count; i++) {
        const lp_point post = group->posts.items[i];
        if (lp_set_has(&list->query->cleared, lp_square_at(post)) ||
            lp_set_has(&list->query->capturable, lp_square_at(post)))
            continue;
        LP_TRY(lp_moves_from(
            mover, lp_node_of(group->state, lp_spot_of(&attacks->field.strips, post)), error));
        for (size_t k = 0; k < mover->landings.count; k++) {
            const lp_node node = mover->landings.items[k].node;
            if (lp_visited_add(&list->seen, lp_node_spot(node)) &&
                !lp_set_has(&list->query->victims, lp_square_at(point_of(attacks, node))))
                LP_TRY(lp_allocated(LP_PUSH(list->points, point_of(attacks, node)), error));
        }
        LP_TRY(lp_progress_tick(list->progress, mover->landings.count + 1, error));
    }
    return LEAPER_OK;
}

leaper_status lp_list_fixed_attacks(lp_attacks *attacks, const lp_query *query, lp_points *attacked,
                                    lp_progress *progress, leaper_error *error)
{
    const uint32_t prey = query->label ? query->label : lp_plain_label(LEAPER_EMPTY);
    attack_list list = {.query = query, .points = attacked, .progress = progress};
    leaper_status status =
        lp_allocated(lp_visited_prepare(&list.seen, &attacks->field.strips), error);
    for (size_t i = 0; i < attacks->groups.count && status == LEAPER_OK; i++) {
        const lp_guard_group *group = &attacks->groups.items[i];
        if (!has_fixed_attacks(group->guard.piece, query, attacks->field.strips.wrap))
            continue;
        lp_mover mover = {.program = compile(attacks, group, false, prey)};
        status =
            mover.program ? add_attacks(attacks, group, &mover, &list, error) : LP_NO_MEMORY(error);
        lp_mover_free_program(&mover);
    }
    lp_visited_release(&list.seen);
    return status;
}

static leaper_status try_every_square(lp_attacks *attacks, uint32_t label, lp_points *attacked,
                                      lp_progress *progress, leaper_error *error)
{
    for (lp_point at = {0, 0}; at.row < attacks->field.strips.rows; at.row++)
        for (at.col = 0; at.col < attacks->field.strips.cols; at.col++) {
            lp_point attacker;
            LP_TRY(lp_find_attacker(attacks, at, label, &attacker, error));
            if (attacker.row >= 0)
                LP_TRY(lp_allocated(LP_PUSH(attacked, at), error));
            LP_TRY(lp_progress_tick(progress, 1, error));
        }
    return LEAPER_OK;
}

static int in_reading_order(const void *first, const void *second)
{
    const lp_point *a = first;
    const lp_point *b = second;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

leaper_status lp_list_all_attacks(lp_attacks *attacks, const lp_query *query, leaper_set *attacked,
                                  lp_progress *progress, leaper_error *error)
{
    lp_points points = {0};
    leaper_status status = lp_attacks_are_fixed(query, attacks->field.strips.wrap)
                               ? lp_list_fixed_attacks(attacks, query, &points, progress, error)
                               : try_every_square(attacks, query->label, &points, progress, error);
    lp_sort(points.items, points.count, sizeof *points.items, in_reading_order);
    for (size_t i = 0; i < points.count && status == LEAPER_OK; i++)
        if (lp_field_kind(&attacks->field, points.items[i]) == LP_EMPTY)
            status = leaper_set_add(attacked, lp_square_at(points.items[i]), error);
    lp_free(points.items);
    return status;
}
