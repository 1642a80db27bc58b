/* XBetza notation, as H. G. Muller's Interactive Diagram reads it: the syntax of a term. */
#include <stdio.h>

#include "piece/xbetza/legs.h"

enum { MOST_MODIFIERS = 256 };

static const char all_modifiers[] = "mceinjpgqzayfblrvsh";

static bool is_next(const lp_term_reader *r, const char *letters)
{
    return lp_length(r->rest) && lp_is_one_of(*r->rest.begin, letters);
}

/* For the next character, or else the last of a string that ends too soon. */
static leaper_status refuse_next(const lp_term_reader *r, const char *wanted)
{
    char why[80] = "";
    if (is_next(r, "o"))
        return lp_refuse_letter(r, r->rest.begin,
                                "is not supported; to join the edges of the board, use --wrap");
    if (is_next(r, "O"))
        return lp_refuse_letter(r, r->rest.begin, "is castling, but only one piece moves here");
    (void)snprintf(why, sizeof why,
                   lp_length(r->rest) ? "is not supported here; expected %s" : "needs %s after it",
                   wanted);
    return lp_refuse_letter(r, r->rest.begin - (lp_length(r->rest) == 0), why);
}

static leaper_status read_atom(lp_term_reader *r, lp_atom *atom)
{
    *atom = (lp_atom){.repeat = 1};
    if (lp_length(r->rest) == 0 || !lp_find_capital(*r->rest.begin, &atom->leap))
        return refuse_next(r, "a leap (WFDNAHCLZJGK RBQ)");
    const char letter[] = {*r->rest.begin++, '\0'};
    const bool is_leap = !atom->leap.rides && !atom->leap.has_diagonals;
    if (is_leap && is_next(r, letter))
        atom->range = r->rest.begin++;
    for (; is_leap && !atom->range && is_next(r, "XY"); r->rest.begin++) {
        atom->leap.long_side += *r->rest.begin == 'X' ? 3 : 2;
        atom->leap.short_side += *r->rest.begin == 'X' ? 0 : 2;
        LP_TRY(lp_check_offset((lp_vector){atom->leap.long_side, 0, 0}, r->place, r->error));
    }
    if (atom->range || atom->leap.rides)
        atom->repeat = LEAPER_UNLIMITED;
    const char *number = r->rest.begin;
    const int64_t range = lp_take_range(&r->rest);
    atom->repeat = range ? range : atom->repeat;
    atom->range = range && !atom->range ? number : atom->range;
    return LEAPER_OK;
}

/* ---- Modifiers, of which one group may be in parentheses ---- */

typedef struct modifiers {
    const char *letters[MOST_MODIFIERS];
    size_t count;
    size_t group_begin, group_end; /* both 0 if there is none */
} modifiers;

static leaper_status take_letters(lp_term_reader *r, const char *allowed, modifiers *m)
{
    for (; is_next(r, allowed); r->rest.begin++) {
        if (m->count == MOST_MODIFIERS)
            return lp_refuse_letter(r, r->rest.begin, "is one modifier too many");
        m->letters[m->count++] = r->rest.begin;
    }
    return LEAPER_OK;
}

static size_t count_later_legs(const modifiers *m, size_t begin, size_t end)
{
    size_t count = 0;
    for (size_t i = begin; i < end; i++)
        count += *m->letters[i] == 'a';
    return count;
}

static leaper_status read_modifiers(lp_term_reader *r, modifiers *m)
{
    LP_TRY(take_letters(r, all_modifiers, m));
    const char *opening = r->rest.begin;
    if (!lp_take_prefix(&r->rest, "("))
        return LEAPER_OK;
    m->group_begin = m->count;
    LP_TRY(take_letters(r, all_modifiers, m));
    m->group_end = m->count;
    if (!lp_take_prefix(&r->rest, ")"))
        return refuse_next(r, "')'");
    if (count_later_legs(m, m->group_begin, m->group_end) == 0)
        return lp_refuse_letter(r, opening, "repeats legs, so its group needs an 'a'");
    return take_letters(r, all_modifiers, m);
}

typedef LP_LIST(const char *) letter_list;

static bool write_out(const modifiers *m, size_t times, letter_list *list)
{
    const size_t length = m->group_end - m->group_begin;
    list->count = 0;
    if (!LP_RESERVE(list, m->count + times * length + 1))
        return false;
    for (size_t i = 0; i < m->group_begin + times * length; i++)
        list->items[list->count++] =
            m->letters[i < m->group_begin ? i : m->group_begin + (i - m->group_begin) % length];
    for (size_t i = m->group_end; i < m->count; i++)
        list->items[list->count++] = m->letters[i];
    return true;
}

static leaper_status visit_repeats(lp_term_reader *r, const modifiers *m, lp_atom atom,
                                   lp_span term, letter_list *list)
{
    const size_t more = count_later_legs(m, m->group_begin, m->group_end);
    size_t legs = 1 + count_later_legs(m, 0, m->count) - more;
    for (size_t times = 0; times == 0 || (more && legs <= LP_MOST_LEGS); times++, legs += more) {
        LP_TRY(lp_allocated(write_out(m, times, list), r->error));
        LP_TRY(lp_visit_legs(r, (lp_letters){list->items, list->items + list->count}, atom, term));
    }
    return LEAPER_OK;
}

static leaper_status read_plain_term(lp_term_reader *r)
{
    const char *begin = r->rest.begin;
    modifiers m = {.count = 0};
    lp_atom atom;
    letter_list list = {0};
    LP_TRY(read_modifiers(r, &m));
    LP_TRY(read_atom(r, &atom));
    if (atom.range && count_later_legs(&m, 0, m.count))
        return lp_refuse_letter(r, atom.range,
                                "gives a range, which a term of several legs cannot have");
    const leaper_status status = visit_repeats(r, &m, atom, (lp_span){begin, r->rest.begin}, &list);
    lp_free(list.items);
    return status;
}

/* ---- Two legs in brackets ---- */

static leaper_status read_bracketed_leg(lp_term_reader *r, lp_legs *legs)
{
    modifiers m = {.count = 0};
    lp_atom atom;
    LP_TRY(take_letters(r, "fblrvsh", &m));
    LP_TRY(read_atom(r, &atom));
    const lp_letters letters = {m.letters, m.letters + m.count};
    lp_leg *leg = &legs->items[legs->count++];
    *leg = (lp_leg){.leap = atom.leap, .repeat = atom.repeat, .keeps_to_capital = legs->count > 1};
    if (legs->count == 1)
        return lp_read_directions(r, letters, atom.leap, leg->turns);
    leg->letter = m.count ? m.letters[0] : NULL;
    if (leg->letter && (lp_is_oblique(atom.leap) || lp_is_oblique(legs->items->leap)))
        return lp_refuse_letter(r, leg->letter, "has no meaning before or after an oblique leap");
    return lp_read_turns(r, letters, leg->turns);
}

static leaper_status read_bracketed_term(lp_term_reader *r)
{
    lp_notated_move move = {.term = r->rest};
    lp_legs legs = {.count = 0};
    r->rest.begin++;
    LP_TRY(read_bracketed_leg(r, &legs));
    if (!is_next(r, "-?"))
        return refuse_next(r, "'-' or '?'");
    if (*r->rest.begin++ == '?')
        LP_TRY(lp_visit_paths(r, &legs, move));
    LP_TRY(read_bracketed_leg(r, &legs));
    if (!lp_take_prefix(&r->rest, "]"))
        return refuse_next(r, "']'");
    const int64_t visits = r->visits;
    LP_TRY(lp_visit_paths(r, &legs, move));
    return r->visits > visits
               ? LEAPER_OK
               : lp_refuse_letter(r, legs.items[1].letter, "picks none of this leap's directions");
}

leaper_status lp_read_xbetza_term(lp_term_reader *r)
{
    if (r->piece->hex)
        return LP_REFUSE(r->error, r->place,
                         "XBetza is for squares, and this piece moves on hexagons");
    return is_next(r, "[") ? read_bracketed_term(r) : read_plain_term(r);
}
