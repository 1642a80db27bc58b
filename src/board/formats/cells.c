#include "board/formats/cells.h"

#include "base/unicode.h"

enum { LONGEST_CELL = 64 }; /* in characters, of one that a legend can name */

typedef struct range {
    const uint32_t *begin, *end;
} range;

static size_t size_of(range symbols)
{
    return (size_t)(symbols.end - symbols.begin);
}

static range whole(const lp_symbols *line)
{
    return (range){line->items, line->items + line->count};
}

static bool means_empty(const lp_key *key, uint32_t ascii)
{
    return key->ascii[ascii].kind == LEAPER_EMPTY;
}

static bool is_padding(const lp_key *key, uint32_t symbol)
{
    return symbol == '\t' || (symbol == ' ' && !means_empty(key, ' '));
}

static range trimmed(range symbols, const lp_key *key)
{
    while (size_of(symbols) && is_padding(key, symbols.begin[0]))
        symbols.begin++;
    while (size_of(symbols) && is_padding(key, symbols.end[-1]))
        symbols.end--;
    return symbols;
}

static bool is_quoted(range symbols)
{
    return size_of(symbols) >= 2 && symbols.begin[0] == '"' && symbols.end[-1] == '"';
}

/* What a cell holds, without its padding and a spreadsheet's quotes. */
static range content(range cell, const lp_key *key)
{
    cell = trimmed(cell, key);
    if (!is_quoted(cell))
        return cell;
    cell = (range){cell.begin + 1, cell.end - 1};
    cell.end -= size_of(cell) == 2 && is_quoted(cell); /* a quote is written twice */
    return trimmed(cell, key);
}

/* Takes a cell and its separator off `rest`. After the last cell, rest->begin is NULL. */
static range take_cell(range *rest, uint32_t separator, const lp_key *key)
{
    const uint32_t *at = trimmed(*rest, key).begin;
    if (separator == '\t')
        at = rest->begin;
    if (rest->end - at >= 3 && at[0] == '"' && at[2] == '"')
        at += 3; /* the quoted character may be the separator */
    while (at < rest->end && *at != separator)
        at++;
    const range cell = {rest->begin, at};
    rest->begin = at < rest->end ? at + 1 : NULL;
    return content(cell, key);
}

/* Where the cells of a line are. Runs of spaces are one separator, but other cells may be empty. */
static range cell_range(const lp_symbols *line, uint32_t separator, const lp_key *key)
{
    return separator == ' ' ? trimmed(whole(line), key) : whole(line);
}

bool lp_is_blank_line(const lp_symbols *line, const lp_key *key)
{
    return size_of(trimmed(whole(line), key)) == 0;
}

static bool looks_packed(range symbols)
{
    for (const uint32_t *at = symbols.begin; at + 1 < symbols.end; at++)
        if ((at[0] == '.' || at[0] == '#') && (at[1] == '.' || at[1] == '#'))
            return true;
    return false;
}

/* The start of a cell, in UTF-8. */
static lp_span text_of(range cell, char room[4 * LONGEST_CELL])
{
    lp_span text = {room, room};
    for (size_t i = 0; i < size_of(cell) && i < LONGEST_CELL; i++)
        text.end += lp_put_code_point(room + lp_length(text), cell.begin[i]);
    return text;
}

static bool could_be_square(range cell, const lp_key *key)
{
    char room[4 * LONGEST_CELL];
    const lp_span text = text_of(cell, room);
    lp_meaning meaning;
    int64_t number = 0;
    return size_of(cell) <= 1 || lp_parse_integer(text, &number) ||
           lp_long_meaning(key, text, &meaning);
}

/* A tab or a space may be mere padding, so it separates only cells that could be squares. A comma
 * or a semicolon always does, unless it is a label among packed squares: a table of longer cells
 * must be refused, not read as a packed grid. */
static bool separates(const lp_symbols *line, uint32_t separator, const lp_key *key)
{
    if (separator != '\t' && means_empty(key, separator))
        return false;
    size_t cells = 0;
    bool all_fit = true;
    for (range rest = cell_range(line, separator, key); rest.begin; cells++)
        all_fit &= could_be_square(take_cell(&rest, separator, key), key);
    const bool punctuation = separator == ',' || separator == ';';
    return cells > 1 && (all_fit || (punctuation && !looks_packed(whole(line))));
}

lp_layout lp_layout_of(const lp_symbols *line, const lp_key *key)
{
    static const uint32_t separators[] = {'\t', ';', ',', ' '};
    for (size_t i = 0; i < LP_COUNT(separators); i++)
        if (separates(line, separators[i], key))
            return (lp_layout){.separator = separators[i]};
    const range squares = trimmed(whole(line), key);
    return (lp_layout){LP_PACKED, (size_t)(squares.begin - line->items),
                       size_of(squares) > 2 && is_quoted(squares)};
}

static leaper_status read_long_cell(range cell, uint32_t separator, const lp_key *key,
                                    lp_place place, lp_meaning *meaning, leaper_error *error)
{
    char room[4 * LONGEST_CELL];
    const lp_span text = text_of(cell, room);
    if (lp_long_meaning(key, text, meaning))
        return lp_check_cost(meaning->terrain, "a terrain", place, error);
    const bool is_maze = separator == ' ' && !could_be_square(cell, key);
    return LP_REFUSE_WITH(is_maze ? LEAPER_MEND_SPACES : LEAPER_MEND_LEGEND, error, place,
                          "a cell of %zu characters, '%.*s', but a square is one", size_of(cell),
                          LP_QUOTE(text));
}

static leaper_status split_separated(const lp_symbols *line, uint32_t separator, const lp_key *key,
                                     lp_place place, lp_meanings *cells, leaper_error *error)
{
    for (range rest = cell_range(line, separator, key); rest.begin;) {
        const range cell = take_cell(&rest, separator, key);
        lp_meaning *meaning = &cells->items[cells->count++];
        place.column = cell.begin - line->items + 1;
        if (size_of(cell) > 1)
            LP_TRY(read_long_cell(cell, separator, key, place, meaning, error));
        else
            *meaning = lp_symbol_meaning(key, size_of(cell) ? *cell.begin : LP_BLANK_CELL);
    }
    return LEAPER_OK;
}

static leaper_status split_packed(const lp_symbols *line, lp_layout layout, const lp_key *key,
                                  lp_place place, lp_meanings *cells, leaper_error *error)
{
    range squares = trimmed(whole(line), key);
    if ((size_t)(squares.begin - line->items) != layout.indent)
        return LP_REFUSE_WITH(LEAPER_MEND_SPACES, error, place,
                              "this row is indented differently from the first");
    if (layout.quoted && is_quoted(squares))
        squares = (range){squares.begin + 1, squares.end - 1};
    for (const uint32_t *at = squares.begin; at < squares.end; at++) {
        place.column = at - line->items + 1;
        if (*at == '\t')
            return LP_REFUSE(error, place, "a tab, but not one between every two squares");
        if (is_padding(key, *at))
            return LP_REFUSE_WITH(LEAPER_MEND_SPACES, error, place,
                                  "a space, but not one between every two squares");
        cells->items[cells->count++] = lp_symbol_meaning(key, *at);
    }
    return LEAPER_OK;
}

leaper_status lp_split_cells(const lp_symbols *line, lp_layout layout, const lp_key *key,
                             lp_place place, lp_meanings *cells, leaper_error *error)
{
    cells->count = 0;
    if (!LP_RESERVE(cells, line->count + 1))
        return LP_NO_MEMORY(error);
    if (layout.separator == LP_PACKED)
        return split_packed(line, layout, key, place, cells, error);
    return split_separated(line, layout.separator, key, place, cells, error);
}
