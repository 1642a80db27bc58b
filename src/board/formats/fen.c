/* The board field of a FEN or an SFEN. */
#include "base/arith.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "board/board.h"

typedef struct reader {
    const char *begin;
    lp_span rest;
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
        LP_TRY(take_squares(r, &count, &label));
        if (label && r->board && *width < r->board->cols) {
            const lp_point point = {r->board->rows - 1, (int32_t)*width};
            const leaper_kind kind = label == '*' ? LEAPER_WALL : LEAPER_PIECE;
            LP_TRY(lp_allocated(lp_board_put(r->board, point, kind, label), r->error));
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
                             "rank %d from the top has %jd squares, but the first has %d",
                             r->board->rows, (intmax_t)width, r->board->cols);
    } while (lp_take_prefix(&r->rest, "/"));
    return LEAPER_OK;
}

/* The pieces in hand and the later fields say nothing about the squares. */
static leaper_status find_board_field(reader *r)
{
    r->rest = lp_trim(lp_span_of(r->begin));
    if (lp_take_prefix(&r->rest, "sfen "))
        r->rest = lp_trim(r->rest);
    r->rest.end = r->rest.begin + strcspn(r->rest.begin, "[ \t\r\n");
    const char *after = r->rest.end;
    if (*after == '[' && !strchr(after, ']'))
        return LP_REFUSE(r->error, fen_place, "the '[' of the pieces in hand is never closed");
    if (lp_is_blank(*after) && strchr(after, '/') && !strchr(after, '['))
        return LP_REFUSE(r->error, fen_place, "a space at position %td splits the board field",
                         after - r->begin + 1);
    return LEAPER_OK;
}

leaper_status leaper_board_from_fen(const char *fen, leaper_board **board, leaper_error *error)
{
    *board = NULL;
    reader r = {.begin = fen, .error = error};
    LP_TRY(find_board_field(&r));
    reader measurer = r;
    int64_t cols = 0;
    LP_TRY(read_rank(&measurer, &cols));
    LP_TRY(lp_board_begin(cols, LP_FROM_FEN, fen_place, board, error));
    r.board = *board;
    r.board->usual[LEAPER_EMPTY] = '.';
    return lp_board_finish(board, read_ranks(&r));
}
