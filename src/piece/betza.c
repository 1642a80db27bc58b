/* Betza notation: a run of terms, each of them modifiers, a capital and a range. */
#include "piece/betza.h"

#include "base/arith.h"
#include "base/unicode.h"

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
    bool moves, captures, lame, doubled, is_first_only, is_en_passant;
    leaper_hop hop;
    const char *letters[MOST_LETTERS]; /* of direction, where they stand in the string */
    size_t letter_count;
    group groups[MOST_LETTERS];
    size_t group_count;
    lp_span text;
    int64_t range; /* 0 if none is given */
} term;

typedef struct reader {
    lp_span whole, rest;
    lp_place place;
    leaper_piece *piece;
    lp_betza_visitor *visit;
    void *context;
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

/* Takes the direction letter at `*index`. On K and Q, l and r side by side are one s. */
static char take_letter(const term *t, bool joins_sides, size_t *index)
{
    const char *letter = t->letters[(*index)++];
    if (!joins_sides || (strncmp(letter, "lr", 2) != 0 && strncmp(letter, "rl", 2) != 0))
        return *letter;
    ++*index;
    return 's';
}

static leaper_status form_groups(const reader *r, term *t, char capital)
{
    const bool joins_sides = is_one_of(capital, "KQ");
    for (size_t i = 0; i < t->letter_count;) {
        const char first = take_letter(t, joins_sides, &i);
        group g = {first, first};
        size_t after = i;
        const char second = (char)(i < t->letter_count ? take_letter(t, joins_sides, &after) : 0);
        if (second && pairs_with(first, second)) {
            g.second = second;
            i = after;
        } else if (first == 'h') {
            return refuse(r, t->letters[i - 1], "needs a direction before it, or r or l after it");
        }
        t->groups[t->group_count++] = g;
    }
    return LEAPER_OK;
}

static leaper_status read_modifiers(reader *r, term *t)
{
    for (; lp_length(r->rest) && is_one_of(*r->rest.begin, "mcnpgiefblrvsh"); r->rest.begin++) {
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
        t->is_first_only |= c == 'i';
        t->is_en_passant |= c == 'e';
        if (is_one_of(c, "fblrvsh"))
            t->letters[t->letter_count++] = r->rest.begin;
    }
    return LEAPER_OK;
}

static lp_betza_leap leap_of(const term *t, const struct capital *capital)
{
    const bool rides = capital->rides || t->doubled || t->hop != LEAPER_NO_HOP;
    return (lp_betza_leap){.repeat = t->range ? t->range
                                     : rides  ? LEAPER_UNLIMITED
                                              : 1,
                           .hop = t->hop,
                           .only = t->moves == t->captures ? LEAPER_BOTH
                                   : t->moves              ? LEAPER_ONLY_MOVE
                                                           : LEAPER_ONLY_CAPTURE,
                           .is_lame = t->lame,
                           .is_first_only = t->is_first_only,
                           .term = t->text};
}

/* Symmetries are told where they hold, so that the piece prints as a short rule file. */
static leaper_status visit_directions(const reader *r, const term *t, const struct capital *capital)
{
    const int32_t a = capital->long_side;
    const int32_t b = capital->short_side;
    const leaper_offset leaps[] = {{-a, -b}, {-a, b}, {-b, -a}, {-b, a},
                                   {b, -a},  {b, a},  {a, -b},  {a, b}};
    lp_betza_leap leap = leap_of(t, capital);
    for (size_t i = 0; i < LP_COUNT(leaps); i++) {
        const bool mirrored = leaps[i].col != 0 && term_picks(t, leaps[i ^ 1]);
        leap.offset = leaps[i];
        leap.symmetry = t->group_count == 0 ? LP_ALL_WAYS : mirrored ? LP_MIRROR : LP_NO_SYMMETRY;
        if (term_picks(t, leaps[i]))
            LP_TRY(r->visit(r->context, &leap));
    }
    return LEAPER_OK;
}

/* On hexagons a leap (a, b) is that axial offset, with all its images. */
static leaper_status visit_hex_images(const reader *r, const term *t, const struct capital *capital)
{
    const leaper_hex hex = r->piece->hex;
    lp_betza_leap leap = leap_of(t, capital);
    if (t->letter_count || t->lame)
        return refuse(
            r, t->letter_count ? t->letters[0] : memchr(t->text.begin, 'n', lp_length(t->text)),
            "has no meaning on hexagons; give such a move as an offset in a rule file");
    leap.symmetry = LP_ALL_WAYS;
    for (uint32_t image = 0; lp_has_image(hex, LP_ALL_WAYS, image); image++) {
        const lp_vector v =
            lp_image_in(hex, (lp_vector){capital->long_side, capital->short_side, 0}, image);
        leap.offset = (leaper_offset){(int32_t)v.row, (int32_t)v.col};
        LP_TRY(r->visit(r->context, &leap));
    }
    return LEAPER_OK;
}

static leaper_status visit_term(const reader *r, const term *t, char letter)
{
    const bool is_nothing = t->is_en_passant && !t->moves && !t->captures;
    if (is_nothing || (t->hop != LEAPER_NO_HOP && t->range == 1))
        LP_TRY(lp_warn(&r->piece->warnings, r->error, LEAPER_NO_MEND, r->place,
                       "Betza '%.*s' can never move: %s", LP_QUOTE(t->text),
                       is_nothing ? "there is no en passant"
                                  : "its range counts from the start, and a hop takes two steps"));
    for (size_t i = 0; i < LP_COUNT(capitals) && !is_nothing; i++)
        if (capitals[i].letter == letter)
            LP_TRY((r->piece->hex ? visit_hex_images : visit_directions)(r, t, &capitals[i]));
    return LEAPER_OK;
}

static leaper_status read_term(reader *r)
{
    term t = {.text = r->rest};
    LP_TRY(read_modifiers(r, &t));
    if (lp_length(r->rest) == 0)
        return refuse(r, r->rest.begin - 1, "needs a capital after it");
    const char *letter = r->rest.begin++;
    LP_TRY(form_groups(r, &t, *letter));
    if (is_one_of(*letter, "ayoqzjdt"))
        return refuse(r, letter,
                      "is not supported; a rule file can say bent and special moves with the keys "
                      "then, legs, blocking, hop, from, within and never_takes");
    if (!is_one_of(*letter, "WFDNAHCLZJGKRBQ"))
        return refuse(r, letter,
                      "is neither a modifier (mcnpgie fblrvsh) nor a leap (WFDNAHCLZJGK RBQ)");
    t.doubled = lp_length(r->rest) && *r->rest.begin == *letter;
    r->rest.begin += t.doubled;
    if (lp_parse_integer(lp_take_digits(&r->rest), &t.range) && t.range == 0)
        t.range = LEAPER_UNLIMITED;
    t.text.end = r->rest.begin;
    return visit_term(r, &t, *letter);
}

leaper_status lp_visit_betza(leaper_piece *piece, lp_span betza, lp_place place,
                             lp_betza_visitor *visit, void *context, leaper_error *error)
{
    reader r = {betza, lp_trim(betza), place, piece, visit, context, error};
    if (lp_length(r.rest) == 0)
        return LP_REFUSE(error, place, "the Betza string is empty");
    for (; lp_length(r.rest); r.rest = lp_trim(r.rest))
        LP_TRY(read_term(&r));
    return LEAPER_OK;
}

/* ---- From terms to moves ---- */

/* A lame leap walks straight until the rest is diagonal. */
static leaper_status draft_walk(lp_draft *draft, leaper_offset leap, lp_place place,
                                leaper_error *error)
{
    for (lp_vector at = {0, 0, 0};;) {
        const leaper_square left = {leap.row - at.row, leap.col - at.col};
        at.row += lp_abs(left.row) >= lp_abs(left.col) ? lp_sign(left.row) : 0;
        at.col += lp_abs(left.col) >= lp_abs(left.row) ? lp_sign(left.col) : 0;
        if (at.row == leap.row && at.col == leap.col)
            return LEAPER_OK;
        LP_TRY(lp_draft_blocking(draft, at, place, error));
    }
}

leaper_status lp_draft_betza_leap(lp_draft *draft, const lp_betza_leap *leap, lp_place place,
                                  leaper_error *error)
{
    LP_TRY(lp_draft_part(draft, (lp_vector){leap->offset.row, leap->offset.col, 0}, place, error));
    lp_draft_last(draft)->repeat = leap->repeat;
    lp_draft_last(draft)->hop = leap->hop;
    if (leap->only != LEAPER_BOTH)
        draft->move.rule.only = leap->only;
    draft->move.rule.is_first_only = leap->is_first_only;
    return leap->is_lame ? draft_walk(draft, leap->offset, place, error) : LEAPER_OK;
}

typedef struct adder {
    leaper_piece *piece;
    lp_place place;
    lp_draft draft;
    lp_span term;     /* of the latest leap */
    const char *text; /* that term as a move of a rule file, if no other key can say it */
    leaper_error *error;
} adder;

static leaper_status add_leap(void *context, const lp_betza_leap *leap)
{
    adder *a = context;
    if (leap->is_first_only && leap->term.begin != a->term.begin)
        a->text = lp_piece_keep(
            a->piece, lp_format("{betza: %.*s}", (int)lp_length(leap->term), leap->term.begin));
    a->term = leap->term;
    LP_TRY(lp_allocated(a->text || !leap->is_first_only, a->error));
    a->draft.move = lp_blank_move();
    a->draft.move.symmetry = leap->symmetry;
    a->draft.move.text = leap->is_first_only ? a->text : NULL;
    LP_TRY(lp_draft_betza_leap(&a->draft, leap, a->place, a->error));
    return lp_draft_commit(&a->draft, a->piece, a->place, a->error);
}

leaper_status lp_add_betza(leaper_piece *piece, lp_span betza, lp_place place, leaper_error *error)
{
    adder a = {.piece = piece, .place = place, .error = error};
    const leaper_status status = lp_visit_betza(piece, betza, place, add_leap, &a, error);
    lp_draft_release(&a.draft);
    return status;
}

leaper_status leaper_piece_from_hex_betza(const char *betza, leaper_hex hex, leaper_piece **piece,
                                          leaper_error *error)
{
    *piece = NULL;
    if ((uint32_t)hex > LEAPER_AXIAL_Q)
        return LP_REFUSE(error, LP_NOWHERE, "%d is not a layout of hexagons", (int)hex);
    leaper_status status = lp_piece_new(lp_span_of(betza), piece, error);
    if (status == LEAPER_OK) {
        (*piece)->rows = (*piece)->cols = BETZA_SIDE;
        (*piece)->hex = hex;
        status = lp_add_betza(*piece, lp_span_of(betza), LP_NOWHERE, error);
    }
    return lp_piece_finish(piece, status, error);
}

leaper_status leaper_piece_from_betza(const char *betza, leaper_piece **piece, leaper_error *error)
{
    return leaper_piece_from_hex_betza(betza, LEAPER_NO_HEX, piece, error);
}
