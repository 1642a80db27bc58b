#include "board/formats/csv.h"

#include "base/arith.h"
#include "base/unicode.h"

bool lp_range_has(lp_range symbols, uint32_t symbol)
{
    while (symbols.begin < symbols.end && *symbols.begin != symbol)
        symbols.begin++;
    return symbols.begin < symbols.end;
}

bool lp_is_quoted(lp_range symbols)
{
    return lp_range_size(symbols) >= 2 && symbols.begin[0] == '"' && symbols.end[-1] == '"';
}

static bool is_padding(uint32_t symbol, lp_dialect dialect)
{
    return symbol == '\t' || (symbol == ' ' && !dialect.keeps_spaces);
}

lp_range lp_without_padding(lp_range symbols, lp_dialect dialect)
{
    while (lp_range_size(symbols) && is_padding(symbols.begin[0], dialect))
        symbols.begin++;
    while (lp_range_size(symbols) && is_padding(symbols.end[-1], dialect))
        symbols.end--;
    return symbols;
}

lp_range lp_fields_of(const lp_symbols *line, lp_dialect dialect)
{
    return dialect.separator == ' ' ? lp_without_padding(lp_range_of(line), dialect)
                                    : lp_range_of(line);
}

/* Returns what follows the closing quote, or the field's start if it has no quotes. */
static const uint32_t *skip_quoted(lp_range field, lp_dialect dialect)
{
    if (lp_range_size(field) < 3 || field.begin[0] != '"')
        return field.begin;
    if (dialect.has_lone_quotes)
        return field.begin[2] == '"' ? field.begin + 3 : field.begin;
    for (const uint32_t *at = field.begin + 1; at < field.end; at++)
        if (*at == '"' && (++at == field.end || *at != '"'))
            return at;
    return field.begin;
}

lp_range lp_take_field(lp_range *rest, lp_dialect dialect)
{
    lp_range field = *rest;
    if (dialect.separator != '\t')
        field.begin = lp_without_padding(field, dialect).begin;
    const uint32_t *at = skip_quoted(field, dialect);
    while (at < rest->end && *at != dialect.separator)
        at++;
    rest->begin = at < rest->end ? at + 1 : NULL;
    field = lp_without_padding((lp_range){field.begin, at}, dialect);
    if (!lp_is_quoted(field))
        return field;
    field = (lp_range){field.begin + 1, field.end - 1};
    field.end -= lp_range_size(field) == 2 && lp_is_quoted(field); /* a quote is written twice */
    return lp_without_padding(field, dialect);
}

lp_span lp_field_text(lp_range field, char room[LP_FIELD_SIZE])
{
    lp_span text = {room, room};
    for (size_t i = 0; i < lp_range_size(field) && i < LP_LONGEST_FIELD; i++)
        text.end += lp_put_code_point(room + lp_length(text), field.begin[i]);
    return text;
}

uint32_t lp_declared_separator(lp_span line)
{
    (void)lp_take_prefix(&line, "\"");
    if (!lp_take_prefix(&line, "sep=") || lp_length(line) == 0 || !strchr(",;|\t", *line.begin))
        return 0;
    const char separator = *line.begin++;
    (void)lp_take_prefix(&line, "\"");
    return lp_length(lp_trim(line)) == 0 ? (uint32_t)separator : 0;
}
