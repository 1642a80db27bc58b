#include "board/formats/cells.h"

#include "base/arith.h"

static bool means_empty(const lp_key *key, uint32_t ascii)
{
    return key->ascii[ascii].kind == LEAPER_EMPTY;
}

static bool is_padding(const lp_key *key, uint32_t symbol)
{
    return symbol == '\t' || (symbol == ' ' && !means_empty(key, ' '));
}

lp_dialect lp_dialect_of(uint32_t separator, const lp_key *key)
{
    return (lp_dialect){separator, means_empty(key, ' '), true};
}

static lp_range trimmed(const lp_symbols *line, const lp_key *key)
{
    return lp_without_padding(lp_range_of(line), lp_dialect_of(LP_PACKED, key));
}

bool lp_is_blank_line(const lp_symbols *line, const lp_key *key)
{
    return lp_range_size(trimmed(line, key)) == 0;
}

static bool looks_packed(lp_range symbols)
{
    for (const uint32_t *at = symbols.begin; at + 1 < symbols.end; at++)
        if ((at[0] == '.' || at[0] == '#') && (at[1] == '.' || at[1] == '#'))
            return true;
    return false;
}

/* The comma of a number such as 2,5, where that cannot be a separator. NULL for any other cell. */
static char *find_decimal_comma(char *room, lp_span text, uint32_t separator, const lp_key *key)
{
    if (!key->legend->reads_numbers || (separator != ';' && separator != '\t'))
        return NULL;
    char *comma = memchr(room, ',', lp_length(text));
    if (!comma || lp_legend_spells(key->legend, text))
        return NULL;
    *comma = '.';
    const bool is_number = lp_parse_decimal(text, &(leaper_decimal){0, 0}, &(bool){false});
    *comma = ',';
    return is_number && comma > room && comma + 1 < text.end ? comma : NULL;
}

/* Such as 1,200. */
static bool may_group_thousands(lp_span number)
{
    (void)(lp_take_prefix(&number, "+") || lp_take_minus(&number));
    const lp_span first = lp_take_digits(&number);
    return lp_length(first) >= 1 && lp_length(first) <= 3 && *first.begin != '0' &&
           lp_take_prefix(&number, ",") && lp_length(lp_take_digits(&number)) == 3 &&
           lp_length(number) == 0;
}

static bool could_be_square(lp_range cell, uint32_t separator, const lp_key *key)
{
    char room[LP_FIELD_SIZE];
    const lp_span text = lp_field_text(cell, room);
    lp_meaning meaning;
    leaper_decimal number;
    bool was_rounded = false;
    return lp_range_size(cell) <= 1 || find_decimal_comma(room, text, separator, key) ||
           (lp_parse_decimal(text, &number, &was_rounded) &&
            (lp_is_digit(*text.begin) || !lp_range_has(cell, '.') || lp_range_size(cell) > 3)) ||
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
    size_t filled = 0;
    bool all_fit = true;
    const lp_dialect dialect = lp_dialect_of(separator, key);
    for (lp_range rest = lp_fields_of(line, dialect); rest.begin; cells++) {
        const lp_range cell = lp_take_field(&rest, dialect);
        all_fit &= could_be_square(cell, separator, key) || cells < key->legend->skipped_columns;
        filled += lp_range_size(cell) > 0;
    }
    if (separator == '\t' && filled == 1 && separates(line, ',', key) &&
        lp_range_size(trimmed(line, key)) > 1)
        return false;
    const bool punctuation = separator == ',' || separator == ';';
    return cells > 1 && (all_fit || (punctuation && !looks_packed(lp_range_of(line))));
}

/* As NumPy saves an array of one column, whose lines have no separator to show what they are. */
static bool is_one_number(lp_range symbols)
{
    char room[LP_FIELD_SIZE];
    const lp_span text = lp_field_text(symbols, room);
    leaper_decimal number;
    bool was_rounded = false;
    return lp_length(text) > 6 && text.end[-4] == 'e' && strchr("+-", text.end[-3]) &&
           lp_parse_decimal(text, &number, &was_rounded);
}

lp_layout lp_layout_of(const lp_symbols *line, const lp_key *key)
{
    static const uint32_t separators[] = {'\t', ';', ',', ' '};
    for (size_t i = 0; i < LP_COUNT(separators); i++)
        if (separates(line, separators[i], key))
            return (lp_layout){.separator = separators[i]};
    const lp_range squares = trimmed(line, key);
    if (is_one_number(squares))
        return (lp_layout){.separator = ' '};
    return (lp_layout){LP_PACKED, (size_t)(squares.begin - line->items),
                       lp_range_size(squares) > 2 && lp_is_quoted(squares)};
}

leaper_status lp_read_cell(lp_range cell, uint32_t separator, const lp_key *key, lp_place place,
                           lp_meaning *meaning, leaper_error *error)
{
    char room[LP_FIELD_SIZE];
    if (lp_range_size(cell) <= 1) {
        const uint32_t symbol = lp_range_size(cell) ? *cell.begin : LP_BLANK_CELL;
        *meaning = lp_symbol_meaning(key, symbol);
        return is_padding(key, symbol)
                   ? LP_REFUSE_WITH(LEAPER_MEND_SPACES, error, place, "a space among the squares")
                   : LEAPER_OK;
    }
    const lp_span text = lp_field_text(cell, room);
    char *comma = find_decimal_comma(room, text, separator, key);
    if (comma && may_group_thousands(text))
        return LP_REFUSE(error, place,
                         "the comma in '%.*s' may mark decimals or thousands; write a point in its "
                         "place, or leave it out",
                         LP_QUOTE(text));
    if (comma)
        *comma = '.';
    if (lp_long_meaning(key, text, meaning))
        return lp_check_cost(meaning->terrain, 0, "a terrain", place, error);
    if (key->legend->reads_numbers)
        return LP_REFUSE_WITH(LEAPER_MEND_ELSE, error, place, "the cell '%.*s' is not a number",
                              LP_QUOTE(text));
    return LP_REFUSE_WITH(LEAPER_MEND_LEGEND, error, place,
                          "a cell of %zu characters, '%.*s', but a square is one",
                          lp_range_size(cell), LP_QUOTE(text));
}

static leaper_status split_separated(lp_rows *rows, const lp_symbols *line, lp_dialect dialect,
                                     lp_place place, leaper_error *error)
{
    const lp_key *key = &rows->key;
    size_t column = 0;
    for (lp_range rest = lp_fields_of(line, dialect); rest.begin; column++) {
        const lp_range cell = lp_take_field(&rest, dialect);
        place.column = cell.begin - line->items + 1;
        const leaper_status status =
            column < key->legend->skipped_columns
                ? LEAPER_OK
                : lp_read_cell(cell, dialect.separator, key, place,
                               &rows->cells.items[rows->cells.count++], error);
        if (status != LEAPER_OK)
            return dialect.separator == ' ' && !could_be_square(cell, ' ', key)
                       ? lp_with_hint(status, LEAPER_MEND_SPACES, error)
                       : status;
    }
    return LEAPER_OK;
}

static leaper_status split_packed(lp_rows *rows, const lp_symbols *line, lp_layout layout,
                                  lp_place place, leaper_error *error)
{
    const lp_key *key = &rows->key;
    lp_range squares = trimmed(line, key);
    if ((size_t)(squares.begin - line->items) != layout.indent)
        return LP_REFUSE_WITH(LEAPER_MEND_SPACES, error, place,
                              "this row is indented differently from the first");
    if (layout.quoted && lp_is_quoted(squares))
        squares = (lp_range){squares.begin + 1, squares.end - 1};
    squares.begin += lp_min((int64_t)key->legend->skipped_columns, squares.end - squares.begin);
    for (const uint32_t *at = squares.begin; at < squares.end; at++) {
        place.column = at - line->items + 1;
        if (*at == '\t')
            return LP_REFUSE(error, place, "a tab, but not one between every two squares");
        if (is_padding(key, *at))
            return LP_REFUSE_WITH(LEAPER_MEND_SPACES, error, place,
                                  "a space, but not one between every two squares");
        rows->cells.items[rows->cells.count++] = lp_symbol_meaning(key, *at);
    }
    return LEAPER_OK;
}

leaper_status lp_split_cells(lp_rows *rows, const lp_symbols *line, lp_layout layout,
                             lp_place place, leaper_error *error)
{
    rows->cells.count = 0;
    if (!LP_RESERVE(&rows->cells, line->count + 1))
        return LP_NO_MEMORY(error);
    if (layout.separator == LP_PACKED)
        return split_packed(rows, line, layout, place, error);
    return split_separated(rows, line, lp_dialect_of(layout.separator, &rows->key), place, error);
}
