/* A move with no hop and a bounded length is a handful of lame leaps: the squares that it passes
 * or turns on are just further blocking squares. Unfolding it so gives short rides and bent moves
 * the infinite board. */
#include "piece/leaps.h"

#include "base/arith.h"
#include "base/limits.h"

/* Chains of rides multiply. */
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
    if (lp_layers_crossed(part) || part->hop != LEAPER_NO_HOP || part->repeat > LP_MAX_OFFSET)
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

bool lp_unfold_leaps(leaper_piece *piece)
{
    unfolder u = {.piece = piece};
    piece->is_leaper = !piece->has_callback && lp_count_states(&piece->space) == 1;
    for (size_t i = 0; i < piece->moves.count && piece->is_leaper; i++) {
        const lp_move *move = &piece->moves.items[i];
        u.rule = &move->rule;
        piece->is_leaper = !move->from && !move->within && !move->to && !move->rule.onto &&
                           !lp_stays(&move->rule) && !lp_reads_ground(&move->rule) &&
                           unfold(&u, move->rule.first, (leaper_offset){0, 0});
    }
    lp_free(u.needed.items);
    if (!piece->is_leaper)
        piece->leaps.count = piece->leap_blocking.count = 0;
    return !u.out_of_memory;
}
