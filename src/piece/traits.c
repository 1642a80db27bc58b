#include "piece/traits.h"

#include "base/arith.h"
#include "base/limits.h"

static void add_colour(leaper_piece *piece, leaper_only only, leaper_offset offset)
{
    for (uint32_t heading = 0; heading < lp_heading_count(&piece->space); heading++) {
        if (lp_allows(only, false))
            lp_lattice_add(&piece->colours[0], lp_image_of(offset, 2 * heading));
        lp_lattice_add(&piece->colours[1], lp_image_of(offset, 2 * heading));
    }
}

static void study_move(leaper_piece *piece, const leaper_move *rule)
{
    enum { LONGEST_UNFOLDED = 24 };
    int64_t length = 0;
    piece->lands_by_label |= rule->onto != NULL;
    piece->teleports |= rule->teleport != NULL;
    piece->reads_ground |= lp_reads_ground(rule);
    for (const leaper_part *part = rule->first; part; part = part->then) {
        const int64_t steps = part->repeat <= LONGEST_UNFOLDED
                                  ? part->repeat
                                  : 1 + (part->hop != LEAPER_NO_HOP || part->slides);
        const int64_t step = lp_offset_size(part->offset);
        int64_t beyond = step;
        for (size_t i = 0; i < part->blocking_count; i++)
            beyond = lp_max(beyond, lp_offset_size(part->blocking[i]));
        piece->span = (int32_t)lp_max(piece->span, length + (steps - 1) * step + beyond);
        piece->layer_span = (int32_t)lp_max(piece->layer_span, lp_layers_crossed(part));
        length += steps * step;
        if (!piece->is_leaper)
            add_colour(piece, rule->only, part->offset);
    }
}

static void study_leaps(leaper_piece *piece)
{
    for (size_t i = 0; i < piece->leaps.count; i++) {
        const lp_leap *leap = &piece->leaps.items[i];
        add_colour(piece, leap->rule->only, leap->offset);
        piece->reach = (int32_t)lp_max(piece->reach, lp_offset_size(leap->offset));
        piece->grid_reach =
            (int32_t)lp_max(piece->grid_reach, lp_grid_size(piece->hex, leap->offset));
    }
    piece->leap_reach = piece->reach;
    piece->grid_leap_reach = piece->grid_reach;
    for (size_t i = 0; i < piece->leap_blocking.count; i++) {
        const leaper_offset square = piece->leap_blocking.items[i];
        piece->leap_reach = (int32_t)lp_max(piece->leap_reach, lp_offset_size(square));
        piece->grid_leap_reach =
            (int32_t)lp_max(piece->grid_leap_reach, lp_grid_size(piece->hex, square));
    }
}

void lp_work_out_traits(leaper_piece *piece)
{
    piece->states = lp_count_states(&piece->space);
    piece->span = 1;
    for (size_t i = 0; i < piece->moves.count; i++)
        study_move(piece, &piece->moves.items[i].rule);
    if (piece->is_leaper)
        study_leaps(piece);
    if (piece->has_callback || piece->teleports) {
        add_colour(piece, LEAPER_BOTH, (leaper_offset){0, 1});
        add_colour(piece, LEAPER_BOTH, (leaper_offset){1, 0});
    }
}

static int32_t dot(leaper_offset a, leaper_offset b)
{
    return a.row * b.row + a.col * b.col;
}

static bool may_share_squares(const leaper_move *a, const leaper_move *b, bool captures)
{
    const leaper_offset mine = a->first->offset;
    const leaper_offset theirs = b->first->offset;
    const lp_vector first = lp_step_of(a->first);
    const lp_vector second = lp_step_of(b->first);
    const bool lands_alike = (lp_allows(a->only, false) && lp_allows(b->only, false)) ||
                             (captures && lp_allows(a->only, true) && lp_allows(b->only, true));
    return lands_alike && first.layer * second.row == first.row * second.layer &&
           first.layer * second.col == first.col * second.layer &&
           mine.row * theirs.col == mine.col * theirs.row && lp_dot(first, second) >= 0;
}

bool lp_has_one_way_to_each_square(const leaper_piece *piece, bool captures)
{
    for (size_t i = 0; i < piece->moves.count; i++) {
        const leaper_move *rule = &piece->moves.items[i].rule;
        if (!captures && !lp_allows(rule->only, false))
            continue;
        if (rule->teleport || (rule->climbs && rule->first->repeat > 1) || rule->first->then ||
            (rule->first->slides && rule->first->blocking_count))
            return false;
        for (size_t k = 0; k < i; k++)
            if (may_share_squares(rule, &piece->moves.items[k].rule, captures))
                return false;
    }
    return !piece->has_callback;
}

/* A leap, a ride, a cannon's hop or a teleport, with no condition. */
static bool is_plain_move(const lp_move *move)
{
    const leaper_part *part = move->rule.first;
    return lp_allows(move->rule.only, false) && !move->from && !move->within && !move->to &&
           !move->rule.starts_on && !move->rule.climbs && !move->rule.onto &&
           !move->rule.never_over && !part->then && !part->slides && part->blocking_count == 0 &&
           part->hop != LEAPER_GRASSHOPPER;
}

static bool undoes(const lp_move *back, const lp_move *move)
{
    const leaper_part *a = back->rule.first;
    const leaper_part *b = move->rule.first;
    return is_plain_move(back) && lp_same_text(back->rule.teleport, move->rule.teleport) &&
           a->repeat == b->repeat && a->hop == b->hop &&
           lp_is_zero(lp_vector_sum(lp_step_of(a), lp_step_of(b)));
}

bool lp_is_plainly_reversible(const leaper_piece *piece)
{
    const lp_move *end = piece->moves.items + piece->moves.count;
    for (const lp_move *move = piece->moves.items; move < end; move++) {
        const lp_move *back = piece->moves.items;
        while (back < end && !undoes(back, move))
            back++;
        if (lp_allows(move->rule.only, false) && (back == end || !is_plain_move(move)))
            return false;
    }
    return !piece->has_callback && piece->states == 1;
}

bool lp_has_one_teleport(const leaper_piece *piece)
{
    size_t teleports = 0;
    for (size_t i = 0; i < piece->moves.count; i++)
        teleports += piece->moves.items[i].rule.teleport != NULL;
    return teleports == 1;
}

/* Whether each square that the move looks at lies between its two ends, along its first step. */
static bool goes_straight_on(const leaper_part *first, bool wraps)
{
    for (const leaper_part *part = first; part; part = part->then) {
        const int32_t advance = dot(part->offset, first->offset);
        if (advance <= 0 || (part->then && part->slides) ||
            (wraps && (part->then || part->blocking_count)))
            return false;
        for (const leaper_offset *b = part->blocking;
             b && b < part->blocking + part->blocking_count; b++)
            if (lp_offset_size(*b) == 0 || dot(*b, first->offset) < 0 ||
                dot(*b, first->offset) >= advance)
                return false;
    }
    return true;
}

bool lp_captures_straight_on(const leaper_piece *piece, bool wraps)
{
    for (size_t i = 0; i < piece->moves.count; i++) {
        const leaper_move *rule = &piece->moves.items[i].rule;
        if (lp_allows(rule->only, true) && !lp_stays(rule) && !goes_straight_on(rule->first, wraps))
            return false;
    }
    return !piece->has_callback;
}

bool lp_may_hop(const leaper_piece *piece)
{
    for (size_t i = 0; i < piece->moves.count; i++)
        for (const leaper_part *part = piece->moves.items[i].rule.first; part; part = part->then)
            if (part->hop != LEAPER_NO_HOP)
                return true;
    return piece->has_callback;
}

bool lp_may_use_its_prey(const leaper_piece *piece)
{
    for (size_t i = 0; i < piece->moves.count; i++)
        for (const leaper_part *part = piece->moves.items[i].rule.first; part; part = part->then)
            if (part->slides && part->then)
                return true;
    return lp_may_hop(piece) || piece->teleports;
}

int64_t lp_capture_range(const leaper_piece *piece)
{
    int64_t range = piece->has_callback || piece->teleports ? LP_MAX_SIDE : 0;
    for (size_t i = 0; i < piece->moves.count; i++) {
        int64_t length = 0;
        for (const leaper_part *part = piece->moves.items[i].rule.first; part; part = part->then)
            length += lp_min(part->repeat, LP_MAX_SIDE) * lp_grid_size(piece->hex, part->offset);
        range = lp_max(range, length);
    }
    return range;
}

bool lp_minds_its_prey(const leaper_piece *piece)
{
    for (size_t i = 0; i < piece->moves.count; i++) {
        const leaper_move *rule = &piece->moves.items[i].rule;
        if (rule->never_takes || rule->never_over || rule->onto || rule->teleport)
            return true;
    }
    return piece->has_callback;
}
