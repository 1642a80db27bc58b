/* Boards as programs print them: nested lists, a list of strings, or rows in quotes with commas. */
#include "base/unicode.h"
#include "board/formats/cells.h"
#include "board/formats/formats.h"

typedef struct reader {
    lp_key key;
    lp_rows rows;
    lp_symbols line;
    lp_range rest;
    lp_place place;
    lp_meanings cells; /* of the row in hand */
    size_t seen;       /* its cells, with those that are skipped */
    int32_t depth;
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
    if (lp_length(inner) == 0 || lp_is_word(inner, "[") || is_quote((uint8_t)*inner.begin))
        return true;
    lp_span first = inner;
    leaper_decimal number;
    bool was_rounded = false;
    const char *closing = memchr(inner.begin, ']', lp_length(inner));
    if (closing && lp_take_prefix(&first, "[") &&
        lp_parse_decimal((lp_span){first.begin, closing}, &number, &was_rounded))
        return true;
    const bool has_items =
        memchr(inner.begin, ',', lp_length(inner)) || memchr(inner.begin, ' ', lp_length(inner));
    return has_items && (*inner.begin == '[' ? lp_length(inner) > 1 && inner.begin[1] != ','
                                             : !strchr(" \t,;", *line.begin));
}

static leaper_status add_cell(reader *r, lp_range cell)
{
    lp_meaning meaning;
    if (r->seen++ < r->key.legend->skipped_columns)
        return LEAPER_OK;
    LP_TRY(lp_read_cell(cell, &r->key, r->place, &meaning, r->error));
    LP_TRY(lp_check_size(1, (int64_t)r->cells.count + 1, r->place, r->error));
    return lp_allocated(LP_PUSH(&r->cells, meaning), r->error);
}

static leaper_status end_row(reader *r)
{
    r->place.column = 0;
    if (r->seen)
        LP_TRY(lp_add_cells(&r->rows, &r->cells, LEAPER_NO_MEND, r->place, r->error));
    r->seen = r->cells.count = 0;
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
    uint32_t *out = r->line.items + (r->rest.begin - r->line.items);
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
    if (r->depth > 1 || r->seen || lp_range_size(string) <= 1)
        return add_cell(r, string);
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
    return add_cell(r, word);
}

static leaper_status read_bracket(reader *r, uint32_t bracket)
{
    r->depth += bracket == '[' ? 1 : -1;
    if (r->depth < 0 || r->depth > 2 || (bracket == '[' && r->seen))
        return LP_REFUSE(r->error, r->place,
                         "this bracket is out of place: a board is a list of rows");
    return end_row(r);
}

/* Outside all brackets, what follows a row is the rest of the statement, such as ", dtype=int8)".
 */
static leaper_status read_token(reader *r)
{
    const uint32_t symbol = *r->rest.begin;
    r->place.column = r->rest.begin - r->line.items + 1;
    if (is_quote(symbol))
        return read_string(r);
    if (!ends_word(symbol) && r->depth > 0)
        return read_word(r);
    if (!ends_word(symbol) && r->rest.end[-1] != ')' && r->rest.end[-1] != ';')
        return LP_REFUSE(r->error, r->place, "this stands outside the list of rows");
    r->rest.begin = ends_word(symbol) ? r->rest.begin + 1 : r->rest.end;
    return symbol == '[' || symbol == ']' ? read_bracket(r, symbol) : LEAPER_OK;
}

static leaper_status read_lines(reader *r, leaper_input *input, lp_span line)
{
    while (line.begin) {
        r->place = lp_input_place(input);
        LP_TRY(lp_split_symbols(line, r->place, &r->line, r->error));
        for (r->rest = lp_without_padding(lp_range_of(&r->line), (lp_dialect){0});
             lp_range_size(r->rest);)
            LP_TRY(read_token(r));
        LP_TRY(lp_next_board_line(input, &line, r->error));
    }
    r->place.column = 0;
    if (r->depth > 0 || r->seen)
        return LP_REFUSE(r->error, r->place, "the list is never closed");
    if (!r->rows.board)
        return LP_REFUSE(r->error, r->place, "the list is empty");
    return lp_check_labels(&r->rows, (lp_place){r->place.file, 0, 0}, r->error);
}

leaper_status lp_read_list(leaper_input *input, lp_span line, const leaper_legend *legend,
                           leaper_board **board, leaper_error *error)
{
    reader r = {.error = error};
    lp_make_key(&r.key, legend, ".0", false);
    r.rows.key = &r.key;
    const leaper_status status = read_lines(&r, input, without_preface(lp_trim(line)));
    *board = r.rows.board;
    lp_free(r.line.items);
    lp_free(r.cells.items);
    return status;
}
