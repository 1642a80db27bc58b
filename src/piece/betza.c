/* Betza notation: a run of terms, each of them modifiers, a capital and a range. */
#include "piece/notation.h"

enum { MOST_LETTERS = 32 };

/* One direction letter, or a pair. A single letter stands twice. */
typedef struct group {
    char first, second;
} group;

typedef struct term {
    bool moves, captures, lame, doubled, is_first_only, is_en_passant;
    leaper_hop hop;
    const char *letters[MOST_LETTERS]; /* of direction, where they stand in the string */
    size_t letter_count;
    group groups[MOST_LETTERS];
    size_t group_count;
    lp_span text;
    int64_t range; /* 0 if none is given */
} term;

static bool group_picks(group g, leaper_offset leap)
{
    const int64_t tall = lp_abs(leap.row) - lp_abs(leap.col);
    if (g.second == 'h')
        return lp_points_along(g.first, leap);
    if (leap.row == 0 || leap.col == 0)
        return (g.first != 'h' && lp_points_along(g.first, leap)) ||
               lp_points_along(g.second, leap);
    if (g.first == 'h') /* one of the two pinwheels */
        return tall == 0 || ((tall > 0) == (leap.row * leap.col < 0)) == (g.second == 'r');
    return lp_points_along(g.first, leap) && lp_points_along(g.second, leap) &&
           (tall == 0 || (tall > 0) == lp_is_vertical(g.second));
}

static bool term_picks(const term *t, leaper_offset leap)
{
    for (size_t i = 0; i < t->group_count; i++)
        if (group_picks(t->groups[i], leap))
            return true;
    return t->group_count == 0;
}

static bool pairs_with(char first, char second)
{
    if (first == 'h')
        return lp_is_one_of(second, "rl");
    return second == first || second == 'h' || lp_is_vertical(first) != lp_is_vertical(second);
}

/* Takes the direction letter at `*index`. On K and Q, l and r side by side are one s. */
static char take_letter(const term *t, bool joins_sides, size_t *index)
{
    const char *letter = t->letters[(*index)++];
    if (!joins_sides || (strncmp(letter, "lr", 2) != 0 && strncmp(letter, "rl", 2) != 0))
        return *letter;
    ++*index;
    return 's';
}

static leaper_status form_groups(const lp_term_reader *r, term *t, char capital)
{
    const bool joins_sides = lp_is_one_of(capital, "KQ");
    for (size_t i = 0; i < t->letter_count;) {
        const char first = take_letter(t, joins_sides, &i);
        group g = {first, first};
        size_t after = i;
        const char second = (char)(i < t->letter_count ? take_letter(t, joins_sides, &after) : 0);
        if (second && pairs_with(first, second)) {
            g.second = second;
            i = after;
        } else if (first == 'h') {
            return lp_refuse_letter(r, t->letters[i - 1],
                                    "needs a direction before it, or r or l after it");
        }
        t->groups[t->group_count++] = g;
    }
    return LEAPER_OK;
}

static leaper_status read_modifiers(lp_term_reader *r, term *t)
{
    for (; lp_length(r->rest) && lp_is_one_of(*r->rest.begin, "mcnpgiefblrvsh"); r->rest.begin++) {
        const char c = *r->rest.begin;
        const leaper_hop hop = c == 'p' ? LEAPER_CANNON : c == 'g' ? LEAPER_GRASSHOPPER : t->hop;
        if (t->hop != LEAPER_NO_HOP && t->hop != hop)
            return lp_refuse_letter(r, r->rest.begin,
                                    "is a second way to hop; give each its own term");
        if (t->letter_count == MOST_LETTERS)
            return lp_refuse_letter(r, r->rest.begin, "is one direction too many");
        t->hop = hop;
        t->moves |= c == 'm';
        t->captures |= c == 'c';
        t->lame |= c == 'n';
        t->is_first_only |= c == 'i';
        t->is_en_passant |= c == 'e';
        if (lp_is_one_of(c, "fblrvsh"))
            t->letters[t->letter_count++] = r->rest.begin;
    }
    return LEAPER_OK;
}

static lp_notated_move move_of(const term *t, lp_capital capital)
{
    const bool rides = capital.rides || t->doubled || t->hop != LEAPER_NO_HOP;
    const int64_t usual = rides ? LEAPER_UNLIMITED : 1;
    return (lp_notated_move){
        .parts = {{.repeat = t->range ? t->range : usual, .hop = t->hop, .is_lame = t->lame}},
        .part_count = 1,
        .only = lp_only_for(t->moves, t->captures),
        .is_first_only = t->is_first_only,
        .term = t->text};
}

/* Symmetries are told where they hold, so that the piece prints as a short rule file. */
static leaper_status visit_directions(const lp_term_reader *r, const term *t, lp_capital capital)
{
    const int32_t a = capital.long_side;
    const int32_t b = capital.short_side;
    const leaper_offset leaps[] = {{-a, -b}, {-a, b}, {-b, -a}, {-b, a},
                                   {b, -a},  {b, a},  {a, -b},  {a, b}};
    lp_notated_move move = move_of(t, capital);
    for (size_t i = 0; i < LP_COUNT(leaps); i++) {
        const bool mirrored = leaps[i].col != 0 && term_picks(t, leaps[i ^ 1]);
        move.parts->offset = leaps[i];
        move.symmetry = t->group_count == 0 ? LP_ALL_WAYS : mirrored ? LP_MIRROR : LP_NO_SYMMETRY;
        if (term_picks(t, leaps[i]))
            LP_TRY(r->visit(r->context, &move));
    }
    return LEAPER_OK;
}

/* On hexagons a leap (a, b) is that axial offset, with all its images. */
static leaper_status visit_hex_images(const lp_term_reader *r, const term *t, lp_capital capital)
{
    const leaper_hex hex = r->piece->hex;
    lp_notated_move move = move_of(t, capital);
    if (t->letter_count || t->lame)
        return lp_refuse_letter(
            r, t->letter_count ? t->letters[0] : memchr(t->text.begin, 'n', lp_length(t->text)),
            "has no meaning on hexagons; give such a move as an offset in a rule file");
    move.symmetry = LP_ALL_WAYS;
    for (uint32_t image = 0; lp_has_image(hex, LP_ALL_WAYS, image); image++) {
        const lp_vector v =
            lp_image_in(hex, (lp_vector){capital.long_side, capital.short_side, 0}, image);
        move.parts->offset = (leaper_offset){(int32_t)v.row, (int32_t)v.col};
        LP_TRY(r->visit(r->context, &move));
    }
    return LEAPER_OK;
}

static leaper_status visit_term(const lp_term_reader *r, const term *t, lp_capital capital)
{
    if (t->is_en_passant && !t->moves && !t->captures)
        return lp_warn_of_term(r, t->text, "there is no en passant");
    if (t->hop != LEAPER_NO_HOP && t->range == 1)
        LP_TRY(lp_warn_of_term(r, t->text,
                               "its range counts from the start, and a hop takes two steps"));
    for (int32_t leap = 0; leap <= capital.has_diagonals; leap++, capital.short_side++)
        LP_TRY((r->piece->hex ? visit_hex_images : visit_directions)(r, t, capital));
    return LEAPER_OK;
}

leaper_status lp_read_betza_term(lp_term_reader *r)
{
    lp_capital capital;
    term t = {.text = r->rest};
    LP_TRY(read_modifiers(r, &t));
    if (lp_length(r->rest) == 0)
        return lp_refuse_letter(r, r->rest.begin - 1, "needs a capital after it");
    const char *letter = r->rest.begin++;
    LP_TRY(form_groups(r, &t, *letter));
    if (lp_is_one_of(*letter, "ayoqzjdt"))
        return lp_refuse_letter(
            r, letter,
            "is not supported; a rule file can say bent and special moves with the keys "
            "then, legs, blocking, hop, from, within and never_takes");
    if (!lp_find_capital(*letter, &capital))
        return lp_refuse_letter(
            r, letter, "is neither a modifier (mcnpgie fblrvsh) nor a leap (WFDNAHCLZJGK RBQ)");
    t.doubled = lp_length(r->rest) && *r->rest.begin == *letter;
    r->rest.begin += t.doubled;
    t.range = lp_take_range(&r->rest);
    t.text.end = r->rest.begin;
    return visit_term(r, &t, capital);
}
