/* The board field of a FEN or an SFEN. */
#include "base/arith.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "board/board.h"

typedef struct reader {
    const char *begin;
    lp_span rest;
    bool has_moves;      /* after the position */
    leaper_board *board; /* NULL while the first rank is only being measured */
    leaper_error *error;
} reader;

static const lp_place fen_place = {"FEN", 0, 0};

static leaper_status refuse_character(const reader *r, const char *why)
{
    lp_span after = r->rest;
    (void)lp_take_code_point(&after);
    return LP_REFUSE(r->error, fen_place, "'%.*s' at position %td %s",
                     (int)(after.begin - r->rest.begin), r->rest.begin,
                     r->rest.begin - r->begin + 1, why);
}

/* Takes a run of empty squares or one occupied square, and gives its label, or 0 for a run. */
static leaper_status take_squares(reader *r, int64_t *count, uint32_t *label)
{
    *count = 1;
    *label = 0;
    const char first = *r->rest.begin;
    if (first >= '1' && first <= '9' && lp_parse_integer(lp_take_digits(&r->rest), count))
        return LEAPER_OK;
    const bool promoted = first == '+' && lp_length(r->rest) > 1 && lp_is_letter(r->rest.begin[1]);
    r->rest.begin += promoted;
    if (!lp_is_letter(*r->rest.begin) && *r->rest.begin != '*')
        return refuse_character(r, "is not a piece, a wall or a run of empty squares");
    *label = (unsigned char)*r->rest.begin++;
    (void)lp_take_prefix(&r->rest, "~");
    return LEAPER_OK;
}

static leaper_status read_rank(reader *r, int64_t *width)
{
    for (*width = 0; lp_length(r->rest) && *r->rest.begin != '/';) {
        int64_t count = 0;
        uint32_t label = 0;
        const bool is_promoted = *r->rest.begin == '+';
        LP_TRY(take_squares(r, &count, &label));
        if (label && r->board && *width < r->board->cols) {
            const lp_point point = {r->board->rows - 1, (int32_t)*width};
            const leaper_kind kind = label == '*' ? LEAPER_WALL : LEAPER_PIECE;
            LP_TRY(lp_allocated(
                lp_board_put(r->board, point, kind, label) &&
                    (!is_promoted || lp_set_add(&r->board->promoted, lp_square_at(point))),
                r->error));
        }
        *width += lp_min(count, LP_MAX_SIDE + 1);
        LP_TRY(lp_check_size(1, *width, fen_place, r->error));
    }
    return LEAPER_OK;
}

static leaper_status read_ranks(reader *r)
{
    do {
        int64_t width = 0;
        LP_TRY(lp_board_add_row(r->board, fen_place, r->error));
        LP_TRY(read_rank(r, &width));
        if (width != r->board->cols)
            return LP_REFUSE(r->error, fen_place,
                             "rank %d from the top has %jd square%s, but the first has %d",
                             r->board->rows, LP_PLURAL(width), r->board->cols);
    } while (lp_take_prefix(&r->rest, "/"));
    return LEAPER_OK;
}

static lp_span first_word(lp_span text)
{
    return (lp_span){text.begin, text.begin + strcspn(text.begin, " _\t\r\n")};
}

static lp_span skip_spaces(lp_span text)
{
    text.begin += strspn(text.begin, " _\t\r\n");
    return text;
}

/* Passes over what engines and PGN put before a position. */
static lp_span without_preface(const char *fen)
{
    static const char *const words[] = {"position", "fen", "sfen", "[fen"};
    lp_span rest = skip_spaces(lp_span_of(fen));
    for (size_t i = 0; i < LP_COUNT(words); i++)
        if (lp_is_word(first_word(rest), words[i]) && first_word(rest).end < rest.end)
            rest = skip_spaces((lp_span){first_word(rest).end, rest.end});
    (void)lp_take_prefix(&rest, "\"");
    return rest;
}

/* The pieces in hand and the later fields say nothing about the squares. */
static leaper_status find_board_field(reader *r)
{
    r->rest = without_preface(r->begin);
    r->rest.end = r->rest.begin + strcspn(r->rest.begin, "[\" _\t\r\n");
    const char *after = r->rest.end;
    const lp_span next = first_word(skip_spaces(lp_span_of(after)));
    const bool has_side = lp_length(next) == 1 && strchr("wbr", *next.begin);
    if (lp_is_word(r->rest, "startpos"))
        return LP_REFUSE_WITH(LEAPER_MEND_GAME, r->error, fen_place,
                              "'startpos' does not say of which game");
    if (*after == '[' && !strchr(after, ']'))
        return LP_REFUSE(r->error, fen_place, "the '[' of the pieces in hand is never closed");
    if (next.begin > after && !has_side && strchr(after, '/') && !strchr(after, '['))
        return LP_REFUSE(r->error, fen_place, "a space at position %td splits the board field",
                         after - r->begin + 1);
    return LEAPER_OK;
}

/* Lichess writes the pieces in hand after the eighth rank and a slash. */
static leaper_status drop_pocket(reader *r)
{
    enum { SIDE = 8 };
    const char *last = r->rest.end;
    size_t slashes = 0;
    while (last > r->rest.begin && lp_is_letter(last[-1]))
        last--;
    for (const char *at = r->rest.begin; at < last; at++)
        slashes += *at == '/';
    if (r->board->cols != SIDE || slashes != SIDE || last[-1] != '/')
        return LEAPER_OK;
    if (r->rest.end - last == SIDE)
        return lp_warn(&r->board->warnings, r->error, LEAPER_NO_MEND, fen_place,
                       "'%.8s' is read as a ninth rank; if it is the pocket of pieces in hand, "
                       "write it as [%.8s], with no slash",
                       last, last);
    r->rest.end = last - 1;
    return LEAPER_OK;
}

static leaper_status read_board(reader *r)
{
    r->board->usual[LEAPER_EMPTY] = '.';
    if (r->has_moves)
        LP_TRY(lp_warn(&r->board->warnings, r->error, LEAPER_NO_MEND, fen_place,
                       "the moves after the position are not played"));
    LP_TRY(drop_pocket(r));
    return read_ranks(r);
}

leaper_status lp_read_fen(const char *fen, const char *start, leaper_board **board,
                          leaper_error *error)
{
    *board = NULL;
    const bool is_start = start && lp_is_word(first_word(without_preface(fen)), "startpos");
    reader r = {
        .begin = is_start ? start : fen, .has_moves = strstr(fen, " moves "), .error = error};
    LP_TRY(find_board_field(&r));
    reader measurer = r;
    int64_t cols = 0;
    LP_TRY(read_rank(&measurer, &cols));
    LP_TRY(lp_board_begin(cols, LP_FROM_FEN, fen_place, board, error));
    r.board = *board;
    return lp_board_finish(board, read_board(&r));
}

leaper_status leaper_board_from_fen(const char *fen, leaper_board **board, leaper_error *error)
{
    return lp_read_fen(fen, NULL, board, error);
}
