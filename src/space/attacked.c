/* The squares that all the guards together attack. */
#include "piece/traits.h"
#include "space/attacks.h"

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
    lp_progress *progress;
    bool is_straight; /* the group in hand captures straight on */
} attack_list;

static leaper_status add_attacks(lp_attacks *attacks, lp_guard_group *group, lp_point post,
                                 lp_mover *mover, attack_list *list, leaper_error *error)
{
    const lp_strips *strips = &attacks->field.strips;
    LP_TRY(list->is_straight
               ? lp_moves_from(mover, lp_node_of(group->state, lp_spot_of(strips, post)), error)
               : lp_list_guard_moves(attacks, group, mover, post, error));
    for (size_t i = 0; i < mover->landings.count; i++) {
        const lp_spot spot = lp_node_spot(mover->landings.items[i].node);
        bool is_attacked = true;
        if (lp_plane_has(attacks->seen.plane, spot))
            continue;
        const lp_point point = lp_spot_point(strips, spot);
        if (!list->is_straight) {
            LP_TRY(lp_confirm_attack(attacks, group, post, point, list->query->label, &is_attacked,
                                     error));
            LP_TRY(lp_progress_tick(list->progress, mover->landings.count, error));
        }
        if (!is_attacked)
            continue;
        (void)lp_visited_add(&attacks->seen, spot);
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
    lp_mover mover = {.program = lp_compile_guard(attacks, group, false, prey)};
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
        lp_allocated(lp_visited_prepare(&attacks->seen, &attacks->field.strips), error);
    for (size_t i = 0; i < attacks->groups.count && status == LEAPER_OK; i++) {
        lp_guard_group *group = &attacks->groups.items[i];
        if (has_fixed_attacks(group->guard.piece, query, attacks->field.strips.wrap))
            status = add_group_attacks(attacks, group, &list, error);
    }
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
    lp_sort(points.items, points.count, sizeof *points.items, lp_compare_points);
    for (size_t i = 0; i < points.count && status == LEAPER_OK; i++)
        if (lp_field_kind(&attacks->field, points.items[i]) == LP_EMPTY)
            status = leaper_set_add(attacked, lp_square_at(points.items[i]), error);
    lp_free(points.items);
    return status;
}
