#include "board/formats/first_line.h"

#include "base/limits.h"

static lp_span skip_separators(lp_span text)
{
    while (lp_length(text) && strchr(" \t,;\"", *text.begin))
        text.begin++;
    return text;
}

bool lp_parse_sizes(lp_span line, lp_sizes *sizes)
{
    size_t marks = 0;
    bool has_leading_zero = false;
    *sizes = (lp_sizes){0};
    if (memchr(line.begin, ',', lp_length(line)) &&
        (memchr(line.begin, ';', lp_length(line)) ||
         memchr(line.begin, '\t', lp_length(lp_trim(line)))))
        return false; /* the commas are decimal ones */
    for (const char *at = line.begin; at < line.end; at++)
        marks += *at == ',' || *at == ';' || *at == '\t';
    for (line = skip_separators(line); lp_length(line); line = skip_separators(line)) {
        int64_t number = 0;
        has_leading_zero |= sizes->count < 2 && *line.begin == '0';
        if (!lp_parse_integer(lp_take_digits(&line), &number))
            return false;
        sizes->first = sizes->count == 0 ? number : sizes->first;
        sizes->third = number;
        sizes->second = sizes->count++ < 2 ? number : sizes->second;
    }
    sizes->is_pair = sizes->count == 2 && marks <= 1;
    return sizes->is_pair || (sizes->count && !has_leading_zero && sizes->first <= LP_MAX_SIDE);
}

bool lp_sizes_fit_layers(const lp_sizes *sizes, int64_t layers, int64_t rows, int64_t cols)
{
    const int64_t given[] = {sizes->first, sizes->second, sizes->third};
    for (size_t i = 0; i < 3 && sizes->count == 3; i++)
        if (given[i] == layers &&
            lp_sizes_fit(&(lp_sizes){.first = given[(i + 1) % 3], .second = given[(i + 2) % 3]},
                         rows, cols))
            return true;
    return false;
}

bool lp_reads_as_headings(const lp_symbols *line, lp_layout layout, const lp_key *key)
{
    const lp_dialect dialect = lp_dialect_of(layout.separator, key);
    uint32_t expected = 0;
    size_t cells = 0;
    for (lp_range rest = lp_fields_of(line, dialect); layout.separator != LP_PACKED && rest.begin;
         cells++) {
        const lp_range cell = lp_take_field(&rest, dialect);
        const uint32_t symbol = lp_range_size(cell) == 1 ? *cell.begin : 0;
        if (cells == 0 && lp_range_size(cell) == 0)
            continue;
        if (expected ? symbol != expected
                     : symbol != '0' && symbol != '1' && symbol != 'a' && symbol != 'A')
            return expected == '9' + 1 || expected == 'z' + 1 || expected == 'Z' + 1;
        expected = symbol + 1;
    }
    return cells >= 3;
}

bool lp_reads_as_title(const lp_symbols *line)
{
    size_t letters = 0;
    for (size_t i = 0; i < line->count && letters < 3; i++)
        letters = line->items[i] < 0x80 && lp_is_letter((char)line->items[i]) ? letters + 1 : 0;
    return (letters == 3 || (line->count && line->items[0] == ';')) &&
           !lp_range_has(lp_range_of(line), '#');
}
