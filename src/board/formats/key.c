#include "board/formats/key.h"

#include "base/arith.h"
#include "base/hash_map.h"
#include "base/unicode.h"
#include "board/board.h"

static lp_meaning of_kind(leaper_kind kind)
{
    return (lp_meaning){.terrain = {1, 0}, .kind = kind};
}

static lp_meaning labelled(lp_meaning meaning, uint32_t label)
{
    meaning.label = label;
    return meaning;
}

/* ---- Entries ---- */

static bool covers_value(const lp_legend_entry *entry, int64_t value)
{
    return entry->is_numeric && value >= entry->first && value <= entry->last;
}

static int64_t value_of_digit(uint32_t digit)
{
    return ((int64_t)digit - '0') * LP_VALUE_UNIT;
}

/* A digit is both a character and a number. */
static bool covers_symbol(const lp_legend_entry *entry, uint32_t symbol)
{
    if (entry->is_long)
        return symbol >= '0' && symbol <= '9' && covers_value(entry, value_of_digit(symbol));
    return symbol >= entry->first && symbol <= entry->last;
}

bool lp_is_for_characters(const lp_legend_entry *entry)
{
    for (uint32_t digit = '0'; digit <= '9'; digit++)
        if (covers_symbol(entry, digit))
            return true;
    return !entry->is_long;
}

static const lp_legend_entry *entry_for_symbol(const leaper_legend *legend, uint32_t symbol)
{
    for (size_t i = legend->entries.count; i-- > 0;)
        if (covers_symbol(&legend->entries.items[i], symbol))
            return &legend->entries.items[i];
    return NULL;
}

static const lp_legend_entry *entry_for_value(const leaper_legend *legend, int64_t value)
{
    for (size_t i = legend->entries.count; i-- > 0;)
        if (covers_value(&legend->entries.items[i], value))
            return &legend->entries.items[i];
    return NULL;
}

static const lp_legend_entry *entry_spelled(const leaper_legend *legend, lp_span cell)
{
    for (size_t i = legend->entries.count; i-- > 0;) {
        const lp_legend_entry *entry = &legend->entries.items[i];
        if (entry->is_long && strlen(entry->cell) == lp_length(cell) &&
            memcmp(entry->cell, cell.begin, lp_length(cell)) == 0)
            return entry;
    }
    return NULL;
}

bool lp_legend_spells(const leaper_legend *legend, lp_span cell)
{
    return entry_spelled(legend, cell);
}

bool lp_legend_covers(const leaper_legend *legend, uint32_t symbol)
{
    return legend->has_else || entry_for_symbol(legend, symbol);
}

static lp_meaning meaning_in(const lp_legend_entry *entry, uint32_t symbol, int64_t value)
{
    const int64_t place = entry->is_numeric ? value / LP_VALUE_UNIT - entry->first / LP_VALUE_UNIT
                                            : symbol - entry->first;
    lp_meaning meaning = entry->meaning;
    meaning.terrain.units += entry->increment * place;
    return meaning;
}

/* ---- Characters ---- */

enum { FULL_WIDTH_ZERO = 0xFF10 }; /* as East Asian keyboards type it */

static lp_meaning work_out(const leaper_legend *legend, bool walls_only, uint32_t symbol)
{
    const char *usual_empty = walls_only ? ".GS" : ".0";
    const lp_legend_entry *entry = entry_for_symbol(legend, symbol);
    if (entry)
        return meaning_in(entry, symbol, value_of_digit(symbol));
    if (legend->reads_numbers && symbol >= '0' && symbol <= '9')
        return (lp_meaning){.terrain = {symbol - '0', 0}};
    if (legend->reads_numbers && symbol >= FULL_WIDTH_ZERO && symbol <= FULL_WIDTH_ZERO + 9)
        return (lp_meaning){.terrain = {symbol - FULL_WIDTH_ZERO, 0}};
    const bool is_empty = lp_has_symbol(legend->empty ? legend->empty : usual_empty, symbol);
    /* What separates cells is none, and what the user named as empty is covered. */
    if (legend->has_else && !(is_empty && legend->empty) && !lp_has_symbol(" ,;", symbol))
        return legend->otherwise;
    if (is_empty)
        return of_kind(LEAPER_EMPTY);
    if (walls_only || lp_has_symbol("#*01", symbol) ||
        (legend->has_else && legend->otherwise.kind == LEAPER_WALL))
        return of_kind(LEAPER_WALL);
    return of_kind(symbol == '~' ? LEAPER_GAP : LEAPER_PIECE);
}

lp_meaning lp_look_up_symbol(const leaper_legend *legend, bool walls_only, uint32_t symbol)
{
    return labelled(work_out(legend, walls_only, symbol), symbol);
}

static lp_meaning blank_meaning(const leaper_legend *legend)
{
    const bool is_covered = legend->reads_numbers && legend->has_else;
    lp_meaning meaning = is_covered ? legend->otherwise : of_kind(LEAPER_EMPTY);
    meaning.is_missing = legend->reads_numbers;
    return labelled(meaning, lp_plain_label(meaning.kind));
}

void lp_make_key(lp_key *key, const leaper_legend *legend, bool walls_only)
{
    *key = (lp_key){.legend = legend, .walls_only = walls_only};
    key->ascii[LP_BLANK_CELL] = blank_meaning(legend);
    key->has_small_terrains = true;
    for (uint32_t symbol = 1; symbol < LP_COUNT(key->ascii); symbol++) {
        const lp_meaning meaning = lp_look_up_symbol(legend, walls_only, symbol);
        key->ascii[symbol] = meaning;
        key->has_small_terrains &=
            meaning.terrain.units < UINT8_MAX && meaning.terrain.places == 0 && !meaning.is_rounded;
        if (meaning.kind == LEAPER_EMPTY && lp_is_plain(symbol))
            key->plain_terrains[symbol] = (uint8_t)(lp_min(meaning.terrain.units, UINT8_MAX) + 1);
    }
}

lp_meaning lp_symbol_meaning(const lp_key *key, uint32_t symbol)
{
    return symbol < LP_COUNT(key->ascii) ? key->ascii[symbol]
                                         : lp_look_up_symbol(key->legend, key->walls_only, symbol);
}

/* ---- Cells of several characters ---- */

static uint64_t key_of_value(int64_t value)
{
    return lp_hash(0, (uint64_t)value) | 1;
}

uint64_t lp_cell_key(lp_span cell)
{
    int64_t value = 0;
    if (lp_read_cell_value(cell, &value))
        return key_of_value(value);
    uint64_t hash = 1;
    for (const char *at = cell.begin; at < cell.end; at++)
        hash = lp_hash(hash, (uint8_t)*at);
    return hash | 1;
}

/* The digit that has this value, or else 0. */
static uint32_t digit_of(int64_t value)
{
    const bool is_digit = value >= 0 && value % LP_VALUE_UNIT == 0 && value / LP_VALUE_UNIT <= 9;
    return is_digit ? (uint32_t)('0' + value / LP_VALUE_UNIT) : 0;
}

/* Tiled keeps four flip bits above a tile's number, and writes the 32 bits signed or unsigned. */
static int64_t without_flip_bits(int64_t value)
{
    enum { TILE_BITS = 28 };
    const int64_t number = value / LP_VALUE_UNIT;
    if (value % LP_VALUE_UNIT != 0 || number < INT32_MIN || number > UINT32_MAX)
        return value;
    return lp_modulo(number, 1 << TILE_BITS) * LP_VALUE_UNIT;
}

/* Whether the user has named this number, in an entry or among the empty squares. */
static bool look_up_value(const lp_key *key, int64_t value, lp_meaning *meaning)
{
    const leaper_legend *legend = key->legend;
    const uint32_t digit = digit_of(value);
    if (digit) {
        *meaning = key->ascii[digit];
        return entry_for_symbol(legend, digit) ||
               (legend->empty && lp_has_symbol(legend->empty, digit));
    }
    const lp_legend_entry *entry = entry_for_value(legend, value);
    if (entry)
        *meaning = meaning_in(entry, 0, value);
    return entry;
}

static bool read_number(lp_span cell, lp_meaning *meaning)
{
    lp_span word = cell;
    (void)lp_take_minus(&word);
    *meaning = of_kind(LEAPER_WALL);
    if (lp_is_word(word, "inf") || lp_is_word(word, "infinity") || lp_is_word(word, "nan"))
        return true;
    lp_meaning floor = of_kind(LEAPER_EMPTY);
    if (!lp_parse_decimal(cell, &floor.terrain, &floor.is_rounded))
        return false;
    if (floor.terrain.units < 0)
        meaning->is_negative = true;
    else
        *meaning = floor;
    return true;
}

static bool look_up_named(const lp_key *key, lp_span cell, const int64_t *value,
                          lp_meaning *meaning)
{
    const lp_legend_entry *entry = entry_spelled(key->legend, cell);
    if (entry)
        *meaning = meaning_in(entry, 0, value ? *value : entry->first);
    if (entry || !value)
        return entry;
    if (look_up_value(key, *value, meaning) || digit_of(*value))
        return true;
    return !key->legend->reads_numbers && look_up_value(key, without_flip_bits(*value), meaning);
}

bool lp_long_meaning(const lp_key *key, lp_span cell, lp_meaning *meaning)
{
    const leaper_legend *legend = key->legend;
    int64_t value = 0;
    const bool has_value = lp_read_cell_value(cell, &value);
    const bool is_named = look_up_named(key, cell, has_value ? &value : NULL, meaning);
    const bool is_number = !is_named && legend->reads_numbers && read_number(cell, meaning);
    if (!is_named && !is_number)
        *meaning = legend->otherwise;
    if (!meaning->label)
        meaning->label = lp_plain_label(meaning->kind);
    meaning->is_named = is_named;
    meaning->cell = has_value ? key_of_value(value) : lp_cell_key(cell);
    return is_named || is_number || legend->has_else;
}
