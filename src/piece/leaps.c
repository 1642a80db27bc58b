/* A move with no hop and a bounded length is a handful of lame leaps: the squares that it passes
 * or turns on are just further blocking squares. Unfolding it so gives short rides and bent moves
 * the fast searches and the infinite board. */
#include "piece/leaps.h"

#include "base/arith.h"
#include "base/limits.h"

/* Past these the general search is the better one, and chains would multiply. */
enum { MOST_STEPS = 1 << 15, MOST_LEAPS = 2 * LP_MAX_MOVES, MOST_BLOCKING = 1 << 18 };

typedef struct unfolder {
    leaper_piece *piece;
    const leaper_move *rule;
    LP_LIST(leaper_offset) needed; /* the squares that must be clear so far */
    size_t steps;
    bool out_of_memory;
} unfolder;

static bool need(unfolder *u, leaper_offset square)
{
    u->out_of_memory = !LP_PUSH(&u->needed, square);
    return !u->out_of_memory && u->needed.count <= MOST_BLOCKING;
}

static bool add_leap(unfolder *u, leaper_offset offset)
{
    leaper_piece *piece = u->piece;
    const lp_leap leap = {offset, piece->leap_blocking.count, u->needed.count, u->rule};
    if (lp_offset_size(offset) == 0)
        return true;
    if (piece->leaps.count == MOST_LEAPS || leap.first_blocking + u->needed.count > MOST_BLOCKING)
        return false;
    u->out_of_memory = !LP_PUSH(&piece->leaps, leap);
    for (size_t i = 0; i < u->needed.count && !u->out_of_memory; i++)
        u->out_of_memory = !LP_PUSH(&piece->leap_blocking, u->needed.items[i]);
    return !u->out_of_memory;
}

/* Returns false if the move cannot be unfolded. It recurses no deeper than a move has parts. */
static bool unfold(unfolder *u, const leaper_part *part, leaper_offset at)
{
    if (part->hop != LEAPER_NO_HOP || part->repeat > LP_MAX_OFFSET)
        return false;
    const size_t needed_before = u->needed.count;
    for (int64_t step = 0; step < part->repeat; step++) {
        for (size_t i = 0; i < part->blocking_count; i++)
            if (!need(u, lp_offset_sum(at, part->blocking[i])))
                return false;
        at = lp_offset_sum(at, part->offset);
        if (++u->steps > MOST_STEPS || lp_offset_size(at) > LP_MAX_OFFSET)
            return false;
        if (!part->then && !add_leap(u, at))
            return false;
        if (!need(u, at) || (part->then && !unfold(u, part->then, at)))
            return false;
    }
    u->needed.count = needed_before;
    return true;
}

static bool unfold_table(leaper_piece *piece)
{
    unfolder u = {.piece = piece};
    piece->is_leaper = !lp_has_callback(piece);
    for (size_t i = 0; i < piece->moves.count && piece->is_leaper; i++) {
        const lp_move *move = &piece->moves.items[i];
        u.rule = &move->rule;
        piece->is_leaper =
            !move->from && !move->within && unfold(&u, move->rule.first, (leaper_offset){0, 0});
    }
    lp_free(u.needed.items);
    if (!piece->is_leaper)
        piece->leaps.count = piece->leap_blocking.count = 0;
    return !u.out_of_memory;
}

static void add_colour(leaper_piece *piece, leaper_only only, leaper_offset offset)
{
    if (lp_allows(only, false))
        lp_lattice_add(&piece->colours[0], offset);
    lp_lattice_add(&piece->colours[1], offset);
}

static void study_move(leaper_piece *piece, const leaper_move *rule)
{
    int64_t reach = 0;
    for (const leaper_part *part = rule->first; part; part = part->then) {
        reach += lp_min(part->repeat, LP_MAX_SIDE) * lp_offset_size(part->offset);
        piece->rides |= part->repeat > 1;
        if (!piece->is_leaper)
            add_colour(piece, rule->only, part->offset);
    }
    piece->reach = lp_max(piece->reach, reach >= LP_MAX_SIDE ? LEAPER_UNLIMITED : reach);
}

static void study_leaps(leaper_piece *piece)
{
    int64_t reach = 0;
    for (size_t i = 0; i < piece->leaps.count; i++) {
        const lp_leap *leap = &piece->leaps.items[i];
        add_colour(piece, leap->rule->only, leap->offset);
        reach = lp_max(reach, lp_offset_size(leap->offset));
        for (size_t axis = 0; axis < LP_AXES; axis++) {
            const int64_t way = lp_along(axis, leap->offset.row, leap->offset.col);
            piece->speeds[axis][way > 0] = lp_max(piece->speeds[axis][way > 0], lp_abs(way));
        }
    }
    piece->reach = reach;
    for (size_t i = 0; i < piece->leap_blocking.count; i++)
        reach = lp_max(reach, lp_offset_size(piece->leap_blocking.items[i]));
    piece->leap_reach = (int32_t)reach;
}

bool lp_study_table(leaper_piece *piece)
{
    if (!unfold_table(piece))
        return false;
    for (size_t i = 0; i < piece->moves.count; i++)
        study_move(piece, &piece->moves.items[i].rule);
    if (piece->is_leaper)
        study_leaps(piece);
    if (lp_has_callback(piece)) {
        piece->reach = LEAPER_UNLIMITED;
        add_colour(piece, LEAPER_BOTH, (leaper_offset){0, 1});
        add_colour(piece, LEAPER_BOTH, (leaper_offset){1, 0});
    }
    return true;
}
