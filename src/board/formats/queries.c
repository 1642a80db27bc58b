/* Streams of queries. The reader goes word by word, so that a line may be of any length and a
 * query is ready as soon as its last number has ended. */
#include "board/formats/queries.h"

#include "base/fixed_point.h"
#include "base/unicode.h"
#include "board/square.h"

enum { LONGEST_WORD = 256 };

leaper_status leaper_queries_new(leaper_input *input, const leaper_board *board, int64_t origin,
                                 bool counted, leaper_queries **queries, leaper_error *error)
{
    *queries = NULL;
    LP_TRY(lp_check_origin(origin, error));
    *queries = lp_alloc(1, sizeof **queries);
    if (!*queries)
        return LP_NO_MEMORY(error);
    **queries = (leaper_queries){.input = input,
                                 .board = board,
                                 .origin = origin,
                                 .counted = counted,
                                 .promised = -1,
                                 .table.numbers = 2 * lp_axis_count(board)};
    return LEAPER_OK;
}

void leaper_queries_set_notation(leaper_queries *queries, leaper_notation notation)
{
    queries->notation = notation;
    queries->table.knows_xy = notation == LEAPER_XY;
}

const leaper_warnings *leaper_queries_warnings(const leaper_queries *queries)
{
    return &queries->warnings;
}

void leaper_queries_free(leaper_queries *queries)
{
    if (!queries)
        return;
    lp_free(queries->symbols.items);
    lp_free(queries->comment.items);
    lp_warnings_release(&queries->warnings);
    lp_free(queries);
}

/* Columns that are known by their names have their own order. */
static bool is_xy(const leaper_queries *q)
{
    return q->notation == LEAPER_XY && q->table.form == LP_FREE_FORM && !q->table.names_the_four;
}

static const char *form_of_query(const leaper_queries *q)
{
    if (is_xy(q))
        return q->board->layers ? "X1 Y1 L1 X2 Y2 L2" : "X1 Y1 X2 Y2";
    return q->board->layers ? "L1 R1 C1 L2 R2 C2" : "R1 C1 R2 C2";
}

static leaper_status refuse_word(const leaper_queries *q, lp_span word, lp_place place,
                                 leaper_error *error)
{
    return LP_REFUSE(error, place, "'%.*s' is not a whole number; a query is %s", LP_QUOTE(word),
                     form_of_query(q));
}

static leaper_status refuse_empty_cell(const leaper_queries *q, leaper_error *error)
{
    return LP_REFUSE(error, lp_queries_place(q), "an empty cell where a number should be");
}

static leaper_status complete_query(leaper_queries *q, leaper_error *error)
{
    const lp_place place = {q->input->name, q->query.line, 0};
    LP_TRY(
        lp_locate_numbers(q->board, q->numbers, is_xy(q), q->origin, place, &q->query.from, error));
    return lp_locate_numbers(q->board, q->numbers + lp_axis_count(q->board), is_xy(q), q->origin,
                             place, &q->query.to, error);
}

/* A query begins within a line. Once is enough to say so. */
static leaper_status warn_of_shift(leaper_queries *q, leaper_error *error)
{
    if (q->warnings.list.count || (!q->line.ends_long_query && q->table.width == 0))
        return LEAPER_OK;
    return lp_warn(&q->warnings, error, LEAPER_NO_MEND, lp_queries_place(q), "%s",
                   q->line.ends_long_query
                       ? "a query spans lines and ends within this one; if some numbers, such as "
                         "sizes, are no part of a query, remove them"
                       : "this row has more than four numbers, and all are read as queries; to "
                         "leave columns out, name the four r1, c1, r2 and c2 in the header");
}

static leaper_status take_number(leaper_queries *q, int64_t number, leaper_error *error)
{
    if (q->line.has_empty_cell)
        return refuse_empty_cell(q, error);
    q->started = q->line.cell_is_open = true;
    if (q->counted && q->promised < 0) {
        q->promised = number;
        return number < 0
                   ? LP_REFUSE(error, lp_queries_place(q), "the number of queries is negative")
                   : LEAPER_OK;
    }
    if (q->delivered == q->promised)
        return LP_REFUSE(error, lp_queries_place(q),
                         "more queries than the %jd that the first number promised",
                         (intmax_t)q->promised);
    if (q->held == 0 && q->line.numbers)
        LP_TRY(warn_of_shift(q, error));
    if (q->held == 0)
        q->query.line = lp_queries_place(q).line;
    if (q->held == 0 && q->delivered == 0)
        q->first_number = number;
    q->numbers[q->held++] = number;
    q->line.numbers++;
    q->line.ends_long_query = q->query.line < lp_queries_place(q).line;
    return LEAPER_OK;
}

static leaper_status take_square(leaper_queries *q, lp_span word, leaper_error *error)
{
    leaper_notation notation = q->notation;
    leaper_square square;
    leaper_error cause;
    const bool is_cell = q->table.form == LP_SQUARE_COLUMNS;
    if (q->held % lp_axis_count(q->board) || (q->counted && q->promised < 0) ||
        (q->table.form != LP_FREE_FORM && !is_cell) ||
        !(is_cell || lp_could_name_square(q->board, word)))
        return refuse_word(q, word, lp_queries_place(q), error);
    if (lp_parse_square(q->board, word, q->origin, &notation, &square, &cause))
        return lp_with_hint(
            LP_FAIL_AT(error, cause.status, lp_queries_place(q), "%s", cause.message), cause.mend,
            error);
    int64_t numbers[LP_MOST_AXES];
    const size_t count = lp_coordinates_of(q->board, square, q->origin, numbers);
    if (is_xy(q))
        lp_reverse_axes(numbers, count);
    for (size_t i = 0; i < count; i++)
        LP_TRY(take_number(q, numbers[i], error));
    return LEAPER_OK;
}

/* A square such as "(4, 2)" comes as two words. */
static lp_span without_brackets(lp_span word)
{
    while (lp_length(word) > 1 && strchr("([", *word.begin))
        word.begin++;
    while (lp_length(word) > 1 && strchr(")]", word.end[-1]))
        word.end--;
    return word;
}

leaper_status lp_take_query_word(leaper_queries *q, lp_span word, leaper_error *error)
{
    int64_t number = 0;
    const bool may_be_thousands =
        q->table.separator == ';' && lp_length(word) > 4 && memcmp(word.end - 4, ".000", 4) == 0;
    if (!may_be_thousands && lp_parse_whole(without_brackets(word), &number))
        return take_number(q, number, error);
    return take_square(q, word, error);
}

/* In a table, a stray or missing cell would shift every later query. */
static leaper_status end_line(leaper_queries *q, leaper_error *error)
{
    if (q->line.has_commas && q->line.numbers % lp_axis_count(q->board) != 0)
        return LP_REFUSE(error, lp_queries_place(q), "a row of %jd number%s; a query is %s",
                         LP_PLURAL(q->line.numbers),
                         q->board->layers ? "L1,R1,C1,L2,R2,C2" : "R1,C1,R2,C2");
    if (q->line.has_empty_cell && q->line.numbers && q->held)
        return refuse_empty_cell(q, error);
    if (q->delivered == 0 && q->line.numbers == 1 && q->held == (size_t)q->lone_numbers + 1)
        q->lone_numbers++;
    q->line = (lp_line_state){0};
    q->input->lines++;
    return LEAPER_OK;
}

static leaper_status take_separator(leaper_queries *q, char separator, leaper_error *error)
{
    if (separator == '\n')
        return end_line(q, error);
    if (separator == ',' || separator == ';' || separator == '|') {
        q->line.has_commas = true;
        q->line.has_empty_cell |= !q->line.cell_is_open;
        q->line.cell_is_open = false;
    }
    return LEAPER_OK;
}

/* A spreadsheet's quotes set words apart too, and so do the spaces and unseen marks beyond ASCII.
 */
size_t lp_separator_length(const leaper_queries *q, lp_span text)
{
    const char c = *text.begin;
    if ((c & 0x80) == 0)
        return lp_is_blank(c) || c == ',' || c == ';' || c == '"' ||
               (uint32_t)c == q->table.separator;
    lp_span rest = text;
    (void)lp_take_code_point(&rest);
    lp_span character = {text.begin, rest.begin};
    const uint32_t symbol = lp_take_symbol(&character);
    return symbol == ' ' || symbol == 0 ? (size_t)(rest.begin - text.begin) : 0;
}

/* Takes one separator or one word. Sets `*starved` instead if the text read so far has neither. */
static leaper_status step(leaper_queries *q, bool *starved, leaper_error *error)
{
    if (!q->line.is_begun)
        return lp_begin_query_line(q, starved, error);
    const lp_span text = lp_input_unread(q->input);
    const size_t gap = lp_length(text) ? lp_separator_length(q, text) : 0;
    if (gap) {
        q->input->taken += gap;
        return take_separator(q, *text.begin, error);
    }
    lp_span word = {text.begin, text.begin};
    while (word.end < text.end && !lp_separator_length(q, (lp_span){word.end, text.end}))
        if (++word.end - word.begin > LONGEST_WORD)
            return refuse_word(q, word, lp_queries_place(q), error);
    *starved = word.end == text.end && (!q->input->ended || lp_length(word) == 0);
    if (*starved)
        return LEAPER_OK;
    q->input->taken += lp_length(word);
    return lp_take_query_word(q, word, error);
}

enum { PLAIN_DIGITS = 5, PLAIN_LINE = 1 + LP_QUERY_NUMBERS * (PLAIN_DIGITS + 1) };

/* Reads a few digits and the character `after` them. Returns what follows, or NULL. */
static inline const char *plain_number(const char *at, char after, int64_t *number)
{
    if (!at || !lp_is_digit(*at))
        return NULL;
    const char *const most = at + PLAIN_DIGITS;
    int64_t value = *at++ - '0';
    for (; *at != after; at++) {
        if (at == most || !lp_is_digit(*at))
            return NULL;
        value = value * 10 + (*at - '0');
    }
    *number = value;
    return at + 1;
}

/* Nearly all of a long stream is lines of four short numbers, and this takes one such at a stroke.
 * It leaves the state just as the general way would, or else gives up. */
static bool take_plain_query(leaper_queries *q)
{
    const lp_span text = lp_input_unread(q->input);
    if (lp_length(text) < PLAIN_LINE || *text.begin != '\n' || q->held || q->delivered == 0 ||
        q->delivered == q->promised || q->line.has_commas || q->table.form != LP_FREE_FORM ||
        q->board->layers)
        return false;
    leaper_square from = {0, 0};
    leaper_square to = {0, 0};
    const char *at = plain_number(text.begin + 1, ' ', &from.row);
    at = plain_number(at, ' ', &from.col);
    at = plain_number(at, ' ', &to.row);
    at = plain_number(at, '\n', &to.col);
    if (is_xy(q)) {
        from = (leaper_square){from.col, from.row};
        to = (leaper_square){to.col, to.row};
    }
    from = (leaper_square){from.row - q->origin, from.col - q->origin};
    to = (leaper_square){to.row - q->origin, to.col - q->origin};
    if (!at || !lp_board_has(q->board, from) || !lp_board_has(q->board, to))
        return false;
    q->input->lines++;
    q->input->taken += (size_t)(at - 1 - text.begin);
    q->line.numbers = LP_QUERY_NUMBERS;
    q->line.ends_long_query = false;
    q->query = (leaper_query){from, to, lp_queries_place(q).line};
    q->delivered++;
    return true;
}

/* A first number that stands alone may count the queries. If a second does too, the input is rather
 * a contest's, with a size before each query. */
static leaper_status suggest_form(const leaper_queries *q, bool count_fits, leaper_status status,
                                  leaper_error *error)
{
    if (status == LEAPER_OK)
        return status;
    if (count_fits && !q->counted)
        return lp_with_hint(status, LEAPER_MEND_COUNTED, error);
    if (q->lone_numbers > !q->counted)
        lp_add_hint(error, "; a stream holds only queries, for one board, so remove any sizes");
    return status;
}

static leaper_status check_end(const leaper_queries *q, leaper_error *error)
{
    const lp_place place = {q->input->name, q->query.line, 0};
    if (q->held && q->line.has_empty_cell)
        return refuse_empty_cell(q, error);
    if (q->held)
        return suggest_form(q, q->held == 1 && q->first_number == q->delivered,
                            LP_REFUSE(error, place, "%zu number%s left over, but a query is %s",
                                      q->held, q->held == 1 ? " is" : "s are", form_of_query(q)),
                            error);
    if (q->counted && q->promised < 0)
        return LP_REFUSE(error, place, "the input ends before the number of queries");
    if (q->delivered < q->promised)
        return LP_REFUSE(error, place, "the input ends after %jd of the %jd %s it promised",
                         (intmax_t)q->delivered, (intmax_t)q->promised,
                         q->promised == 1 ? "query" : "queries");
    if (q->delivered == 0 && *q->title)
        return refuse_word(q, lp_span_of(q->title), q->title_place, error);
    return LEAPER_OK;
}

/* Kept apart, so that a plain query does not pay for its stack frame. */
__attribute__((noinline)) static leaper_status
take_any_query(leaper_queries *queries, bool wait, const leaper_query **query, leaper_error *error)
{
    *query = NULL;
    while (queries->held < queries->table.numbers) {
        bool starved = false;
        LP_TRY(step(queries, &starved, error));
        if (starved && queries->input->ended)
            return check_end(queries, error);
        if (starved && !wait)
            return LEAPER_OK;
        if (starved)
            LP_TRY(lp_input_fill(queries->input, error));
    }
    queries->held = 0;
    queries->delivered++;
    const leaper_status status = complete_query(queries, error);
    *query = status == LEAPER_OK ? &queries->query : NULL;
    return suggest_form(queries, queries->lone_numbers == 1, status, error);
}

leaper_status leaper_queries_next(leaper_queries *queries, bool wait, const leaper_query **query,
                                  leaper_error *error)
{
    if (!take_plain_query(queries))
        return take_any_query(queries, wait, query, error);
    *query = &queries->query;
    return LEAPER_OK;
}
