/* What the first line of a text grid may be, other than a row. */
#ifndef LP_FIRST_LINE_H
#define LP_FIRST_LINE_H

#include "board/formats/cells.h"

/* A line of separated integers. */
typedef struct lp_sizes {
    int64_t first, second; /* the same if there is only one */
    int64_t third;
    size_t count;
    bool is_pair; /* just two, and no empty cell */
} lp_sizes;

bool lp_parse_sizes(lp_span line, lp_sizes *sizes);

/* Contests give the sizes in either order. */
static inline bool lp_sizes_fit(const lp_sizes *sizes, int64_t rows, int64_t cols)
{
    return (sizes->first == rows && sizes->second == cols) ||
           (sizes->first == cols && sizes->second == rows);
}

/* Whether they are these three numbers, in any order. */
bool lp_sizes_fit_layers(const lp_sizes *sizes, int64_t layers, int64_t rows, int64_t cols);

/* Whether its cells count up as a table's headings do: 0,1,2 or ,a,b,c. */
bool lp_reads_as_headings(const lp_symbols *line, lp_layout layout, const lp_key *key);

/* Whether it has a word or begins a comment, and has no wall. */
bool lp_reads_as_title(const lp_symbols *line);

#endif
