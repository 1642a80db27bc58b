#include "render/record.h"

#include "board/square.h"
#include "render/tree.h"

static bool is(const record *r, format f)
{
    return r->style->format == f;
}

/* Adds a value to the sink's tree, if it builds one in place of text. */
static bool is_kept(const record *r, const char *key, leaper_value value)
{
    value.key = r->depth ? NULL : key;
    if (r->out->tree && !lp_tree_add(r->out->tree, value))
        r->out->failure = LEAPER_NO_MEMORY;
    return r->out->tree;
}

static bool is_closed(const record *r)
{
    if (r->out->tree)
        lp_tree_close(r->out->tree);
    return r->out->tree;
}

bool lp_record_wants(const record *r, const char *key)
{
    return !r->out->tree || !r->out->tree->key || strcmp(r->out->tree->key, key) == 0;
}

record lp_record_begin(const style *how, sink *out)
{
    const record r = {.out = out, .style = how, .is_fresh = true};
    if (is(&r, AS_JSON) && !is_kept(&r, NULL, (leaper_value){.type = LEAPER_OBJECT}))
        lp_put_char(out, '{');
    return r;
}

void lp_record_end(record *r)
{
    if (is_closed(r))
        return;
    if (is(r, AS_JSON))
        lp_put_char(r->out, '}');
    lp_put_char(r->out, '\n');
}

static void begin_value(record *r, const char *key)
{
    if (!r->is_fresh && is(r, AS_JSON))
        lp_put_text(r->out, ", ");
    else if (!r->is_fresh)
        lp_put_text(r->out, r->depth ? " " : is(r, AS_CSV) ? "," : "\n");
    r->is_fresh = false;
    if (r->depth || !key || is(r, AS_CSV))
        return;
    lp_put_text(r->out, is(r, AS_JSON) ? "\"" : "");
    lp_put_text(r->out, key);
    lp_put_text(r->out, is(r, AS_JSON) ? "\": " : ": ");
}

void lp_record_number(record *r, const char *key, int64_t number)
{
    if (is_kept(r, key, (leaper_value){.type = LEAPER_INTEGER, .number = number}))
        return;
    begin_value(r, key);
    lp_put_numbers(r->out, &number, 1, 0, ' ');
}

void lp_record_decimal(record *r, const char *key, leaper_decimal number)
{
    number = lp_reduced(number);
    if (number.places == 0) {
        lp_record_number(r, key, number.units);
        return;
    }
    const lp_decimal_text exact = lp_spell_signed(number);
    const double real = (double)number.units / (double)lp_power_of_ten(number.places);
    if (is_kept(r, key, (leaper_value){.type = LEAPER_REAL, .real = real, .text = exact.text}))
        return;
    begin_value(r, key);
    lp_put_text(r->out, exact.text);
}

void lp_record_cost(record *r, const char *key, int64_t cost, int32_t places)
{
    lp_record_decimal(r, key, (leaper_decimal){cost, cost < 0 ? 0 : places});
}

void lp_record_real(record *r, const char *key, double number)
{
    if (is_kept(r, key, (leaper_value){.type = LEAPER_REAL, .real = number}))
        return;
    begin_value(r, key);
    lp_put_real(r->out, number, true);
}

void lp_record_truth(record *r, const char *key, bool truth)
{
    if (is_kept(r, key, (leaper_value){.type = LEAPER_TRUTH, .number = truth}))
        return;
    static const char *const words[2][2] = {{"no", "yes"}, {"false", "true"}};
    begin_value(r, key);
    lp_put_text(r->out, words[is(r, AS_JSON)][truth]);
}

/* CSV is only ever given the program's own words, or states, which hold no quote, in a list. An
 * apostrophe keeps a spreadsheet from taking a cell for a formula. */
void lp_record_text(record *r, const char *key, const char *text)
{
    if (is_kept(r, key, (leaper_value){.type = LEAPER_TEXT, .text = text}))
        return;
    const bool begins_cell = is(r, AS_CSV) && (r->is_fresh || r->depth == 0);
    begin_value(r, key);
    if (begins_cell && *text && strchr("=+-@", *text))
        lp_put_char(r->out, '\'');
    if (!is(r, AS_JSON)) {
        lp_put_text(r->out, text);
        return;
    }
    lp_put_char(r->out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            lp_put_char(r->out, '\\');
        lp_put_char(r->out, *text);
    }
    lp_put_char(r->out, '"');
}

void lp_record_square(record *r, const char *key, leaper_square square)
{
    int64_t numbers[LP_MOST_AXES];
    const size_t count = lp_coordinates_of(r->style->board, square, r->style->origin, numbers);
    const leaper_notation notation =
        is(r, AS_CSV) && r->style->notation == LEAPER_XY ? LEAPER_ROW_COL : r->style->notation;
    char name[LEAPER_NAME_SIZE];
    if (is(r, AS_JSON)) {
        lp_record_open_list(r, key);
        for (size_t i = 0; i < count; i++)
            lp_record_number(r, NULL, numbers[i]);
        lp_record_close_list(r);
        return;
    }
    begin_value(r, key);
    if (is(r, AS_CSV) && r->depth == 0) /* a column for each */
        lp_put_numbers(r->out, numbers, count, 0, ',');
    else
        lp_put_bytes(r->out, name,
                     leaper_square_name(r->style->board, square, r->style->origin, notation, name));
}

void lp_record_nothing(record *r, const char *key)
{
    if (is(r, AS_TEXT) || is_kept(r, key, (leaper_value){.type = LEAPER_NULL}))
        return;
    begin_value(r, key);
    lp_put_text(r->out, is(r, AS_JSON) ? "null" : "");
}

void lp_record_no_square(record *r, const char *key)
{
    for (size_t i = is(r, AS_CSV) ? lp_axis_count(r->style->board) : 1; i > 0; i--)
        lp_record_nothing(r, key);
}

record lp_record_open_object(record *list)
{
    if (!list->out->tree)
        begin_value(list, NULL);
    return lp_record_begin(list->style, list->out);
}

void lp_record_close_object(record *object)
{
    if (!is_closed(object))
        lp_put_char(object->out, '}');
}

void lp_record_open_list(record *r, const char *key)
{
    if (!is_kept(r, key, (leaper_value){.type = LEAPER_LIST})) {
        begin_value(r, key);
        lp_put_text(r->out, is(r, AS_JSON) ? "[" : is(r, AS_CSV) ? "\"" : "");
    }
    r->depth++;
    r->is_fresh = true;
}

void lp_record_costs(record *r, const int64_t *costs, size_t count, int32_t places)
{
    enum { AT_A_TIME = 4096 };
    for (size_t i = 0; r->out->tree && i < count; i++)
        lp_record_cost(r, NULL, costs[i], places);
    for (size_t first = 0; !r->out->tree && first < count; first += AT_A_TIME) {
        begin_value(r, NULL);
        lp_put_costs(r->out, costs + first, count - first < AT_A_TIME ? count - first : AT_A_TIME,
                     places, 0, is(r, AS_JSON) ? ',' : ' ');
    }
}

void lp_record_close_list(record *r)
{
    if (!is_closed(r))
        lp_put_text(r->out, is(r, AS_JSON) ? "]" : is(r, AS_CSV) ? "\"" : "");
    r->depth--;
    r->is_fresh = false;
}

void lp_record_size(record *r, int64_t layers, int64_t rows, int64_t cols)
{
    if (layers)
        lp_record_number(r, "layers", layers);
    lp_record_number(r, "rows", layers ? rows / layers : rows);
    lp_record_number(r, "cols", cols);
}

void lp_record_set(record *r, const char *key, const leaper_set *set)
{
    leaper_square square;
    lp_record_open_list(r, key);
    for (bool more = leaper_set_first(set, &square); more; more = leaper_set_next(set, &square))
        lp_record_square(r, NULL, square);
    lp_record_close_list(r);
}
