#include "space/attacks.h"

#include "base/unicode.h"
#include "board/labels.h"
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
    const uint32_t state = lp_first_state(&guard.piece->space, attacks->are_black);
    return LP_PUSH(&attacks->groups, (lp_guard_group){.guard = guard, .state = state}) &&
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
    lp_visited_release(&attacks->seen);
    lp_field_release(&attacks->field);
    *attacks = (lp_attacks){0};
}

lp_program *lp_compile_guard(lp_attacks *attacks, const lp_guard_group *group, bool is_backward,
                             uint32_t prey)
{
    return lp_program_new(group->guard.piece, &attacks->field,
                          (lp_variant){.is_black = attacks->are_black,
                                       .captures = true,
                                       .is_backward = is_backward,
                                       .starts_on_pieces = true,
                                       .prey = prey & ~LP_KEEPS_FLOOR,
                                       .is_end_state = attacks->any_state});
}

static lp_point point_of(const lp_attacks *attacks, lp_node node)
{
    return lp_spot_point(&attacks->field.strips, lp_node_spot(node));
}

/* ---- Following the board ---- */

/* The index of the first post on this square or after it. */
static size_t find_post(const lp_points *posts, lp_point point)
{
    size_t low = 0;
    for (size_t high = posts->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (lp_compare_points(&posts->items[middle], &point) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_post(const lp_attacks *attacks, const lp_guard_group *group, lp_point point)
{
    const leaper_board *board = attacks->field.board;
    return lp_board_kind(board, point) == LEAPER_PIECE &&
           lp_board_label(board, point) == group->guard.label &&
           is_covered(attacks, group->guard, point);
}

static bool update_posts(const lp_attacks *attacks, lp_guard_group *group, lp_point point)
{
    lp_points *posts = &group->posts;
    const size_t place = find_post(posts, point);
    const bool was_post = place < posts->count && lp_same_point(posts->items[place], point);
    if (was_post == is_post(attacks, group, point))
        return true;
    if (!LP_RESERVE(posts, posts->count + 1))
        return false;
    lp_point *at = posts->items + place;
    if (was_post) {
        memmove(at, at + 1, (--posts->count - place) * sizeof *at);
        return true;
    }
    memmove(at + 1, at, (posts->count++ - place) * sizeof *at);
    *at = point;
    return true;
}

void lp_attacks_update(lp_attacks *attacks, lp_point point)
{
    bool enough_memory = true;
    if (!attacks->field.board)
        return;
    lp_field_update(&attacks->field, point);
    for (size_t i = 0; i < attacks->groups.count && enough_memory; i++)
        enough_memory = update_posts(attacks, &attacks->groups.items[i], point);
    if (!enough_memory) /* the next set-up starts afresh */
        lp_attacks_release(attacks);
}

/* ---- Who attacks one square ---- */

static bool stands(const lp_attacks *attacks, const lp_guard_group *group, lp_point post)
{
    return is_post(attacks, group, post) && lp_field_kind(&attacks->field, post) != LP_EMPTY;
}

/* One look back from the prey serves the whole group. */
static leaper_status look_back(const lp_attacks *attacks, lp_guard_group *group, lp_point point,
                               lp_point *attacker, leaper_error *error)
{
    const lp_spot prey = lp_spot_of(&attacks->field.strips, point);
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

leaper_status lp_list_guard_moves(lp_attacks *attacks, const lp_guard_group *group, lp_mover *mover,
                                  lp_point post, leaper_error *error)
{
    lp_field *field = &attacks->field;
    const uint32_t kind = lp_field_kind(field, post);
    LP_TRY(lp_allocated(lp_field_put(field, post, LP_EMPTY), error));
    LP_TRY(lp_moves_from(mover, lp_node_of(group->state, lp_spot_of(&field->strips, post)), error));
    return lp_allocated(lp_field_put(field, post, kind), error);
}

static leaper_status ask_one(lp_attacks *attacks, lp_guard_group *group, lp_point post,
                             lp_spot prey, lp_point *attacker, leaper_error *error)
{
    const lp_landings *landings = &group->mover.landings;
    if (lp_spot_of(&attacks->field.strips, post) == prey ||
        lp_field_kind(&attacks->field, post) == LP_EMPTY)
        return LEAPER_OK;
    LP_TRY(lp_list_guard_moves(attacks, group, &group->mover, post, error));
    for (size_t i = 0; i < landings->count; i++)
        if (lp_node_spot(landings->items[i].node) == prey)
            *attacker = post;
    return LEAPER_OK;
}

static bool is_within(int32_t a, int32_t b, int32_t size, bool wraps, int64_t range)
{
    const int64_t gap = lp_abs(a - b);
    return gap <= range || (wraps && size - gap <= range);
}

/* Asks the guards that are near enough, in reading order. */
static leaper_status ask_near(lp_attacks *attacks, lp_guard_group *group, lp_point prey,
                              lp_point *attacker, leaper_error *error)
{
    const lp_strips *strips = &attacks->field.strips;
    const int32_t rows = strips->layer_rows;
    const int64_t range = lp_capture_range(group->guard.piece);
    for (size_t i = 0; i < group->posts.count && attacker->row < 0;) {
        const lp_point post = group->posts.items[i++];
        const int32_t row = post.row % rows;
        if (!is_within(row, prey.row % rows, rows, strips->wrap & LEAPER_WRAP_ROWS, range)) {
            const int64_t ahead = lp_min(lp_modulo(prey.row - range - row, rows), rows - row);
            i = find_post(&group->posts, (lp_point){post.row + (int32_t)lp_max(ahead, 1), 0});
        } else if (is_within(post.col, prey.col, strips->cols, strips->wrap & LEAPER_WRAP_COLS,
                             range)) {
            LP_TRY(ask_one(attacks, group, post, lp_spot_of(strips, prey), attacker, error));
        }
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
                lp_compile_guard(attacks, group,
                                 piece->states <= MOST_STATES &&
                                     lp_captures_straight_on(piece, attacks->field.strips.wrap),
                                 0);
        if (!group->mover.program)
            return false;
    }
    return true;
}

/* Shows a prey with this label, and keeps the kind of its square for hide_prey(). */
static bool show_prey(lp_attacks *attacks, lp_point prey, uint32_t label, uint32_t *kind)
{
    *kind = lp_field_kind(&attacks->field, prey);
    if (!compile_groups(attacks) || !lp_field_put(&attacks->field, prey, LP_VICTIM))
        return false;
    lp_field_relabel(&attacks->field, prey, label);
    return true;
}

static bool hide_prey(lp_attacks *attacks, lp_point prey, uint32_t kind)
{
    lp_field_relabel(&attacks->field, prey, 0);
    return lp_field_put(&attacks->field, prey, kind);
}

leaper_status lp_find_attacker(lp_attacks *attacks, lp_point prey, uint32_t label,
                               lp_point *attacker, leaper_error *error)
{
    uint32_t kind = 0;
    *attacker = (lp_point){-1, -1};
    if (attacks->groups.count == 0)
        return LEAPER_OK;
    LP_TRY(lp_allocated(show_prey(attacks, prey, label, &kind), error));
    for (size_t i = 0; i < attacks->groups.count && attacker->row < 0; i++) {
        lp_guard_group *group = &attacks->groups.items[i];
        LP_TRY(group->mover.program->variant.is_backward
                   ? look_back(attacks, group, prey, attacker, error)
                   : ask_near(attacks, group, prey, attacker, error));
    }
    return lp_allocated(hide_prey(attacks, prey, kind), error);
}

leaper_status lp_confirm_attack(lp_attacks *attacks, lp_guard_group *group, lp_point post,
                                lp_point prey, uint32_t label, bool *is_attacked,
                                leaper_error *error)
{
    lp_point attacker = {-1, -1};
    uint32_t kind = 0;
    LP_TRY(lp_allocated(show_prey(attacks, prey, label, &kind), error));
    LP_TRY(
        ask_one(attacks, group, post, lp_spot_of(&attacks->field.strips, prey), &attacker, error));
    *is_attacked = attacker.row >= 0;
    return lp_allocated(hide_prey(attacks, prey, kind), error);
}
