#include "board/formats/legend.h"

#include "base/arith.h"
#include "base/label_range.h"
#include "base/limits.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "board/board.h"

leaper_status leaper_legend_new(leaper_legend **legend, leaper_error *error)
{
    *legend = lp_alloc(1, sizeof **legend);
    return lp_allocated(*legend, error);
}

void lp_legend_release(leaper_legend *legend)
{
    for (size_t i = 0; i < legend->entries.count; i++)
        lp_free(legend->entries.items[i].cell);
    lp_free(legend->entries.items);
    lp_free(legend->text);
    lp_free(legend->empty);
}

void leaper_legend_free(leaper_legend *legend)
{
    if (legend)
        lp_legend_release(legend);
    lp_free(legend);
}

leaper_status leaper_legend_set_empty(leaper_legend *legend, const char *empty, leaper_error *error)
{
    lp_free(legend->empty);
    lp_buffer labels = {0};
    if (empty) {
        lp_append(&labels, "%s", "");
        lp_append_labels(&labels, lp_span_of(empty));
    }
    legend->empty = lp_buffer_take(&labels);
    return lp_allocated(legend->empty || !empty, error);
}

static leaper_status read_meaning(leaper_legend *legend, lp_span text, lp_meaning *meaning,
                                  leaper_error *error)
{
    static const char *const kinds[] = {[LEAPER_EMPTY] = "empty",
                                        [LEAPER_WALL] = "wall",
                                        [LEAPER_GAP] = "gap",
                                        [LEAPER_PIECE] = "piece",
                                        NULL};
    size_t kind = LEAPER_EMPTY;
    *meaning = (lp_meaning){.terrain = {1, 0}};
    if (lp_parse_decimal(text, &meaning->terrain, &meaning->is_rounded)) {
        LP_TRY(lp_check_cost(meaning->terrain, 0, "a terrain", LP_NOWHERE, error));
        legend->has_terrain = true;
    } else if (lp_choose_word(text, kinds, "meaning", LP_NOWHERE, &kind, error) != LEAPER_OK) {
        lp_add_hint(error, "; a number is a terrain");
        return LEAPER_BAD_INPUT;
    }
    meaning->kind = (leaper_kind)kind;
    return LEAPER_OK;
}

static bool read_value(lp_span text, int64_t *value)
{
    leaper_decimal number;
    bool was_rounded = false;
    if (!lp_parse_decimal(text, &number, &was_rounded) || was_rounded)
        return false;
    *value = lp_in_units(number, LP_MAX_PLACES);
    return lp_abs(*value) < INT64_MAX;
}

bool lp_read_cell_value(lp_span cell, int64_t *value)
{
    if (!read_value(cell, value))
        return false;
    for (const char *at = cell.begin; at < cell.end; at++)
        if (!lp_is_digit(*at) && *at != '+')
            return true;
    return *cell.begin != '+' && *cell.begin != '0';
}

/* Reads a number, or a range of numbers such as 10-20 or 10..20. */
static lp_legend_entry read_numbers(lp_span cell)
{
    lp_legend_entry entry = {.is_numeric = true};
    if (lp_read_cell_value(cell, &entry.first)) {
        entry.last = entry.first;
        return entry;
    }
    for (const char *at = cell.begin + 1; at < cell.end; at++) {
        lp_span rest = {at, cell.end};
        if ((lp_take_prefix(&rest, "..") || lp_take_prefix(&rest, "-")) &&
            read_value((lp_span){cell.begin, at}, &entry.first) && read_value(rest, &entry.last))
            return entry;
    }
    return (lp_legend_entry){0};
}

/* Reads one character, or a range such as a-z or a..z. False for any other cell. */
static bool read_characters(lp_span cell, lp_legend_entry *entry)
{
    char ends[2];
    uint32_t symbols[4];
    lp_span rest = cell;
    if (lp_length(cell) == 4 && lp_take_label_range(&cell, ends)) {
        *entry = (lp_legend_entry){.first = ends[0], .last = ends[1]};
        return true;
    }
    for (size_t i = 0; i < LP_COUNT(symbols); i++)
        symbols[i] = lp_take_symbol(&rest);
    const bool is_range = symbols[1] == '-' && symbols[2] && !symbols[3];
    *entry = (lp_legend_entry){.first = symbols[0], .last = symbols[is_range ? 2 : 0]};
    return is_range || !symbols[1];
}

/* Reads "1..26", which may also count down. */
static bool read_numbering(lp_span text, int64_t *first, int64_t *last)
{
    const char *dots = memchr(text.begin, '.', lp_length(text));
    return dots && dots + 1 < text.end && dots[1] == '.' &&
           lp_parse_integer((lp_span){text.begin, dots}, first) &&
           lp_parse_integer((lp_span){dots + 2, text.end}, last);
}

static leaper_status number_cells(leaper_legend *legend, lp_span cell, lp_legend_entry *entry,
                                  int64_t first, int64_t last, leaper_error *error)
{
    const int64_t cells = entry->is_numeric
                              ? entry->last / LP_VALUE_UNIT - entry->first / LP_VALUE_UNIT + 1
                              : entry->last - entry->first + 1;
    LP_TRY(lp_check_cost((leaper_decimal){first, 0}, 0, "a terrain", LP_NOWHERE, error));
    LP_TRY(lp_check_cost((leaper_decimal){last, 0}, 0, "a terrain", LP_NOWHERE, error));
    if (lp_abs(last - first) + 1 != cells)
        return LP_REFUSE(error, LP_NOWHERE, "'%.*s' is %jd cell%s, but %jd..%jd is %jd number%s",
                         LP_QUOTE(cell), LP_PLURAL(cells), (intmax_t)first, (intmax_t)last,
                         LP_PLURAL(lp_abs(last - first) + 1));
    entry->meaning = (lp_meaning){.terrain = {first, 0}};
    entry->increment = lp_sign(last - first);
    legend->has_terrain = true;
    return LEAPER_OK;
}

static leaper_status add_cell(leaper_legend *legend, lp_span cell, lp_span meaning,
                              leaper_error *error)
{
    lp_legend_entry entry;
    int64_t first = 0;
    int64_t last = 0;
    const bool is_long = !read_characters(cell, &entry);
    if (is_long)
        entry = read_numbers(cell);
    if (entry.first > entry.last)
        return LP_REFUSE(error, LP_NOWHERE, "the range '%.*s' runs backwards", LP_QUOTE(cell));
    LP_TRY(read_numbering(meaning, &first, &last)
               ? number_cells(legend, cell, &entry, first, last, error)
               : read_meaning(legend, meaning, &entry.meaning, error));
    LP_TRY(lp_allocated(LP_RESERVE(&legend->entries, legend->entries.count + 1), error));
    entry.is_long = is_long;
    entry.cell = lp_copy_text(cell.begin, lp_length(cell));
    LP_TRY(lp_allocated(entry.cell, error));
    legend->entries.items[legend->entries.count++] = entry;
    return LEAPER_OK;
}

/* The last '=' parts the two, since the cell may be one. */
static leaper_status add_entry(leaper_legend *legend, lp_span entry, leaper_error *error)
{
    if (lp_is_word(entry, "numbers")) {
        legend->reads_numbers = legend->has_terrain = true;
        return LEAPER_OK;
    }
    lp_span cell = entry;
    while (lp_length(cell) && *--cell.end != '=')
        continue;
    if (lp_length(cell) == 0)
        return LP_REFUSE(error, LP_NOWHERE,
                         "'%.*s' is neither CELL=MEANING, such as F=wall or F=3, nor 'numbers'",
                         LP_QUOTE(entry));
    const lp_span meaning = {cell.end + 1, entry.end};
    if (!lp_is_word(cell, "else"))
        return add_cell(legend, cell, meaning, error);
    lp_meaning otherwise;
    LP_TRY(read_meaning(legend, meaning, &otherwise, error));
    legend->has_else = true;
    legend->otherwise = otherwise;
    return LEAPER_OK;
}

leaper_status leaper_legend_add(leaper_legend *legend, const char *entries, leaper_error *error)
{
    for (lp_span rest = lp_trim(lp_span_of(entries)); lp_length(rest);)
        LP_TRY(add_entry(legend, lp_take_word(&rest), error));
    char *text = lp_format("%s %s", legend->text ? legend->text : "", entries);
    LP_TRY(lp_allocated(text, error));
    lp_free(legend->text);
    legend->text = text;
    return LEAPER_OK;
}

leaper_status leaper_legend_set_skip(leaper_legend *legend, int64_t lines, int64_t columns,
                                     leaper_error *error)
{
    if (lines < 0 || columns < 0 || columns > LP_MAX_SIDE)
        return LP_REFUSE(error, LP_NOWHERE, "so many lines and columns cannot be skipped");
    legend->has_skip = true;
    legend->skipped_lines = lines;
    legend->skipped_columns = (size_t)columns;
    return LEAPER_OK;
}

void leaper_legend_set_layers(leaper_legend *legend, int64_t layers)
{
    legend->layers = layers;
}

void leaper_legend_set_hex(leaper_legend *legend, leaper_hex hex)
{
    legend->hex = (uint32_t)hex <= LEAPER_AXIAL_Q ? hex : LEAPER_NO_HEX;
}
