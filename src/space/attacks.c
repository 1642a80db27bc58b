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

static int in_reading_order(const void *first, const void *second)
{
    const lp_point *a = first;
    const lp_point *b = second;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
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

/* A guard's own square counts as empty, for that guard alone. The mover gets its landings. */
static leaper_status list_moves(lp_attacks *attacks, const lp_guard_group *group, lp_mover *mover,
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
    LP_TRY(list_moves(attacks, group, &group->mover, post, error));
    for (size_t i = 0; i < landings->count; i++)
        if (lp_node_spot(landings->items[i].node) == prey)
            *attacker = post;
    return LEAPER_OK;
}

/* The index of the first post on this square or after it. */
static size_t find_post(const lp_points *posts, lp_point point)
{
    size_t low = 0;
    for (size_t high = posts->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (in_reading_order(&posts->items[middle], &point) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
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
                compile(attacks, group,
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

/* ---- What all of them attack ---- */

/* A piece that is captured or moves away can only open lines, unless it was a hopper's screen. A
 * move that may come back to its own squares is tried on each, so nothing else may change. */
static bool has_fixed_attacks(const leaper_piece *piece, const lp_query *query, leaper_wrap wrap)
{
    if (!lp_set_is_empty(&query->movers) || (!query->label && lp_minds_its_prey(piece)))
        return false;
    if (lp_captures_straight_on(piece, wrap))
        return lp_set_is_empty(&query->capturable) || !lp_may_hop(piece);
    return lp_set_is_empty(&query->capturable) && !lp_may_use_its_prey(piece);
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
    bool is_straight; /* the group in hand captures straight on */
} attack_list;

/* Whether a guard that would come to an empty square still does when the prey stands there. */
static leaper_status confirm(lp_attacks *attacks, lp_guard_group *group, lp_point post,
                             lp_point prey, const attack_list *list, bool *is_attacked,
                             leaper_error *error)
{
    lp_point attacker = {-1, -1};
    uint32_t kind = 0;
    LP_TRY(lp_allocated(show_prey(attacks, prey, list->query->label, &kind), error));
    LP_TRY(
        ask_one(attacks, group, post, lp_spot_of(&attacks->field.strips, prey), &attacker, error));
    *is_attacked = attacker.row >= 0;
    LP_TRY(lp_allocated(hide_prey(attacks, prey, kind), error));
    return lp_progress_tick(list->progress, group->mover.landings.count, error);
}

static leaper_status add_attacks(lp_attacks *attacks, lp_guard_group *group, lp_point post,
                                 lp_mover *mover, attack_list *list, leaper_error *error)
{
    const lp_strips *strips = &attacks->field.strips;
    LP_TRY(list->is_straight
               ? lp_moves_from(mover, lp_node_of(group->state, lp_spot_of(strips, post)), error)
               : list_moves(attacks, group, mover, post, error));
    for (size_t i = 0; i < mover->landings.count; i++) {
        const lp_spot spot = lp_node_spot(mover->landings.items[i].node);
        bool is_attacked = true;
        if (lp_plane_has(list->seen.plane, spot))
            continue;
        const lp_point point = lp_spot_point(strips, spot);
        if (!list->is_straight)
            LP_TRY(confirm(attacks, group, post, point, list, &is_attacked, error));
        if (!is_attacked)
            continue;
        (void)lp_visited_add(&list->seen, spot);
        if (!lp_set_has(&list->query->victims, lp_square_at(point)))
            LP_TRY(lp_allocated(LP_PUSH(list->points, point), error));
    }
    return lp_progress_tick(list->progress, mover->landings.count + 1, error);
}

static leaper_status add_group_attacks(lp_attacks *attacks, lp_guard_group *group,
                                       attack_list *list, leaper_error *error)
{
    const lp_query *query = list->query;
    const uint32_t prey = query->label ? query->label : lp_plain_label(LEAPER_EMPTY);
    lp_mover mover = {.program = compile(attacks, group, false, prey)};
    leaper_status status = lp_allocated(mover.program, error);
    list->is_straight = lp_captures_straight_on(group->guard.piece, attacks->field.strips.wrap);
    for (size_t i = 0; i < group->posts.count && status == LEAPER_OK; i++) {
        const lp_point post = group->posts.items[i];
        if (!lp_set_has(&query->cleared, lp_square_at(post)) &&
            !lp_set_has(&query->capturable, lp_square_at(post)))
            status = add_attacks(attacks, group, post, &mover, list, error);
    }
    lp_mover_free_program(&mover);
    return status;
}

leaper_status lp_list_fixed_attacks(lp_attacks *attacks, const lp_query *query, lp_points *attacked,
                                    lp_progress *progress, leaper_error *error)
{
    attack_list list = {.query = query, .points = attacked, .progress = progress};
    leaper_status status =
        lp_allocated(lp_visited_prepare(&list.seen, &attacks->field.strips), error);
    for (size_t i = 0; i < attacks->groups.count && status == LEAPER_OK; i++) {
        lp_guard_group *group = &attacks->groups.items[i];
        if (has_fixed_attacks(group->guard.piece, query, attacks->field.strips.wrap))
            status = add_group_attacks(attacks, group, &list, error);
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
