/* Text grids. The first row fixes the layout and the width, and every later row must fit both. */
#include "base/limits.h"
#include "base/unicode.h"
#include "board/formats/first_line.h"
#include "board/formats/formats.h"
#include "board/formats/indents.h"
#include "board/formats/trailing.h"

typedef struct grid {
    lp_rows *rows;
    const lp_key *key;
    leaper_error *error;
    lp_layout layout;
    uint32_t declared_separator;
    bool is_one_column; /* of cells that may have several characters */
    lp_trailing trailing;
    lp_indents indents;

    /* Packed rows in which spaces are floor, and so may have been trimmed by an editor. */
    size_t padded_width; /* 0 for other grids */
    int64_t last_line;   /* of the latest row */

    /* Lines before the first row, whose meaning only that row can settle. */
    LP_LIST(size_t) tab_lines; /* blank, or else a spreadsheet's empty rows of so many cells */
    lp_symbols size_line;      /* the sizes, or else a row of digits */
    lp_place size_place;       /* line 0 if there is no such line */
    lp_sizes sizes;
    bool sizes_are_a_row;
    leaper_error as_row; /* why they are none, for when they turn out to be no sizes either */
} grid;

static leaper_status add_empty_cells(grid *g, size_t width, uint32_t symbol)
{
    LP_TRY(lp_allocated(LP_RESERVE(&g->rows->cells, width), g->error));
    while (g->rows->cells.count < width)
        g->rows->cells.items[g->rows->cells.count++] = g->key->ascii[symbol];
    return LEAPER_OK;
}

static leaper_status add_cells(grid *g, lp_place place)
{
    const bool spaces_would_fit =
        g->layout.separator == ' ' ||
        (g->layout.separator == LP_PACKED &&
         g->rows->line.count > g->rows->cells.count + g->key->legend->skipped_columns);
    LP_TRY(add_empty_cells(g, g->padded_width, ' '));
    g->last_line = place.line;
    return lp_add_cells(g->rows, spaces_would_fit ? LEAPER_MEND_SPACES : LEAPER_NO_MEND, place);
}

/* A row that follows a blank line begins a block. */
static void note_row(grid *g, lp_place place)
{
    if (place.line > g->last_line + 1)
        lp_end_block(g->rows);
}

static leaper_status add_line(grid *g, const lp_symbols *line, lp_place place)
{
    note_row(g, place);
    LP_TRY(lp_split_cells(g->rows, line, g->layout, place, g->error));
    LP_TRY(lp_trailing_add(&g->trailing, line, g->layout, g->rows, place));
    if (g->layout.separator == ' ' && !g->is_one_column)
        LP_TRY(lp_allocated(lp_indents_add(&g->indents, line), g->error));
    return add_cells(g, place);
}

static size_t count_symbols(const lp_symbols *line, uint32_t symbol)
{
    size_t count = 0;
    for (size_t i = 0; i < line->count; i++)
        count += line->items[i] == symbol;
    return count;
}

static leaper_status add_tab_lines(grid *g, lp_place place)
{
    for (size_t i = 0; i < g->tab_lines.count; i++) {
        const size_t width = g->tab_lines.items[i];
        const size_t skipped = g->key->legend->skipped_columns;
        g->rows->cells.count = 0;
        LP_TRY(add_empty_cells(g, width > skipped ? width - skipped : 0, LP_BLANK_CELL));
        LP_TRY(add_cells(
            g, (lp_place){place.file, place.line - (int64_t)(g->tab_lines.count - i), 0}));
    }
    return LEAPER_OK;
}

/* ---- Rows that are padded ---- */

static size_t count_squares(lp_span line)
{
    size_t count = 0;
    for (uint32_t symbol = 0; (symbol = lp_take_symbol(&line)) != 0;)
        count += symbol != '\t';
    return count;
}

/* Reads ahead for the widest row, but no further than a board could go. */
static leaper_status measure_rows(grid *g, size_t widest)
{
    size_t offset = 0;
    for (int64_t lines = 0; lines <= LP_MAX_BOARD_LINES && widest <= LP_MAX_SIDE; lines++) {
        lp_span line;
        LP_TRY(lp_input_peek(g->rows->input, &offset, &line, g->error));
        if (!line.begin)
            break;
        widest = (size_t)lp_max((int64_t)widest, (int64_t)count_squares(line));
    }
    const size_t skipped = g->key->legend->skipped_columns;
    g->padded_width = widest > skipped ? widest - skipped : 0;
    g->rows->has_blank_rows = true;
    return LEAPER_OK;
}

/* Blank lines are rows only between others. */
static leaper_status add_blank_rows(grid *g, lp_place place)
{
    while (g->padded_width && g->last_line + 1 < place.line) {
        g->rows->cells.count = 0;
        LP_TRY(add_cells(g, (lp_place){place.file, g->last_line + 1, 0}));
    }
    return LEAPER_OK;
}

/* ---- The first row ---- */

static leaper_status warn_of_first_row(const grid *g, const lp_symbols *line, lp_place place)
{
    const bool is_title = line->count < g->padded_width && lp_reads_as_title(line);
    if (g->key->legend->has_skip || (!is_title && !lp_reads_as_headings(line, g->layout, g->key)))
        return LEAPER_OK;
    return lp_warn(&g->rows->board->warnings, g->error, LEAPER_MEND_SKIP, place,
                   "this line is read as the first row, but looks like %s",
                   is_title ? "a title" : "headings");
}

static lp_layout layout_of(const grid *g, const lp_symbols *line)
{
    if (g->declared_separator)
        return (lp_layout){.separator = g->declared_separator};
    const lp_layout layout = lp_layout_of(line, g->key);
    return layout.separator == LP_PACKED && g->is_one_column ? (lp_layout){.separator = ' '}
                                                             : layout;
}

static bool is_entry(const grid *g, lp_span line)
{
    line = lp_trim(line);
    if (lp_length(line) > 2 && *line.begin == '"' && line.end[-1] == '"')
        line = (lp_span){line.begin + 1, line.end - 1};
    return lp_legend_spells(g->key->legend, line);
}

/* If an entry spells a whole line of a grid without separators, each line is one cell. */
static leaper_status look_for_one_column(grid *g)
{
    const leaper_legend *legend = g->key->legend;
    char room[LP_FIELD_SIZE];
    size_t offset = 0;
    bool has_long_entry = false;
    for (size_t i = 0; i < legend->entries.count; i++)
        has_long_entry |= legend->entries.items[i].is_long;
    if (!has_long_entry || layout_of(g, &g->rows->line).separator != LP_PACKED)
        return LEAPER_OK;
    g->is_one_column = is_entry(g, lp_field_text(lp_range_of(&g->size_line), room)) ||
                       is_entry(g, lp_field_text(lp_range_of(&g->rows->line), room));
    for (int64_t lines = 0; lines <= LP_MAX_BOARD_LINES && !g->is_one_column; lines++) {
        lp_span line;
        LP_TRY(lp_input_peek(g->rows->input, &offset, &line, g->error));
        if (!line.begin || lp_length(lp_trim(line)) > LP_FIELD_SIZE)
            break;
        g->is_one_column = is_entry(g, line);
    }
    return LEAPER_OK;
}

/* Whether the second line could be the last of two rows, of which only the first ends in a
 * separator. */
static bool may_lack_separator(const grid *g, lp_layout layout, size_t first_width)
{
    const int64_t width = (int64_t)g->rows->cells.count;
    return g->rows->cells.count + 1 == first_width &&
           g->size_line.items[g->size_line.count - 1] == layout.separator &&
           g->sizes.first != width && g->sizes.second != width;
}

/* A file that is a rectangle as it stands is all grid, even if it starts with numbers. */
static bool try_sizes_as_row(grid *g, lp_place place)
{
    const lp_layout layout = layout_of(g, g->sizes.is_pair ? &g->rows->line : &g->size_line);
    if (lp_split_cells(g->rows, &g->size_line, layout, g->size_place, &g->as_row))
        return false;
    const size_t width = g->rows->cells.count;
    if (lp_split_cells(g->rows, &g->rows->line, layout, place, &g->as_row) ||
        lp_check_width(g->rows->cells.count + may_lack_separator(g, layout, width), width,
                       g->size_place.line, LEAPER_NO_MEND, place, &g->as_row) ||
        (g->sizes.is_pair && (layout.separator == LP_PACKED || width != 2)))
        return false;
    g->layout = layout;
    return true;
}

static leaper_status add_first_row(grid *g, lp_place place)
{
    LP_TRY(look_for_one_column(g));
    g->layout = layout_of(g, &g->rows->line);
    g->sizes_are_a_row = g->size_place.line && try_sizes_as_row(g, place);
    if (g->as_row.status == LEAPER_NO_MEMORY)
        return LP_NO_MEMORY(g->error);
    if (g->layout.separator == LP_PACKED && !g->layout.quoted &&
        g->key->ascii[' '].kind == LEAPER_EMPTY)
        LP_TRY(measure_rows(g, g->rows->line.count - count_symbols(&g->rows->line, '\t')));
    if (g->sizes_are_a_row)
        LP_TRY(add_line(g, &g->size_line, g->size_place));
    else if (g->size_place.line && g->sizes.is_pair)
        LP_TRY(lp_check_size(g->sizes.first, g->sizes.second, g->size_place, g->error));
    if (g->layout.separator == '\t')
        LP_TRY(add_tab_lines(g, place));
    LP_TRY(add_line(g, &g->rows->line, place));
    return g->sizes_are_a_row ? warn_of_first_row(g, &g->size_line, g->size_place)
                              : warn_of_first_row(g, &g->rows->line, place);
}

static leaper_status read_before_rows(grid *g, lp_span text, lp_place place)
{
    if (lp_is_blank_line(&g->rows->line, g->key)) {
        const size_t tabs = count_symbols(&g->rows->line, '\t');
        return lp_allocated(tabs == 0 || LP_PUSH(&g->tab_lines, tabs + 1), g->error);
    }
    const bool is_first = g->size_place.line == 0 && g->tab_lines.count == 0;
    if (is_first && !g->declared_separator && (g->declared_separator = lp_declared_separator(text)))
        return LEAPER_OK;
    if (is_first && !g->key->legend->has_skip && lp_parse_sizes(text, &g->sizes)) {
        g->size_place = place;
        return lp_split_symbols(text, place, &g->size_line, g->error);
    }
    return add_first_row(g, place);
}

/* ---- Lines ---- */

/* The squares of a packed row. If its indent is wrong, nothing: the slow way explains that. */
static lp_span without_margins(const grid *g, lp_span text)
{
    const lp_span squares = g->key->ascii[' '].kind == LEAPER_EMPTY ? text : lp_trim(text);
    const bool fits = (size_t)(squares.begin - text.begin) == g->layout.indent;
    return fits ? squares : (lp_span){text.begin, text.begin};
}

static bool is_blank(const grid *g)
{
    if (g->padded_width && g->rows->line.count < g->padded_width &&
        count_symbols(&g->rows->line, ' ') == g->rows->line.count)
        return true;
    return !(g->layout.separator == '\t' && count_symbols(&g->rows->line, '\t')) &&
           lp_is_blank_line(&g->rows->line, g->key);
}

static leaper_status read_line(grid *g, lp_span text)
{
    const lp_place place = lp_input_place(g->rows->input);
    bool added = false;
    if (g->rows->board && g->layout.separator == LP_PACKED && !g->padded_width &&
        !g->key->legend->skipped_columns) {
        note_row(g, place);
        LP_TRY(lp_add_plain_row(g->rows, without_margins(g, text), place, &added));
    }
    if (added) {
        g->last_line = place.line;
        return LEAPER_OK;
    }
    LP_TRY(lp_split_symbols(text, place, &g->rows->line, g->error));
    if (!g->rows->board)
        return read_before_rows(g, text, place);
    if (is_blank(g))
        return LEAPER_OK;
    note_row(g, place);
    LP_TRY(add_blank_rows(g, place));
    return add_line(g, &g->rows->line, place);
}

/* If the first row is at fault, or all that the second disagrees with, it may be no row at all. */
static leaper_status suspect_title(const grid *g, leaper_status status, int64_t line)
{
    if (status == LEAPER_BAD_INPUT && g->error)
        lp_add_hint(g->error, "; if line %jd is a title or a header, remove it", (intmax_t)line);
    return status == LEAPER_BAD_INPUT && g->error && !g->error->mend
               ? lp_with_hint(status, LEAPER_MEND_SKIP, g->error)
               : status;
}

/* For a first line of numbers that is neither a row nor the sizes. */
static leaper_status refuse_first_line(const grid *g)
{
    if (g->error)
        *g->error = g->as_row;
    return suspect_title(g, g->as_row.status, g->size_place.line);
}

static leaper_status check_sizes(const grid *g)
{
    leaper_board *board = g->rows->board;
    const int64_t rows = board ? board->rows - g->sizes_are_a_row : 0;
    const int64_t cols = board ? board->cols : 0;
    const int64_t layers = g->key->legend->layers;
    const bool fit =
        g->size_place.line && rows > 0 &&
        (layers > 0 && g->sizes.count == 3
             ? rows % layers == 0 && lp_sizes_fit_layers(&g->sizes, layers, rows / layers, cols)
             : lp_sizes_fit(&g->sizes, rows, cols));
    if (g->sizes_are_a_row && fit && layers > 1) /* with it, the rows do not divide */
        return LP_REFUSE_WITH(LEAPER_MEND_SKIP, g->error, g->size_place,
                              "this line is as wide as a row, but gives the sizes of the rest");
    if (g->sizes_are_a_row && fit && board)
        return lp_warn(&board->warnings, g->error, LEAPER_MEND_SKIP, g->size_place,
                       "this line is read as the first row, but also gives the sizes of the rest");
    if (fit || g->sizes_are_a_row || g->size_place.line == 0)
        return LEAPER_OK;
    if (!g->sizes.is_pair)
        return refuse_first_line(g);
    return LP_REFUSE(g->error, g->size_place,
                     "this line gives the sizes as %jd and %jd, but the grid below it has %jd "
                     "row%s and %jd column%s",
                     (intmax_t)g->sizes.first, (intmax_t)g->sizes.second, LP_PLURAL(rows),
                     LP_PLURAL(cols));
}

/* With no first row, the lines that waited for one are all there is. */
static leaper_status settle_without_rows(grid *g)
{
    const lp_sizes *sizes = &g->sizes;
    if (g->size_place.line && (!sizes->is_pair || (sizes->first <= 1 && sizes->second <= 1) ||
                               g->key->legend->reads_numbers)) {
        char room[LP_FIELD_SIZE];
        g->sizes_are_a_row = true;
        g->is_one_column = is_entry(g, lp_field_text(lp_range_of(&g->size_line), room));
        g->layout = layout_of(g, &g->size_line);
        LP_TRY(add_line(g, &g->size_line, g->size_place));
        return sizes->is_pair || g->layout.separator != '\t'
                   ? LEAPER_OK
                   : add_tab_lines(g, lp_input_place(g->rows->input));
    }
    LP_TRY(add_tab_lines(g, (lp_place){g->rows->input->name, g->rows->input->lines + 1, 0}));
    if (!g->rows->board && g->size_place.line == 0)
        return LP_REFUSE(g->error, ((lp_place){g->rows->input->name, 0, 0}),
                         "the board file is empty");
    return LEAPER_OK;
}

/* Whether the line in hand has the look of what follows a board in a contest's input: it holds
 * numbers or words, and nothing that draws a maze. */
static bool follows_board(const grid *g)
{
    bool has_word = false;
    for (size_t i = 0; i < g->rows->line.count; i++) {
        const uint32_t symbol = g->rows->line.items[i];
        const bool is_word =
            symbol < 0x80 && (lp_is_digit((char)symbol) || lp_is_letter((char)symbol));
        if (!is_word && !lp_has_symbol(" \t,;:-", symbol))
            return false;
        has_word |= is_word;
    }
    return has_word && g->rows->board && g->rows->board->rows > 0;
}

static leaper_status suspect_trailer(const grid *g, leaper_status status)
{
    if (status != LEAPER_BAD_INPUT || !g->error || g->error->mend == LEAPER_MEND_LEGEND ||
        g->error->mend == LEAPER_MEND_ELSE)
        return status;
    lp_add_hint(g->error, "; if the board ends above this line, remove the lines from here on");
    return lp_with_hint(status, LEAPER_NO_MEND, g->error);
}

static leaper_status read_lines(grid *g, lp_span line)
{
    while (line.begin) {
        leaper_status status = read_line(g, line);
        if (status != LEAPER_OK && follows_board(g))
            status = suspect_trailer(g, status);
        if (status != LEAPER_OK && (!g->rows->board || g->rows->board->rows <= 1))
            return suspect_title(g, status,
                                 g->rows->board ? g->rows->first_line : g->rows->input->lines);
        LP_TRY(status);
        LP_TRY(lp_next_board_line(g->rows, &line));
    }
    if (!g->rows->board)
        LP_TRY(settle_without_rows(g));
    g->rows->separator = g->layout.separator;
    if (g->rows->board) {
        LP_TRY(lp_trailing_finish(&g->trailing, g->rows));
        LP_TRY(lp_trim_rows(g->rows));
    }
    LP_TRY(check_sizes(g));
    return lp_check_indents(&g->indents, g->rows);
}

leaper_status lp_read_grid(lp_rows *rows, lp_span line)
{
    grid g = {.rows = rows, .key = &rows->key, .error = rows->error};
    const leaper_status status = read_lines(&g, line);
    lp_free(g.indents.of_rows.items);
    lp_free(g.tab_lines.items);
    lp_free(g.size_line.items);
    return status;
}
