/* Betza notation: a run of terms, each of them modifiers, a capital and a range. */
#include "piece/betza.h"

#include "base/arith.h"
#include "base/unicode.h"
#include "piece/builder.h"

enum { BETZA_SIDE = 8, MOST_LETTERS = 32 };

/* K and Q are two leaps, and so have two rows. */
static const struct capital {
    char letter;
    uint8_t long_side, short_side;
    bool rides;
} capitals[] = {
    {'W', 1, 0, false}, {'F', 1, 1, false}, {'D', 2, 0, false}, {'N', 2, 1, false},
    {'A', 2, 2, false}, {'H', 3, 0, false}, {'C', 3, 1, false}, {'L', 3, 1, false},
    {'Z', 3, 2, false}, {'J', 3, 2, false}, {'G', 3, 3, false}, {'K', 1, 0, false},
    {'K', 1, 1, false}, {'R', 1, 0, true},  {'B', 1, 1, true},  {'Q', 1, 0, true},
    {'Q', 1, 1, true},
};

/* One direction letter, or a pair. A single letter stands twice. */
typedef struct group {
    char first, second;
} group;

typedef struct term {
    bool moves, captures, lame, doubled;
    leaper_hop hop;
    const char *letters[MOST_LETTERS]; /* of direction, where they stand in the string */
    size_t letter_count;
    group groups[MOST_LETTERS];
    size_t group_count;
    int64_t range; /* 0 if none is given */
} term;

typedef struct reader {
    lp_span whole, rest;
    lp_place place;
    leaper_piece *piece;
    lp_draft draft;
    leaper_error *error;
} reader;

static leaper_status refuse(const reader *r, const char *at, const char *why)
{
    lp_span after = {at, r->whole.end};
    (void)lp_take_code_point(&after);
    return LP_REFUSE(r->error, r->place, "Betza '%.*s': '%.*s' at position %td %s",
                     LP_QUOTE(r->whole), (int)(after.begin - at), at, at - r->whole.begin + 1, why);
}

static bool is_one_of(char c, const char *letters)
{
    return c != '\0' && strchr(letters, c);
}

static bool is_vertical(char letter)
{
    return is_one_of(letter, "fbv");
}

static bool points_along(char letter, leaper_offset leap)
{
    const int32_t along = is_vertical(letter) ? leap.row : leap.col;
    if (is_one_of(letter, "vs"))
        return along != 0;
    return is_one_of(letter, "fl") ? along < 0 : along > 0;
}

static bool group_picks(group g, leaper_offset leap)
{
    const int64_t tall = lp_abs(leap.row) - lp_abs(leap.col);
    if (g.second == 'h')
        return points_along(g.first, leap);
    if (leap.row == 0 || leap.col == 0)
        return (g.first != 'h' && points_along(g.first, leap)) || points_along(g.second, leap);
    if (g.first == 'h') /* one of the two pinwheels */
        return tall == 0 || ((tall > 0) == (leap.row * leap.col < 0)) == (g.second == 'r');
    return points_along(g.first, leap) && points_along(g.second, leap) &&
           (tall == 0 || (tall > 0) == is_vertical(g.second));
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
        return is_one_of(second, "rl");
    return second == first || second == 'h' || is_vertical(first) != is_vertical(second);
}

static leaper_status form_groups(const reader *r, term *t)
{
    for (size_t i = 0; i < t->letter_count; i++) {
        group g = {*t->letters[i], *t->letters[i]};
        if (i + 1 < t->letter_count && pairs_with(g.first, *t->letters[i + 1]))
            g.second = *t->letters[++i];
        else if (g.first == 'h')
            return refuse(r, t->letters[i], "needs a direction before it, or r or l after it");
        t->groups[t->group_count++] = g;
    }
    return LEAPER_OK;
}

static leaper_status read_modifiers(reader *r, term *t)
{
    for (; lp_length(r->rest) && is_one_of(*r->rest.begin, "mcnpgfblrvsh"); r->rest.begin++) {
        const char c = *r->rest.begin;
        const leaper_hop hop = c == 'p' ? LEAPER_CANNON : c == 'g' ? LEAPER_GRASSHOPPER : t->hop;
        if (t->hop != LEAPER_NO_HOP && t->hop != hop)
            return refuse(r, r->rest.begin, "is a second way to hop; give each its own term");
        if (t->letter_count == MOST_LETTERS)
            return refuse(r, r->rest.begin, "is one direction too many");
        t->hop = hop;
        t->moves |= c == 'm';
        t->captures |= c == 'c';
        t->lame |= c == 'n';
        if (is_one_of(c, "fblrvsh"))
            t->letters[t->letter_count++] = r->rest.begin;
    }
    return form_groups(r, t);
}

/* A lame leap walks straight until the rest is diagonal. */
static leaper_status draft_walk(reader *r, leaper_offset leap)
{
    for (leaper_square at = {0, 0};;) {
        const leaper_square left = {leap.row - at.row, leap.col - at.col};
        at.row += lp_abs(left.row) >= lp_abs(left.col) ? lp_sign(left.row) : 0;
        at.col += lp_abs(left.col) >= lp_abs(left.row) ? lp_sign(left.col) : 0;
        if (at.row == leap.row && at.col == leap.col)
            return LEAPER_OK;
        LP_TRY(lp_draft_blocking(&r->draft, at, r->place, r->error));
    }
}

static leaper_status add_leap(reader *r, const term *t, bool rides, leaper_offset leap,
                              lp_symmetry symmetry)
{
    LP_TRY(lp_draft_part(&r->draft, (leaper_square){leap.row, leap.col}, r->place, r->error));
    if (t->lame)
        LP_TRY(draft_walk(r, leap));
    rides |= t->doubled || t->hop != LEAPER_NO_HOP;
    lp_draft_last(&r->draft)->repeat = t->range ? t->range : rides ? LEAPER_UNLIMITED : 1;
    lp_draft_last(&r->draft)->hop = t->hop;
    r->draft.symmetry = symmetry;
    r->draft.only = t->moves == t->captures ? LEAPER_BOTH
                    : t->moves              ? LEAPER_ONLY_MOVE
                                            : LEAPER_ONLY_CAPTURE;
    return lp_draft_commit(&r->draft, r->piece, r->place, r->error);
}

/* Symmetries are kept where they hold, so that the piece prints as a short rule file. */
static leaper_status add_directions(reader *r, const term *t, const struct capital *capital)
{
    const int32_t a = capital->long_side;
    const int32_t b = capital->short_side;
    const leaper_offset leaps[] = {{-a, -b}, {-a, b}, {-b, -a}, {-b, a},
                                   {b, -a},  {b, a},  {a, -b},  {a, b}};
    if (t->group_count == 0)
        return add_leap(r, t, capital->rides, leaps[0], LP_ALL_WAYS);
    for (size_t i = 0; i < LP_COUNT(leaps); i++) {
        const bool mirrored = leaps[i].col != 0 && term_picks(t, leaps[i ^ 1]);
        if (term_picks(t, leaps[i]))
            LP_TRY(add_leap(r, t, capital->rides, leaps[i], mirrored ? LP_MIRROR : LP_NO_SYMMETRY));
    }
    return LEAPER_OK;
}

static leaper_status read_term(reader *r)
{
    term t = {0};
    LP_TRY(read_modifiers(r, &t));
    if (lp_length(r->rest) == 0)
        return refuse(r, r->rest.begin - 1, "needs a capital after it");
    const char *letter = r->rest.begin++;
    if (is_one_of(*letter, "ayoqzjiedt"))
        return refuse(r, letter,
                      "is not supported; a rule file can say bent and special moves with the keys "
                      "then, legs, blocking, hop, from, within and never_takes");
    t.doubled = lp_length(r->rest) && *r->rest.begin == *letter;
    r->rest.begin += t.doubled;
    if (lp_parse_integer(lp_take_digits(&r->rest), &t.range) && t.range == 0)
        t.range = LEAPER_UNLIMITED;
    bool known = false;
    for (size_t i = 0; i < LP_COUNT(capitals); i++)
        if (capitals[i].letter == *letter) {
            known = true;
            LP_TRY(add_directions(r, &t, &capitals[i]));
        }
    return known ? LEAPER_OK
                 : refuse(r, letter,
                          "is neither a modifier (mcnpg fblrvsh) nor a leap (WFDNAHCLZJGK RBQ)");
}

leaper_status lp_add_betza(leaper_piece *piece, lp_span betza, lp_place place, leaper_error *error)
{
    reader r = {
        .whole = betza, .rest = lp_trim(betza), .place = place, .piece = piece, .error = error};
    if (lp_length(r.rest) == 0)
        return LP_REFUSE(error, place, "the Betza string is empty");
    leaper_status status = LEAPER_OK;
    for (; status == LEAPER_OK && lp_length(r.rest); r.rest = lp_trim(r.rest))
        status = read_term(&r);
    lp_draft_release(&r.draft);
    return status;
}

leaper_status leaper_piece_from_betza(const char *betza, leaper_piece **piece, leaper_error *error)
{
    leaper_status status = lp_piece_new(lp_span_of(betza), piece, error);
    if (status == LEAPER_OK) {
        (*piece)->rows = (*piece)->cols = BETZA_SIDE;
        status = lp_add_betza(*piece, lp_span_of(betza), LP_NOWHERE, error);
    }
    return lp_piece_finish(piece, status, error);
}
