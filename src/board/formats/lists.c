/* Boards as programs print them: nested lists, a list of strings, or rows in quotes with commas. */
#include "base/unicode.h"
#include "board/formats/cells.h"
#include "board/formats/formats.h"

typedef struct reader {
    lp_rows *rows;
    lp_range rest; /* of the line in hand */
    lp_place place;
    size_t seen; /* cells of the row in hand, with those that are skipped */
    int32_t depth;
    bool has_layers; /* it is a list of lists of lists */
    leaper_error *error;
} reader;

static bool is_quote(uint32_t symbol)
{
    return symbol == '"' || symbol == '\'';
}

/* Takes off such as "grid = " or "np.array(". */
static lp_span without_preface(lp_span line)
{
    const char *bracket = memchr(line.begin, '[', lp_length(line));
    const lp_span before = lp_trim((lp_span){line.begin, bracket ? bracket : line.begin});
    const bool is_code =
        lp_length(before) > 1 && lp_is_letter(*before.begin) && strchr("=(", before.end[-1]);
    return is_code ? (lp_span){bracket, line.end} : line;
}

static bool is_quoted_row(lp_span line)
{
    return lp_length(line) > 4 && is_quote((uint8_t)*line.begin) && line.end[-1] == ',' &&
           memchr(line.begin + 1, *line.begin, lp_length(line) - 1) == line.end - 2;
}

/* A bracket may also be a piece, in a packed row or between separators. */
bool lp_starts_list(lp_span line)
{
    line = without_preface(lp_trim(line));
    if (!lp_take_prefix(&line, "["))
        return is_quoted_row(line);
    const lp_span inner = lp_trim(line);
    if (lp_length(inner) == 0 || lp_is_word(inner, "[") || lp_is_word(inner, "[[") ||
        is_quote((uint8_t)*inner.begin))
        return true;
    lp_span first = inner;
    leaper_decimal number;
    bool was_rounded = false;
    const char *closing = memchr(inner.begin, ']', lp_length(inner));
    while (lp_take_prefix(&first, "["))
        continue;
    if (closing && first.begin > inner.begin &&
        lp_parse_decimal((lp_span){first.begin, closing}, &number, &was_rounded))
        return true;
    const bool has_items =
        memchr(inner.begin, ',', lp_length(inner)) || memchr(inner.begin, ' ', lp_length(inner));
    return has_items && (*inner.begin == '[' ? lp_length(inner) > 1 && inner.begin[1] != ','
                                             : !strchr(" \t,;", *line.begin));
}

static leaper_status add_cell(reader *r, lp_range cell)
{
    lp_rows *rows = r->rows;
    lp_meaning meaning;
    if (r->seen++ < rows->key.legend->skipped_columns)
        return LEAPER_OK;
    LP_TRY(lp_read_cell(cell, ',', &rows->key, r->place, &meaning, r->error));
    LP_TRY(lp_check_size(1, (int64_t)rows->cells.count + 1, r->place, r->error));
    return lp_allocated(LP_PUSH(&rows->cells, meaning), r->error);
}

static leaper_status end_row(reader *r)
{
    r->place.column = 0;
    if (r->seen)
        LP_TRY(lp_add_cells(r->rows, LEAPER_NO_MEND, r->place));
    r->seen = r->rows->cells.count = 0;
    return LEAPER_OK;
}

/* After a backslash. */
static uint32_t take_escaped(lp_range *rest)
{
    char room[LP_FIELD_SIZE];
    const lp_span whole = lp_field_text((lp_range){rest->begin - 1, rest->end}, room);
    lp_span text = whole;
    uint32_t symbol = 0;
    if (!lp_take_unicode_escape(&text, &symbol))
        return *rest->begin++;
    rest->begin += text.begin - whole.begin - 1;
    return symbol;
}

/* It is unescaped in place. */
static leaper_status take_string(reader *r, lp_range *string)
{
    uint32_t *out = r->rows->line.items + (r->rest.begin - r->rows->line.items);
    const uint32_t quote = *r->rest.begin++;
    *string = (lp_range){out, out};
    while (lp_range_size(r->rest) && *r->rest.begin != quote) {
        *out = *r->rest.begin++;
        if (*out == '\\' && lp_range_size(r->rest))
            *out = take_escaped(&r->rest);
        if (lp_label_fault(*out))
            return LP_REFUSE(r->error, r->place, "this string holds %s", lp_label_fault(*out));
        string->end = ++out;
    }
    if (lp_range_size(r->rest) == 0)
        return LP_REFUSE(r->error, r->place, "this quote is never closed");
    r->rest.begin++;
    return LEAPER_OK;
}

static leaper_status read_string(reader *r)
{
    lp_range string;
    LP_TRY(take_string(r, &string));
    if (r->depth > 1 || r->seen || lp_range_size(string) <= 1) {
        r->rows->separator = ',';
        return add_cell(r, string);
    }
    for (const uint32_t *at = string.begin; at < string.end; at++)
        LP_TRY(add_cell(r, (lp_range){at, at + 1}));
    return end_row(r);
}

static bool ends_word(uint32_t symbol)
{
    return symbol == ' ' || symbol == '\t' || symbol == ',' || symbol == '[' || symbol == ']';
}

static leaper_status read_word(reader *r)
{
    char room[LP_FIELD_SIZE];
    lp_range word = {r->rest.begin, r->rest.begin};
    while (word.end < r->rest.end && !ends_word(*word.end))
        word.end++;
    r->rest.begin = word.end;
    const lp_span text = lp_field_text(word, room);
    if (lp_is_word(text, "..."))
        return LP_REFUSE(r->error, r->place,
                         "'...' stands for squares that were left out; print the whole array");
    r->rows->separator = ',';
    return add_cell(r, word);
}

/* The end of a list of rows is the end of a block. */
static leaper_status read_bracket(reader *r, uint32_t bracket)
{
    r->depth += bracket == '[' ? 1 : -1;
    r->has_layers |= r->depth == 3;
    if (r->depth < 0 || r->depth > 3 || (bracket == '[' && r->seen))
        return LP_REFUSE(r->error, r->place,
                         "this bracket is out of place: a board is a list of rows");
    if (bracket == ']' && r->seen == 0)
        lp_end_block(r->rows);
    return end_row(r);
}

/* Outside all brackets, what follows a row is the rest of the statement, such as ", dtype=int8)".
 */
static leaper_status read_token(reader *r)
{
    const uint32_t symbol = *r->rest.begin;
    r->place.column = r->rest.begin - r->rows->line.items + 1;
    if (is_quote(symbol))
        return read_string(r);
    if (!ends_word(symbol) && r->depth > 0)
        return read_word(r);
    if (!ends_word(symbol) && r->rest.end[-1] != ')' && r->rest.end[-1] != ';')
        return LP_REFUSE(r->error, r->place, "this stands outside the list of rows");
    r->rest.begin = ends_word(symbol) ? r->rest.begin + 1 : r->rest.end;
    return symbol == '[' || symbol == ']' ? read_bracket(r, symbol) : LEAPER_OK;
}

/* Unlike blank lines, brackets leave no doubt about the layers. */
static leaper_status check_layers(const reader *r)
{
    const int64_t layers = r->rows->key.legend->layers;
    const int64_t lists = r->rows->blocks.count;
    if (!r->has_layers || layers == 1 || layers == lists)
        return LEAPER_OK;
    return LP_REFUSE(r->error, ((lp_place){r->place.file, 0, 0}),
                     "this is a list of %jd layer%s, so it needs --layers %jd", LP_PLURAL(lists),
                     (intmax_t)lists);
}

leaper_status lp_read_list(lp_rows *rows, lp_span line)
{
    reader r = {.rows = rows, .error = rows->error};
    int64_t last_line = 0; /* that has any text */
    for (line = without_preface(lp_trim(line)); line.begin;) {
        r.place = lp_input_place(rows->input);
        LP_TRY(lp_split_symbols(line, r.place, &rows->line, r.error));
        r.rest = lp_without_padding(lp_range_of(&rows->line), (lp_dialect){0});
        if (r.place.line > last_line + 1 && !r.has_layers)
            lp_end_block(rows);
        last_line = lp_range_size(r.rest) ? r.place.line : last_line;
        while (lp_range_size(r.rest))
            LP_TRY(read_token(&r));
        LP_TRY(lp_next_board_line(rows, &line));
    }
    r.place.column = 0;
    if (r.depth > 0 || r.seen)
        return LP_REFUSE(r.error, r.place, "the list is never closed");
    if (!rows->board)
        return LP_REFUSE(r.error, r.place, "the list is empty");
    rows->first_line = 0; /* its rows need not be lines */
    LP_TRY(lp_trim_rows(rows));
    return check_layers(&r);
}
