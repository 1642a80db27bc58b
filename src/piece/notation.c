#include "piece/notation.h"

#include "base/unicode.h"

enum { DEFAULT_SIDE = 8 };

static const struct dialect {
    const char *name, *key;
    leaper_status (*read_term)(lp_term_reader *r);
} dialects[] = {[LP_BETZA] = {"Betza", "betza", lp_read_betza_term},
                [LP_XBETZA] = {"XBetza", "xbetza", lp_read_xbetza_term}};

bool lp_find_capital(char letter, lp_capital *capital)
{
    static const char letters[] = "WFDNAHCLZJGKRBQ";
    static const char long_sides[] = "112223333331111";
    static const char short_sides[] = "010120112230010";
    if (!lp_is_one_of(letter, letters))
        return false;
    const ptrdiff_t i = strchr(letters, letter) - letters;
    *capital = (lp_capital){long_sides[i] - '0', short_sides[i] - '0', lp_is_one_of(letter, "RBQ"),
                            lp_is_one_of(letter, "KQ")};
    return true;
}

int64_t lp_take_range(lp_span *text)
{
    int64_t range = 0;
    return lp_parse_integer(lp_take_digits(text), &range) && range == 0 ? LEAPER_UNLIMITED : range;
}

leaper_status lp_refuse_letter(const lp_term_reader *r, const char *at, const char *why)
{
    lp_span after = {at, r->whole.end};
    (void)lp_take_code_point(&after);
    return LP_REFUSE(r->error, r->place, "%s '%.*s': '%.*s' at position %td %s", r->dialect,
                     LP_QUOTE(r->whole), (int)(after.begin - at), at, at - r->whole.begin + 1, why);
}

leaper_status lp_warn_of_term(const lp_term_reader *r, lp_span term, const char *why)
{
    return lp_warn(&r->piece->warnings, r->error, LEAPER_NO_MEND, r->place,
                   "%s '%.*s' can never move: %s", r->dialect, LP_QUOTE(term), why);
}

static leaper_status read_terms(lp_term_reader r, lp_dialect_id dialect)
{
    r.dialect = dialects[dialect].name;
    r.rest = lp_trim(r.whole);
    if (lp_length(r.rest) == 0)
        return LP_REFUSE(r.error, r.place, "the %s string is empty", r.dialect);
    for (; lp_length(r.rest); r.rest = lp_trim(r.rest))
        LP_TRY(dialects[dialect].read_term(&r));
    return LEAPER_OK;
}

static leaper_status ignore(void *context, const lp_notated_move *move)
{
    (void)context;
    (void)move;
    return LEAPER_OK;
}

leaper_status lp_visit_notation(leaper_piece *piece, lp_dialect_id dialect, lp_span text,
                                lp_place place, lp_move_visitor *visit, void *context,
                                leaper_error *error)
{
    const lp_term_reader r = {.whole = text,
                              .place = place,
                              .piece = piece,
                              .visit = visit,
                              .context = context,
                              .error = error};
    const lp_term_reader trial = {.whole = text, .piece = piece, .visit = ignore};
    const leaper_status status = read_terms(r, dialect);
    /* A fault of the visitor's own is none of the dialect's. */
    if (status == LEAPER_BAD_INPUT && dialect == LP_BETZA &&
        read_terms(trial, LP_BETZA) == LEAPER_BAD_INPUT &&
        read_terms(trial, LP_XBETZA) == LEAPER_OK)
        return lp_with_hint(status, LEAPER_MEND_XBETZA, error);
    return status;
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

leaper_status lp_draft_notated(lp_draft *draft, const lp_notated_move *move, lp_place place,
                               leaper_error *error)
{
    for (const lp_notated_part *part = move->parts; part < move->parts + move->part_count; part++) {
        LP_TRY(
            lp_draft_part(draft, (lp_vector){part->offset.row, part->offset.col, 0}, place, error));
        lp_draft_last(draft)->repeat = part->repeat;
        lp_draft_last(draft)->hop = part->hop;
        if (part->is_lame)
            LP_TRY(draft_walk(draft, part->offset, place, error));
    }
    if (move->only != LEAPER_BOTH)
        draft->move.rule.only = move->only;
    draft->move.rule.is_first_only = move->is_first_only;
    return LEAPER_OK;
}

typedef struct adder {
    leaper_piece *piece;
    const char *key;
    lp_place place;
    lp_draft draft;
    lp_span term;     /* of the latest move */
    const char *text; /* that term as a move of a rule file, if no other key can say it */
    leaper_error *error;
} adder;

static leaper_status add_move(void *context, const lp_notated_move *move)
{
    adder *a = context;
    if (move->is_first_only && move->term.begin != a->term.begin)
        a->text = lp_piece_keep(a->piece, lp_format("{%s: %.*s}", a->key,
                                                    (int)lp_length(move->term), move->term.begin));
    a->term = move->term;
    LP_TRY(lp_allocated(a->text || !move->is_first_only, a->error));
    a->draft.move = lp_blank_move();
    a->draft.move.symmetry = move->symmetry;
    a->draft.move.text = move->is_first_only ? a->text : NULL;
    LP_TRY(lp_draft_notated(&a->draft, move, a->place, a->error));
    return lp_draft_commit(&a->draft, a->piece, a->place, a->error);
}

leaper_status lp_add_notation(leaper_piece *piece, lp_dialect_id dialect, lp_span text,
                              lp_place place, leaper_error *error)
{
    adder a = {.piece = piece, .key = dialects[dialect].key, .place = place, .error = error};
    const leaper_status status =
        lp_visit_notation(piece, dialect, text, place, add_move, &a, error);
    lp_draft_release(&a.draft);
    return status;
}

static leaper_status make_piece(lp_dialect_id dialect, const char *text, leaper_hex hex,
                                leaper_piece **piece, leaper_error *error)
{
    *piece = NULL;
    if ((uint32_t)hex > LEAPER_AXIAL_Q)
        return LP_REFUSE(error, LP_NOWHERE, "%d is not a layout of hexagons", (int)hex);
    leaper_status status = lp_piece_new(lp_span_of(text), piece, error);
    if (status == LEAPER_OK) {
        (*piece)->rows = (*piece)->cols = DEFAULT_SIDE;
        (*piece)->hex = hex;
        status = lp_add_notation(*piece, dialect, lp_span_of(text), LP_NOWHERE, error);
    }
    return lp_piece_finish(piece, status, error);
}

leaper_status leaper_piece_from_hex_betza(const char *betza, leaper_hex hex, leaper_piece **piece,
                                          leaper_error *error)
{
    return make_piece(LP_BETZA, betza, hex, piece, error);
}

leaper_status leaper_piece_from_betza(const char *betza, leaper_piece **piece, leaper_error *error)
{
    return make_piece(LP_BETZA, betza, LEAPER_NO_HEX, piece, error);
}

leaper_status leaper_piece_from_xbetza(const char *xbetza, leaper_piece **piece,
                                       leaper_error *error)
{
    return make_piece(LP_XBETZA, xbetza, LEAPER_NO_HEX, piece, error);
}
