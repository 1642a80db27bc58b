#include "board/formats/cells.h"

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

static bool means_empty(const lp_legend *legend, uint32_t ascii)
{
    return legend->ascii[ascii] == LEAPER_EMPTY;
}

static bool is_padding(const lp_legend *legend, uint32_t symbol)
{
    return symbol == '\t' || (symbol == ' ' && !means_empty(legend, ' '));
}

static range trimmed(range symbols, const lp_legend *legend)
{
    while (size_of(symbols) && is_padding(legend, symbols.begin[0]))
        symbols.begin++;
    while (size_of(symbols) && is_padding(legend, symbols.end[-1]))
        symbols.end--;
    return symbols;
}

static bool is_quoted(range symbols)
{
    return size_of(symbols) >= 2 && symbols.begin[0] == '"' && symbols.end[-1] == '"';
}

/* What a cell holds, without its padding and a spreadsheet's quotes. */
static range content(range cell, const lp_legend *legend)
{
    cell = trimmed(cell, legend);
    if (!is_quoted(cell))
        return cell;
    cell = (range){cell.begin + 1, cell.end - 1};
    cell.end -= size_of(cell) == 2 && is_quoted(cell); /* a quote is written twice */
    return trimmed(cell, legend);
}

/* Takes a cell and its separator off `rest`. After the last cell, rest->begin is NULL. */
static range take_cell(range *rest, uint32_t separator, const lp_legend *legend)
{
    const uint32_t *at = trimmed(*rest, legend).begin;
    if (separator == '\t')
        at = rest->begin;
    if (rest->end - at >= 3 && at[0] == '"' && at[2] == '"')
        at += 3; /* the quoted character may be the separator */
    while (at < rest->end && *at != separator)
        at++;
    const range cell = {rest->begin, at};
    rest->begin = at < rest->end ? at + 1 : NULL;
    return content(cell, legend);
}

/* Where the cells of a line are. Runs of spaces are one separator, but other cells may be empty. */
static range cell_range(const lp_symbols *line, uint32_t separator, const lp_legend *legend)
{
    return separator == ' ' ? trimmed(whole(line), legend) : whole(line);
}

bool lp_is_blank_line(const lp_symbols *line, const lp_legend *legend)
{
    return size_of(trimmed(whole(line), legend)) == 0;
}

static bool looks_packed(range symbols)
{
    for (const uint32_t *at = symbols.begin; at + 1 < symbols.end; at++)
        if ((at[0] == '.' || at[0] == '#') && (at[1] == '.' || at[1] == '#'))
            return true;
    return false;
}

/* A tab or a space may be mere padding, so it separates only cells of one character. A comma or a
 * semicolon always does, unless it is a label among packed squares: a table of longer cells must
 * be refused, not read as a packed grid. */
static bool separates(const lp_symbols *line, uint32_t separator, const lp_legend *legend)
{
    if (separator != '\t' && means_empty(legend, separator))
        return false;
    size_t cells = 0;
    size_t widest = 0;
    for (range rest = cell_range(line, separator, legend); rest.begin; cells++) {
        const size_t width = size_of(take_cell(&rest, separator, legend));
        widest = width > widest ? width : widest;
    }
    const bool punctuation = separator == ',' || separator == ';';
    return cells > 1 && (widest <= 1 || (punctuation && !looks_packed(whole(line))));
}

lp_layout lp_layout_of(const lp_symbols *line, const lp_legend *legend)
{
    static const uint32_t separators[] = {'\t', ';', ',', ' '};
    for (size_t i = 0; i < LP_COUNT(separators); i++)
        if (separates(line, separators[i], legend))
            return (lp_layout){.separator = separators[i]};
    const range squares = trimmed(whole(line), legend);
    return (lp_layout){LP_PACKED, (size_t)(squares.begin - line->items),
                       size_of(squares) > 2 && is_quoted(squares)};
}

static leaper_status split_separated(const lp_symbols *line, uint32_t separator,
                                     const lp_legend *legend, lp_place place, lp_symbols *cells,
                                     leaper_error *error)
{
    for (range rest = cell_range(line, separator, legend); rest.begin;) {
        const range cell = take_cell(&rest, separator, legend);
        place.column = cell.begin - line->items + 1;
        if (size_of(cell) > 1)
            return LP_REFUSE_WITH(separator == ' ' ? LEAPER_MEND_SPACES : LEAPER_NO_MEND, error,
                                  place, "a cell of %zu characters, but a square is one",
                                  size_of(cell));
        cells->items[cells->count++] = size_of(cell) ? *cell.begin : LP_BLANK_CELL;
    }
    return LEAPER_OK;
}

static leaper_status split_packed(const lp_symbols *line, lp_layout layout, const lp_legend *legend,
                                  lp_place place, lp_symbols *cells, leaper_error *error)
{
    range squares = trimmed(whole(line), legend);
    if ((size_t)(squares.begin - line->items) != layout.indent)
        return LP_REFUSE_WITH(LEAPER_MEND_SPACES, error, place,
                              "this row is indented differently from the first");
    if (layout.quoted && is_quoted(squares))
        squares = (range){squares.begin + 1, squares.end - 1};
    for (const uint32_t *at = squares.begin; at < squares.end; at++) {
        place.column = at - line->items + 1;
        if (*at == '\t')
            return LP_REFUSE(error, place, "a tab, but not one between every two squares");
        if (is_padding(legend, *at))
            return LP_REFUSE_WITH(LEAPER_MEND_SPACES, error, place,
                                  "a space, but not one between every two squares");
        cells->items[cells->count++] = *at;
    }
    return LEAPER_OK;
}

leaper_status lp_split_cells(const lp_symbols *line, lp_layout layout, const lp_legend *legend,
                             lp_place place, lp_symbols *cells, leaper_error *error)
{
    cells->count = 0;
    if (!LP_RESERVE(cells, line->count + 1))
        return LP_NO_MEMORY(error);
    if (layout.separator == LP_PACKED)
        return split_packed(line, layout, legend, place, cells, error);
    return split_separated(line, layout.separator, legend, place, cells, error);
}
