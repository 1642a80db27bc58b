/* What only a whole line of queries can tell: whether it is a header, and what its cells are. */
#include "base/limits.h"
#include "base/unicode.h"
#include "board/formats/queries.h"
#include "board/square.h"

static bool has_any(lp_span text, const char *characters)
{
    for (const char *at = text.begin; at < text.end; at++)
        if (!lp_is_digit(*at) && strchr(characters, *at))
            return true;
    return false;
}

/* In a table, a quoted cell may hold line ends. NULL if the text holds no end. */
static const char *end_of_record(const leaper_queries *q, lp_span text)
{
    if (q->table.form == LP_FREE_FORM || (lp_length(text) && *text.begin == '#'))
        return memchr(text.begin, '\n', lp_length(text));
    bool is_quoted = false;
    for (const char *at = text.begin; at < text.end; at++) {
        if (*at == '\n' && !is_quoted)
            return at;
        if (*at == '"')
            is_quoted = !is_quoted && (at == text.begin || at[-1] == '"' ||
                                       (uint8_t)at[-1] == q->table.separator);
    }
    return NULL;
}

/* Nothing is refused here, since a header or an ignored column may hold anything. */
static bool split_symbols(leaper_queries *q, lp_span line)
{
    q->symbols.count = 0;
    if (!LP_RESERVE(&q->symbols, lp_length(line) + 1))
        return false;
    for (uint32_t symbol = 0; (symbol = lp_take_symbol(&line)) != 0;)
        q->symbols.items[q->symbols.count++] =
            symbol != '\t' && lp_label_fault(symbol) ? '?' : symbol;
    return true;
}

static void pass_line(leaper_queries *q, lp_span line)
{
    for (const char *at = line.begin; at < line.end; at++)
        q->input->lines += *at == '\n';
    q->input->taken += lp_length(line);
}

static lp_span take_word(const leaper_queries *q, lp_span *text)
{
    for (size_t gap = 0; lp_length(*text) && (gap = lp_separator_length(q, *text));)
        text->begin += gap;
    const char *begin = text->begin;
    while (lp_length(*text) && !lp_separator_length(q, *text))
        text->begin++;
    return (lp_span){begin, text->begin};
}

/* ---- The first line ---- */

typedef struct builder {
    size_t words, headings, squares;
    lp_span first;
} builder;

/* A digit or a sign first shows a number, if perhaps one gone wrong, rather than a heading. */
static builder count_words(const leaper_queries *q, lp_span line)
{
    builder c = {.first = {line.begin, line.begin}};
    for (lp_span word; lp_length(word = take_word(q, &line));) {
        int64_t number = 0;
        c.first = c.words++ ? c.first : word;
        c.headings += !lp_is_digit(*word.begin) && !strchr("+-.", *word.begin) &&
                      !lp_parse_integer(word, &number);
        c.squares += c.words <= c.squares + 1 && lp_could_name_square(q->board, word);
    }
    return c;
}

/* Someone who types one query waits for its answer, so only a longer line waits for the next. */
static bool numbers_follow(const leaper_queries *q, lp_span line, const builder *c, bool *starved)
{
    lp_span rest = {line.end, lp_input_unread(q->input).end};
    const bool may_wait =
        c->words >= q->table.numbers && !q->input->ended && lp_length(rest) <= LP_MAX_TEXT;
    const lp_span word = take_word(q, &rest);
    int64_t number = 0;
    *starved = may_wait && lp_length(rest) == 0;
    return lp_parse_whole(word, &number);
}

static bool names_columns(const lp_table *table)
{
    return table->names_the_four || table->form != LP_FREE_FORM;
}

static leaper_status check_row(leaper_queries *q, leaper_error *error)
{
    return lp_check_row(&q->table, &q->symbols, lp_queries_place(q), &q->warnings, error);
}

static leaper_status take_header(leaper_queries *q, const lp_table *table, lp_span line,
                                 const builder *c, leaper_error *error)
{
    const lp_place place = lp_queries_place(q);
    q->table = *table;
    q->started = true;
    q->may_be_title = !names_columns(table);
    *q->title = '\0';
    if (c->words < q->table.numbers && table->form == LP_FREE_FORM) {
        memcpy(q->title, c->first.begin, (size_t)lp_quote_length(c->first));
        q->title_place = place;
    }
    if (table->separator == ' ' && table->form == LP_FREE_FORM)
        q->table.separator = 0; /* a title says nothing of the rows */
    pass_line(q, line);
    if (table->form != LP_FREE_FORM || table->knows_xy || !lp_names_x_and_y(table, &q->symbols))
        return LEAPER_OK;
    return lp_warn(&q->warnings, error, LEAPER_NO_MEND, place,
                   "x and y do not say which is the row, so the columns are read as R1 C1 R2 C2; "
                   "to settle it, name them r1, c1, r2 and c2, or use the notation xy");
}

static bool starts_scenario(lp_span line)
{
    int64_t version = 0;
    line = lp_trim(line);
    return lp_take_prefix(&line, "version") && lp_parse_whole(lp_trim(line), &version) &&
           version == 1;
}

static leaper_status read_first_line(leaper_queries *q, lp_span line, bool *starved,
                                     leaper_error *error)
{
    const builder c = count_words(q, line);
    lp_table table = q->table;
    if (starts_scenario(line) && q->board->layers)
        return LP_REFUSE(error, lp_queries_place(q),
                         "a scenario is for a flat map, and this board has layers");
    if (starts_scenario(line) || lp_declared_separator(line)) {
        q->table = starts_scenario(line) ? lp_scenario_table()
                                         : (lp_table){.numbers = q->table.numbers,
                                                      .knows_xy = q->table.knows_xy,
                                                      .separator = lp_declared_separator(line)};
        q->started = q->table.form == LP_SCENARIO;
        q->origin = q->started ? 0 : q->origin;
        pass_line(q, line);
        return LEAPER_OK;
    }
    const bool are_queries =
        c.headings && c.squares == c.words && !numbers_follow(q, line, &c, starved);
    const leaper_status status = lp_read_header(&table, &q->symbols, lp_queries_place(q), error);
    if (status == LEAPER_OK && names_columns(&table))
        *starved = false;
    else if (c.words == 0 || c.headings < c.words || are_queries || *starved)
        return c.headings ? LEAPER_OK : check_row(q, error);
    LP_TRY(status);
    return take_header(q, &table, line, &c, error);
}

/* What was taken for the header was a title, if this line names the columns. */
static leaper_status read_below_title(leaper_queries *q, lp_span line, leaper_error *error)
{
    const builder c = count_words(q, line);
    lp_table table = {.numbers = q->table.numbers, .knows_xy = q->table.knows_xy};
    q->may_be_title = c.words == 0;
    if (c.headings == c.words &&
        lp_read_header(&table, &q->symbols, lp_queries_place(q), NULL) == LEAPER_OK &&
        names_columns(&table))
        return take_header(q, &table, line, &c, error);
    return check_row(q, error);
}

/* ---- Comments ---- */

/* A spreadsheet's error in a row's first cell does not make the row a comment. */
static bool begins_with_hash(lp_span line)
{
    static const char *const errors[] = {"DIV/0!", "N/A",  "NAME?",  "NULL!",
                                         "NUM!",   "REF!", "SPILL!", "VALUE!"};
    line = lp_trim(line);
    (void)lp_take_prefix(&line, "\"");
    if (!lp_take_prefix(&line, "#"))
        return false;
    for (size_t i = 0; i < LP_COUNT(errors); i++)
        if (lp_take_prefix(&line, errors[i]))
            return false;
    return true;
}

/* Such as "#7,a1,h8", in a table whose first column is no part of a query. */
static bool is_numbered_row(const leaper_queries *q)
{
    lp_range cells[LP_MOST_QUERY_NUMBERS];
    size_t count = 0;
    if (q->table.form == LP_FREE_FORM || q->symbols.count < 2 || q->symbols.items[1] == ' ' ||
        lp_pick_cells(&q->table, &q->symbols, LP_NOWHERE, cells, &count, NULL) != LEAPER_OK)
        return false;
    for (size_t i = 0; i < count; i++)
        if (q->table.columns[i] == 0)
            return false;
    return true;
}

/* The line as a header, with its # as the name of a first column or else without it. */
static bool read_as_header(const leaper_queries *q, lp_symbols line, bool keeps_hash,
                           lp_table *table)
{
    *table = (lp_table){.numbers = q->table.numbers, .knows_xy = q->table.knows_xy};
    for (bool is_hash = keeps_hash; !is_hash; line.count--)
        is_hash = *line.items++ == '#';
    return lp_read_header(table, &line, LP_NOWHERE, NULL) == LEAPER_OK && names_columns(table);
}

/* Only the first row can tell whether a comment above it is the header: "# to from" names two
 * columns or three, and "# routes from here to there" names none. */
static void adopt_comment(leaper_queries *q)
{
    lp_table with_hash;
    lp_table without;
    const bool has_with = read_as_header(q, q->comment, true, &with_hash);
    const bool has_without = read_as_header(q, q->comment, false, &without);
    const bool fits_with = has_with && lp_is_as_wide(&with_hash, &q->symbols);
    const bool fits_without = has_without && lp_is_as_wide(&without, &q->symbols);
    if (fits_with && !fits_without)
        q->table = with_hash;
    else if (fits_without || (has_without && without.names_the_four))
        q->table = without;
    q->started |= names_columns(&q->table);
    q->may_be_title &= !names_columns(&q->table);
}

static leaper_status take_comment(leaper_queries *q, lp_span line, leaper_error *error)
{
    lp_table table;
    const bool may_be_header = !q->started || q->may_be_title;
    if (may_be_header && (read_as_header(q, q->symbols, true, &table) ||
                          read_as_header(q, q->symbols, false, &table)))
        LP_TRY(lp_allocated(LP_COPY(&q->comment, &q->symbols), error));
    pass_line(q, line);
    return LEAPER_OK;
}

/* ---- Later lines ---- */

/* A scenario's third and fourth columns are the width and the height of its map. */
static leaper_status check_scenario(leaper_queries *q, leaper_error *error)
{
    const lp_table sizes = {.form = LP_SCENARIO, .numbers = 2, .columns = {2, 3}};
    lp_range cells[LP_MOST_QUERY_NUMBERS];
    char room[LP_FIELD_SIZE];
    size_t count = 0;
    int64_t width = 0;
    int64_t height = 0;
    if (q->warnings.list.count ||
        lp_pick_cells(&sizes, &q->symbols, LP_NOWHERE, cells, &count, NULL) || count == 0 ||
        !lp_parse_whole(lp_field_text(cells[0], room), &width) ||
        !lp_parse_whole(lp_field_text(cells[1], room), &height) ||
        (width == q->board->cols && height == q->board->rows))
        return LEAPER_OK;
    return lp_warn(&q->warnings, error, LEAPER_NO_MEND, lp_queries_place(q),
                   "this scenario is for a map of another size, %jdx%jd; its squares are not "
                   "scaled to this board",
                   (intmax_t)height, (intmax_t)width);
}

static leaper_status take_row(leaper_queries *q, lp_span line, leaper_error *error)
{
    lp_range cells[LP_MOST_QUERY_NUMBERS];
    size_t count = 0;
    if (q->table.form == LP_SCENARIO)
        LP_TRY(check_scenario(q, error));
    LP_TRY(lp_pick_cells(&q->table, &q->symbols, lp_queries_place(q), cells, &count, error));
    for (size_t i = 0; i < count; i++) {
        char room[LP_FIELD_SIZE];
        const lp_span word = lp_field_text(cells[i], room);
        LP_TRY(lp_take_query_word(q, word, error));
        if (q->held != (i + 1) * q->table.numbers / count)
            return LP_REFUSE(error, lp_queries_place(q), "'%.*s' is not a %s", LP_QUOTE(word),
                             count == 2 ? "square" : "whole number");
    }
    pass_line(q, line);
    return LEAPER_OK;
}

/* Bare numbers with a space after them need not wait for their line to end. */
static bool may_begin_unseen(const leaper_queries *q, lp_span text)
{
    const bool is_bare = lp_length(text) && text.end[-1] == ' ' && !has_any(text, ",;\"\t#") &&
                         q->comment.count == 0 && (q->started || lp_is_digit(*text.begin));
    return q->table.form == LP_FREE_FORM &&
           (is_bare || lp_length(text) > LP_MAX_TEXT || q->input->fault);
}

static bool is_row(const leaper_queries *q)
{
    return q->table.form != LP_FREE_FORM && !(q->counted && q->promised < 0);
}

static leaper_status read_line(leaper_queries *q, lp_span line, bool *starved, leaper_error *error)
{
    LP_TRY(lp_allocated(split_symbols(q, line), error));
    if (begins_with_hash(line) && !is_numbered_row(q))
        return take_comment(q, line, error);
    if (q->comment.count && lp_length(lp_trim(line))) {
        adopt_comment(q);
        q->comment.count = 0;
    }
    if (!q->started)
        return read_first_line(q, line, starved, error);
    if (q->may_be_title)
        return read_below_title(q, line, error);
    return is_row(q) ? take_row(q, line, error) : check_row(q, error);
}

leaper_status lp_begin_query_line(leaper_queries *q, bool *starved, leaper_error *error)
{
    lp_span line = lp_input_unread(q->input);
    const char *end = end_of_record(q, line);
    if (!end && !q->input->ended) {
        q->line.is_begun = may_begin_unseen(q, line);
        q->may_be_title &= !q->line.is_begun;
        *starved = !q->line.is_begun;
        return *starved && lp_length(line) > LP_MAX_TEXT
                   ? LP_FAIL_AT(error, LEAPER_OVER_LIMIT, lp_queries_place(q),
                                "a row is longer than " LP_MAX_TEXT_TEXT)
                   : LEAPER_OK;
    }
    line.end = end ? end : line.end;
    if (!end && is_row(q) && memchr(line.begin, '\n', lp_length(line)))
        return LP_REFUSE(error, lp_queries_place(q), "a quote is never closed");
    if (!q->started || q->may_be_title || is_row(q) || has_any(line, "\"\t;#"))
        LP_TRY(read_line(q, line, starved, error));
    q->line.is_begun = !*starved;
    return LEAPER_OK;
}
