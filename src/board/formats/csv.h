/* The fields of one line of CSV, for boards and for tables of queries. */
#ifndef LP_CSV_H
#define LP_CSV_H

#include "base/text.h"

/* Some characters of a line. */
typedef struct lp_range {
    const uint32_t *begin, *end;
} lp_range;

typedef LP_LIST(uint32_t) lp_symbols;

typedef struct lp_dialect {
    uint32_t separator;   /* a run of spaces is one */
    bool keeps_spaces;    /* they are no padding */
    bool has_lone_quotes; /* a quote can be a field, so it hides a separator only in "," */
} lp_dialect;

enum { LP_LONGEST_FIELD = 64, LP_FIELD_SIZE = 4 * LP_LONGEST_FIELD }; /* that is read as text */

static inline size_t lp_range_size(lp_range symbols)
{
    return (size_t)(symbols.end - symbols.begin);
}

static inline lp_range lp_range_of(const lp_symbols *line)
{
    return (lp_range){line->items, line->items + line->count};
}

bool lp_range_has(lp_range symbols, uint32_t symbol);
bool lp_is_quoted(lp_range symbols);
lp_range lp_without_padding(lp_range symbols, lp_dialect dialect);

/* Where a line's fields are, for lp_take_field(). */
lp_range lp_fields_of(const lp_symbols *line, lp_dialect dialect);

/* Takes a field and its separator off `rest`, and returns it without padding and quotes. After the
 * last field, rest->begin is NULL. */
lp_range lp_take_field(lp_range *rest, lp_dialect dialect);

/* The start of a field, in UTF-8. */
lp_span lp_field_text(lp_range field, char room[LP_FIELD_SIZE]);

/* The separator that a spreadsheet's line such as "sep=;" names, or 0. */
uint32_t lp_declared_separator(lp_span line);

#endif
