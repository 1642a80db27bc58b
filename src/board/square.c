#include "board/square.h"

#include "base/arith.h"
#include "base/decimal.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "board/labels.h"

enum { FILE_LETTERS = 26, JANGGI_ROWS = 10, JANGGI_COLS = 9 };

leaper_status lp_check_origin(int64_t origin, leaper_error *error)
{
    if (origin != 0 && origin != 1)
        return LP_REFUSE(error, LP_NOWHERE, "rows and columns count from 0 or from 1");
    return LEAPER_OK;
}

static bool within(leaper_square square, int64_t least, int64_t most)
{
    return square.row >= least && square.row <= most && square.col >= least && square.col <= most;
}

leaper_status lp_locate(const leaper_board *board, leaper_square typed, int64_t origin,
                        lp_place place, leaper_square *square, leaper_error *error)
{
    if (!within(typed, -LP_MAX_COORDINATE, LP_MAX_COORDINATE))
        return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, place,
                          "a coordinate is too large: the limit is \u00B1" LP_MAX_COORDINATE_TEXT);
    *square = (leaper_square){typed.row - origin, typed.col - origin};
    if (lp_board_has(board, *square) || lp_board_is_infinite(board))
        return LEAPER_OK;
    return LP_REFUSE(error, place, "%jd,%jd is off the %dx%d board, which runs from %d,%d to %d,%d",
                     (intmax_t)typed.row, (intmax_t)typed.col, board->rows, board->cols,
                     (int)origin, (int)origin, board->rows - 1 + (int)origin,
                     board->cols - 1 + (int)origin);
}

size_t lp_coordinates_of(const leaper_board *board, leaper_square square, int64_t origin,
                         int64_t numbers[LP_MOST_AXES])
{
    size_t count = 0;
    if (board && board->layers) {
        numbers[count++] = square.row / lp_layer_rows(board) + origin;
        square.row %= lp_layer_rows(board);
    }
    numbers[count++] = (int64_t)((uint64_t)square.row + (uint64_t)origin);
    numbers[count++] = (int64_t)((uint64_t)square.col + (uint64_t)origin);
    return count;
}

static leaper_status locate_in_layers(const leaper_board *board, const int64_t *typed,
                                      int64_t origin, lp_place place, leaper_square *square,
                                      leaper_error *error)
{
    const int64_t sizes[] = {board->layers, lp_layer_rows(board), board->cols};
    for (size_t i = 0; i < LP_MOST_AXES; i++)
        if (typed[i] < origin || typed[i] - origin >= sizes[i])
            return LP_REFUSE(
                error, place,
                "%jd,%jd,%jd is off the %s board, whose layers, rows and columns count from %d",
                (intmax_t)typed[0], (intmax_t)typed[1], (intmax_t)typed[2],
                lp_spell_size(sizes[0], sizes[1], sizes[2]).text, (int)origin);
    *square =
        (leaper_square){(typed[0] - origin) * sizes[1] + typed[1] - origin, typed[2] - origin};
    return LEAPER_OK;
}

leaper_status lp_locate_numbers(const leaper_board *board, const int64_t *typed, bool is_xy,
                                int64_t origin, lp_place place, leaper_square *square,
                                leaper_error *error)
{
    int64_t numbers[LP_MOST_AXES] = {typed[0], typed[1], board->layers ? typed[2] : 0};
    if (is_xy)
        lp_reverse_axes(numbers, lp_axis_count(board));
    const leaper_status status =
        board->layers ? locate_in_layers(board, numbers, origin, place, square, error)
                      : lp_locate(board, (leaper_square){numbers[0], numbers[1]}, origin, place,
                                  square, error);
    if (status != LEAPER_BAD_INPUT || !is_xy)
        return status;
    return LP_REFUSE(error, place,
                     "the square with x %jd and y %jd%s is off the board, where x runs from %d to "
                     "%d and y from %d to %d",
                     (intmax_t)typed[0], (intmax_t)typed[1], board->layers ? ", or its layer," : "",
                     (int)origin, board->cols - 1 + (int)origin, (int)origin,
                     lp_layer_rows(board) - 1 + (int)origin);
}

leaper_status lp_board_check_square(const leaper_board *board, leaper_square square,
                                    leaper_error *error)
{
    /* The least coordinate is one less again if it was counted from 1. */
    if (lp_board_is_infinite(board) && within(square, -LP_MAX_COORDINATE - 1, LP_MAX_COORDINATE))
        return LEAPER_OK;
    return lp_locate(board, square, 0, LP_NOWHERE, &square, error);
}

leaper_status lp_board_check_set(const leaper_board *board, const leaper_set *set,
                                 leaper_error *error)
{
    for (size_t i = 0; i < set->chunks.count; i++) {
        lp_chunk chunk = set->chunks.items[i];
        const leaper_square last = {chunk.row, chunk.col + lp_bit_length(chunk.bits) - 1};
        const leaper_square first = {chunk.row, chunk.col + lp_take_bit(&chunk.bits)};
        LP_TRY(lp_board_check_square(board, first, error));
        LP_TRY(lp_board_check_square(board, last, error));
    }
    return LEAPER_OK;
}

leaper_status leaper_notation_check(const leaper_board *board, leaper_notation notation,
                                    leaper_error *error)
{
    if (!lp_is_numeric(notation) && lp_board_is_infinite(board))
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "the infinite board has no files or ranks; use row,column");
    if (!lp_is_numeric(notation) && board->layers)
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "a board with layers has no files or ranks; use layer,row,column");
    if (notation == LEAPER_JANGGI && (board->rows > JANGGI_ROWS || board->cols > JANGGI_COLS))
        return LP_FAIL(error, LEAPER_UNSUPPORTED,
                       "Janggi's two digits name the squares of 10x9, and this board is %dx%d",
                       board->rows, board->cols);
    return LEAPER_OK;
}

/* Reads two or three numbers between commas, which may be in brackets, and returns how many; 0 for
 * any other text. */
static size_t parse_numbers(lp_span text, int64_t typed[LP_MOST_AXES])
{
    if (lp_length(text) > 2 && ((*text.begin == '[' && text.end[-1] == ']') ||
                                (*text.begin == '(' && text.end[-1] == ')')))
        text = (lp_span){text.begin + 1, text.end - 1};
    for (size_t count = 0; count < LP_MOST_AXES;) {
        const char *comma = memchr(text.begin, ',', lp_length(text));
        if (!lp_parse_integer(lp_trim((lp_span){text.begin, comma ? comma : text.end}),
                              &typed[count++]))
            return 0;
        if (!comma)
            return count > 1 ? count : 0;
        text.begin = comma + 1;
    }
    return 0;
}

/* As a number from 1; 0 if there are none. */
static int64_t take_letters(lp_span *text)
{
    int64_t number = 0;
    for (; lp_length(*text) && lp_is_letter(*text->begin); text->begin++)
        number = lp_min(number * FILE_LETTERS + (lp_lower(*text->begin) - 'a' + 1), INT32_MAX);
    return number;
}

static bool parse_algebraic(const leaper_board *board, lp_span text, leaper_square *square)
{
    const int64_t file = take_letters(&text);
    int64_t rank = 0;
    if (file == 0 || !lp_parse_integer(lp_take_digits(&text), &rank) || lp_length(text))
        return false;
    *square = (leaper_square){board->rows - rank, file - 1};
    return true;
}

static bool parse_usi(const leaper_board *board, lp_span text, leaper_square *square)
{
    int64_t file = 0;
    if (!lp_parse_integer(lp_take_digits(&text), &file))
        return false;
    *square = (leaper_square){take_letters(&text) - 1, board->cols - file};
    return square->row >= 0 && lp_length(text) == 0;
}

bool lp_could_name_square(const leaper_board *board, lp_span word)
{
    leaper_square square;
    lp_point point;
    lp_span rest = word;
    const uint32_t label = lp_take_symbol(&rest);
    return parse_algebraic(board, word, &square) || parse_usi(board, word, &square) ||
           lp_is_word(word, "last") ||
           (lp_length(rest) == 0 && !lp_is_digit(*word.begin) &&
            lp_board_find(board, label, &point) == 1);
}

static bool parse_janggi(lp_span text, leaper_square *square)
{
    if (lp_length(text) != 2 || !lp_is_digit(text.begin[0]) || !lp_is_digit(text.begin[1]))
        return false;
    *square = (leaper_square){lp_modulo(text.begin[0] - '1', JANGGI_ROWS), text.begin[1] - '1'};
    return true;
}

static leaper_status check_named(const leaper_board *board, lp_span name, leaper_notation notation,
                                 leaper_square square, leaper_error *error)
{
    LP_TRY(leaper_notation_check(board, notation, error));
    if (lp_board_has(board, square))
        return LEAPER_OK;
    return LP_REFUSE(error, LP_NOWHERE, "%.*s is off the %dx%d board", LP_QUOTE(name), board->rows,
                     board->cols);
}

static leaper_status find_label(const leaper_board *board, lp_span name, leaper_square *square,
                                leaper_error *error)
{
    lp_span rest = name;
    const uint32_t label = lp_take_symbol(&rest);
    if (label == 0 || lp_take_symbol(&rest) != 0)
        return LP_REFUSE(error, LP_NOWHERE,
                         "'%.*s' is not a square; write row,column (4,2), file and rank (c6), or "
                         "a label that stands once on the board",
                         LP_QUOTE(name));
    lp_point point = {0, 0};
    const int32_t count = lp_board_find(board, label, &point);
    if (count == 0)
        return LP_REFUSE(error, LP_NOWHERE,
                         "the label '%.*s' is not on the board; name the square as row,column",
                         LP_QUOTE(name));
    if (count > 1)
        return LP_REFUSE(error, LP_NOWHERE,
                         "the label '%.*s' stands more than once on the board; name the square as "
                         "row,column, or all of them as @%.*s",
                         LP_QUOTE(name), LP_QUOTE(name));
    *square = (leaper_square){point.row, point.col};
    return LEAPER_OK;
}

leaper_status lp_parse_square(const leaper_board *board, lp_span name, int64_t origin,
                              leaper_notation *notation, leaper_square *square, leaper_error *error)
{
    const lp_span text = lp_trim(name);
    if (parse_janggi(text, square)) {
        if (*notation != LEAPER_JANGGI)
            return LP_REFUSE_WITH(LEAPER_MEND_JANGGI, error, LP_NOWHERE,
                                  "'%.2s' is not a square; write %c,%c for a row and a column",
                                  text.begin, text.begin[0], text.begin[1]);
        return check_named(board, text, *notation, *square, error);
    }
    if (parse_algebraic(board, text, square)) {
        *notation = *notation == LEAPER_ICCS ? LEAPER_ICCS : LEAPER_ALGEBRAIC;
        square->row -= *notation == LEAPER_ICCS;
        return lp_with_hint(
            check_named(board, text, *notation, *square, error),
            board->rows && square->row == board->rows ? LEAPER_MEND_ICCS : LEAPER_NO_MEND, error);
    }
    if (parse_usi(board, text, square))
        return *notation == LEAPER_USI
                   ? check_named(board, text, *notation, *square, error)
                   : LP_REFUSE_WITH(LEAPER_MEND_USI, error, LP_NOWHERE,
                                    "'%.*s' is not a square; write the file before the rank",
                                    LP_QUOTE(text));
    *notation = *notation == LEAPER_XY ? LEAPER_XY : LEAPER_ROW_COL;
    if (lp_is_word(text, "last")) {
        *square = (leaper_square){board->rows - 1, board->cols - 1};
        return lp_board_is_infinite(board) ? lp_refuse_infinite("'last'", error) : LEAPER_OK;
    }
    int64_t typed[LP_MOST_AXES] = {0};
    const size_t count = parse_numbers(text, typed);
    if (count == lp_axis_count(board))
        return lp_locate_numbers(board, typed, *notation == LEAPER_XY, origin, LP_NOWHERE, square,
                                 error);
    if (count)
        return LP_REFUSE(
            error, LP_NOWHERE, "'%.*s' is not a square; this board has %s", LP_QUOTE(text),
            board->layers ? "layers, so write layer,row,column" : "no layers, so write row,column");
    return find_label(board, text, square, error);
}

leaper_status leaper_square_parse(const leaper_board *board, const char *name, int64_t origin,
                                  leaper_notation *notation, leaper_square *square,
                                  leaper_error *error)
{
    LP_TRY(lp_check_origin(origin, error));
    return lp_parse_square(board, lp_span_of(name), origin, notation, square, error);
}

/* Names are built from their end, the way that digits come. */
static char *prepend_file(char *at, int64_t col)
{
    for (; col >= 0; col = col / FILE_LETTERS - 1)
        *--at = (char)('a' + col % FILE_LETTERS);
    return at;
}

size_t leaper_square_name(const leaper_board *board, leaper_square square, int64_t origin,
                          leaper_notation notation, char name[LEAPER_NAME_SIZE])
{
    char text[LEAPER_NAME_SIZE];
    char *const end = text + sizeof text;
    char *at = end;
    if (lp_is_numeric(notation) || !lp_board_has(board, square) ||
        leaper_notation_check(board, notation, NULL) != LEAPER_OK) {
        int64_t numbers[LP_MOST_AXES];
        size_t count =
            lp_coordinates_of(lp_board_has(board, square) ? board : NULL, square, origin, numbers);
        if (notation == LEAPER_XY)
            lp_reverse_axes(numbers, count);
        for (at = lp_prepend_decimal(at, numbers[--count]); count > 0;
             at = lp_prepend_decimal(at, numbers[--count]))
            *--at = ',';
    } else if (notation == LEAPER_JANGGI) {
        at = lp_prepend_decimal(lp_prepend_decimal(at, square.col + 1),
                                (square.row + 1) % JANGGI_ROWS);
    } else if (notation == LEAPER_USI) {
        at = lp_prepend_decimal(prepend_file(at, square.row), board->cols - square.col);
    } else {
        at = prepend_file(
            lp_prepend_decimal(at, board->rows - square.row - (notation == LEAPER_ICCS)),
            square.col);
    }
    const size_t length = (size_t)(end - at);
    memcpy(name, at, length);
    name[length] = '\0';
    return length;
}
