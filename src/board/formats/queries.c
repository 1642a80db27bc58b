/* Streams of queries. The reader goes word by word, so that a line may be of any length and a
 * query is ready as soon as its last number has ended. */
#include "base/input.h"
#include "base/unicode.h"
#include "board/square.h"

enum { QUERY_NUMBERS = 4, LONGEST_WORD = 256 };

/* What has been seen on the current line. */
typedef struct line_state {
    size_t numbers, words;
    bool has_commas;
    bool cell_is_open; /* something stands since the last comma or semicolon */
    bool has_empty_cell;
} line_state;

struct leaper_queries {
    leaper_input *input;
    const leaper_board *board;
    int64_t origin;
    bool counted;
    bool looks_counted; /* it is not, but its first number stands alone on a line */
    int64_t promised;   /* -1 until the count is read */
    int64_t delivered;

    int64_t numbers[QUERY_NUMBERS];
    size_t held;
    leaper_query query;
    line_state line;
    bool started;    /* a number or a header has been seen */
    char header[64]; /* its first word */
    lp_place header_place;
    size_t header_words;
};

leaper_status leaper_queries_new(leaper_input *input, const leaper_board *board, int64_t origin,
                                 bool counted, leaper_queries **queries, leaper_error *error)
{
    *queries = NULL;
    LP_TRY(lp_check_origin(origin, error));
    *queries = lp_alloc(1, sizeof **queries);
    if (!*queries)
        return LP_NO_MEMORY(error);
    **queries = (leaper_queries){
        .input = input, .board = board, .origin = origin, .counted = counted, .promised = -1};
    return LEAPER_OK;
}

void leaper_queries_free(leaper_queries *queries)
{
    lp_free(queries);
}

static lp_place here(const leaper_queries *q)
{
    return (lp_place){q->input->name, q->input->lines + 1, 0};
}

static leaper_status refuse_word(lp_span word, lp_place place, leaper_error *error)
{
    return LP_REFUSE(error, place, "'%.*s' is not a whole number; a query is R1 C1 R2 C2",
                     LP_QUOTE(word));
}

static leaper_status complete_query(leaper_queries *q, leaper_error *error)
{
    const lp_place place = {q->input->name, q->query.line, 0};
    const int64_t *n = q->numbers;
    LP_TRY(
        lp_locate(q->board, (leaper_square){n[0], n[1]}, q->origin, place, &q->query.from, error));
    return lp_locate(q->board, (leaper_square){n[2], n[3]}, q->origin, place, &q->query.to, error);
}

static leaper_status take_number(leaper_queries *q, int64_t number, leaper_error *error)
{
    if (q->line.words)
        return refuse_word(lp_span_of(q->header), here(q), error);
    if (q->line.has_empty_cell)
        return LP_REFUSE(error, here(q), "an empty cell where a number should be");
    q->started = q->line.cell_is_open = true;
    if (q->counted && q->promised < 0) {
        q->promised = number;
        return number < 0 ? LP_REFUSE(error, here(q), "the number of queries is negative")
                          : LEAPER_OK;
    }
    if (q->delivered == q->promised)
        return LP_REFUSE(error, here(q), "more queries than the %jd that the first number promised",
                         (intmax_t)q->promised);
    if (q->held == 0)
        q->query.line = here(q).line;
    q->numbers[q->held++] = number;
    q->line.numbers++;
    return LEAPER_OK;
}

/* A digit or a sign first shows a number gone wrong, such as 2.5, rather than a heading. */
static bool could_be_heading(lp_span word)
{
    return lp_length(word) > 0 && !lp_is_digit(*word.begin) && !strchr("+-.", *word.begin);
}

/* Columns are read by their place, so a header that puts them in another order must not pass. */
static leaper_status check_heading(const leaper_queries *q, lp_span word, leaper_error *error)
{
    static const char *const names[][QUERY_NUMBERS] = {
        {"r1", "c1", "r2", "c2"}, {"from_row", "from_col", "to_row", "to_col"}};
    for (size_t style = 0; style < LP_COUNT(names); style++)
        for (size_t place = 0; place < QUERY_NUMBERS; place++)
            if (place != q->line.words && lp_is_word(word, names[style][place]))
                return LP_REFUSE(error, here(q),
                                 "the header has '%.*s' in column %zu, but a query is R1 C1 R2 C2, "
                                 "in that order",
                                 LP_QUOTE(word), q->line.words + 1);
    return LEAPER_OK;
}

static leaper_status take_word(leaper_queries *q, lp_span word, leaper_error *error)
{
    int64_t number = 0;
    if (lp_parse_integer(word, &number))
        return take_number(q, number, error);
    if ((q->started && q->line.words == 0) || !could_be_heading(word))
        return refuse_word(word, here(q), error);
    LP_TRY(check_heading(q, word, error));
    if (q->line.words++ == 0) {
        memcpy(q->header, word.begin, (size_t)lp_quote_length(word));
        q->header_place = here(q);
    }
    q->header_words++;
    q->started = q->line.cell_is_open = true;
    return LEAPER_OK;
}

/* In a table, a stray or missing cell would shift every later query. */
static leaper_status end_line(leaper_queries *q, leaper_error *error)
{
    if (q->line.has_commas && q->line.numbers % 2 != 0)
        return LP_REFUSE(error, here(q), "a row of %zu numbers; a query is R1,C1,R2,C2",
                         q->line.numbers);
    q->looks_counted |= !q->counted && q->delivered == 0 && q->held == 1;
    q->line = (line_state){0};
    q->input->lines++;
    return LEAPER_OK;
}

static leaper_status take_separator(leaper_queries *q, char separator, leaper_error *error)
{
    if (separator == '\n')
        return end_line(q, error);
    if (separator == ',' || separator == ';') {
        q->line.has_commas = true;
        q->line.has_empty_cell |= !q->line.cell_is_open;
        q->line.cell_is_open = false;
    }
    return LEAPER_OK;
}

/* How many bytes at the start of the text set words apart: a spreadsheet's quotes do, and so do
 * the spaces and unseen marks beyond ASCII. */
static size_t separator_length(lp_span text)
{
    const char c = *text.begin;
    if ((c & 0x80) == 0)
        return lp_is_blank(c) || c == ',' || c == ';' || c == '"';
    lp_span rest = text;
    (void)lp_take_code_point(&rest);
    lp_span character = {text.begin, rest.begin};
    const uint32_t symbol = lp_take_symbol(&character);
    return symbol == ' ' || symbol == 0 ? (size_t)(rest.begin - text.begin) : 0;
}

/* Takes one separator or one word. Sets `*starved` instead if the text read so far has neither. */
static leaper_status step(leaper_queries *q, bool *starved, leaper_error *error)
{
    const lp_span text = lp_input_unread(q->input);
    const size_t gap = lp_length(text) ? separator_length(text) : 0;
    if (gap) {
        q->input->taken += gap;
        return take_separator(q, *text.begin, error);
    }
    lp_span word = {text.begin, text.begin};
    while (word.end < text.end && !separator_length((lp_span){word.end, text.end}))
        if (++word.end - word.begin > LONGEST_WORD)
            return refuse_word(word, here(q), error);
    *starved = word.end == text.end && (!q->input->ended || lp_length(word) == 0);
    if (*starved)
        return LEAPER_OK;
    q->input->taken += lp_length(word);
    return take_word(q, word, error);
}

enum { PLAIN_DIGITS = 5, PLAIN_LINE = 1 + QUERY_NUMBERS * (PLAIN_DIGITS + 1) };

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
        q->delivered == q->promised || q->line.has_commas)
        return false;
    leaper_square from = {0, 0};
    leaper_square to = {0, 0};
    const char *at = plain_number(text.begin + 1, ' ', &from.row);
    at = plain_number(at, ' ', &from.col);
    at = plain_number(at, ' ', &to.row);
    at = plain_number(at, '\n', &to.col);
    from = (leaper_square){from.row - q->origin, from.col - q->origin};
    to = (leaper_square){to.row - q->origin, to.col - q->origin};
    if (!at || !lp_board_has(q->board, from) || !lp_board_has(q->board, to))
        return false;
    q->input->lines++;
    q->input->taken += (size_t)(at - 1 - text.begin);
    q->line.numbers = QUERY_NUMBERS;
    q->query = (leaper_query){from, to, here(q).line};
    q->delivered++;
    return true;
}

static leaper_status check_end(const leaper_queries *q, leaper_error *error)
{
    const lp_place place = {q->input->name, q->query.line, 0};
    if (q->held)
        return LP_REFUSE_WITH(q->counted ? LEAPER_NO_MEND : LEAPER_MEND_COUNTED, error, place,
                              "%zu number%s left over, but a query is R1 C1 R2 C2", q->held,
                              q->held == 1 ? " is" : "s are");
    if (q->counted && q->promised < 0)
        return LP_REFUSE(error, place, "the input ends before the number of queries");
    if (q->delivered < q->promised)
        return LP_REFUSE(error, place, "the input ends after %jd of the %jd queries it promised",
                         (intmax_t)q->delivered, (intmax_t)q->promised);
    if (q->delivered == 0 && q->header_words > 0 && q->header_words < QUERY_NUMBERS)
        return refuse_word(lp_span_of(q->header), q->header_place, error);
    return LEAPER_OK;
}

/* Kept apart, so that a plain query does not pay for its stack frame. */
__attribute__((noinline)) static leaper_status
take_any_query(leaper_queries *queries, bool wait, const leaper_query **query, leaper_error *error)
{
    *query = NULL;
    while (queries->held < QUERY_NUMBERS) {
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
    return queries->looks_counted ? lp_with_mend(status, LEAPER_MEND_COUNTED, error) : status;
}

leaper_status leaper_queries_next(leaper_queries *queries, bool wait, const leaper_query **query,
                                  leaper_error *error)
{
    if (!take_plain_query(queries))
        return take_any_query(queries, wait, query, error);
    *query = &queries->query;
    return LEAPER_OK;
}
