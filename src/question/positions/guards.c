/* Who attacks a square. One look back from it serves all the guards of a label, unless one's own
 * square could be in its way, which counts as empty for it alone; then each is asked in turn. */
#include "base/unicode.h"
#include "board/labels.h"
#include "question/positions/world.h"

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

static bool list_posts(const lp_world *w, lp_patrol *patrol)
{
    const leaper_board *board = w->search->board;
    char text[LEAPER_LABEL_SIZE] = "";
    (void)lp_put_code_point(text, patrol->label);
    const lp_labels labels = lp_labels_of(text);
    for (int32_t row = 0; row < board->rows; row++)
        for (size_t word = 0; word < board->row_words; word++)
            for (uint64_t bits = lp_board_labelled(board, row, word, &labels) &
                                 lp_board_of_kinds(board, row, word, LP_PIECE);
                 bits;)
                if (!LP_PUSH(&patrol->posts,
                             (lp_point){row, (int32_t)(word * 64 + lp_take_bit(&bits))}))
                    return false;
    return true;
}

leaper_status lp_post_guards(lp_world *world, const lp_tasks *tasks, leaper_error *error)
{
    const bool is_black = !world->search->driver.variant.is_black;
    LP_TRY(lp_allocated(LP_EXTEND(&world->patrols, tasks->guards.count), error));
    for (size_t i = 0; i < tasks->guards.count; i++) {
        const leaper_piece *piece = tasks->guards.items[i].piece;
        const bool looks_back = can_look_back(piece, world->field.strips.wrap);
        const lp_variant variant = {.is_black = is_black,
                                    .captures = true,
                                    .is_backward = looks_back,
                                    .starts_on_pieces = true,
                                    .is_end_state = world->any_state};
        lp_patrol *patrol = &world->patrols.items[i];
        patrol->label = tasks->guards.items[i].label;
        patrol->state = lp_pack_state(
            &piece->space,
            (lp_state_parts){.heading = piece->space.has_heading && is_black ? LP_DOWN : LP_UP});
        patrol->mover.program = lp_program_new(piece, &world->field, variant);
        LP_TRY(lp_allocated(patrol->mover.program && (looks_back || list_posts(world, patrol)),
                            error));
    }
    return LEAPER_OK;
}

static bool stands(const lp_world *w, const lp_patrol *patrol, lp_point post)
{
    const leaper_board *board = w->search->board;
    return lp_board_kind(board, post) == LEAPER_PIECE &&
           lp_board_label(board, post) == patrol->label &&
           lp_field_kind(&w->field, post) != LP_EMPTY;
}

static leaper_status look_back(lp_world *w, lp_patrol *patrol, lp_spot prey, lp_point *attacker,
                               leaper_error *error)
{
    const lp_landings *origins = &patrol->mover.landings;
    for (uint32_t state = 0; state < patrol->mover.program->resting_states; state++) {
        LP_TRY(lp_moves_from(&patrol->mover, lp_node_of(state, prey), error));
        for (size_t i = 0; i < origins->count; i++) {
            const lp_node origin = origins->items[i].node;
            if (lp_node_state(origin) == patrol->state && lp_node_spot(origin) != prey &&
                stands(w, patrol, lp_world_point(w, origin)))
                *attacker = lp_world_point(w, origin);
        }
    }
    return LEAPER_OK;
}

static leaper_status ask_each(lp_world *w, lp_patrol *patrol, lp_spot prey, lp_point *attacker,
                              leaper_error *error)
{
    const lp_landings *landings = &patrol->mover.landings;
    for (size_t i = 0; i < patrol->posts.count && attacker->row < 0; i++) {
        const lp_point post = patrol->posts.items[i];
        const lp_spot spot = lp_spot_of(&w->field.strips, post);
        const uint32_t kind = lp_field_kind(&w->field, post);
        if (spot == prey || kind == LP_EMPTY)
            continue;
        LP_TRY(lp_allocated(lp_field_put(&w->field, post, LP_EMPTY), error));
        LP_TRY(lp_moves_from(&patrol->mover, lp_node_of(patrol->state, spot), error));
        LP_TRY(lp_allocated(lp_field_put(&w->field, post, kind), error));
        for (size_t k = 0; k < landings->count; k++)
            *attacker = lp_node_spot(landings->items[k].node) == prey ? post : *attacker;
    }
    return LEAPER_OK;
}

leaper_status lp_find_attacker(lp_world *world, const lp_position *position, lp_point *attacker,
                               leaper_error *error)
{
    *attacker = (lp_point){-1, -1};
    if (world->patrols.count == 0 || lp_is_on_victim(world, position))
        return LEAPER_OK;
    const lp_point point = lp_world_point(world, position->node);
    LP_TRY(lp_allocated(lp_world_show(world, position), error));
    const uint32_t kind = lp_field_kind(&world->field, point);
    LP_TRY(lp_allocated(lp_field_put(&world->field, point, LP_VICTIM), error));
    lp_field_relabel(&world->field, point, position->label);
    for (size_t i = 0; i < world->patrols.count && attacker->row < 0; i++) {
        lp_patrol *patrol = &world->patrols.items[i];
        LP_TRY((patrol->mover.program->variant.is_backward ? look_back : ask_each)(
            world, patrol, lp_node_spot(position->node), attacker, error));
    }
    lp_field_relabel(&world->field, point, 0);
    return lp_allocated(lp_field_put(&world->field, point, kind), error);
}
