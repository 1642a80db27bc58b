#include "piece/xbetza/paths.h"

typedef struct walker {
    lp_term_reader *reader;
    const lp_legs *legs;
    leaper_offset steps[LP_MOST_LEGS]; /* of the path in hand, by leg */
    lp_notated_move move;
} walker;

/* ---- From a path to parts ---- */

/* The symmetry that the whole term has, so that the piece prints as a short rule file. */
static lp_symmetry symmetry_of(const lp_legs *legs)
{
    const uint32_t first = legs->items->turns[LP_NO_HAND];
    bool mirrors = first == lp_mirrored_places(first, lp_is_oblique(legs->items->leap));
    for (const lp_leg *leg = legs->items + 1; leg < legs->items + legs->count; leg++)
        mirrors &= leg->turns[LP_NO_HAND] == lp_mirrored_places(leg->turns[LP_NO_HAND], false) &&
                   leg->turns[LP_LEFT_HAND] == lp_mirrored_places(leg->turns[LP_RIGHT_HAND], false);
    if (first == lp_turned_places(first, 2))
        return mirrors ? LP_ALL_WAYS : LP_ROTATE;
    return mirrors ? LP_MIRROR : LP_NO_SYMMETRY;
}

static bool lies_between(int32_t number, int32_t end)
{
    return number >= lp_min(end, 0) && number <= lp_max(end, 0);
}

/* Legs that may end anywhere are one leap with the next, if no edge of the board could cut that
 * off. */
static leaper_status merge_leaps(const walker *w, size_t *leg, leaper_offset *sum)
{
    const size_t first = *leg;
    while (w->legs->items[*leg].end == LP_ANYWHERE)
        *sum = lp_offset_sum(*sum, w->steps[++*leg]);
    leaper_offset at = {0, 0};
    for (size_t i = first; i < *leg; i++) {
        at = lp_offset_sum(at, w->steps[i]);
        if (!lies_between(at.row, sum->row) || !lies_between(at.col, sum->col))
            return lp_refuse_letter(w->reader, w->legs->items[i].letter,
                                    "passes a square outside the rectangle of the whole leap");
    }
    return LEAPER_OK;
}

/* Makes one part of the legs from `*leg` on, and leaves the last of them there. `*rest` is how many
 * further steps that one may ride. */
static leaper_status make_part(const walker *w, size_t *leg, lp_notated_part *part, int64_t *rest)
{
    const lp_leg *first = &w->legs->items[*leg];
    *part = (lp_notated_part){w->steps[*leg], first->repeat, first->hop, first->is_lame};
    *rest = 0;
    if (first->end == LP_ON_EMPTY)
        return LEAPER_OK;
    if (first->end == LP_ANYWHERE)
        LP_TRY(merge_leaps(w, leg, &part->offset));
    else
        ++*leg;
    const int64_t repeat = w->legs->items[*leg].repeat;
    if (first->repeat == 1)
        *rest = repeat == LEAPER_UNLIMITED ? repeat : repeat - 1;
    if (first->end == LP_ON_PIECE) {
        part->hop = first->repeat > 1 && repeat > 1 ? LEAPER_CANNON : LEAPER_GRASSHOPPER;
        part->repeat = lp_max(first->repeat, 2);
    }
    return LEAPER_OK;
}

static leaper_status visit_parts(walker *w, size_t leg, size_t parts)
{
    enum { MOST_VISITS = 32 * LP_MAX_MOVES }; /* the images of a move are visited one by one */
    lp_term_reader *r = w->reader;
    int64_t rest = 0;
    if (leg == w->legs->count) {
        w->move.part_count = parts;
        return ++r->visits > MOST_VISITS
                   ? LP_FAIL_AT(r->error, LEAPER_OVER_LIMIT, r->place,
                                "a piece has at most " LP_MAX_MOVES_TEXT " moves after symmetry")
                   : r->visit(r->context, &w->move);
    }
    LP_TRY(make_part(w, &leg, &w->move.parts[parts], &rest));
    LP_TRY(visit_parts(w, leg + 1, parts + 1));
    if (rest == 0)
        return LEAPER_OK;
    w->move.parts[parts + 1] = (lp_notated_part){.offset = w->steps[leg], .repeat = rest};
    return visit_parts(w, leg + 1, parts + 2);
}

/* ---- The paths ---- */

/* Of the capital's own places, those at the least angle to a step. */
static uint32_t nearest_places(lp_capital leap, leaper_offset step)
{
    uint32_t nearest = 0;
    int64_t best[2] = {0, 1}; /* the square of the cosine, as a fraction, times a constant */
    for (uint64_t left = lp_own_places(leap); left;) {
        const uint32_t place = lp_take_bit(&left);
        const leaper_offset next = lp_ring_offset(leap, place);
        const int64_t dot = lp_max((int64_t)next.row * step.row + (int64_t)next.col * step.col, 0);
        const int64_t norm = (int64_t)next.row * next.row + (int64_t)next.col * next.col;
        const lp_wide gain = (lp_wide)dot * dot * best[1] - (lp_wide)best[0] * norm;
        if (gain < 0)
            continue;
        nearest = (gain > 0 ? 0 : nearest) | 1U << place;
        best[0] = dot * dot;
        best[1] = norm;
    }
    return nearest;
}

static uint32_t places_after(const walker *w, size_t index, uint32_t before, lp_hand hand)
{
    const lp_leg *leg = &w->legs->items[index];
    const uint32_t places = lp_turned_places(leg->turns[hand], before);
    if (!leg->keeps_to_capital)
        return places;
    return places ? places & lp_own_places(leg->leap)
                  : nearest_places(leg->leap, w->steps[index - 1]);
}

static leaper_status follow(walker *w, size_t leg, uint32_t before, lp_hand hand)
{
    if (leg == w->legs->count)
        return visit_parts(w, 0, 0);
    for (uint64_t left = places_after(w, leg, before, hand); left;) {
        const uint32_t place = lp_take_bit(&left);
        const uint32_t turn = leg ? (place + LP_RING - before) % LP_RING : 0;
        w->steps[leg] = lp_ring_offset(w->legs->items[leg].leap, place);
        LP_TRY(follow(w, leg + 1, place,
                      turn % (LP_RING / 2) == 0 ? hand
                      : turn < LP_RING / 2      ? LP_RIGHT_HAND
                                                : LP_LEFT_HAND));
    }
    return LEAPER_OK;
}

leaper_status lp_visit_paths(lp_term_reader *r, const lp_legs *legs, lp_notated_move move)
{
    walker w = {.reader = r, .legs = legs, .move = move};
    w.move.symmetry = symmetry_of(legs);
    return follow(&w, 0, 0, LP_NO_HAND);
}
