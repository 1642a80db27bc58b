#include "space/attacks.h"

#include "base/unicode.h"
#include "board/labels.h"
#include "model/visited.h"
#include "piece/traits.h"

/* For a piece that has the guard's label. */
static bool is_covered(const lp_guards *guards, lp_guard guard, lp_point point)
{
    bool has_own_guard = false;
    if (!lp_set_has(&guards->field.board->promoted, lp_square_at(point)))
        return !guard.is_promoted;
    for (size_t i = 0; i < guards->list.count; i++)
        has_own_guard |=
            guards->list.items[i].label == guard.label && guards->list.items[i].is_promoted;
    return guard.is_promoted == has_own_guard;
}

static bool list_posts(const lp_guards *guards, lp_guard_group *group)
{
    const leaper_board *board = guards->field.board;
    char text[LEAPER_LABEL_SIZE] = "";
    (void)lp_put_code_point(text, group->guard.label);
    const lp_labels labels = lp_labels_of(text);
    for (int32_t row = 0; row < board->rows; row++)
        for (size_t word = 0; word < board->row_words; word++) {
            uint64_t bits = lp_board_of_kinds(board, row, word, LP_PIECE);
            bits &= bits ? lp_board_labelled(board, row, word, &labels) : 0;
            while (bits) {
                const lp_point post = {row, (int32_t)(word * 64 + lp_take_bit(&bits))};
                if (is_covered(guards, group->guard, post) && !LP_PUSH(&group->posts, post))
                    return false;
            }
        }
    return true;
}

static bool add_group(lp_guards *guards, lp_guard guard)
{
    const lp_state_space *space = &guard.piece->space;
    const uint32_t heading = space->has_heading && guards->are_black ? LP_DOWN : LP_UP;
    return LP_PUSH(&guards->groups,
                   (lp_guard_group){
                       .guard = guard,
                       .state = lp_pack_state(space, (lp_state_parts){.heading = heading})}) &&
           list_posts(guards, &guards->groups.items[guards->groups.count - 1]);
}

static bool post_guards(lp_guards *guards, const leaper_piece *piece, const leaper_board *board,
                        leaper_wrap wrap, const lp_query *query)
{
    lp_shape shape = lp_shape_for(piece, wrap);
    int64_t states = piece->states;
    for (size_t i = 0; i < query->guards.count; i++) {
        const lp_shape needed = lp_shape_for(query->guards.items[i].piece, wrap);
        shape.span = (int32_t)lp_max(shape.span, needed.span);
        shape.layer_span = (int32_t)lp_max(shape.layer_span, needed.layer_span);
        states = lp_max(states, query->guards.items[i].piece->states);
    }
    lp_guards_release(guards);
    guards->field = lp_field_of(board, shape);
    guards->are_black = !query->is_black;
    guards->any_state = lp_alloc((uint64_t)states, sizeof(bool));
    if (!guards->any_state || !LP_COPY(&guards->list, &query->guards))
        return false;
    memset(guards->any_state, true, (size_t)states);
    for (size_t i = 0; i < query->guards.count; i++)
        if (!add_group(guards, query->guards.items[i]))
            return false;
    return true;
}

leaper_status lp_guards_set_up(lp_guards *guards, const leaper_piece *piece,
                               const leaper_board *board, leaper_wrap wrap, const lp_query *query,
                               leaper_error *error)
{
    const bool are_posted = guards->field.board && guards->are_black != query->is_black &&
                            lp_same_guards(&guards->list, &query->guards);
    if ((!are_posted && !post_guards(guards, piece, board, wrap, query)) ||
        !lp_field_set_up(&guards->field, &query->cleared, &query->victims, &(leaper_set){0}))
        return LP_NO_MEMORY(error);
    for (lp_set_cursor at = {.set = &query->capturable}; lp_set_next(&at);)
        LP_TRY(
            lp_allocated(lp_field_put(&guards->field, lp_point_at(at.square), LP_VICTIM), error));
    return LEAPER_OK;
}

void lp_guards_release(lp_guards *guards)
{
    for (size_t i = 0; i < guards->groups.count; i++) {
        lp_mover_free_program(&guards->groups.items[i].mover);
        lp_free(guards->groups.items[i].posts.items);
    }
    lp_free(guards->groups.items);
    lp_free(guards->list.items);
    lp_free(guards->any_state);
    lp_field_release(&guards->field);
    *guards = (lp_guards){0};
}

static lp_program *compile(lp_guards *guards, const lp_guard_group *group, bool is_backward,
                           uint32_t prey)
{
    return lp_program_new(group->guard.piece, &guards->field,
                          (lp_variant){.is_black = guards->are_black,
                                       .captures = true,
                                       .is_backward = is_backward,
                                       .starts_on_pieces = true,
                                       .prey = prey,
                                       .is_end_state = guards->any_state});
}

static lp_point point_of(const lp_guards *guards, lp_node node)
{
    return lp_spot_point(&guards->field.strips, lp_node_spot(node));
}

/* ---- Who attacks one square ---- */

static bool stands(const lp_guards *guards, const lp_guard_group *group, lp_point post)
{
    const leaper_board *board = guards->field.board;
    return lp_board_kind(board, post) == LEAPER_PIECE &&
           lp_board_label(board, post) == group->guard.label &&
           is_covered(guards, group->guard, post) &&
           lp_field_kind(&guards->field, post) != LP_EMPTY;
}

/* One look back from the prey serves the whole group. */
static leaper_status look_back(const lp_guards *guards, lp_guard_group *group, lp_spot prey,
                               lp_point *attacker, leaper_error *error)
{
    const lp_landings *origins = &group->mover.landings;
    for (uint32_t state = 0; state < group->guard.piece->states; state++) {
        LP_TRY(lp_moves_from(&group->mover, lp_node_of(state, prey), error));
        for (size_t i = 0; i < origins->count; i++) {
            const lp_node origin = origins->items[i].node;
            if (lp_node_state(origin) == group->state && lp_node_spot(origin) != prey &&
                stands(guards, group, point_of(guards, origin)))
                *attacker = point_of(guards, origin);
        }
    }
    return LEAPER_OK;
}

/* A guard's own square counts as empty, for that guard alone. */
static leaper_status ask_each(lp_guards *guards, lp_guard_group *group, lp_spot prey,
                              lp_point *attacker, leaper_error *error)
{
    const lp_landings *landings = &group->mover.landings;
    for (size_t i = 0; i < group->posts.count && attacker->row < 0; i++) {
        const lp_point post = group->posts.items[i];
        const lp_spot spot = lp_spot_of(&guards->field.strips, post);
        const uint32_t kind = lp_field_kind(&guards->field, post);
        if (spot == prey || kind == LP_EMPTY)
            continue;
        LP_TRY(lp_allocated(lp_field_put(&guards->field, post, LP_EMPTY), error));
        LP_TRY(lp_moves_from(&group->mover, lp_node_of(group->state, spot), error));
        LP_TRY(lp_allocated(lp_field_put(&guards->field, post, kind), error));
        for (size_t k = 0; k < landings->count; k++)
            *attacker = lp_node_spot(landings->items[k].node) == prey ? post : *attacker;
    }
    return LEAPER_OK;
}

/* A plane that is made while the prey shows its label would keep that, so all are made before. */
static bool compile_groups(lp_guards *guards)
{
    enum { MOST_STATES = 8 }; /* a look back is needed in each */
    for (size_t i = 0; i < guards->groups.count; i++) {
        lp_guard_group *group = &guards->groups.items[i];
        const leaper_piece *piece = group->guard.piece;
        if (!group->mover.program)
            group->mover.program =
                compile(guards, group,
                        piece->states <= MOST_STATES &&
                            lp_captures_straight_on(piece, guards->field.strips.wrap),
                        0);
        if (!group->mover.program)
            return false;
    }
    return true;
}

leaper_status lp_find_attacker(lp_guards *guards, lp_point prey, uint32_t label, lp_point *attacker,
                               leaper_error *error)
{
    *attacker = (lp_point){-1, -1};
    if (guards->groups.count == 0)
        return LEAPER_OK;
    lp_field *field = &guards->field;
    const lp_spot spot = lp_spot_of(&field->strips, prey);
    const uint32_t kind = lp_field_kind(field, prey);
    LP_TRY(lp_allocated(compile_groups(guards) && lp_field_put(field, prey, LP_VICTIM), error));
    lp_field_relabel(field, prey, label);
    for (size_t i = 0; i < guards->groups.count && attacker->row < 0; i++) {
        lp_guard_group *group = &guards->groups.items[i];
        LP_TRY(group->mover.program->variant.is_backward
                   ? look_back(guards, group, spot, attacker, error)
                   : ask_each(guards, group, spot, attacker, error));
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

static leaper_status add_attacks(const lp_guards *guards, const lp_guard_group *group,
                                 lp_mover *mover, attack_list *list, leaper_error *error)
{
    for (size_t i = 0; i < group->posts.count; i++) {
        const lp_point post = group->posts.items[i];
        if (lp_set_has(&list->query->cleared, lp_square_at(post)) ||
            lp_set_has(&list->query->capturable, lp_square_at(post)))
            continue;
        LP_TRY(lp_moves_from(
            mover, lp_node_of(group->state, lp_spot_of(&guards->field.strips, post)), error));
        for (size_t k = 0; k < mover->landings.count; k++) {
            const lp_node node = mover->landings.items[k].node;
            if (lp_visited_add(&list->seen, lp_node_spot(node)) &&
                !lp_set_has(&list->query->victims, lp_square_at(point_of(guards, node))))
                LP_TRY(lp_allocated(LP_PUSH(list->points, point_of(guards, node)), error));
        }
        LP_TRY(lp_progress_tick(list->progress, mover->landings.count + 1, error));
    }
    return LEAPER_OK;
}

leaper_status lp_list_attacks(lp_guards *guards, const lp_query *query, lp_points *attacked,
                              lp_progress *progress, leaper_error *error)
{
    const uint32_t prey = query->label ? query->label : lp_plain_label(LEAPER_EMPTY);
    attack_list list = {.query = query, .points = attacked, .progress = progress};
    leaper_status status =
        lp_allocated(lp_visited_prepare(&list.seen, &guards->field.strips), error);
    for (size_t i = 0; i < guards->groups.count && status == LEAPER_OK; i++) {
        const lp_guard_group *group = &guards->groups.items[i];
        if (!has_fixed_attacks(group->guard.piece, query, guards->field.strips.wrap))
            continue;
        lp_mover mover = {.program = compile(guards, group, false, prey)};
        status =
            mover.program ? add_attacks(guards, group, &mover, &list, error) : LP_NO_MEMORY(error);
        lp_mover_free_program(&mover);
    }
    lp_visited_release(&list.seen);
    return status;
}
