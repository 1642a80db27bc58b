/* Text grids. The first row fixes the layout and the width, and every later row must fit both. */
#include "board/formats/cells.h"
#include "board/formats/formats.h"

typedef struct grid {
    leaper_input *input;
    leaper_error *error;
    lp_key key;
    leaper_board *board; /* NULL until the first row */
    lp_layout layout;
    int64_t first_line;
    lp_symbols line;
    lp_meanings cells;

    /* Lines before the first row, whose meaning only that row can settle. */
    LP_LIST(size_t) tab_lines; /* blank, or else a spreadsheet's empty rows of so many cells */
    lp_symbols size_line;      /* the sizes, or else a row of two digits */
    lp_place size_place;       /* line 0 if there are no sizes */
    int64_t sizes[2];
} grid;

static lp_span skip_separators(lp_span text)
{
    while (lp_length(text) && strchr(" \t,;\"", *text.begin))
        text.begin++;
    return text;
}

/* Whether the line is exactly two integers and what separates them. */
static bool parse_sizes(lp_span text, int64_t sizes[2])
{
    size_t marks = 0;
    for (const char *at = text.begin; at < text.end; at++)
        marks += *at == ',' || *at == ';' || *at == '\t';
    for (size_t i = 0; i < 2; i++) {
        text = skip_separators(text);
        if (!lp_parse_integer(lp_take_digits(&text), &sizes[i]))
            return false;
    }
    return marks <= 1 && lp_length(skip_separators(text)) == 0;
}

static leaper_status add_cells(grid *g, lp_place place)
{
    if (!g->board) {
        g->first_line = place.line;
        LP_TRY(lp_board_begin((int64_t)g->cells.count, LP_FROM_FILE, place, &g->board, g->error));
        g->board->has_terrain = g->key.legend->has_terrain;
    }
    const size_t cols = (size_t)g->board->cols;
    const bool spaces_would_fit = g->layout.separator == ' ' || (g->layout.separator == LP_PACKED &&
                                                                 g->line.count > g->cells.count);
    if (g->cells.count != cols)
        return LP_REFUSE_WITH(spaces_would_fit ? LEAPER_MEND_SPACES : LEAPER_NO_MEND, g->error,
                              place, "this row has %zu square%s, but line %jd has %zu",
                              g->cells.count, g->cells.count == 1 ? "" : "s",
                              (intmax_t)g->first_line, cols);
    return lp_add_row(g->board, g->cells.items, place, g->error);
}

static leaper_status add_line(grid *g, const lp_symbols *line, lp_place place)
{
    LP_TRY(lp_split_cells(line, g->layout, &g->key, place, &g->cells, g->error));
    return add_cells(g, place);
}

static size_t count_tabs(const lp_symbols *line)
{
    size_t tabs = 0;
    for (size_t i = 0; i < line->count; i++)
        tabs += line->items[i] == '\t';
    return tabs;
}

static leaper_status add_tab_lines(grid *g, lp_place place)
{
    for (size_t i = 0; i < g->tab_lines.count; i++) {
        const size_t width = g->tab_lines.items[i];
        if (!LP_RESERVE(&g->cells, width))
            return LP_NO_MEMORY(g->error);
        for (g->cells.count = 0; g->cells.count < width; g->cells.count++)
            g->cells.items[g->cells.count] = g->key.ascii[LP_BLANK_CELL];
        const int64_t above = (int64_t)(g->tab_lines.count - i);
        LP_TRY(add_cells(g, (lp_place){place.file, place.line - above, 0}));
    }
    return LEAPER_OK;
}

static size_t width_of(grid *g, const lp_symbols *line)
{
    const bool fits =
        lp_split_cells(line, g->layout, &g->key, LP_NOWHERE, &g->cells, NULL) == LEAPER_OK;
    return fits ? g->cells.count : 0;
}

/* A file that is a rectangle as it stands is all grid, even if it starts with two digits. */
static bool sizes_are_a_row(grid *g)
{
    return g->size_place.line && g->layout.separator != LP_PACKED &&
           width_of(g, &g->size_line) == 2 && width_of(g, &g->line) == 2;
}

static leaper_status add_first_row(grid *g, lp_place place)
{
    g->layout = lp_layout_of(&g->line, &g->key);
    if (!LP_RESERVE(&g->cells, g->line.count + g->size_line.count + 1))
        return LP_NO_MEMORY(g->error);
    if (sizes_are_a_row(g)) {
        LP_TRY(add_line(g, &g->size_line, g->size_place));
        g->size_place.line = 0;
    }
    if (g->size_place.line)
        LP_TRY(lp_check_size(g->sizes[0], g->sizes[1], g->size_place, g->error));
    if (g->layout.separator == '\t')
        LP_TRY(add_tab_lines(g, place));
    return add_line(g, &g->line, place);
}

static leaper_status read_before_rows(grid *g, lp_span text, lp_place place)
{
    if (lp_is_blank_line(&g->line, &g->key)) {
        const size_t tabs = count_tabs(&g->line);
        return lp_allocated(tabs == 0 || LP_PUSH(&g->tab_lines, tabs + 1), g->error);
    }
    if (g->size_place.line == 0 && g->tab_lines.count == 0 && parse_sizes(text, g->sizes)) {
        g->size_place = place;
        return lp_split_symbols(text, place, &g->size_line, g->error);
    }
    return add_first_row(g, place);
}

/* The squares of a packed row. If its indent is wrong, nothing: the slow way explains that. */
static lp_span without_margins(const grid *g, lp_span text)
{
    const lp_span squares = g->key.ascii[' '].kind == LEAPER_EMPTY ? text : lp_trim(text);
    const bool fits = (size_t)(squares.begin - text.begin) == g->layout.indent;
    return fits ? squares : (lp_span){text.begin, text.begin};
}

static leaper_status read_line(grid *g, lp_span text)
{
    const lp_place place = lp_input_place(g->input);
    bool added = false;
    if (g->board && g->layout.separator == LP_PACKED)
        LP_TRY(
            lp_add_plain_row(g->board, &g->key, without_margins(g, text), place, &added, g->error));
    if (added)
        return LEAPER_OK;
    LP_TRY(lp_split_symbols(text, place, &g->line, g->error));
    if (!g->board)
        return read_before_rows(g, text, place);
    const bool tabbed = g->layout.separator == '\t' && count_tabs(&g->line) > 0;
    if (!tabbed && lp_is_blank_line(&g->line, &g->key))
        return LEAPER_OK;
    return add_line(g, &g->line, place);
}

/* If the first row is at fault, or all that the second disagrees with, it may be no row at all. */
static leaper_status suspect_title(const grid *g, leaper_status status)
{
    if (status == LEAPER_BAD_INPUT && (!g->board || g->board->rows <= 1))
        lp_add_hint(g->error, "; if line %jd is a title or a header, remove it",
                    (intmax_t)(g->board ? g->first_line : g->input->lines));
    return status;
}

/* Contests give the sizes in either order, and the grid shows which is which. */
static leaper_status check_sizes(const grid *g)
{
    const int64_t rows = g->board ? g->board->rows : 0;
    const int64_t cols = g->board ? g->board->cols : 0;
    if (g->size_place.line == 0 || (g->sizes[0] == rows && g->sizes[1] == cols) ||
        (g->sizes[0] == cols && g->sizes[1] == rows))
        return LEAPER_OK;
    return LP_REFUSE(g->error, g->size_place,
                     "this line gives the sizes as %jd and %jd, but the grid below it has %jd "
                     "rows and %jd columns",
                     (intmax_t)g->sizes[0], (intmax_t)g->sizes[1], (intmax_t)rows, (intmax_t)cols);
}

/* With no first row, the lines that waited for one are all there is. */
static leaper_status settle_without_rows(grid *g)
{
    if (g->size_place.line &&
        ((g->sizes[0] <= 1 && g->sizes[1] <= 1) || g->key.legend->reads_numbers)) {
        const lp_place place = g->size_place;
        g->size_place.line = 0;
        g->layout = lp_layout_of(&g->size_line, &g->key);
        return add_line(g, &g->size_line, place);
    }
    LP_TRY(add_tab_lines(g, (lp_place){g->input->name, g->input->lines + 1, 0}));
    if (!g->board && g->size_place.line == 0)
        return LP_REFUSE(g->error, ((lp_place){g->input->name, 0, 0}), "the board file is empty");
    return LEAPER_OK;
}

static leaper_status read_lines(grid *g, lp_span line)
{
    while (line.begin) {
        LP_TRY(suspect_title(g, read_line(g, line)));
        LP_TRY(lp_next_board_line(g->input, &line, g->error));
    }
    if (!g->board)
        LP_TRY(settle_without_rows(g));
    return check_sizes(g);
}

leaper_status lp_read_grid(leaper_input *input, lp_span line, const leaper_legend *legend,
                           leaper_board **board, leaper_error *error)
{
    grid g = {.input = input, .error = error};
    lp_make_key(&g.key, legend, ".0", false);
    const leaper_status status = read_lines(&g, line);
    *board = g.board;
    lp_free(g.line.items);
    lp_free(g.cells.items);
    lp_free(g.tab_lines.items);
    lp_free(g.size_line.items);
    return status;
}
