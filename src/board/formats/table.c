#include "board/formats/table.h"

enum { NO_COLUMN = -1 };

static const char *const layers[] = {"l", "layer", NULL};
static const char *const rows[] = {"r", "row", NULL};
static const char *const cols[] = {"c", "col", "column", NULL};
static const char *const starts[] = {"1", "from", "start", NULL};
static const char *const ends[] = {"2", "to", "goal", "target", "end", NULL};
static const char *const axes[] = {"x", "y", NULL};

static bool is_one_of(lp_span text, const char *const *words)
{
    while (*words && !lp_is_word(text, *words))
        words++;
    return *words;
}

/* One of the first words and then one of the second, directly or after a space or _. */
static bool follows(lp_span name, const char *const *first, const char *const *second)
{
    for (; *first; first++) {
        lp_span rest = name;
        if (!lp_take_prefix(&rest, *first))
            continue;
        (void)(lp_take_prefix(&rest, " ") || lp_take_prefix(&rest, "_"));
        if (is_one_of(rest, second))
            return true;
    }
    return false;
}

static bool joins(lp_span name, const char *const *one, const char *const *other)
{
    return follows(name, one, other) || follows(name, other, one);
}

/* Its place in a query. */
static int32_t number_named(const lp_table *table, lp_span name)
{
    static const char *const *const names[] = {layers, rows, cols};
    static const char *const letters[][2] = {{"z", NULL}, {"y", NULL}, {"x", NULL}};
    const size_t count = table->numbers / 2;
    for (size_t i = 0; i < table->numbers; i++) {
        const size_t axis = LP_COUNT(names) - count + i % count;
        const char *const *end = i / count ? ends : starts;
        if (joins(name, names[axis], end) || (table->knows_xy && joins(name, letters[axis], end)))
            return (int32_t)i;
    }
    return NO_COLUMN;
}

static int32_t square_named(lp_span name)
{
    return is_one_of(name, starts + 1) ? 0 : is_one_of(name, ends + 1) ? 1 : NO_COLUMN;
}

static size_t count_fields(const lp_symbols *line, uint32_t separator)
{
    const lp_dialect dialect = {.separator = separator};
    size_t count = 0;
    for (lp_range rest = lp_fields_of(line, dialect); rest.begin; count++)
        (void)lp_take_field(&rest, dialect);
    return count;
}

static lp_dialect dialect_of(const lp_table *table, const lp_symbols *line)
{
    static const uint32_t separators[] = {'\t', ';', ','};
    for (size_t i = 0; i < LP_COUNT(separators) && !table->separator; i++)
        if (count_fields(line, separators[i]) > 1)
            return (lp_dialect){.separator = separators[i]};
    return (lp_dialect){.separator = table->separator ? table->separator : ' '};
}

typedef struct finding {
    size_t columns[LP_MOST_QUERY_NUMBERS];
    size_t counts[LP_MOST_QUERY_NUMBERS];
} finding;

static void note(finding *f, int32_t what, size_t column)
{
    if (what != NO_COLUMN) {
        f->columns[what] = column;
        f->counts[what]++;
    }
}

static bool has_each_once(const finding *f, size_t count)
{
    while (count > 0 && f->counts[count - 1] == 1)
        count--;
    return count == 0;
}

leaper_status lp_read_header(lp_table *table, const lp_symbols *line, lp_place place,
                             leaper_error *error)
{
    const lp_dialect dialect = dialect_of(table, line);
    finding numbers = {{0}, {0}};
    finding squares = numbers;
    size_t stray = 0; /* a column that is not in its usual place, from 1 */
    size_t column = 0;
    for (lp_range rest = lp_fields_of(line, dialect); rest.begin; column++) {
        char room[LP_FIELD_SIZE];
        const lp_span name = lp_field_text(lp_take_field(&rest, dialect), room);
        const int32_t number = number_named(table, name);
        table->width = lp_length(name) ? column + 1 : table->width;
        stray = !stray && number != NO_COLUMN && (size_t)number != column ? column + 1 : stray;
        note(&numbers, number, column);
        note(&squares, square_named(name), column);
    }
    table->separator = dialect.separator;
    table->names_the_four = has_each_once(&numbers, table->numbers);
    if (table->names_the_four && (stray || table->width > table->numbers))
        table->form = LP_NUMBER_COLUMNS;
    else if (stray)
        return LP_REFUSE(
            error, place, "the header names column %zu, but not each of %s once", stray,
            table->numbers > LP_QUERY_NUMBERS ? "l1, r1, c1, l2, r2 and c2" : "r1, c1, r2 and c2");
    else if (has_each_once(&squares, 2) && (table->width > 2 || squares.columns[0] > 0))
        table->form = LP_SQUARE_COLUMNS;
    memcpy(table->columns, table->form == LP_SQUARE_COLUMNS ? squares.columns : numbers.columns,
           sizeof table->columns);
    return LEAPER_OK;
}

bool lp_is_as_wide(const lp_table *table, const lp_symbols *line)
{
    const size_t width = count_fields(line, table->separator);
    return table->separator == ' ' ? width == table->width : width >= table->width;
}

/* Its columns are the bucket, the map, its width and height, and then x before y. */
lp_table lp_scenario_table(void)
{
    return (lp_table){.form = LP_SCENARIO, .numbers = LP_QUERY_NUMBERS, .columns = {5, 4, 7, 6}};
}

bool lp_names_x_and_y(const lp_table *table, const lp_symbols *line)
{
    const lp_dialect dialect = dialect_of(table, line);
    for (lp_range rest = lp_fields_of(line, dialect); rest.begin;) {
        char room[LP_FIELD_SIZE];
        const lp_span name = lp_field_text(lp_take_field(&rest, dialect), room);
        if (is_one_of(name, axes) || joins(name, axes, starts) || joins(name, axes, ends))
            return true;
    }
    return false;
}

static leaper_status refuse_empty(size_t column, lp_place place, leaper_error *error)
{
    return LP_REFUSE(error, place, "an empty cell in column %zu, where a number should be",
                     column + 1);
}

leaper_status lp_pick_cells(const lp_table *table, const lp_symbols *line, lp_place place,
                            lp_range cells[LP_MOST_QUERY_NUMBERS], size_t *count,
                            leaper_error *error)
{
    const lp_dialect dialect = dialect_of(table, line);
    const size_t wanted = table->form == LP_SQUARE_COLUMNS ? 2 : table->numbers;
    size_t width = 0;
    size_t column = 0;
    memset(cells, 0, table->numbers * sizeof *cells);
    for (lp_range rest = lp_fields_of(line, dialect); rest.begin; column++) {
        const lp_range cell = lp_take_field(&rest, dialect);
        width = lp_range_size(cell) ? column + 1 : width;
        for (size_t i = 0; i < wanted; i++)
            cells[i] = table->columns[i] == column ? cell : cells[i];
    }
    *count = width ? wanted : 0;
    if (table->width && width > table->width)
        return LP_REFUSE(error, place, "this row has %jd cell%s, but the header has %zu",
                         LP_PLURAL(width), table->width);
    for (size_t i = 0; i < *count; i++)
        if (cells[i].begin == cells[i].end)
            return refuse_empty(table->columns[i], place, error);
    return LEAPER_OK;
}

/* Commas within cells are safe only in a row of one or two, such as "0,2","1,4". */
leaper_status lp_check_row(const lp_table *table, const lp_symbols *line, lp_place place,
                           leaper_warnings *warnings, leaper_error *error)
{
    const lp_dialect dialect = dialect_of(table, line);
    size_t filled = 0;
    size_t with_commas = 0;
    size_t column = 0;
    for (lp_range rest = lp_fields_of(line, dialect); rest.begin; column++) {
        const lp_range cell = lp_take_field(&rest, dialect);
        if (table->width && dialect.separator == '\t' &&
            (lp_range_size(cell)
                 ? filled < column
                 : filled == column && filled % table->numbers && column < table->width))
            return refuse_empty(filled, place, error);
        filled += lp_range_size(cell) > 0;
        with_commas += lp_range_has(cell, ',');
    }
    if (with_commas == 0 || (filled <= 2 && table->width < table->numbers) ||
        (filled == 2 && with_commas == 2) || filled == 1)
        return LEAPER_OK;
    if (with_commas < filled || table->width >= table->numbers)
        return LP_REFUSE(error, place, "a number with a comma in it; write it with digits alone");
    return warnings->list.count
               ? LEAPER_OK
               : lp_warn(warnings, error, LEAPER_NO_MEND, place,
                         "each cell with a comma is read as a row and a column, not as a decimal");
}
