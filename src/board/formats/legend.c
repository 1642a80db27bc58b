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

void leaper_legend_free(leaper_legend *legend)
{
    if (!legend)
        return;
    for (size_t i = 0; i < legend->entries.count; i++)
        lp_free(legend->entries.items[i].cell);
    lp_free(legend->entries.items);
    lp_free(legend->empty);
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

enum { UNIT = 10000 }; /* of a numeric entry */

static bool read_value(lp_span text, int64_t *value)
{
    leaper_decimal number;
    bool was_rounded = false;
    if (!lp_parse_decimal(text, &number, &was_rounded) || was_rounded)
        return false;
    *value = lp_in_units(number, LP_MAX_PLACES);
    return lp_abs(*value) < INT64_MAX;
}

/* Whether a number is read by its value, and not as it is spelled: 1.0 and -1 are, but not 01. */
static bool goes_by_value(lp_span number)
{
    for (const char *at = number.begin; at < number.end; at++)
        if (!lp_is_digit(*at) && *at != '+')
            return true;
    return *number.begin != '+' && *number.begin != '0';
}

/* Reads a number, or a range of numbers such as 10-20 or 10..20. */
static lp_legend_entry read_numbers(lp_span cell)
{
    lp_legend_entry entry = {.is_numeric = true};
    if (read_value(cell, &entry.first) && goes_by_value(cell)) {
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
    const int64_t cells = entry->is_numeric ? entry->last / UNIT - entry->first / UNIT + 1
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
    if (is_long && !(entry.cell = lp_copy_text(cell.begin, lp_length(cell))))
        return LP_NO_MEMORY(error);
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
    return LEAPER_OK;
}

/* ---- Looking cells up ---- */

static lp_meaning of_kind(leaper_kind kind)
{
    return (lp_meaning){.terrain = {1, 0}, .kind = kind};
}

static bool read_number(lp_span cell, lp_meaning *meaning)
{
    *meaning = of_kind(LEAPER_EMPTY);
    lp_span word = cell;
    (void)lp_take_minus(&word);
    const bool is_endless = lp_is_word(word, "inf") || lp_is_word(word, "infinity");
    if (!is_endless && !lp_parse_decimal(cell, &meaning->terrain, &meaning->is_rounded))
        return false;
    if (is_endless || meaning->terrain.units < 0)
        *meaning = of_kind(LEAPER_WALL);
    return true;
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

/* The last entry that covers a character, unless that is 0, or a number, unless that is NULL. */
static const lp_legend_entry *find_entry(const leaper_legend *legend, uint32_t symbol,
                                         const int64_t *value)
{
    for (size_t i = legend->entries.count; i-- > 0;) {
        const lp_legend_entry *entry = &legend->entries.items[i];
        if (entry->is_numeric
                ? value && *value >= entry->first && *value <= entry->last
                : symbol && !entry->cell && symbol >= entry->first && symbol <= entry->last)
            return entry;
    }
    return NULL;
}

/* A digit is both a character and a number. */
static const lp_legend_entry *entry_for(const leaper_legend *legend, uint32_t symbol)
{
    const int64_t value = ((int64_t)symbol - '0') * UNIT;
    return find_entry(legend, symbol, symbol >= '0' && symbol <= '9' ? &value : NULL);
}

static lp_meaning meaning_in(const lp_legend_entry *entry, uint32_t symbol, int64_t value)
{
    lp_meaning meaning = entry->meaning;
    meaning.terrain.units +=
        entry->increment *
        (entry->is_numeric ? value / UNIT - entry->first / UNIT : symbol - entry->first);
    return meaning;
}

bool lp_is_unnamed_wall(const lp_key *key, uint32_t ascii)
{
    return key->ascii[ascii].kind == LEAPER_WALL && !key->legend->has_else &&
           !entry_for(key->legend, ascii);
}

static lp_meaning work_out(const lp_key *key, uint32_t symbol)
{
    const leaper_legend *legend = key->legend;
    const lp_legend_entry *entry = entry_for(legend, symbol);
    if (entry)
        return meaning_in(entry, symbol, ((int64_t)symbol - '0') * UNIT);
    if (legend->reads_numbers && symbol >= '0' && symbol <= '9')
        return (lp_meaning){.terrain = {symbol - '0', 0}};
    const bool is_empty = lp_has_symbol(key->empty, symbol);
    /* What separates cells is none, and what the user named as empty is covered. */
    if (legend->has_else && !(is_empty && legend->empty) && !lp_has_symbol(" ,;", symbol))
        return legend->otherwise;
    if (is_empty)
        return of_kind(LEAPER_EMPTY);
    if (key->walls_only || lp_has_symbol("#*01", symbol) ||
        (legend->has_else && legend->otherwise.kind == LEAPER_WALL))
        return of_kind(LEAPER_WALL);
    return of_kind(symbol == '~' ? LEAPER_GAP : LEAPER_PIECE);
}

static lp_meaning labelled(lp_meaning meaning, uint32_t label)
{
    meaning.label = label;
    return meaning;
}

void lp_make_key(lp_key *key, const leaper_legend *legend, const char *empty, bool walls_only)
{
    *key = (lp_key){
        .legend = legend, .empty = legend->empty ? legend->empty : empty, .walls_only = walls_only};
    key->ascii[LP_BLANK_CELL] = labelled(of_kind(LEAPER_EMPTY), '.');
    key->has_small_terrains = true;
    for (uint32_t symbol = 1; symbol < LP_COUNT(key->ascii); symbol++) {
        const lp_meaning meaning = key->ascii[symbol] = labelled(work_out(key, symbol), symbol);
        key->has_small_terrains &=
            meaning.terrain.units < UINT8_MAX && meaning.terrain.places == 0 && !meaning.is_rounded;
        if (meaning.kind == LEAPER_EMPTY && lp_is_plain(symbol))
            key->plain_terrains[symbol] = (uint8_t)(lp_min(meaning.terrain.units, UINT8_MAX) + 1);
    }
}

lp_meaning lp_symbol_meaning(const lp_key *key, uint32_t symbol)
{
    return symbol < LP_COUNT(key->ascii) ? key->ascii[symbol]
                                         : labelled(work_out(key, symbol), symbol);
}

static const lp_legend_entry *spelled_entry(const leaper_legend *legend, lp_span cell)
{
    for (size_t i = legend->entries.count; i-- > 0;) {
        const char *name = legend->entries.items[i].cell;
        if (name && strlen(name) == lp_length(cell) &&
            memcmp(name, cell.begin, lp_length(cell)) == 0)
            return &legend->entries.items[i];
    }
    return NULL;
}

bool lp_long_meaning(const lp_key *key, lp_span cell, lp_meaning *meaning)
{
    const leaper_legend *legend = key->legend;
    int64_t value = 0;
    const bool has_value = read_value(cell, &value) && goes_by_value(cell);
    const bool is_whole = has_value && value % UNIT == 0;
    const lp_legend_entry *entry = spelled_entry(legend, cell);
    if (!entry && is_whole && value >= 0 && value / UNIT <= 9) {
        *meaning = key->ascii['0' + value / UNIT];
        return true;
    }
    if (!entry && has_value)
        entry = find_entry(legend, 0, &value);
    if (entry) {
        *meaning = meaning_in(entry, 0, has_value ? value : entry->first);
    } else if (!legend->reads_numbers || !read_number(cell, meaning)) {
        *meaning = legend->otherwise;
        meaning->is_by_else = true;
    }
    meaning->label = lp_plain_label(meaning->kind);
    meaning->number = is_whole ? value / UNIT : 0;
    return !meaning->is_by_else || legend->has_else;
}
