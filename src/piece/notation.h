/* What the readers of Betza and XBetza share: the capitals, the messages, and the way from a term's
 * moves into a piece. */
#ifndef LP_NOTATION_H
#define LP_NOTATION_H

#include "piece/builder.h"

typedef enum lp_dialect_id { LP_BETZA, LP_XBETZA } lp_dialect_id;

enum { LP_MOST_LEGS = 32 };

typedef struct lp_notated_part {
    leaper_offset offset;
    int64_t repeat;
    leaper_hop hop;
    bool is_lame;
} lp_notated_part;

/* One of the moves of a term. */
typedef struct lp_notated_move {
    lp_notated_part parts[LP_MOST_LEGS];
    size_t part_count;
    leaper_only only;
    bool is_first_only;
    lp_symmetry symmetry; /* under which the term has it */
    lp_span term;
} lp_notated_move;

typedef leaper_status lp_move_visitor(void *context, const lp_notated_move *move);

/* Visits every move of every term, some more than once. The piece only gets the warnings. */
leaper_status lp_visit_notation(leaper_piece *piece, lp_dialect_id dialect, lp_span text,
                                lp_place place, lp_move_visitor *visit, void *context,
                                leaper_error *error);
/* Drafts the move's parts. Its symmetry is left to the caller. */
leaper_status lp_draft_notated(lp_draft *draft, const lp_notated_move *move, lp_place place,
                               leaper_error *error);
/* Adds the moves of a string to the piece. */
leaper_status lp_add_notation(leaper_piece *piece, lp_dialect_id dialect, lp_span text,
                              lp_place place, leaper_error *error);

/* ---- For the two readers ---- */

typedef struct lp_term_reader {
    const char *dialect; /* its name */
    lp_span whole, rest;
    lp_place place;
    leaper_piece *piece;
    lp_move_visitor *visit;
    void *context;
    int64_t visits;
    leaper_error *error;
} lp_term_reader;

/* Each takes one term off the text, and visits its moves. */
leaper_status lp_read_betza_term(lp_term_reader *r);
leaper_status lp_read_xbetza_term(lp_term_reader *r);

/* A capital's leap. K and Q have (1, 0) here, and `has_diagonals` for their second leap. */
typedef struct lp_capital {
    int32_t long_side, short_side;
    bool rides, has_diagonals;
} lp_capital;

/* False for any other letter. */
bool lp_find_capital(char letter, lp_capital *capital);
/* Takes any number off the text. Gives 0 for none, and LEAPER_UNLIMITED for the number 0. */
int64_t lp_take_range(lp_span *text);

leaper_status lp_refuse_letter(const lp_term_reader *r, const char *at, const char *why);
leaper_status lp_warn_of_term(const lp_term_reader *r, lp_span term, const char *why);

static inline bool lp_is_one_of(char c, const char *letters)
{
    return c != '\0' && strchr(letters, c);
}

static inline bool lp_is_vertical(char letter)
{
    return lp_is_one_of(letter, "fbv");
}

/* Whether a leap goes the way of a direction letter. */
static inline bool lp_points_along(char letter, leaper_offset leap)
{
    const int32_t along = lp_is_vertical(letter) ? leap.row : leap.col;
    if (lp_is_one_of(letter, "vs"))
        return along != 0;
    return lp_is_one_of(letter, "fl") ? along < 0 : along > 0;
}

static inline leaper_only lp_only_for(bool moves, bool captures)
{
    return moves == captures ? LEAPER_BOTH : moves ? LEAPER_ONLY_MOVE : LEAPER_ONLY_CAPTURE;
}

#endif
