#include "piece/xbetza/legs.h"

enum { MOST_ROUND_LEAPS = 7 };

static const char *find(lp_letters letters, const char *wanted)
{
    for (const char *const *at = letters.begin; at < letters.end; at++)
        if (lp_is_one_of(**at, wanted))
            return *at;
    return NULL;
}

static leaper_status forbid(const lp_term_reader *r, lp_letters letters, const char *forbidden,
                            const char *why)
{
    return find(letters, forbidden) ? lp_refuse_letter(r, find(letters, forbidden), why)
                                    : LEAPER_OK;
}

/* The letter of a last leg's one kind, or NULL. Only n may be doubled. */
static leaper_status find_kind(const lp_term_reader *r, lp_letters letters, const char *kinds,
                               const char **kind)
{
    *kind = NULL;
    for (const char *const *at = letters.begin; at < letters.end; at++) {
        if (!lp_is_one_of(**at, kinds) ||
            (*kind && **kind == 'n' && **at == 'n' && *at == *kind + 1))
            continue;
        if (*kind)
            return lp_refuse_letter(r, *at, "is a second kind of move; give each its own term");
        *kind = *at;
    }
    return LEAPER_OK;
}

static leaper_status read_hop(const lp_term_reader *r, const char *letter, lp_leg *leg)
{
    if (!letter || !lp_is_one_of(*letter, "pg"))
        return LEAPER_OK;
    leg->letter = letter;
    leg->hop = *letter == 'p' ? LEAPER_CANNON : LEAPER_GRASSHOPPER;
    if (*letter == 'p' ? leg->repeat > 1 : leg->repeat == LEAPER_UNLIMITED)
        return LEAPER_OK;
    return lp_refuse_letter(
        r, letter, *letter == 'p' ? "needs a ride, as in pR" : "needs an unlimited ride, as in gQ");
}

/* ---- One leg ---- */

/* It is two legs in one direction. */
static leaper_status read_jump(const lp_term_reader *r, const char *letter, lp_legs *legs)
{
    lp_leg *first = legs->items;
    const int64_t repeat = first->repeat;
    const bool skips = first->leap.long_side == 1 && repeat > 1;
    if (!skips && (first->leap.long_side != 2 || lp_is_oblique(first->leap) || repeat > 1))
        return lp_refuse_letter(r, letter, "needs a ride of W, F or K, or else a single D or A");
    first->leap.short_side /= first->leap.long_side;
    first->leap.long_side = 1;
    first->repeat = 1;
    first->end = skips ? LP_ANYWHERE : LP_ON_PIECE;
    legs->items[legs->count++] =
        (lp_leg){.leap = first->leap,
                 .repeat = !skips || repeat == LEAPER_UNLIMITED ? repeat : repeat - 1,
                 .turns = {LP_STRAIGHT_ON}};
    return LEAPER_OK;
}

/* A leg for each leap. The path may stop after any of them. */
static leaper_status visit_winding(lp_term_reader *r, bool is_round, lp_legs *legs,
                                   lp_notated_move move)
{
    const uint32_t right = is_round ? 1U << 1 : 1U << 2;
    const uint32_t left = lp_mirrored_places(right, false);
    const int64_t range = legs->items->repeat > 1 ? legs->items->repeat : LEAPER_UNLIMITED;
    const lp_leg next = {.leap = legs->items->leap,
                         .repeat = 1,
                         .turns = {left | right, is_round ? left : right, is_round ? right : left}};
    legs->items->repeat = 1;
    LP_TRY(lp_visit_paths(r, legs, move));
    while ((int64_t)legs->count < lp_min(range, is_round ? MOST_ROUND_LEAPS : LP_MOST_LEGS)) {
        legs->items[legs->count++] = next;
        LP_TRY(lp_visit_paths(r, legs, move));
    }
    return LEAPER_OK;
}

static leaper_status visit_one_leg(lp_term_reader *r, lp_letters letters, lp_atom atom,
                                   lp_notated_move move)
{
    lp_legs legs = {.items = {{.leap = atom.leap, .repeat = atom.repeat}}, .count = 1};
    const char *kind = NULL;
    LP_TRY(forbid(r, letters, "y", "needs a later leg, after an 'a'"));
    LP_TRY(find_kind(r, letters, "njpgqz", &kind));
    LP_TRY(lp_read_directions(r, letters, atom.leap, legs.items->turns));
    LP_TRY(read_hop(r, kind, legs.items));
    if (kind && lp_is_one_of(*kind, "qz"))
        return visit_winding(r, *kind == 'q', &legs, move);
    if (kind && *kind == 'j')
        LP_TRY(read_jump(r, kind, &legs));
    legs.items->is_lame = kind && *kind == 'n';
    if (kind && legs.items->is_lame && lp_is_oblique(atom.leap))
        return lp_refuse_letter(
            r, kind, "does not say which squares block an oblique leap; give its legs, as in afsW");
    return lp_visit_paths(r, &legs, move);
}

/* ---- Several legs ---- */

static leaper_status read_way(const lp_term_reader *r, lp_letters letters, bool is_first,
                              lp_leg *leg)
{
    LP_TRY(forbid(r, letters, is_first ? "njqz" : "nj", "is for a term of one leg"));
    if (is_first)
        return lp_read_directions(r, letters, leg->leap, leg->turns);
    if (lp_is_oblique(leg->leap))
        LP_TRY(forbid(r, letters, "qz", "has no meaning in a later leg of an oblique leap"));
    LP_TRY(lp_read_turns(r, letters, leg->turns));
    for (size_t hand = 0; hand < LP_HANDS; hand++)
        leg->turns[hand] = leg->turns[hand] ? leg->turns[hand] : LP_WHOLE_RING & ~LP_STRAIGHT_BACK;
    return LEAPER_OK;
}

static leaper_status read_end(const lp_term_reader *r, lp_letters letters, bool is_last,
                              lp_leg *leg)
{
    if (is_last) {
        const char *kind = NULL;
        LP_TRY(forbid(r, letters, "y", "needs a later leg, after an 'a'"));
        LP_TRY(find_kind(r, letters, "pg", &kind));
        return read_hop(r, kind, leg);
    }
    LP_TRY(forbid(r, letters, "ce", "captures before the last leg, which is not supported"));
    leg->letter = find(letters, "pg");
    leg->end = !leg->letter ? LP_ON_EMPTY : find(letters, "my") ? LP_ANYWHERE : LP_ON_PIECE;
    if (leg->end == LP_ANYWHERE && leg->repeat > 1)
        return lp_refuse_letter(r, leg->letter, "may end on any square, so it needs a single leap");
    return LEAPER_OK;
}

static leaper_status check_sequel(const lp_term_reader *r, const lp_leg *leg, const lp_leg *next)
{
    const uint32_t turns =
        next->turns[LP_NO_HAND] | next->turns[LP_LEFT_HAND] | next->turns[LP_RIGHT_HAND];
    if (leg->end == LP_ON_PIECE && (turns != LP_STRAIGHT_ON || next->letter))
        return lp_refuse_letter(
            r, leg->letter, "ends on a piece, so the next leg must go straight on, without p or g");
    if (leg->end == LP_ANYWHERE && next->letter && next->end != LP_ANYWHERE)
        return lp_refuse_letter(r, leg->letter,
                                "may end on any square, so the next leg cannot hop");
    return LEAPER_OK;
}

static leaper_status read_legs(const lp_term_reader *r, lp_letters all, lp_atom atom, lp_legs *legs)
{
    for (lp_letters own = {all.begin, all.begin};; own.begin = ++own.end) {
        while (own.end < all.end && **own.end != 'a')
            own.end++;
        if (legs->count == LP_MOST_LEGS)
            return lp_refuse_letter(r, own.begin[-1], "begins one leg too many: the limit is 32");
        lp_leg *leg = &legs->items[legs->count++];
        *leg = (lp_leg){.leap = atom.leap, .repeat = atom.repeat};
        LP_TRY(read_way(r, own, legs->count == 1, leg));
        LP_TRY(read_end(r, own, own.end == all.end, leg));
        if (legs->count > 1)
            LP_TRY(check_sequel(r, leg - 1, leg));
        if (own.end == all.end)
            return LEAPER_OK;
        if (find(own, "yg"))
            atom.repeat = atom.repeat == 1 ? LEAPER_UNLIMITED : 1;
    }
}

static leaper_status check_first_only(const lp_term_reader *r, lp_letters letters)
{
    bool is_too_late = false;
    for (const char *const *at = letters.begin; at < letters.end; at++) {
        if (**at == 'i' && is_too_late)
            return lp_refuse_letter(r, *at, "may stand only once, before any 'a'");
        is_too_late |= lp_is_one_of(**at, "ia");
    }
    return LEAPER_OK;
}

leaper_status lp_visit_legs(lp_term_reader *r, lp_letters modifiers, lp_atom atom, lp_span term)
{
    lp_letters last = {modifiers.end, modifiers.end};
    while (last.begin > modifiers.begin && *last.begin[-1] != 'a')
        last.begin--;
    const lp_notated_move move = {.only = lp_only_for(find(last, "m"), find(last, "c")),
                                  .is_first_only = find(modifiers, "i"),
                                  .term = term};
    lp_legs legs = {.count = 0};
    LP_TRY(check_first_only(r, modifiers));
    if (last.begin > modifiers.begin)
        LP_TRY(read_legs(r, modifiers, atom, &legs));
    if (find(last, "e") && !find(last, "mc"))
        return lp_warn_of_term(r, term, "there is no en passant");
    return legs.count ? lp_visit_paths(r, &legs, move) : visit_one_leg(r, modifiers, atom, move);
}
