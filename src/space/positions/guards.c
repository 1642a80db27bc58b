/* Who attacks a square. One look back from it serves all the guards of a label, unless one's own
 * square could be in its way, which counts as empty for it alone; then each is asked in turn. */
#include "base/unicode.h"
#include "board/labels.h"
#include "space/positions/position_rules.h"

static int32_t dot(leaper_offset a, leaper_offset b)
{
    return a.row * b.row + a.col * b.col;
}

static bool only_looks_ahead(const leaper_part *first)
{
    bool does = true;
    for (const leaper_part *part = first; part; part = part->then) {
        does &= dot(part->offset, first->offset) >= 0;
        for (size_t i = 0; i < part->blocking_count; i++)
            does &=
                dot(part->blocking[i], first->offset) >= 0 && lp_offset_size(part->blocking[i]) > 0;
    }
    return does;
}

static bool can_look_back(const leaper_piece *piece, leaper_wrap wrap)
{
    enum { MOST_STATES = 8 };
    bool can = !piece->has_callback && !wrap && piece->states <= MOST_STATES;
    for (size_t i = 0; i < piece->moves.count && can; i++)
        can = only_looks_ahead(piece->moves.items[i].rule.first);
    return can;
}

static bool list_posts(const lp_position_rules *w, lp_guard_group *group)
{
    const leaper_board *board = w->search->board;
    char text[LEAPER_LABEL_SIZE] = "";
    (void)lp_put_code_point(text, group->label);
    const lp_labels labels = lp_labels_of(text);
    for (int32_t row = 0; row < board->rows; row++)
        for (size_t word = 0; word < board->row_words; word++)
            for (uint64_t bits = lp_board_labelled(board, row, word, &labels) &
                                 lp_board_of_kinds(board, row, word, LP_PIECE);
                 bits;)
                if (!LP_PUSH(&group->posts,
                             (lp_point){row, (int32_t)(word * 64 + lp_take_bit(&bits))}))
                    return false;
    return true;
}

leaper_status lp_post_guards(lp_position_rules *rules, const lp_objectives *objectives,
                             leaper_error *error)
{
    const bool is_black = !rules->search->driver.variant.is_black;
    LP_TRY(lp_allocated(LP_EXTEND(&rules->groups, objectives->guards.count), error));
    for (size_t i = 0; i < objectives->guards.count; i++) {
        const leaper_piece *piece = objectives->guards.items[i].piece;
        const bool looks_back = can_look_back(piece, rules->field.strips.wrap);
        const lp_variant variant = {.is_black = is_black,
                                    .captures = true,
                                    .is_backward = looks_back,
                                    .starts_on_pieces = true,
                                    .is_end_state = rules->any_state};
        lp_guard_group *group = &rules->groups.items[i];
        group->label = objectives->guards.items[i].label;
        group->state = lp_pack_state(
            &piece->space,
            (lp_state_parts){.heading = piece->space.has_heading && is_black ? LP_DOWN : LP_UP});
        group->mover.program = lp_program_new(piece, &rules->field, variant);
        LP_TRY(
            lp_allocated(group->mover.program && (looks_back || list_posts(rules, group)), error));
    }
    return LEAPER_OK;
}

static bool stands(const lp_position_rules *w, const lp_guard_group *group, lp_point post)
{
    const leaper_board *board = w->search->board;
    return lp_board_kind(board, post) == LEAPER_PIECE &&
           lp_board_label(board, post) == group->label &&
           lp_field_kind(&w->field, post) != LP_EMPTY;
}

static leaper_status look_back(lp_position_rules *w, lp_guard_group *group, lp_spot prey,
                               lp_point *attacker, leaper_error *error)
{
    const lp_landings *origins = &group->mover.landings;
    for (uint32_t state = 0; state < group->mover.program->resting_states; state++) {
        LP_TRY(lp_moves_from(&group->mover, lp_node_of(state, prey), error));
        for (size_t i = 0; i < origins->count; i++) {
            const lp_node origin = origins->items[i].node;
            if (lp_node_state(origin) == group->state && lp_node_spot(origin) != prey &&
                stands(w, group, lp_rules_point(w, origin)))
                *attacker = lp_rules_point(w, origin);
        }
    }
    return LEAPER_OK;
}

static leaper_status ask_each(lp_position_rules *w, lp_guard_group *group, lp_spot prey,
                              lp_point *attacker, leaper_error *error)
{
    const lp_landings *landings = &group->mover.landings;
    for (size_t i = 0; i < group->posts.count && attacker->row < 0; i++) {
        const lp_point post = group->posts.items[i];
        const lp_spot spot = lp_spot_of(&w->field.strips, post);
        const uint32_t kind = lp_field_kind(&w->field, post);
        if (spot == prey || kind == LP_EMPTY)
            continue;
        LP_TRY(lp_allocated(lp_field_put(&w->field, post, LP_EMPTY), error));
        LP_TRY(lp_moves_from(&group->mover, lp_node_of(group->state, spot), error));
        LP_TRY(lp_allocated(lp_field_put(&w->field, post, kind), error));
        for (size_t k = 0; k < landings->count; k++)
            *attacker = lp_node_spot(landings->items[k].node) == prey ? post : *attacker;
    }
    return LEAPER_OK;
}

leaper_status lp_find_attacker(lp_position_rules *rules, const lp_position *position,
                               lp_point *attacker, leaper_error *error)
{
    *attacker = (lp_point){-1, -1};
    if (rules->groups.count == 0 || lp_is_on_victim(rules, position))
        return LEAPER_OK;
    const lp_point point = lp_rules_point(rules, position->node);
    LP_TRY(lp_allocated(lp_rules_show(rules, position), error));
    const uint32_t kind = lp_field_kind(&rules->field, point);
    LP_TRY(lp_allocated(lp_field_put(&rules->field, point, LP_VICTIM), error));
    lp_field_relabel(&rules->field, point, position->label);
    for (size_t i = 0; i < rules->groups.count && attacker->row < 0; i++) {
        lp_guard_group *group = &rules->groups.items[i];
        LP_TRY((group->mover.program->variant.is_backward ? look_back : ask_each)(
            rules, group, lp_node_spot(position->node), attacker, error));
    }
    lp_field_relabel(&rules->field, point, 0);
    return lp_allocated(lp_field_put(&rules->field, point, kind), error);
}
